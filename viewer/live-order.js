// The Order tab of the served page.
import {drawAfterTap} from './after-tap.js';
import {app} from './app.js';
import {live, report} from './data.js';
import {button, counted, el} from './dom.js';
import {checkParts, checkRemark, disputedSteps} from './live-check.js';
import {describedOdds} from './live-odds.js';
import {rebased} from './live-rebase.js';
import {currentReceipt, receiptCard} from './live-receipt.js';
import {session} from './live-session.js';
import {seatStore} from './live-store.js';
import {hideNotice} from './notice.js';
import {NO_ORDER, Order} from './order.js';
import {NOTHING_YET, addOrderTab, draftFaults, draftSection, orderWarnings} from './panel-order.js';
import {endsAbsence, showTop, typingObstacle} from './panel-order.js';
import {stepLine} from './step-line.js';
import {works} from './steps.js';
import {hint, section} from './widgets.js';

/** @type {(id: string, label: string, press: () => void, className?: string) => HTMLElement} */
const namedButton = (id, label, press, className) => Object.assign(button(label, press, className), {id});

/** @type {(id: string, heading: string, ...children: Child[]) => Child} */
const outcomeCard = (id, heading, ...children) =>
    el('div', {id, className: 'outcome'}, el('b', {role: 'status'}, heading), children);

/**
 * Asks first if the server is known to refuse a step, since the steps after it would still run; and if it would end
 * a Q or an @ AWAY.
 * @type {(verb: Verb) => void}
 */
function submitDraft(verb) {
    const takesDraft = verb !== 'unfinish', disputed = takesDraft && disputedSteps();
    const run = () => {
        hideNotice();
        session.submit(verb);
    };
    if (takesDraft && typingObstacle()) return app.notify({text: typingObstacle(), refused: true});
    const doubts = [session.state.leaving && 'Your race is leaving the game, and this takes that back',
        endsAbsence() && 'The computer plays for you now, and this ends that',
        disputed && `The server would refuse ${counted(disputed, 'step')}, and run the rest`].filter(Boolean);
    if (!doubts.length) return run();
    app.notify({text: `${doubts.join('. ')}. Go on all the same`, question: true, action: {label: 'Yes', run}});
}

/** @type {(steps: number) => Child} */
const practiceControls = steps => [
    el('div', 'actions', namedButton('finish', 'End the turn', () => submitDraft('finish'), 'primary'),
        steps && namedButton('submit', 'Only submit', () => submitDraft('order'))),
    hint(steps ? 'Ending the turn submits the draft, and the turn runs at once.' : 'The turn then runs at once.'),
];

/** @type {(steps: number) => Child} */
function gameControls(steps) {
    const {finished} = session.state;
    return [
        steps && el('p', 'warning', 'A draft does nothing at the deadline. Only what you submit counts.'),
        el('div', 'actions',
            steps && namedButton('submit', 'Submit', () => submitDraft('order'), 'primary'),
            finished ? namedButton('unfinish', 'I am not done after all', () => submitDraft('unfinish'))
                : namedButton('finish', steps ? 'Submit, and I am done' : 'I am done', () => submitDraft('finish'))),
        hint(finished ? 'You have said that you are done. ' : '',
            'Once every race is done, the turn may run before its time. Until it runs you can submit more.'),
    ];
}

/** @type {(receipt: Child) => Child} */
function draftAndForecast(receipt) {
    const {draft} = app.current, steps = draft.filter(works).length;
    const drafted = draftSection(draft, NOTHING_YET, checkRemark), {status, forecast} = checkParts();
    const isRefusal = currentReceipt()?.refused;
    return [
        (isRefusal || !draft.length) && receipt,
        drafted,
        draftFaults(draft),
        orderWarnings(),
        (live.practice ? practiceControls : gameControls)(steps),
        status,
        !isRefusal && draft.length && section('Before this draft', receipt),
        forecast,
        describedOdds(),
    ];
}

/** @type {(submission: Submission) => Child} */
function unsettledOrder({steps}) {
    const lines = steps.map(({text, command}) => el('div', 'line step', el('span', {}, text, el('code', {}, command))));
    return [
        !session.trouble ? outcomeCard('unsettled', 'Submitting…')
            : outcomeCard('unsettled', 'It is not known whether your order has run',
                    el('p', {}, `${session.trouble}.`),
                    hint(seatStore.keeps ? 'The page keeps asking, also when you open it again, '
                        : 'Keep this page open. It keeps asking, ', 'and the order cannot run twice.'),
                    !live.practice && !session.signedOut && hint('If the deadline comes near, copy the commands ',
                        'below, close this page, and mail an order of only Z. If its report shows that they have not ',
                        'run, mail them.'),
                    !session.signedOut
                    && el('div', 'actions', namedButton('retry', 'Ask now', () => session.send(), 'primary'))),
        el('div', 'sent', lines),
    ];
}

/** @type {(turn: number) => string} */
const changeSince = turn => (turn < report.turn ? `Turn ${report.turn} has begun`
    : turn > report.turn ? `The game has been taken back to turn ${report.turn}` : 'Your position has changed');

function leftOverDraft() {
    const {order: earlier, basis} = seatStore.record;
    const {order, lost} = rebased(earlier, basis), kept = order.draft.length;
    /** @type {(chosen: Order) => void} */
    const take = chosen => {
        if (session.phase === 'leftOver') {
            seatStore.change({receipt: undefined});
            app.earlier = kept && chosen !== order ? [order.state] : [];
            app.keep(chosen);
        }
        session.changed();
    };
    return [
        outcomeCard('left-over', `${changeSince(basis.turn)}, and your draft has not run`,
            basis.turn === report.turn
            && hint('An order by mail or from another device, a gift or the game master has changed it.'),
            el('p', {}, kept ? `${counted(kept, 'step')} of ${earlier.draft.length} can still be given.`
                : 'None of its steps can still be given.'),
            el('div', 'actions',
                kept && namedButton('keep', `Keep ${kept > 1 ? 'them' : 'it'}`, () => take(order), 'primary'),
                namedButton('discard', kept ? 'Discard' : 'Start afresh', () => take(new Order(NO_ORDER))))),
        section('Can still be given', kept && el('div', {id: 'applying'}, order.draft.map(each => stepLine(each)))),
        section('No longer possible', lost.length && el('div', {id: 'lost'}, lost.map(({label, cause}) =>
            el('div', 'line step broken', el('span', {}, label, hint(`${cause}.`)))))),
    ];
}

const outdatedPage = () => outcomeCard('behind', 'This page is out of date',
    el('p', {}, 'The server has a newer position.', app.current.state.draft.length > 0 && (seatStore.keeps
        ? ' What still applies of your draft will be offered there.' : ' This browser cannot keep your draft for it.')),
    el('div', 'actions', namedButton('reload', 'Load it', () => session.reload(), 'primary')));

/** @type {(href: string, label: string) => Child} */
const wayOn = (href, label) => el('div', 'actions', el('a', {className: 'button primary', href}, label));

const signInCard = () => (live.practice
    ? outcomeCard('signed-out', 'This practice game is gone', wayOn('/', 'Start another'))
    : outcomeCard('signed-out', 'You are no longer signed in', el('p', {}, 'Your draft is kept in this browser.'),
            wayOn(`/sign-in?next=${encodeURIComponent(live.base)}`, 'Sign in')));

function liveOrder() {
    const {submission} = seatStore.record, {phase} = session, last = currentReceipt();
    const receipt = last && receiptCard(last, () => {
        seatStore.change({receipt: undefined});
        session.changed();
    });
    if (phase === 'leaving') return outcomeCard('leaving', 'Loading your position…');
    if (submission) return unsettledOrder(submission);
    if (phase === 'leftOver') return [!last?.refused && receipt, leftOverDraft()];
    return phase === 'behind' ? [receipt, outdatedPage()] : draftAndForecast(receipt);
}

/** What the tab's layout depends on, beside the draft. */
const orderLooks = () => JSON.stringify([session.phase, session.trouble, session.signedOut, session.state.finished,
    currentReceipt()?.heading]);

let drawnLooks = '';

function redrawOrder() {
    if (app.choice.panel !== 'Order' || orderLooks() === drawnLooks) return;
    app.choose();
    showTop();
}

session.addEventListener('change', () => drawAfterTap(redrawOrder));

addOrderTab('M4 12l16-7-6 15-3-6zM11 14l9-9', () => {
    drawnLooks = orderLooks();
    return [session.signedOut && signInCard(), liveOrder()];
});
