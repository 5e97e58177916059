// Standing orders in plain words, and what about them will come as a surprise.
import {TECHS, planetName, races, reader} from './data.js';
import {brief, round2, whole} from './dom.js';
import {SLACK} from './formulas.js';
import {productLabel, productName} from './products.js';
import {say, sayAs, sayCounted, sayCountedAs} from './say.js';
import {findStanding, standingRests} from './standing-book.js';
import {queueStepEnds} from './standing-steps.js';
import {CARGO_OBJECTS} from './titles.js';

/**
 * The stock or the lowest level that a step's UNTIL is about.
 * @type {(plan: Plan, planet: Planet, step: StandingStep) => number}
 */
export function queuedLevel(plan, planet, {science, product}) {
    const shares = plan.sciences.find(({name, race}) => name === science && race === planet.owner);
    const blocks = TECHS.filter(block => (shares ? shares[block] > 0 : block.toUpperCase() === product));
    return round2(product === 'MAT' ? planet.stock.MAT
        : Math.min(...blocks.map(block => races.get(planet.owner || '')?.tech[block] || 0)));
}

/** @type {(plan: Plan, planet: Planet, step: StandingStep) => boolean} */
export function queueStepReached(plan, planet, step) {
    if (step.product === 'CAP') return planet.population <= planet.industry + SLACK;
    return queueStepEnds(step) && (step.until ? step.until <= queuedLevel(plan, planet, step) : !step.left);
}

/** @type {(step: StandingStep) => string} */
function queueStepText(step) {
    const {type, product, until, count, left} = step, name = productName(productLabel(step));
    if (count) return left === count ? `${left} × ${type}` : say('%s (of %s)', `${left} × ${type}`, count);
    if (until && product === 'MAT') return say('%s until %s in stock', name, brief(until));
    if (until) return say('%s to level %s', name, brief(until));
    return product === 'CAP' ? say('%s until industry equals population', name) : say('%s for good', name);
}

/** @type {(step: StandingStep) => string} */
function loadingStepText({cargo = 'COL', full, amount}) {
    const goods = CARGO_OBJECTS[cargo];
    if (amount) return sayAs('itinerary', 'load up to %s %s', brief(amount), goods);
    return full ? sayAs('itinerary', 'load %s until full', goods) : sayAs('itinerary', 'load %s', goods);
}

/** @type {(plan: Plan, step: StandingStep) => string} */
function itineraryStepText(plan, step) {
    const {planet = 0, amount, fleet = '', left = 0} = step;
    switch (step.step) {
        case 'GO': return sayAs('itinerary', 'go to %s', planetName(plan.planet(planet)));
        case 'LOAD': return loadingStepText(step);
        case 'UNLOAD': return amount ? sayAs('itinerary', 'unload up to %s', brief(amount))
            : sayAs('itinerary', 'unload');
        case 'WAIT': return sayCountedAs('itinerary', 'wait %s turn', 'wait %s turns', left, whole(left));
        case 'JOIN': return sayAs('itinerary', 'join fleet %s', fleet);
        default: return sayAs('itinerary', 'upgrade');
    }
}

/**
 * Whose standing order it is.
 * @type {(plan: Plan, subject: StandingSubject) => string}
 */
export function standingTitle(plan, {kind, fleet = '', planet}) {
    const place = planet ? planetName(plan.planet(planet)) : '';
    return {FLEET: say('Fleet %s', fleet), PLANET: say('Queue of %s', place), RALLY: say('Rally from %s', place),
        SETTLE: say('Settlers'), SCOUT: say('Scouts'), AWAY: sayAs('standing order', 'Away')}[kind];
}

/** @type {(plan: Plan, steps: StandingStep[]) => string} */
function rallyText(plan, [{planet = 0}, joining]) {
    const place = planetName(plan.planet(planet));
    return joining?.fleet ? say('new armed ships go to %s and join fleet %s', place, joining.fleet)
        : say('new armed ships go to %s', place);
}

/** @type {(plan: Plan, order: StandingOrder) => string} */
function itineraryText(plan, {kind, steps, repeat}) {
    const course = kind === 'PLANET' ? steps.map(queueStepText).join(sayAs('between steps', ', then '))
        : steps.map(step => itineraryStepText(plan, step)).join(', ');
    return repeat ? say('%s, and again', course) : course;
}

/**
 * What it does, from its present step.
 * @type {(plan: Plan, order: StandingOrder) => string}
 */
export function standingText(plan, order) {
    const {kind, steps, character = ''} = order, turns = steps[0]?.left || 0;
    const types = [...new Set(steps.map(step => step.type))].join(sayAs('between names', ' and '));
    switch (kind) {
        case 'RALLY': return rallyText(plan, steps);
        case 'SETTLE': return say('%s ships that are in no fleet carry colonists to the best places with room', types);
        case 'SCOUT': return say('%s ships that are in no fleet spread out to planets that you do not see', types);
        case 'AWAY': return sayCounted('the computer plays for %s turn as a %s, or until your next order',
            'the computer plays for %s turns as a %s, or until your next order', turns, whole(turns), character);
        default: return itineraryText(plan, order);
    }
}

/**
 * What a planet's queue makes in this turn; undefined if it has none, or that rests or has nothing to do.
 * @type {(plan: Plan, planet: Planet) => string | undefined}
 */
export function queuedProduct(plan, planet) {
    const order = findStanding(plan, {kind: 'PLANET', planet: planet.number}, planet.owner);
    if (!order || standingRests(plan, order)) return undefined;
    const {steps, repeat} = order, present = steps.find(step => !queueStepReached(plan, planet, step));
    const step = present || (repeat ? steps.find(({count}) => count) : steps[steps.length - 1]);
    return step && productLabel(step);
}

/** @type {(plan: Plan, order: StandingOrder) => (string | false)[]} */
function queueWarnings(plan, order) {
    const planet = plan.planet(order.planet || 0), lost = round2(planet.progress);
    const production = queuedProduct(plan, planet);
    if (!production) return [!standingRests(plan, order) && say('Every step is reached, so it does nothing')];
    if (production === planet.production) return [];
    return [lost ? say('The planet turns to %s in this turn, losing %s of progress', productName(production), lost)
        : say('The planet turns to %s in this turn', productName(production))];
}

/** @type {(plan: Plan, order: StandingOrder) => (string | false)[]} */
function courseWarnings(plan, {kind, race, fleet, steps, repeat}) {
    const has = (/** @type {string} */ name) => steps.some(({step}) => step === name);
    const stops = steps.flatMap(({planet}) => (planet ? [plan.planet(planet)] : []));
    const far = stops.find(stop => reader && !plan.reaches(stop)), joined = steps[steps.length - 1].fleet;
    const harbour = steps.map((step, i) => step.step === 'UNLOAD' && plan.planet(steps[i - 1]?.planet || 0))
        .find(stop => stop && stop.owner && stop.owner !== race);
    if (fleet && !plan.fleet(fleet, race).length) return [say('The fleet is gone, so this ends with the turn')];
    return [
        !!far && say('%s is out of range, so the ships will wait', planetName(far)),
        !!harbour && say('%s is another race\'s: colonists cannot land there, nor goods in war', planetName(harbour)),
        repeat && has('LOAD') && !has('UNLOAD') && say('It never unloads'),
        kind === 'RALLY' && !!stops[0].owner && stops[0].owner !== race
        && say('That planet belongs to %s', stops[0].owner),
        kind === 'RALLY' && !!joined && !plan.fleet(joined, race).length
        && say('The first ships start fleet %s', joined),
    ];
}

/**
 * Sentences without a full stop.
 * @type {(plan: Plan, order: StandingOrder) => string[]}
 */
export const standingWarnings = (plan, order) =>
    (order.kind === 'PLANET' ? queueWarnings : courseWarnings)(plan, order).flatMap(warning => warning || []);

/** @type {(plan: Plan, order: StandingOrder) => string | false} */
export const restWarning = (plan, order) => standingRests(plan, order) && (order.kind === 'FLEET'
    ? say('It rests in this turn: you have ordered the fleet by hand')
    : say('It rests in this turn: you have ordered the planet by hand'));
