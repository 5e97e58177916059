// A planet's queue, made and changed by taps.
import {app} from './app.js';
import {button, el, parseDecimal} from './dom.js';
import {countDown, shipsMade} from './formulas.js';
import {keywordProducts, productLabel, productName} from './products.js';
import {say, sayAs} from './say.js';
import {findStanding, standingOrder} from './standing-book.js';
import {queueStepReached, queuedLevel} from './standing-prose.js';
import {earlierStanding, standingSwitch} from './standing-row.js';
import {queueStepEnds, takesUntil} from './standing-steps.js';
import {standingCommand} from './standing-writing.js';
import {hint, menu} from './widgets.js';

/** By so much a new step raises the stock of materials. */
const QUEUED_MATERIALS = 100;

/**
 * The change is made to the queue as it is now, which a field may have changed since it was drawn.
 * @type {(drawn: StandingOrder, change: (queue: StandingOrder) => Partial<StandingOrder>) => void}
 */
function changeQueue(drawn, change) {
    const queue = findStanding(app.plan, drawn) || drawn;
    app.order(standingCommand({...queue, ...change(queue)}), earlierStanding(queue));
    // After a refusal too, the controls must show the queue as it is.
    app.choose();
}

/**
 * All that the planet can make, each with a first end: a turn's ships, or the next whole level.
 * @type {(planet: Planet) => StandingStep[]}
 */
function queueChoices(planet) {
    const {plan} = app, step = 'PRODUCT';
    /** @type {StandingStep[]} */
    const goods = [...keywordProducts().keys()].map(product => ({step, product}));
    for (const {name} of plan.sciences) goods.push({step, science: name});
    for (const each of goods.filter(takesUntil)) {
        each.until = Math.floor(queuedLevel(plan, planet, each)) + (each.product === 'MAT' ? QUEUED_MATERIALS : 1);
    }
    return [...goods, ...[...plan.types.values()].map(/** @returns {StandingStep} */ type => {
        const count = Math.max(1, countDown(shipsMade(type, plan.withProduct(planet, type.name))));
        return {step, type: type.name, count, left: count};
    })];
}

/**
 * A step without an end stays the last, until another such takes its place.
 * @type {(queue: StandingOrder, step: StandingStep) => void}
 */
function addToQueue(queue, step) {
    changeQueue(queue, ({steps}) => {
        const endless = queueStepEnds(step) ? steps.filter(each => !queueStepEnds(each)) : [];
        return {steps: [...steps.filter(queueStepEnds), step, ...endless]};
    });
}

/**
 * The number of ships, or the level or stock to reach. Left empty, the step has no end.
 * @type {(queue: StandingOrder, place: number) => Child}
 */
function queueStepEnd(queue, place) {
    const step = queue.steps[place];
    const name = step.type ? say('Ships') : step.product === 'MAT' ? say('Until stock') : say('Until level');
    const input = el('input', {id: `queue-end-${place}`, inputMode: step.type ? 'numeric' : 'decimal', ariaLabel: name,
        placeholder: '∞', autocomplete: 'off', value: String(step.left ?? step.until ?? '')});
    input.onchange = () => {
        const text = input.value.trim(), number = parseDecimal(text);
        const changed = step.type ? {...step, count: number, left: number} : {...step, until: number};
        // Taking the field out of the page would announce its change again.
        input.onchange = null;
        if ((step.type ? /^\d*$/ : /^(\d*|\d*[.,]\d\d?)$/).test(text)) {
            changeQueue(queue, ({steps}) => ({steps: steps.map((each, i) => (i === place ? changed : each))}));
        } else {
            app.choose();
            const advice = step.type ? say('Write a number such as 3') : say('Write a number such as 4 or 2.5');
            app.notify({text: advice, refused: true});
        }
    };
    return input;
}

/** @type {(step: StandingStep) => string} */
function queueStepNote(step) {
    if (!queueStepEnds(step)) return say('for good');
    if (step.type) return step.left === step.count ? say('ships to build') : say('ships left of %s', step.count || 0);
    return {CAP: say('until industry equals population'), MAT: say('until stock')}[step.product || '']
        || say('until level');
}

/** @type {(queue: StandingOrder, planet: Planet, place: number) => Child} */
function queueLine(queue, planet, place) {
    const step = queue.steps[place], name = productName(productLabel(step));
    const raise = () => changeQueue(queue, ({steps}) =>
        ({steps: [...steps.slice(0, place - 1), steps[place], steps[place - 1], ...steps.slice(place + 1)]}));
    const remove = () => changeQueue(queue, ({steps}) => ({steps: steps.filter((_, i) => i !== place)}));
    return el('li', 'line',
        el('span', {}, name, hint(queueStepNote(step),
            queueStepReached(app.plan, planet, step) && ` · ${sayAs('a step of a queue', 'reached')}`)),
        (step.type || takesUntil(step)) && queueStepEnd(queue, place),
        Object.assign(button('↑', raise),
            {id: `queue-raise-${place}`, ariaLabel: say('%s earlier', name),
                disabled: !place || !queueStepEnds(step)}),
        Object.assign(button('✕', remove),
            {id: `queue-remove-${place}`, ariaLabel: sayAs('a step of a queue', 'Remove %s', name)}));
}

/** @type {(planet: Planet, queue?: StandingOrder) => Child} */
export function queueEditor(planet, queue = standingOrder({kind: 'PLANET', planet: planet.number})) {
    const {steps, repeat} = queue, choices = queueChoices(planet);
    const options = choices.map((step, i) => [String(i), productName(productLabel(step))]);
    const add = menu('queue-add', [['', say('Add a step…')], ...options], '',
        i => i && addToQueue(queue, choices[Number(i)]));
    return [
        el('ol', 'standing-queue', steps.map((_, place) => queueLine(queue, planet, place))),
        Object.assign(add, {ariaLabel: say('Add a step')}),
        steps.length && steps.every(queueStepEnds)
        && standingSwitch(say('Repeat from the start'), repeat, () => changeQueue(queue, () => ({repeat: !repeat}))),
        hint(steps.length ? !repeat && say('The last product stays. ')
            : say('The planet makes one step after another. '),
        steps.some(step => step.count) && say('A planet builds for whole turns, so you may get more ships.')),
    ];
}
