// The time-lapse's chronicle: what happened in each turn, in words and with the gravest first.
import {button, counted, el, fill, groupBy, sum} from './dom.js';
import {raceBadge} from './map-races.js';
import {inWords} from './say.js';
import {homeRaces, lapse, lastIndex, markOf, planetsAt, raceName, raceTitle} from './timelapse-history.js';

/** Earlier turns wait behind a button once the page has so many entries. */
const ENTRIES_AT_ONCE = 600;

/** @typedef {(numbers: number[]) => string} PlanetNamer */

/** @type {(planets: LapsePlanet[]) => PlanetNamer} */
const planetNamer = planets => numbers => {
    const names = [...new Set(numbers)].sort((a, b) => a - b).map(number => {
        const founder = homeRaces.get(number);
        return planets[number - 1][3] + (founder ? ` (home of ${raceName(founder)})` : '');
    });
    return `${names.length > 1 ? 'planets' : 'planet'} ${inWords(names)}`;
};

/** @type {(index: number) => LapseEntry[]} */
function fateEntries(index) {
    const {turn, standings, notices} = lapse.turns[index], before = lapse.turns[index - 1];
    const winners = lapse.races.flatMap(([, won], i) => (won ? [raceTitle(i + 1)] : []));
    const news = [
        lapse.ended && index === lastIndex ? `${inWords(winners) || 'Nobody'} won.` : '',
        turn ? '' : `${counted(standings.length, 'race')} set out.`,
        ...notices,
    ];
    const homeless = standings.flatMap(([owned], i) => (!owned && before?.standings[i][0] ? [i + 1] : []));
    return [
        ...news.filter(Boolean).map(text => ({text, races: []})),
        ...homeless.map(race => ({text: `${raceName(race)} lost its last planet.`, races: [race]})),
    ];
}

/** @type {(hits: LapseTurn['bombings'], deed: string, name: PlanetNamer) => LapseEntry[]} */
function bombingEntries(hits, deed, name) {
    return [...groupBy(hits, ([, attacker, owner]) => `${attacker} ${owner}`).values()].map(alike => {
        const [, attacker, owner] = alike[0];
        return {
            text: `${raceName(attacker)} ${deed} ${raceName(owner)} at ${name(alike.map(([planet]) => planet))}.`,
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
        const toll = races.flatMap((race, side) =>
            (losses[side] ? [`${raceName(race)} lost ${counted(losses[side], 'ship')}`] : []));
        return {
            text: `${inWords(races.map(raceName))} fought at ${places}: ${toll.join(', ') || 'no ship was lost'}.`,
            races,
            lost: sum(losses, Number),
        };
    }).sort((a, b) => b.lost - a.lost);
}

/** @type {(index: number, name: PlanetNamer) => LapseEntry[]} */
function colonyEntries(index, name) {
    const before = planetsAt(index - 1);
    const settled = lapse.turns[index].changes.filter(([number, owner]) => owner && owner !== before[number - 1][1]);
    return [...groupBy(settled, ([, owner]) => owner)].map(([race, planets]) =>
        ({text: `${raceName(race)} colonised ${name(planets.map(([number]) => number))}.`, races: [race]}));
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
            ...bombingEntries(bombings.filter(([, , , wiped]) => wiped), 'wiped out', name),
            ...bombingEntries(bombings.filter(([, , , wiped]) => !wiped), 'bombed', name),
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
            el('h2', {}, button(`Turn ${lapse.turns[at].turn}`, () => seek(at), 'quiet')),
            el('ul', {}, entries.map(({text, races}) =>
                el('li', {}, el('span', 'sides', races.slice(0, 2).map(race => raceBadge(markOf(race)))), text)))));
    }
    if (next >= 0) fill(rest, button('Earlier turns', () => fill(rest, chronicleFrom(next, followed, seek))));
    return [sections, rest];
}
