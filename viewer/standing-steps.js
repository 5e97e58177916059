// Reads the steps of an itinerary or a queue as the server does.
import {CARGOES} from './data.js';
import {PRODUCTS, findScience, readProduct, readType} from './products.js';
import {say, sayCounted} from './say.js';
import {readAmount, readKeyword, readName, readNumber, readPlanet, readWhole, refuse} from './words.js';

const STANDING_STEPS_MAX = 50;

/** The least and the most words after each step of an itinerary, and how to write it. */
const ITINERARY_FORMS = /** @type {const} */ ({
    GO: [1, 1, 'GO PLANET'],
    LOAD: [1, 2, 'LOAD COL|CAP|MAT [AMOUNT|FULL]'],
    UNLOAD: [0, 1, 'UNLOAD [AMOUNT]'],
    UPGRADE: [0, 0, 'UPGRADE'],
    WAIT: [1, 3, 'WAIT TURNS'],
    JOIN: [1, 1, 'JOIN FLEET'],
});

/**
 * The words of each step. No step is empty.
 * @type {(words: string[]) => string[][]}
 */
export const cutAtSemicolons = words => words.join('\n').split(';')
    .map(step => step.split('\n').filter(Boolean)).filter(step => step.length);

/** @type {(word: string | undefined, keyword: string) => boolean} */
const spellsKeyword = (word, keyword) => word?.toUpperCase() === keyword;

/** @type {(usage: string) => never} */
const refuseStepForm = usage => refuse(say('Write %s, and a ; between steps', usage));

/** @type {(word: string) => never} */
const refuseAfterWord = word => refuse(say('Write %s alone, and a ; between steps', word));

/**
 * Here a planet's number always means that planet, whatever others are called.
 * @type {(plan: Plan, word: string) => number}
 */
export const readStop = (plan, word) =>
    ((/^\d+$/.test(word) && plan.planet(Number(word))) || readPlanet(plan, word)).number;

/** @type {(word: string) => string} */
export function readStandingFleet(word) {
    const name = readName(word);
    return /^(\d+|max)$/i.test(name) ? refuse(say('A fleet may not be called by a number or "max"')) : name;
}

/** @type {(plan: Plan, word: string) => StandingStep & {type: string}} */
export const readTypeStep = (plan, word) => ({step: 'PRODUCT', type: readType(plan, word).name});

/** @type {(plan: Plan, word: string) => StandingStep} */
const readProductStep = (plan, word) => ({step: 'PRODUCT', ...readProduct(plan, word)});

/**
 * Takes "3", or "1 OF 3" for a step that has begun, from the start of the words.
 * @type {(words: string[]) => {count: number, left: number}}
 */
function takeStepCount(words) {
    const [first, , all = first] = words.splice(0, spellsKeyword(words[1], 'OF') && words[2] ? 3 : 1);
    const left = readWhole(first), count = readWhole(all);
    if (!count) refuse(say('The number of ships or turns must be at least 1'));
    return left <= count ? {count, left} : refuse(say('%s OF %s would leave more than there were', left, count));
}

/** @type {(word?: string) => {amount?: number}} */
const readStepAmount = word => (readAmount(word) ? {amount: readAmount(word)} : {});

/** @type {(plan: Plan, words: string[]) => StandingStep} */
function readItineraryStep(plan, [first, ...words]) {
    if (spellsKeyword(first, 'REPEAT')) refuseAfterWord('REPEAT');
    const step = readKeyword(first, /** @type {(keyof ITINERARY_FORMS)[]} */ (Object.keys(ITINERARY_FORMS)));
    const [least, most, usage] = ITINERARY_FORMS[step], full = spellsKeyword(words[1], 'FULL');
    if (words.length < least || words.length > most) refuseStepForm(usage);
    switch (step) {
        case 'GO': return {step, planet: readStop(plan, words[0])};
        case 'LOAD': return {step, cargo: readKeyword(words[0], CARGOES), full, ...!full && readStepAmount(words[1])};
        case 'UNLOAD': return {step, ...readStepAmount(words[0])};
        case 'JOIN': return {step, fleet: readStandingFleet(words[0])};
        case 'UPGRADE': return {step};
    }
    const turns = takeStepCount(words);
    return words.length ? refuseStepForm(usage) : {step, ...turns};
}

/**
 * Whether the step may go on until a level or a stock.
 * @type {(step: StandingStep) => boolean}
 */
export const takesUntil = ({science, product = ''}) => Boolean(science) || (PRODUCTS.has(product) && product !== 'CAP');

/** @type {(step: StandingStep) => boolean} */
export const queueStepEnds = ({count, until, product}) => Boolean(count || until) || product === 'CAP';

/** @type {(plan: Plan, words: string[]) => StandingStep} */
function readQueueStep(plan, [...words]) {
    if (words.length > 1 && /^(\d+[.,]?\d*|[.,]\d+)$/.test(words[0])) {
        const ships = takeStepCount(words);
        return words.length === 1 ? {...readTypeStep(plan, words[0]), ...ships} : refuseStepForm('SHIPS TYPE');
    }
    const named = words.length > 1 && !(spellsKeyword(words[1], 'UNTIL') && words.length === 3);
    const [first, name] = words.splice(0, named && /^(SHIP|SCIENCE)$/i.test(words[0]) ? 2 : 1);
    /** @type {StandingStep} */
    const step = !name ? readProductStep(plan, first) : spellsKeyword(first, 'SHIP') ? readTypeStep(plan, name)
        : {step: 'PRODUCT', ...findScience(plan, name) || refuse(say('You have no science %s', name))};
    if (!words.length) return step;
    if (step.type) refuse(say('Write the number first, as in 3 %s, and a ; between steps', step.type));
    if (!takesUntil(step)) refuseAfterWord(first);
    if (!spellsKeyword(words[0], 'UNTIL') || words.length !== 2) refuseStepForm('PRODUCT [UNTIL NUMBER]');
    return {...step, until: readNumber(words[1]) || refuse(say('The number after UNTIL must be above 0'))};
}

/** @type {(steps: StandingStep[]) => StandingStep[]} */
export const withinStepLimit = steps => (steps.length <= STANDING_STEPS_MAX ? steps : refuse(sayCounted(
    'A standing order has at most %s step', 'A standing order has at most %s steps', STANDING_STEPS_MAX,
    STANDING_STEPS_MAX)));

/** @type {(plan: Plan, kind: 'FLEET' | 'PLANET', words: string[]) => {steps: StandingStep[], repeat: boolean}} */
export function readStandingSteps(plan, kind, words) {
    /** @type {StandingStep[]} */
    const steps = [];
    let repeat = false;
    for (const part of cutAtSemicolons(words)) {
        const last = steps[steps.length - 1];
        if (repeat || last?.step === 'JOIN') refuse(say('Nothing may follow %s', repeat ? 'REPEAT' : 'JOIN'));
        if (last?.step === 'PRODUCT' && !queueStepEnds(last)) {
            refuse(say('%s has no end, so nothing can come after it', last.type || last.science || last.product || ''));
        }
        repeat = part.length === 1 && spellsKeyword(part[0], 'REPEAT');
        if (repeat && !last) refuse(say('There is nothing to repeat'));
        if (!repeat) steps.push((kind === 'FLEET' ? readItineraryStep : readQueueStep)(plan, part));
    }
    return {steps: withinStepLimit(steps), repeat};
}
