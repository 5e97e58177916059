// What the standing orders, which begin with @, do to a plan, and their lines in a letter.
import {exact, planetName} from './data.js';
import {whole} from './dom.js';
import {HOOKS} from './hooks.js';
import {say, sayCounted} from './say.js';
import {STANDING_KINDS, findStanding, putStanding, standingOrder} from './standing-book.js';
import {restWarning, standingText, standingTitle, standingWarnings} from './standing-prose.js';
import {cutAtSemicolons, readStandingFleet, readStandingSteps, readStop, readTypeStep} from './standing-steps.js';
import {withinStepLimit} from './standing-steps.js';
import {COMMANDS, Refusal, readFleet, readKeyword, readOwnPlanet, readPlanet, readWhole, refuse} from './words.js';
import {lineOf, refuseUnclear, wordsOf} from './words.js';

const STANDING_ORDERS_MAX = 2000, AWAY_TURNS_MAX = 10, STAND_INS = ['builder', 'diplomat', 'raider'];

/** Mail programs wrap no line this short. */
const STANDING_LINE_LENGTH = 60;

/** The server looks for a broken-off end if the next line's first word would not have fitted, so leave it room. */
const STANDING_FOLD_LENGTH = 52;

/**
 * A command with the "@ +" line below it, which the server takes as further steps.
 * @type {(command: string, line: string) => string}
 */
export function joinStanding(command, line) {
    const more = line.replace(/^\s*@\s*\+/, '').trim();
    return /[\p{L}\p{N}]/u.test(more) ? `${command} ; ${more}` : command;
}

/**
 * A command as the lines of a letter. None ends in a semicolon, which would claim the next line.
 * @type {(command: string) => string[]}
 */
function foldStanding(command) {
    const [kind = '', ...words] = wordsOf(command.trim().slice(1)), listsTypes = /^(SETTLE|SCOUT)$/i.test(kind);
    const fits = command.length <= STANDING_FOLD_LENGTH && !/;\s*$/.test(command);
    const lacksSubject = !listsTypes && /^(;|$)/.test(words[0] || '');
    if (fits || lacksSubject || !(listsTypes || /^(FLEET|PLANET)$/i.test(kind))) return [command];
    const steps = cutAtSemicolons(words);
    const lines = [`@ ${kind}`];
    (listsTypes ? steps.flat().map(type => [type]) : steps).map(lineOf).forEach((part, i) => {
        const longer = `${lines[lines.length - 1]}${listsTypes || !i ? ' ' : '; '}${part}`;
        if (i && longer.length > STANDING_FOLD_LENGTH) lines.push(`@ + ${part}`);
        else lines[lines.length - 1] = longer;
    });
    return lines;
}

/**
 * Makes one word of "31, 20", and parts it from a ; or : that touches it.
 * @type {(words: string[], what: 'fleet' | 'planet') => string[]}
 */
function partSubject([...words], what) {
    let subject = words.shift() ?? refuse(what === 'fleet' ? say('Name the fleet') : say('Name the planet'));
    while (what === 'planet' && words.length && !/[;:]/.test(subject) && (/,$/.test(subject) || /^,/.test(words[0]))) {
        subject += words.shift();
    }
    const [, name, rest] = /^([^;:]*).?(.*)$/.exec(subject) || [];
    return [name, ...rest ? [rest] : [], ...words];
}

/**
 * The planets of a list, or undefined if the word is for one: a name may have commas for its spaces.
 * @type {(plan: Plan, word: string) => number[] | undefined}
 */
function readSeveralPlanets(plan, word) {
    if (word !== '*' && !word.includes(',')) return undefined;
    try {
        readPlanet(plan, word);
        return undefined;
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
    }
    const planets = word === '*' ? plan.owned : word.split(',').filter(Boolean).map(part => readOwnPlanet(plan, part));
    return planets.length ? [...new Set(planets.map(({number}) => number))]
        : refuse(say('That names no planet of yours'));
}

/** @type {(plan: Plan, words: string[]) => {steps: StandingStep[], repeat: boolean}} */
function readRallySteps(plan, words) {
    if (words.length > 2) refuse(say('Write @ RALLY FROM TO, and perhaps a fleet'));
    return {repeat: false, steps: words.map((word, i) =>
        (i ? {step: 'JOIN', fleet: readStandingFleet(word)} : {step: 'GO', planet: readStop(plan, word)}))};
}

/** @type {(plan: Plan, kind: 'PLANET' | 'RALLY', words: string[]) => StandingOrder[]} */
function readPlanetOrders(plan, kind, words) {
    const [subject, ...rest] = partSubject(words, 'planet');
    const {steps, repeat} = kind === 'RALLY' ? readRallySteps(plan, rest) : readStandingSteps(plan, kind, rest);
    const planets = (readSeveralPlanets(plan, subject) || [readStop(plan, subject)])
        .filter(planet => steps.length !== 1 || steps[0].planet !== planet);
    if (!planets.length) {
        refuse(say('The ships would stay where they are built; choose another planet, or name a fleet'));
    }
    if (steps.length && !plan.planet(planets[0]).own) {
        refuse(say('%s is not yours', planetName(plan.planet(planets[0]))));
    }
    return planets.map(planet => standingOrder({kind, planet}, steps, repeat));
}

/** @type {(plan: Plan, words: string[]) => StandingOrder} */
function readItinerary(plan, words) {
    const [subject, ...rest] = partSubject(words, 'fleet'), fleet = readStandingFleet(subject);
    const {steps, repeat} = readStandingSteps(plan, 'FLEET', rest);
    const order = standingOrder({kind: 'FLEET', fleet}, steps, repeat);
    if (!steps.length && findStanding(plan, order)) return order;
    const designs = readFleet(plan, fleet).map(group => plan.design(group));
    const grounded = designs.find(({drive}) => !drive), joined = steps[steps.length - 1]?.fleet;
    if (joined === fleet) refuse(say('Fleet %s cannot join itself', fleet));
    if (joined) readFleet(plan, joined);
    if (grounded && steps.some(({step}) => step === 'GO')) refuse(say('%s has no drive', grounded.name));
    if (!designs.some(({cargo}) => cargo) && steps.some(({step}) => step.endsWith('LOAD'))) {
        refuse(say('No ship of fleet %s has a hold', fleet));
    }
    return order;
}

/** @type {(plan: Plan, kind: 'SETTLE' | 'SCOUT', words: string[]) => StandingOrder} */
function readChore(plan, kind, words) {
    const steps = cutAtSemicolons(words).flat().map(word => readTypeStep(plan, word));
    const other = findStanding(plan, {kind: kind === 'SETTLE' ? 'SCOUT' : 'SETTLE'});
    for (const {type} of steps) {
        if (!plan.type(type)?.drive) refuse(say('%s has no drive', type));
        if (kind === 'SETTLE' && !plan.type(type)?.cargo) refuse(say('%s has no hold', type));
        if (other?.steps.some(step => step.type === type)) refuse(say('%s is under @ %s already', type, other.kind));
    }
    return standingOrder({kind}, withinStepLimit(steps));
}

/** @type {(words: string[]) => StandingOrder} */
function readAbsence(words) {
    if (!words.length) return standingOrder({kind: 'AWAY'});
    if (words.length > 2) refuse(say('Write @ AWAY TURNS, and perhaps a character'));
    const count = readWhole(words[0]), character = readKeyword(words[1] ?? STAND_INS[0], STAND_INS);
    const played = exact?.turns_away || 0;
    if (count < 1 || count > AWAY_TURNS_MAX) {
        refuse(sayCounted('The computer plays for 1 to %s turn', 'The computer plays for 1 to %s turns', AWAY_TURNS_MAX,
            whole(AWAY_TURNS_MAX)));
    }
    if (count + played > AWAY_TURNS_MAX) {
        refuse(sayCounted('The computer plays at most %s turn running, and has played the last %s',
            'The computer plays at most %s turns running, and has played the last %s', AWAY_TURNS_MAX, AWAY_TURNS_MAX,
            played));
    }
    return {...standingOrder({kind: 'AWAY'}, [{step: 'WAIT', count, left: count}]), character};
}

/**
 * One for each planet of a list; without steps, if the words cancel them.
 * @type {(plan: Plan, words: string[]) => StandingOrder[]}
 */
function readStandingOrders(plan, [first, ...words]) {
    if (first.startsWith('+')) refuse(say('@ + adds to the @ line right above it, and there is none'));
    const kind = readKeyword(first, STANDING_KINDS);
    if (kind === 'PLANET' || kind === 'RALLY') return readPlanetOrders(plan, kind, words);
    if (kind === 'AWAY') return [readAbsence(words)];
    return [kind === 'FLEET' ? readItinerary(plan, words) : readChore(plan, kind, words)];
}

/** @type {(plan: Plan, orders: StandingOrder[]) => string} */
function standingSentence(plan, orders) {
    const [order] = orders, {kind, steps} = order, several = orders.length > 1;
    const many = kind === 'RALLY'
        ? sayCounted('Rallies from %s planet', 'Rallies from %s planets', orders.length, whole(orders.length))
        : sayCounted('Queues of %s planet', 'Queues of %s planets', orders.length, whole(orders.length));
    const title = several ? many : standingTitle(plan, order);
    if (!steps.length) return say('%s: no standing order from now on', title);
    return [`${title}: ${standingText(plan, order)}`,
        ...several && kind === 'PLANET' ? [] : standingWarnings(plan, order)].join('. ');
}

/** @type {WeakMap<Verdict, StandingOrder[]>} */
const standingOfStep = new WeakMap();

COMMANDS['@'] = [1, Infinity, (plan, words) => {
    const orders = readStandingOrders(plan, words);
    const added = orders.filter(order => order.steps.length && !findStanding(plan, order)).length;
    if (plan.standing.length + added > STANDING_ORDERS_MAX) {
        refuse(sayCounted('A race has at most %s standing order', 'A race has at most %s standing orders',
            STANDING_ORDERS_MAX, whole(STANDING_ORDERS_MAX)));
    }
    if (foldStanding(lineOf(['@', ...words])).some(line => line.length > STANDING_LINE_LENGTH)) {
        refuseUnclear(say('A mail program might break so long a line; name fewer planets at once, and by their '
            + 'numbers'));
    }
    for (const order of orders) putStanding(plan, order);
    standingOfStep.set(plan.verdict, orders);
    return standingSentence(plan, orders);
}, {fold: foldStanding}];

// A later step may order the fleet or the planet by hand.
HOOKS.review.push(plan => plan.verdicts.forEach(verdict => {
    const orders = (standingOfStep.get(verdict) || []).filter(order => plan.standing.includes(order));
    verdict.warning = orders.map(order => restWarning(plan, order)).find(Boolean) || verdict.warning;
}));
