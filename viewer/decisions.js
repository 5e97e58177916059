// What needs a decision, in the position as the order so far leaves it.
import {mayOrder} from './data.js';
import {groupBy, sum} from './dom.js';

/** The worst first. The tone is the class of an entry. */
export const DECISION_KINDS = {
    attack: {heading: 'Under attack', tone: 'danger'},
    loss: {heading: 'Planets lost', tone: 'danger'},
    breach: {heading: 'Treaties in danger, or broken', tone: 'danger'},
    debt: {heading: 'Debt', tone: 'danger'},
    incoming: {heading: 'Incoming', tone: 'danger'},
    defeat: {heading: 'Ships lost', tone: 'fight'},
    intruders: {heading: 'Enemy scouts', tone: 'fight'},
    trade: {heading: 'Failed trades', tone: 'fight'},
    stuck: {heading: 'Standing orders that are stuck, or have ended', tone: 'fight'},
    proposal: {heading: 'Treaties to answer', tone: 'launched'},
    start: {heading: 'First steps', tone: ''},
    landing: {heading: 'Colonists', tone: ''},
    waste: {heading: 'Wasted production', tone: ''},
    idle: {heading: 'Idle ships', tone: ''},
    watch: {heading: 'Ships that keep watch', tone: ''},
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

/**
 * The first few kinds of ships, each added up under its label.
 * @type {<Some extends Ships>(groups: Some[], label: (group: Some) => string) => string}
 */
export function shipsInBrief(groups, label) {
    const names = [...groupBy(groups, label)].map(([name, some]) => `${sum(some, group => group.ships)} × ${name}`);
    return names.slice(0, 3).join(', ') + (names.length > 3 ? ' and others' : '');
}
