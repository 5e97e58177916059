// What became of a submission: made from the server's answer, kept through the reload, and shown.
import {live, report} from './data.js';
import {button, counted, el} from './dom.js';
import {seatStore} from './live-store.js';
import {fixedText} from './live-text.js';

/** @type {Record<Verb, string>} */
const RECEIPT_HEADINGS = {
    order: 'Your order has run',
    finish: 'You are done with this turn',
    unfinish: 'The turn waits for you again',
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
    leftOut.map(({text, command}) => ({text: 'Left out', command, ok: false, message: text}));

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
        heading: turned ? `Your order for turn ${turn} has run`
            : verb === 'finish' && steps.length ? 'Your order has run, and you are done' : RECEIPT_HEADINGS[verb],
        lines: [...lines, ...leftOutLines(submission)],
        notes: answer.notes,
        report: answer.report,
    };
}

/** @type {(submission: Submission) => Receipt} */
export const forgottenReceipt = submission => ({
    turn: report.turn,
    doubted: true,
    heading: `Your order for turn ${submission.turn} has run`,
    lines: leftOutLines(submission),
    notes: ['The server no longer has its answer, so look at your position to see what worked.'],
});

/** @type {(steps: Told[]) => Receipt} */
export const undoneReceipt = steps => ({
    turn: report.turn,
    doubted: true,
    heading: 'The game has been taken back since your last order',
    lines: [],
    notes: ['That order may no longer stand. Look at your position, and give again what is missing.',
        ...steps.map(({text, command}) => text || command)],
});

/** @type {(submission: Submission, reply: Reply<unknown>) => Receipt} */
export const refusalReceipt = ({turn}, {code, message}) => ({
    turn: report.turn,
    heading: 'Nothing was run',
    refused: true,
    lines: [],
    notes: [code === 'late' ? `It came too late for turn ${turn}, which has been run.`
        : code === 'stale' ? 'Your position had changed since the page was loaded.' : `${message}.`],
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
    el('span', {}, ok ? text : el('b', {}, text || 'Failed'), message && el('p', ok ? 'hint' : 'disputed', message),
        el('code', {}, command)));

/** @type {(receipt: Receipt, dismiss: () => void) => Child} */
export function receiptCard(receipt, dismiss) {
    const {heading, refused, lines, notes} = receipt;
    const failed = lines.filter(line => !line.ok), done = lines.filter(line => line.ok);
    return el('div', {id: 'receipt', className: refused || failed.length ? 'outcome bad' : 'outcome good'},
        el('div', 'agenda',
            el('b', {role: 'status'}, heading, failed.length && `, but ${counted(failed.length, 'step')} failed`),
            Object.assign(button('✕', dismiss, 'quiet'), {ariaLabel: 'Close'})),
        failed.map(receiptLine),
        notes.map(note => el('p', {}, note)),
        done.length && el('details', {open: done.length <= 5},
            el('summary', {}, `${counted(done.length, 'step')} done`), done.map(receiptLine)),
        receipt.report && fixedText(receipt.report));
}
