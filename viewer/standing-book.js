// A plan's standing orders: finding and replacing them, and what other commands do to them.
import {report} from './data.js';
import {say} from './say.js';
import {refuse} from './words.js';

/** @type {StandingKind[]} in the order of a report */
export const STANDING_KINDS = ['FLEET', 'PLANET', 'RALLY', 'SETTLE', 'SCOUT', 'AWAY'];

/**
 * As the server sorts them: 0 if one would replace the other.
 * @type {(a: StandingSubject, b: StandingSubject) => number}
 */
function compareSubjects(a, b) {
    const [one, other] = [a.fleet || '', b.fleet || ''];
    return STANDING_KINDS.indexOf(a.kind) - STANDING_KINDS.indexOf(b.kind) || (a.planet || 0) - (b.planet || 0)
        || Number(one > other) - Number(one < other);
}

/** @type {(plan: Plan, subject: StandingSubject, race?: string) => StandingOrder | undefined} */
export const findStanding = (plan, subject, race = report.race) =>
    plan.standing.find(order => order.race === race && !compareSubjects(order, subject));

/** @type {(plan: Plan, ...kinds: StandingKind[]) => StandingOrder[]} */
export const standingOfKind = (plan, ...kinds) => plan.standing.filter(order => kinds.includes(order.kind));

/** @type {(subject: StandingSubject, steps?: StandingStep[], repeat?: boolean) => StandingOrder} */
export const standingOrder = ({kind, fleet, planet}, steps = [], repeat = false) =>
    ({race: report.race, kind, ...fleet && {fleet}, ...planet && {planet}, steps, repeat});

/**
 * One without steps only takes out the one before.
 * @type {(plan: Plan, order: StandingOrder) => void}
 */
export function putStanding(plan, order) {
    const others = plan.standing.filter(each => compareSubjects(each, order));
    plan.standing = order.steps.length ? [...others, order].sort(compareSubjects) : others;
}

/**
 * Whether the player has ordered its fleet or planet by hand, so that it does nothing in this turn.
 * @type {(plan: Plan, order: StandingOrder) => boolean}
 */
export function standingRests(plan, {kind, race, fleet, planet}) {
    if (fleet) return plan.fleet(fleet, race).some(group => plan.byHand.groups.has(group));
    return kind === 'PLANET' && plan.byHand.planets.has(planet || 0);
}

/** @type {(plan: Plan, from: string, to: string) => void} */
export function renameTypeInStanding(plan, from, to) {
    plan.standing = plan.standing.map(order => (order.steps.some(step => step.type === from)
        ? {...order, steps: order.steps.map(step => (step.type === from ? {...step, type: to} : step))} : order));
}

/**
 * Refuses to delete a type or a science that a standing order names.
 * @type {(plan: Plan, what: 'type' | 'science', name: string) => void}
 */
export function checkNotInStanding(plan, what, name) {
    if (plan.standing.some(order => order.steps.some(step => step[what] === name))) {
        refuse(say('A standing order names %s; change that first', name));
    }
}

/**
 * What to add to the sentence of a P.
 * @type {(plan: Plan, planets: Planet[]) => string}
 */
export const queueRemark = (plan, planets) =>
    (planets.some(({number}) => findStanding(plan, {kind: 'PLANET', planet: number}))
        ? `. ${say('That lasts one turn where there is a queue, which then goes on')}` : '');

/**
 * A letter ends @ AWAY, unless it has such a line itself, even one that is refused.
 * @type {(plan: Plan, commands: string[]) => void}
 */
export function endAbsence(plan, commands) {
    if (!commands.some(command => /^@\s*away(\s|$)/i.test(command))) putStanding(plan, standingOrder({kind: 'AWAY'}));
}
