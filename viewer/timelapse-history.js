// The time-lapse's data, as scenes and as words.
import {byId, counted, greatest, groupBy, sum} from './dom.js';
import {MINOR_BATTLE, raceColour} from './map-marks.js';
import {along} from './torus.js';

export const lapse = /** @type {Lapse} */ (JSON.parse(byId('data').textContent || ''));

const positions = lapse.positions.map(([x, y]) => ({x, y}));

/** @type {(race: number) => string} */
export const raceName = race => lapse.races[race - 1][0];

/**
 * For each planet, the last change up to an index in the list of turns.
 * @type {(index: number) => LapseTurn['changes']}
 */
export function planetsAt(index) {
    const planets = new Array(positions.length);
    for (const {changes} of lapse.turns.slice(0, index + 1)) {
        for (const change of changes) planets[change[0] - 1] = change;
    }
    return planets;
}

/**
 * The race that the reader follows has diamonds, and the others fade.
 * @type {(index: number, followed: number) => Scene}
 */
export function sceneAt(index, followed) {
    const {battles, bombings} = lapse.turns[index], planets = planetsAt(index);
    const capitals = new Set([...groupBy(planets, ([, owner]) => owner).values()]
        .map(owned => greatest(owned, ([, , size]) => size)));
    return {
        planets: planets.map(planet => {
            const [number, owner, size] = planet, faded = followed && owner !== followed;
            return {
                ...positions[number - 1], number, size,
                kind: !owner ? 'empty' : owner === followed ? 'foreign' : 'own',
                colour: owner ? raceColour(owner - 1, faded ? 0.3 : 1) : 'rgba(128, 140, 170, 0.5)',
                label: owner && capitals.has(planet) ? raceName(owner) : '',
            };
        }),
        events: [
            ...battles.map(([planet, lost]) =>
                /** @type {MapEvent} */ ({...positions[planet - 1], kind: 'battle', minor: lost < MINOR_BATTLE})),
            ...bombings.map(([planet, , , wiped]) =>
                /** @type {MapEvent} */ ({...positions[planet - 1], kind: wiped ? 'wiped' : 'bombing'})),
        ],
    };
}

/**
 * The flights, when a share of the next turn has passed.
 * @type {(index: number, share: number, followed: number) => MapFlight[]}
 */
export const flightsAt = (index, share, followed) => lapse.turns[index].flights
    .filter(([race, , , way, speed]) => (!followed || race === followed) && way > speed * share)
    .map(([race, from, to, way, speed, mass]) => ({
        ...along(lapse.size, positions[from - 1], positions[to - 1], way - speed * share),
        kind: 'flight',
        to: positions[to - 1],
        colour: raceColour(race - 1),
        scale: Math.min(1.6, 0.5 + Math.log10(mass) / 3.5),
        trackless: mass < 100,
    }));

/** @type {(index: number) => string[]} */
export function chronicle(index) {
    const {battles, bombings, changes, standings} = lapse.turns[index], before = lapse.turns[index - 1];
    const planets = planetsAt(index - 1), winners = lapse.races.filter(([, won]) => won).map(([name]) => name);
    const settled = before ? changes.filter(([number, owner]) => owner && owner !== planets[number - 1][1]) : [];
    const wiped = groupBy(bombings.filter(hit => hit[3]), ([, attacker, owner]) => `${attacker} ${owner}`);
    return [
        lapse.ended && index === lapse.turns.length - 1 ? `${winners.join(', ') || 'Nobody'} won.` : '',
        lapse.turns[index].turn ? '' : `${counted(standings.length, 'race')} set out.`,
        ...standings.map(([owned], i) =>
            (!owned && before?.standings[i][0] ? `${raceName(i + 1)} lost its last planet.` : '')),
        ...[...wiped.values()].map(hits =>
            `${raceName(hits[0][1])} wiped out ${counted(hits.length, 'planet')} of ${raceName(hits[0][2])}.`),
        battles.length ? `${counted(battles.length, 'battle')}: ${counted(sum(battles, b => b[1]), 'ship')} lost.` : '',
        settled.length ? `${counted(settled.length, 'planet')} colonised.` : '',
    ].filter(Boolean);
}
