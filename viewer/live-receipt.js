// What became of a submission: made from the server's answer, kept through the reload, and shown.
import {live, report} from './data.js';
import {button, el, whole} from './dom.js';
import {seatStore} from './live-store.js';
import {fixedText} from './live-text.js';
import {say, sayAs, sayCounted} from './say.js';

/** @type {Record<Verb, string>} */
const RECEIPT_HEADINGS = {
    order: say('Your order has run'),
    finish: say('You are done with this turn'),
    unfinish: say('The turn waits for you again'),
};

/**
 * The server's rulings, one for each of so many steps; or nothing, if it has read the text otherwise.
 * @type {(answer: OrderAnswer, steps: number) => Ruling[] | undefined}
 */
export function rulingsOn({commands}, steps) {
    const rulings = commands.filter(({line}) => line[0] !== '#');
    return rulings.length === steps ? rulings : undefined;
}

/** @type {(submission: Submission) => Receipt['lines']} */
const leftOutLines = ({leftOut}) =>
    leftOut.map(({text, command}) => ({text: say('Left out'), command, ok: false, message: text}));

/** @type {(submission: Submission, answer: OrderAnswer) => Receipt} */
export function receiptOf(submission, answer) {
    const {verb, steps, turn} = submission, rulings = rulingsOn(answer, steps.length);
    const turned = answer.state.turn !== turn || report.turn !== turn;
    const lines = (rulings || answer.commands).map(({line, ok, message}, i) =>
        ({text: rulings ? steps[i].text : '', command: line, ok, message}));
    return {
        turn: Math.max(answer.state.turn, report.turn),
        given: steps.length ? turn : undefined,
        timeline: answer.state.timeline,
        doubted: submission.tries > 1,
        heading: turned ? say('Your order for turn %s has run', turn)
            : verb === 'finish' && steps.length ? say('Your order has run, and you are done') : RECEIPT_HEADINGS[verb],
        lines: [...lines, ...leftOutLines(submission)],
        notes: answer.notes,
        report: answer.report,
    };
}

/** @type {(submission: Submission) => Receipt} */
export const forgottenReceipt = submission => ({
    turn: report.turn,
    doubted: true,
    heading: say('Your order for turn %s has run', submission.turn),
    lines: leftOutLines(submission),
    notes: [say('The server no longer has its answer, so look at your position to see what worked.')],
});

/** @type {(steps: Told[]) => Receipt} */
export const undoneReceipt = steps => ({
    turn: report.turn,
    doubted: true,
    heading: say('The game has been taken back since your last order'),
    lines: [],
    notes: [say('That order may no longer stand. Look at your position, and give again what is missing.'),
        ...steps.map(({text, command}) => text || command)],
});

/** @type {(submission: Submission, reply: Reply<unknown>) => Receipt} */
export const refusalReceipt = ({turn}, {code, message}) => ({
    turn: report.turn,
    heading: say('Nothing was run'),
    refused: true,
    lines: [],
    notes: [code === 'late' ? say('It came too late for turn %s, which has been run.', turn)
        : code === 'stale' ? say('Your position had changed since the page was loaded.') : `${message}.`],
});

/** @type {(receipt: Receipt) => number} */
export const failuresIn = receipt => receipt.lines.filter(line => !line.ok).length;

/** A turn may run before the page is there again, so what the reader must not miss lasts one turn longer. */
export function currentReceipt() {
    const {receipt} = seatStore.record;
    if (!receipt) return undefined;
    if ((receipt.timeline ?? Infinity) < live.state.timeline) {
        const {given = -1, lines} = receipt, isUndone = given > live.standing && given >= report.turn - 1;
        return isUndone ? undoneReceipt(lines.filter(line => line.ok)) : undefined;
    }
    if (receipt.refused || receipt.doubted || failuresIn(receipt)) {
        return receipt.turn >= report.turn - 1 ? receipt : undefined;
    }
    return receipt.turn === report.turn && (receipt.lines.length || !live.practice) ? receipt : undefined;
}

/** @type {(line: Receipt['lines'][0]) => Child} */
const receiptLine = ({text, command, ok, message}) => el('div', `line step ${ok ? 'done' : 'failed'}`,
    el('span', {}, ok ? text : el('b', {}, text || sayAs('a step', 'Failed')),
        message && el('p', ok ? 'hint' : 'disputed', message), el('code', {}, command)));

/** @type {(receipt: Receipt, dismiss: () => void) => Child} */
export function receiptCard(receipt, dismiss) {
    const {heading, refused, lines, notes} = receipt;
    const failed = lines.filter(line => !line.ok), done = lines.filter(line => line.ok);
    return el('div', {id: 'receipt', className: refused || failed.length ? 'outcome bad' : 'outcome good'},
        el('div', 'agenda',
            el('b', {role: 'status'}, !failed.length ? heading : sayCounted('%s, but %s step failed',
                '%s, but %s steps failed', failed.length, heading, whole(failed.length))),
            Object.assign(button('✕', dismiss, 'quiet'), {ariaLabel: say('Close')})),
        failed.map(receiptLine),
        notes.map(note => el('p', {}, note)),
        done.length && el('details', {open: done.length <= 5},
            el('summary', {}, sayCounted('%s step done', '%s steps done', done.length, whole(done.length))),
            done.map(receiptLine)),
        receipt.report && fixedText(receipt.report));
}
