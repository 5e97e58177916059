// The time-lapse's chronicle: what happened in each turn, in words and with the gravest first.
import {button, el, fill, groupBy, sum, whole} from './dom.js';
import {raceBadge} from './map-races.js';
import {inWords, say, sayAs, sayCounted} from './say.js';
import {homeRaces, lapse, lastIndex, markOf, planetsAt, raceName, raceTitle} from './timelapse-history.js';

/** Earlier turns wait behind a button once the page has so many entries. */
const ENTRIES_AT_ONCE = 600;

/** @typedef {(numbers: number[]) => string[]} PlanetNamer */

/** @type {(planets: LapsePlanet[]) => PlanetNamer} */
const planetNamer = planets => numbers => [...new Set(numbers)].sort((a, b) => a - b).map(number => {
    const founder = homeRaces.get(number), name = planets[number - 1][3];
    return founder ? `${name} (${say('home of %s', raceName(founder))})` : name;
});

/** @type {(winners: string[]) => string} */
function victoryText(winners) {
    if (winners.length > 1) return sayAs('several races', '%s won.', inWords(winners));
    return winners.length ? sayAs('one race', '%s won.', winners[0]) : say('Nobody won.');
}

/** @type {(index: number) => LapseEntry[]} */
function fateEntries(index) {
    const {turn, standings, notices} = lapse.turns[index], before = lapse.turns[index - 1];
    const winners = lapse.races.flatMap(([, won], i) => (won ? [raceTitle(i + 1)] : []));
    const news = [
        lapse.ended && index === lastIndex ? victoryText(winners) : '',
        turn ? '' : sayCounted('%s race set out.', '%s races set out.', standings.length, whole(standings.length)),
        ...notices,
    ];
    const homeless = standings.flatMap(([owned], i) => (!owned && before?.standings[i][0] ? [i + 1] : []));
    return [
        ...news.filter(Boolean).map(text => ({text, races: []})),
        ...homeless.map(race => ({text: say('%s lost its last planet.', raceName(race)), races: [race]})),
    ];
}

/** @type {(attacker: string, owner: string, planets: string[], wiped: number) => string} */
function bombingText(attacker, owner, planets, wiped) {
    const names = [attacker, owner, inWords(planets)];
    if (planets.length > 1) {
        return wiped ? say('%s wiped out %s at planets %s.', ...names) : say('%s bombed %s at planets %s.', ...names);
    }
    return wiped ? say('%s wiped out %s at planet %s.', ...names) : say('%s bombed %s at planet %s.', ...names);
}

/** @type {(hits: LapseTurn['bombings'], name: PlanetNamer) => LapseEntry[]} */
function bombingEntries(hits, name) {
    return [...groupBy(hits, ([, attacker, owner]) => `${attacker} ${owner}`).values()].map(alike => {
        const [, attacker, owner, wiped] = alike[0];
        return {
            text: bombingText(raceName(attacker), raceName(owner), name(alike.map(([planet]) => planet)), wiped),
            races: [attacker, owner],
        };
    });
}

/**
 * The battles of the same races are told together.
 * @type {(battles: LapseTurn['battles'], name: PlanetNamer) => LapseEntry[]}
 */
function battleEntries(battles, name) {
    return [...groupBy(battles, ([, sides]) => sides.map(([race]) => race).join()).values()].map(alike => {
        const races = alike[0][1].map(([race]) => race);
        const losses = races.map((_, side) => sum(alike, ([, sides]) => sides[side][1]));
        const places = name(alike.map(([planet]) => planet));
        const toll = races.flatMap((race, side) => (losses[side]
            ? [sayCounted('%s lost %s ship', '%s lost %s ships', losses[side], raceName(race), whole(losses[side]))]
            : []));
        const parts = [inWords(races.map(raceName)), inWords(places), toll.join(', ') || say('no ship was lost')];
        return {
            text: places.length > 1 ? say('%s fought at planets %s: %s.', ...parts)
                : say('%s fought at planet %s: %s.', ...parts),
            races,
            lost: sum(losses, Number),
        };
    }).sort((a, b) => b.lost - a.lost);
}

/** @type {(index: number, name: PlanetNamer) => LapseEntry[]} */
function colonyEntries(index, name) {
    const before = planetsAt(index - 1);
    const settled = lapse.turns[index].changes.filter(([number, owner]) => owner && owner !== before[number - 1][1]);
    return [...groupBy(settled, ([, owner]) => owner)].map(([race, planets]) => {
        const names = [raceName(race), inWords(name(planets.map(([number]) => number)))];
        const text = planets.length > 1 ? say('%s colonised planets %s.', ...names)
            : say('%s colonised planet %s.', ...names);
        return {text, races: [race]};
    });
}

/** @type {LapseEntry[][]} */
const writtenTurns = [];

/**
 * With a race to follow, only what concerns it.
 * @type {(index: number, followed: number) => LapseEntry[]}
 */
export function entriesAt(index, followed) {
    if (!writtenTurns[index]) {
        const {battles, bombings} = lapse.turns[index], name = planetNamer(planetsAt(index));
        writtenTurns[index] = [
            ...fateEntries(index),
            ...bombingEntries(bombings.filter(([, , , wiped]) => wiped), name),
            ...bombingEntries(bombings.filter(([, , , wiped]) => !wiped), name),
            ...battleEntries(battles, name),
            ...index ? colonyEntries(index, name) : [],
        ];
    }
    return writtenTurns[index].filter(({races}) => !followed || !races.length || races.includes(followed));
}

/**
 * The chronicle from a turn back to the first.
 * @type {(index: number, followed: number, seek: (index: number) => void) => Child}
 */
export function chronicleFrom(index, followed, seek) {
    const sections = [], rest = el('div');
    let next = index;
    for (let count = 0; next >= 0 && count < ENTRIES_AT_ONCE; next--) {
        const at = next, entries = entriesAt(at, followed);
        count += entries.length;
        if (!entries.length) continue;
        sections.push(el('section', 'annal',
            el('h2', {}, button(say('Turn %s', lapse.turns[at].turn), () => seek(at), 'quiet')),
            el('ul', {}, entries.map(({text, races}) =>
                el('li', {}, el('span', 'sides', races.slice(0, 2).map(race => raceBadge(markOf(race)))), text)))));
    }
    if (next >= 0) fill(rest, button(say('Earlier turns'), () => fill(rest, chronicleFrom(next, followed, seek))));
    return [sections, rest];
}
