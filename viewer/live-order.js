// The Order tab of the served page.
import {drawAfterTap} from './after-tap.js';
import {app} from './app.js';
import {live, report} from './data.js';
import {button, el, whole} from './dom.js';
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
import {say, sayAs, sayCounted} from './say.js';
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
    const doubts = [session.state.leaving && say('Your race is leaving the game, and this takes that back'),
        endsAbsence() && say('The computer plays for you now, and this ends that'),
        disputed && sayCounted('The server would refuse %s step, and run the rest',
            'The server would refuse %s steps, and run the rest', disputed, whole(disputed))].filter(Boolean);
    if (!doubts.length) return run();
    app.notify({text: [...doubts, say('Go on all the same')].join('. '), question: true,
        action: {label: say('Yes'), run}});
}

/** @type {(steps: number) => Child} */
const practiceControls = steps => [
    el('div', 'actions', namedButton('finish', say('End the turn'), () => submitDraft('finish'), 'primary'),
        steps && namedButton('submit', say('Only submit'), () => submitDraft('order'))),
    hint(steps ? say('Ending the turn submits the draft, and the turn runs at once.')
        : say('The turn then runs at once.')),
];

/** @type {(steps: number) => Child} */
function gameControls(steps) {
    const {finished} = session.state;
    return [
        steps && el('p', 'warning', say('A draft does nothing at the deadline. Only what you submit counts.')),
        el('div', 'actions',
            steps && namedButton('submit', sayAs('an order', 'Submit'), () => submitDraft('order'), 'primary'),
            finished ? namedButton('unfinish', say('I am not done after all'), () => submitDraft('unfinish'))
                : namedButton('finish', steps ? say('Submit, and I am done') : say('I am done'),
                        () => submitDraft('finish'))),
        hint(finished && say('You have said that you are done. '),
            say('Once every race is done, the turn may run before its time. Until it runs you can submit more.')),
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
        !isRefusal && draft.length && section(say('Before this draft'), receipt),
        forecast,
        describedOdds(),
    ];
}

/** @type {(submission: Submission) => Child} */
function unsettledOrder({steps}) {
    const lines = steps.map(({text, command}) => el('div', 'line step', el('span', {}, text, el('code', {}, command))));
    return [
        !session.trouble ? outcomeCard('unsettled', say('Submitting…'))
            : outcomeCard('unsettled', say('It is not known whether your order has run'),
                    el('p', {}, `${session.trouble}.`),
                    hint(seatStore.keeps
                        ? say('The page keeps asking, also when you open it again, and the order cannot run twice.')
                        : say('Keep this page open. It keeps asking, and the order cannot run twice.')),
                    !live.practice && !session.signedOut && hint(say('If the deadline comes near, copy the commands '
                        + 'below, close this page, and mail an order of only Z. If its report shows that they have not '
                        + 'run, mail them.')),
                    !session.signedOut
                    && el('div', 'actions', namedButton('retry', say('Ask now'), () => session.send(), 'primary'))),
        el('div', 'sent', lines),
    ];
}

/** @type {(turn: number) => string} */
function leftOverHeading(turn) {
    if (turn < report.turn) return say('Turn %s has begun, and your draft has not run', report.turn);
    return turn > report.turn ? say('The game has been taken back to turn %s, and your draft has not run', report.turn)
        : say('Your position has changed, and your draft has not run');
}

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
        outcomeCard('left-over', leftOverHeading(basis.turn),
            basis.turn === report.turn
            && hint(say('An order by mail or from another device, a gift or the game master has changed it.')),
            el('p', {}, kept ? sayCounted('%s step of %s can still be given.', '%s steps of %s can still be given.',
                kept, whole(kept), earlier.draft.length)
                : say('None of its steps can still be given.')),
            el('div', 'actions',
                kept && namedButton('keep', kept > 1 ? say('Keep them') : say('Keep it'), () => take(order), 'primary'),
                namedButton('discard', kept ? say('Discard') : sayAs('a draft', 'Start afresh'),
                    () => take(new Order(NO_ORDER))))),
        section(say('Can still be given'),
            kept && el('div', {id: 'applying'}, order.draft.map(each => stepLine(each)))),
        section(say('No longer possible'), lost.length && el('div', {id: 'lost'}, lost.map(({label, cause}) =>
            el('div', 'line step broken', el('span', {}, label, hint(`${cause}.`)))))),
    ];
}

const outdatedPage = () => outcomeCard('behind', say('This page is out of date'),
    el('p', {}, say('The server has a newer position.'), app.current.state.draft.length > 0 && (seatStore.keeps
        ? ` ${say('What still applies of your draft will be offered there.')}`
        : ` ${say('This browser cannot keep your draft for it.')}`)),
    el('div', 'actions', namedButton('reload', say('Load it'), () => session.reload(), 'primary')));

/** @type {(href: string, label: string) => Child} */
const wayOn = (href, label) => el('div', 'actions', el('a', {className: 'button primary', href}, label));

const signInCard = () => (live.practice
    ? outcomeCard('signed-out', say('This practice game is gone'), wayOn('/', say('Start another')))
    : outcomeCard('signed-out', say('You are no longer signed in'),
            el('p', {}, say('Your draft is kept in this browser.')),
            wayOn(`/sign-in?next=${encodeURIComponent(live.base)}`, say('Sign in'))));

function liveOrder() {
    const {submission} = seatStore.record, {phase} = session, last = currentReceipt();
    const receipt = last && receiptCard(last, () => {
        seatStore.change({receipt: undefined});
        session.changed();
    });
    if (phase === 'leaving') return outcomeCard('leaving', say('Loading your position…'));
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
