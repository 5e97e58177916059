// Reads the words of a command as the server does, and refuses what it would refuse.
import {livingRaces, planetName} from './data.js';
import {say, sayAs} from './say.js';

const NUMBER_MAX = 1e9;

export class Refusal extends Error {}

/** The server might accept it, but perhaps not in the sense that was meant. */
export class Unclear extends Refusal {}

/**
 * By letter: the least and the most words after it, what it does, and what its words stand for.
 * @type {Record<string, [number, number, Command, Syntax?]>}
 */
export const COMMANDS = {};

/** @type {(cause: string) => never} */
export function refuse(cause) {
    throw new Refusal(cause);
}

/** @type {(cause: string) => never} */
export function refuseUnclear(cause) {
    throw new Unclear(cause);
}

/** @type {(line: string) => string[]} */
export function wordsOf(line) {
    const plain = line.replace(/[“”„«»]/g, '"');
    if (plain.split('"').length % 2 === 0) refuse(say('A quotation mark is not closed'));
    return (plain.match(/(?:"[^"]*"|[^\s"])+/g) || []).map(word => word.replace(/"/g, ''));
}

/** @type {(words: string[]) => string} */
export const lineOf = words => words.map(word => (/^\S+$/.test(word) ? word : `"${word}"`)).join(' ');

/**
 * Rounded by its digits, to hundredths; undefined if it is no number.
 * @type {(word: string) => number | undefined}
 */
function numberIn(word) {
    const [, units = '', decimals = ''] = /^(\d*)(?:[.,](\d*))?$/.exec(word) || [];
    const thousandths = Number(units + decimals.padEnd(3, '0').slice(0, 3));
    return units + decimals && thousandths <= 1000 * NUMBER_MAX ? Math.floor((thousandths + 5) / 10) / 100 : undefined;
}

/** @type {(word?: string) => number} */
export function readNumber(word = '0') {
    if (/^[1-9]\d*,\d{3}$/.test(word)) {
        refuseUnclear(say('%s is unclear, since a comma is a decimal point: write thousands without one', word));
    }
    return numberIn(word) ?? refuse(say('%s is not a number from 0 to %s', word, NUMBER_MAX));
}

/** @type {(word?: string) => number} */
export function readWhole(word = '0') {
    const value = readNumber(word);
    return /[.,]\d*[1-9]|,000$/.test(word) ? refuse(say('%s is not a whole number', word)) : value;
}

/**
 * An amount that is not a mere 0.001.
 * @type {(word?: string) => number}
 */
export const readAmount = (word = '0') =>
    readNumber(word) || (/[1-9]/.test(word) ? refuse(say('%s is too small: the least is 0.01', word)) : 0);

/** @type {(word?: string) => number} */
export const readBound = word => readAmount(word) || Infinity;

/** @type {(word: string | undefined, group: Group) => number} */
export const readShips = (word, group) => Math.min(readWhole(word) || Infinity, group.ships);

/** @type {<Word extends string>(word: string, keywords: Word[]) => Word} */
export const readKeyword = (word, keywords) => keywords.find(each => each.toUpperCase() === word.toUpperCase())
    || refuse(say('%s is not one of %s', word, keywords.join(', ').toUpperCase()));

/** @type {(word: string) => string} */
export const tidyName = word => word.replace(/[ ,@]/g, '_').replace(/^_+|_+$/g, '');

/** @type {(word: string) => string} */
export function readName(word) {
    const name = tidyName(word);
    return /^[\w-]{1,20}$/.test(name) && /[a-z\d]/i.test(name)
        ? name : refuse(say('A name has 1 to 20 Latin letters, digits, _ or -'));
}

/** @type {(word: string) => string} */
export const readRace = word =>
    (livingRaces.includes(tidyName(word)) ? tidyName(word) : refuse(say('There is no living race %s', word)));

/** @type {(plan: Plan, word: string) => Planet | undefined} */
export function planetNamed(plan, word) {
    const name = tidyName(word);
    return name && word[0] !== '#' ? plan.planets.find(planet => planet.name === name) : undefined;
}

/** @type {(plan: Plan, word: string) => Planet} */
export function readPlanet(plan, word) {
    const numeral = word.replace(/^#/, '');
    return planetNamed(plan, word) || (numberIn(numeral) && plan.planet(readWhole(numeral)))
        || refuse(say('You see no planet %s', word));
}

/** @type {(plan: Plan, word: string) => Planet} */
export function readOwnPlanet(plan, word) {
    const planet = readPlanet(plan, word);
    return planet.own ? planet : refuse(say('%s is not yours', planetName(planet)));
}

/** @type {(...places: number[]) => Syntax['pin']} */
export const planetsAt = (...places) => (plan, words) =>
    words.map((word, place) => (places.includes(place) ? `#${readPlanet(plan, word).number}` : word));

/** @type {Record<GroupState, string>} */
export const STATE_NAMES = {
    In_Orbit: sayAs('a group is', 'in orbit'),
    Launched: sayAs('a group is', 'launched'),
    Transfer_Status: sayAs('a group is', 'in transfer'),
    Upgrade: sayAs('a group is', 'upgrading'),
    In_Space: sayAs('a group is', 'in flight'),
};

/** @type {(group: Group, states: GroupState[]) => Group} */
export const inState = (group, states) =>
    (states.includes(group.state) ? group : refuse(say('Group %s is %s', group.number, STATE_NAMES[group.state])));

/** @type {(word: string) => boolean} */
export const namesGroup = word => /^max$/i.test(word) || numberIn(word) !== undefined;

/** @type {(plan: Plan, word: string) => Group} */
export const findGroup = (plan, word) =>
    (/^max$/i.test(word) ? plan.groups[plan.groups.length - 1] : plan.group(readWhole(word)))
    || refuse(say('You have no group %s', word));

/** @type {(plan: Plan, word: string, ...states: GroupState[]) => Group} */
export const readGroup = (plan, word, ...states) => inState(findGroup(plan, word), states);

/** @type {(plan: Plan, ships: Group | string) => void} */
export function checkSure(plan, ships) {
    if (!plan.unsure.has(ships)) return;
    refuseUnclear(typeof ships === 'string'
        ? say('If your gift is refused, fleet %s will still have those ships, so this page gives it no command after '
            + 'the gift', ships)
        : say('If your gift is refused, the group will still have those ships, so this page gives it no command after '
            + 'the gift'));
}

/** @type {(plan: Plan, number: number) => void} */
export function checkNumbered(plan, number) {
    if (number <= plan.lastSureGroup) return;
    refuseUnclear(say('An earlier step splits a group where another race may act first, so new groups have no sure '
        + 'numbers. Submit that step first'));
}

/** @type {(plan: Plan, word: string) => Group[]} */
export function readFleet(plan, word) {
    const groups = plan.fleet(tidyName(word));
    if (groups.length) checkSure(plan, tidyName(word));
    return groups.length ? groups : refuse(say('You have no fleet %s', word));
}
