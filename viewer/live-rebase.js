// Carries a draft over to another position. A step keeps its ships only if the new report has them just as they were.
import {TECHS, live, report} from './data.js';
import {groupBy} from './dom.js';
import {NO_ORDER, Order} from './order.js';
import {say} from './say.js';
import {works} from './steps.js';

const REPORTED_HANDLE = /g(\d+)/g;

/** @type {(group: Group) => string} */
const likenessOf = ({type, ships, planet, from, distance, state, cargo, load, fleet, tech, rank}) =>
    [type, ships, planet, from, distance, state, cargo, load, fleet, rank, ...TECHS.map(block => tech[block])].join();

const likenesses = new Map(report.groups.map(group => [group.number, likenessOf(group)]));

/**
 * The report's groups that a step names itself. It has others through the steps that it follows on from.
 * @type {(step: Step) => number[]}
 */
const groupsNamedBy = ({of = '', crew = {}}) =>
    [...[...of.matchAll(REPORTED_HANDLE)].map(match => match[1]), ...Object.keys(crew)].map(Number);

/** @type {(draft: Verdict[]) => Basis} */
export const basisOf = draft => ({
    turn: report.turn,
    position: live.state.position,
    groups: Object.fromEntries(draft.flatMap(({step}) => groupsNamedBy(step))
        .map(number => [number, likenesses.get(number) || ''])),
    leftOut: draft.filter(verdict => !works(verdict)).map(({step}) => step.id),
});

/**
 * The present numbers of a basis's groups. A turn numbers them afresh, so after one they must be the only ones of
 * their likeness.
 * @type {(basis: Basis) => Map<number, number>}
 */
function presentNumbers({turn, groups}) {
    const before = Object.keys(groups).map(Number);
    if (turn === report.turn) {
        return new Map(before.filter(number => likenesses.get(number) === groups[number]).map(each => [each, each]));
    }
    const now = groupBy(report.groups, likenessOf);
    return new Map([...groupBy(before, number => groups[number])].flatMap(([likeness, numbers]) => {
        const alike = now.get(likeness) || [];
        return numbers.length === 1 && alike.length === 1 ? [[numbers[0], alike[0].number]] : [];
    }));
}

/** @type {(step: Step, numbers: Map<number, number>) => Step} */
const renumbered = (step, numbers) => ({
    ...step,
    of: step.of?.replace(REPORTED_HANDLE, (_, number) => `g${numbers.get(Number(number))}`),
    crew: step.crew
        && Object.fromEntries(Object.entries(step.crew).map(([origin, ships]) => [numbers.get(Number(origin)), ships])),
});

/**
 * What still applies, as an order on this page's position; and the other steps, each with its cause.
 * @type {(state: OrderState, basis: Basis) => {order: Order, lost: {label: string, cause: string}[]}}
 */
export function rebased({draft, lastId}, basis) {
    const numbers = presentNumbers(basis), leftOut = new Set(basis.leftOut);
    /** @type {Map<number, string>} */
    const causes = new Map();
    for (const step of draft) {
        const hasShips = groupsNamedBy(step).every(each => numbers.has(each));
        if (leftOut.has(step.id)) causes.set(step.id, say('It could not work before, either'));
        else if (!hasShips) causes.set(step.id, say('Its ships have changed'));
    }
    const steps = draft.filter(step => !causes.has(step.id)).map(step => renumbered(step, numbers));
    for (const verdict of new Order({...NO_ORDER, draft: steps}).draft) {
        if (!works(verdict)) causes.set(verdict.step.id, verdict.text);
    }
    return {
        order: new Order({...NO_ORDER, lastId, draft: steps.filter(step => !causes.has(step.id))}),
        lost: draft.filter(step => causes.has(step.id))
            .map(step => ({label: step.label || step.letter, cause: causes.get(step.id) || ''})),
    };
}
