// Reads the words of a command as the server does, and refuses what it would refuse.
import {livingRaces, planetName} from './data.js';
import {parseDecimal, round2} from './dom.js';

export class Refusal extends Error {}

/**
 * By letter: the least and the most words after it, and what it does.
 * @type {Record<string, [number, number, Command]>}
 */
export const COMMANDS = {};

/** @type {(cause: string) => never} */
export function refuse(cause) {
    throw new Refusal(cause);
}

/** @type {(line: string) => string[]} */
export const wordsOf = line => [...line.replace(/[“”„«»]/g, '"').matchAll(/"([^"]*)"|\S+/g)]
    .map(match => match[1] ?? match[0]);

/** @type {(word?: string) => number} */
export const readNumber = (word = '0') =>
    (/^(\d+[.,]?\d*|[.,]\d+)$/.test(word) ? round2(parseDecimal(word)) : refuse(`${word} is not a number`));

/** @type {(word?: string) => number} */
export const readWhole = word =>
    (Number.isInteger(readNumber(word)) ? readNumber(word) : refuse(`${word} is not a whole number`));

/** @type {(word: string | undefined, group: Group) => number} */
export const readShips = (word, group) => Math.min(readWhole(word) || Infinity, group.ships);

/** @type {<Word extends string>(word: string, keywords: Word[]) => Word} */
export const readKeyword = (word, keywords) => keywords.find(each => each.toUpperCase() === word.toUpperCase())
    || refuse(`${word} is not one of ${keywords.join(', ').toUpperCase()}`);

/** @type {(word: string) => string} */
export const tidyName = word => word.replace(/[ ,@]/g, '_').replace(/^_+|_+$/g, '');

/** @type {(word: string) => string} */
export function readName(word) {
    const name = tidyName(word);
    return /^[\w-]{1,20}$/.test(name) && /[a-z\d]/i.test(name)
        ? name : refuse('A name has 1 to 20 Latin letters, digits, _ or -');
}

/** @type {(word: string) => string} */
export const readRace = word =>
    (livingRaces.includes(tidyName(word)) ? tidyName(word) : refuse(`There is no living race ${word}`));

/** @type {(plan: Plan, word: string) => Planet} */
export function readPlanet(plan, word) {
    const name = tidyName(word), named = name && word[0] !== '#' && plan.planets.find(planet => planet.name === name);
    return named || plan.planet(Number(word.replace(/^#/, ''))) || refuse(`You see no planet ${word}`);
}

/** @type {(plan: Plan, word: string) => Planet} */
export function readOwnPlanet(plan, word) {
    const planet = readPlanet(plan, word);
    return planet.own ? planet : refuse(`${planetName(planet)} is not yours`);
}

/** @type {Record<GroupState, string>} */
export const STATE_NAMES = {
    In_Orbit: 'in orbit',
    Launched: 'launched',
    Transfer_Status: 'in transfer',
    Upgrade: 'upgrading',
    In_Space: 'in flight',
};

/** @type {(group: Group, states: GroupState[]) => Group} */
export const inState = (group, states) =>
    (states.includes(group.state) ? group : refuse(`Group ${group.number} is ${STATE_NAMES[group.state]}`));

/** @type {(word: string) => boolean} */
export const namesGroup = word => /^(\d+|max)$/i.test(word);

/** @type {(plan: Plan, word: string, ...states: GroupState[]) => Group} */
export function readGroup(plan, word, ...states) {
    const group = word.toLowerCase() === 'max' ? plan.groups[plan.groups.length - 1]
        : plan.groups.find(each => each.number === Number(word));
    return inState(group || refuse(`You have no group ${word}`), states);
}

/** @type {(plan: Plan, word: string) => Group[]} */
export function readFleet(plan, word) {
    const groups = plan.fleet(tidyName(word));
    return groups.length ? groups : refuse(`You have no fleet ${word}`);
}
