// What needs a decision, in the position as the order so far leaves it.
import {mayOrder} from './data.js';
import {groupBy, sum} from './dom.js';
import {say} from './say.js';

/** The worst first. The tone is the class of an entry. */
export const DECISION_KINDS = {
    attack: {heading: say('Under attack'), tone: 'danger'},
    loss: {heading: say('Planets lost'), tone: 'danger'},
    breach: {heading: say('Treaties in danger, or broken'), tone: 'danger'},
    debt: {heading: say('Debt'), tone: 'danger'},
    incoming: {heading: say('Incoming'), tone: 'danger'},
    defeat: {heading: say('Ships lost'), tone: 'fight'},
    intruders: {heading: say('Enemy scouts'), tone: 'fight'},
    trade: {heading: say('Failed trades'), tone: 'fight'},
    stuck: {heading: say('Standing orders that are stuck, or have ended'), tone: 'fight'},
    proposal: {heading: say('Treaties to answer'), tone: 'launched'},
    start: {heading: say('First steps'), tone: ''},
    landing: {heading: say('Colonists'), tone: ''},
    waste: {heading: say('Wasted production'), tone: ''},
    idle: {heading: say('Idle ships'), tone: ''},
    watch: {heading: say('Ships that keep watch'), tone: ''},
};

/**
 * Each finds decisions of some kinds. The files decisions-*.js and the house rules add them.
 * @type {((plan: Plan) => Decision[])[]}
 */
export const DECISION_SOURCES = [];

/**
 * The worst first.
 * @type {(plan: Plan) => Decision[]}
 */
export function decisionsOf(plan) {
    const kinds = Object.keys(DECISION_KINDS), found = mayOrder ? DECISION_SOURCES.flatMap(find => find(plan)) : [];
    return found.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || b.weight - a.weight);
}

/**
 * Ships that keep watch, the reader's or another race's, are listed but may well stay where they are.
 * @type {(decision: Decision) => boolean}
 */
export const isUndecided = ({kind, done}) => !done && kind !== 'watch' && kind !== 'intruders';

/** @type {(names: string[]) => string} */
export const firstThree = names =>
    (names.length > 3 ? say('%s and others', names.slice(0, 3).join(', ')) : names.join(', '));

/**
 * The first few kinds of ships, each added up under its label.
 * @type {<Some extends Ships>(groups: Some[], label: (group: Some) => string) => string}
 */
export function shipsInBrief(groups, label) {
    const names = [...groupBy(groups, label)].map(([name, some]) => `${sum(some, group => group.ships)} × ${name}`);
    return firstThree(names);
}
