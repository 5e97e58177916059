// Steps: commands that know which ships they are about. A group's number depends on the steps before it, so it is
// written only when a step is run on a plan.
import {TECHS} from './data.js';
import {groupBy, sum} from './dom.js';
import {HOOKS} from './hooks.js';
import {Plan} from './plan.js';
import {say} from './say.js';
import {endAbsence} from './standing-book.js';
import {readCommand, withoutPassword} from './typing.js';
import {COMMANDS, Refusal, Unclear, findGroup, lineOf, namesGroup, readFleet, readShips} from './words.js';
import {checkNumbered, checkSure, planetNamed, refuseUnclear, tidyName} from './words.js';

/** @type {(verdict: Verdict) => boolean} */
export const works = ({outcome}) => outcome === 'done' || outcome === 'unsure';

/** @type {(verdict: Verdict) => string[]} */
export const linesOf = ({step, command}) => COMMANDS[step.letter]?.[3]?.fold?.(command) || [command];

/** @type {(error: unknown) => {outcome: Outcome, text: string}} */
function faultOf(error) {
    if (!(error instanceof Refusal)) throw error;
    return {outcome: error instanceof Unclear ? 'broken' : 'refused', text: error.message};
}

/** @type {(groups: Group[]) => Record<number, number>} */
const crewOf = groups => Object.fromEntries([...groupBy(groups, group => group.origin)]
    .map(([origin, parts]) => [origin, sum(parts, part => part.ships)]));

/**
 * What each name among some words stands for: a design, a science, a planet, or several.
 * @type {(plan: Plan, words: string[]) => [name: string, meaning: string][]}
 */
const meaningsIn = (plan, words) => words.flatMap(word => [word, ...word.split(/[;:,]/)]).map(tidyName)
    .map(name => /** @type {[string, string]} */ ([name, meaningOf(plan, name)])).filter(([, meaning]) => meaning);

/** @type {(plan: Plan, name: string) => string} */
function meaningOf(plan, name) {
    const type = plan.type(name), planet = /[a-z]/i.test(name) && planetNamed(plan, name);
    const science = plan.sciences.find(each => [each.name, `${each.name}_Research`].includes(name));
    const blocks = [type, science].map(parts => parts && TECHS.map(block => parts[block]));
    return [...blocks, type?.guns, planet && planet.number].filter(Boolean).join(' ');
}

/**
 * Ties a command to the ships and planets that its words mean in a plan. Above `lastSure`, a failed line may have
 * been meant to make the group.
 * @type {(plan: Plan, command: string, id: number, lastSure: number) => Step}
 */
function stepFor(plan, command, id, lastSure) {
    try {
        const [letter, ...given] = readCommand(command), {count, pin, subject} = COMMANDS[letter][3] || {};
        const words = pin ? pin(plan, given) : given;
        const meaning = subject ? {subject: subject(plan, words)} : {names: meaningsIn(plan, words)};
        const step = {id, letter, words, ...meaning};
        if (count === undefined || !words.length) return step;
        if (!namesGroup(words[0])) return {...step, crew: crewOf(readFleet(plan, words[0]))};
        const group = findGroup(plan, words[0]);
        if (group.number > lastSure || (/^max$/i.test(words[0]) && lastSure < Infinity)) {
            refuseUnclear(say('A line above cannot work, so %s may not be the group that was meant', words[0]));
        }
        return {...step, of: group.handle, ships: readShips(words[count], group)};
    } catch (error) {
        return {id, letter: '', words: [withoutPassword(command)], fault: faultOf(error)};
    }
}

/**
 * The words that mean a step's ships in a plan.
 * @type {(plan: Plan, step: Step) => string[]}
 */
function wordsFor(plan, {letter, words, of, ships = 0, crew, subject, names = []}) {
    const [changed] = names.find(([name, meaning]) => ![meaning, ''].includes(meaningOf(plan, name))) || [];
    if (changed) refuseUnclear(say('%s no longer means what it did when this step was made', changed));
    if (subject && subject !== COMMANDS[letter][3]?.subject?.(plan, words)) {
        refuseUnclear(say('It no longer means what it did when this step was made'));
    }
    const fleet = crew && crewOf(plan.fleet(tidyName(words[0])));
    if (fleet && Object.entries(fleet).some(([origin, count]) => count > (crew[Number(origin)] || 0))) {
        refuseUnclear(say('Fleet %s now has other ships than this step was for', words[0]));
    }
    if (!of) return words;
    const group = plan.handles.get(of) || refuseUnclear(say('It follows on from a step that is gone or cannot work'));
    checkNumbered(plan, group.number);
    const place = COMMANDS[letter][3]?.count || 0, written = [plan.groupWord(group), ...words.slice(1)];
    if (group.ships < ships) {
        refuseUnclear(say('It was for %s × %s, and their group has %s', ships, group.type, group.ships));
    }
    if (words.length < place) return written;
    // Only these two split nothing off, so their count is right whatever became of a gift.
    if (!'GK'.includes(letter)) checkSure(plan, group);
    written[place] = ships < group.ships || plan.unsure.has(group) ? String(ships) : '0';
    return written.length === place + 1 && written[place] === '0' ? written.slice(0, -1) : written;
}

/**
 * Runs a step, and gives the ships that it acted on a handle for later ones.
 * @type {(plan: Plan, step: Step) => Verdict}
 */
function runStep(plan, step) {
    /** @type {Verdict} */
    const verdict = {step, command: step.fault ? step.words[0] : '', outcome: 'done', text: '', ...step.fault};
    plan.verdicts.push(verdict);
    if (step.fault) return verdict;
    try {
        const words = wordsFor(plan, step), group = step.of && plan.handles.get(step.of);
        verdict.command = lineOf([step.letter, ...words]);
        verdict.newNumber = Boolean(group && group.split && words[0] !== 'max');
        plan.parts = [];
        verdict.text = COMMANDS[step.letter][2](plan, words);
        for (const part of plan.parts) {
            if (step.of) plan.name(part, `s${step.id}`);
            else if (plan.handles.get(part.handle || '') !== part) plan.name(part, `s${step.id} ${part.handle}`);
        }
    } catch (error) {
        Object.assign(verdict, faultOf(error));
    }
    return verdict;
}

/**
 * Commands that were written together, as steps. They are run on the plan.
 * @type {(plan: Plan, commands: string[], firstId: number) => Step[]}
 */
export function stepsFor(plan, commands, firstId) {
    let lastSure = Infinity;
    return commands.map((command, i) => {
        const verdict = runStep(plan, stepFor(plan, command, firstId + i, lastSure));
        if (!works(verdict) && /^[bjlsux]/i.test(command)) lastSure = Math.min(lastSure, plan.lastGroup);
        return {...verdict.step, label: works(verdict) ? verdict.text : verdict.command};
    });
}

/** @type {(letters: Step[][]) => Plan} */
export function planFor(letters) {
    const plan = new Plan();
    for (const steps of letters) {
        plan.newest = undefined;
        const commands = steps.map(step => runStep(plan, step)).filter(works).map(verdict => verdict.command);
        if (commands.length) endAbsence(plan, commands);
    }
    for (const review of HOOKS.review) review(plan);
    return plan;
}

/**
 * Steps that went on with the removed one's ships now take them from where it did.
 * @type {(steps: Step[], removed: Step) => Step[]}
 */
export const withoutStep = (steps, {id, of}) =>
    steps.filter(step => step.id !== id).map(step => (step.of === `s${id}` ? {...step, of} : step));
