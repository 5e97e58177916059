// The bar above every tab: what has not reached the server, the deadline, and the way to the other pages.
import {app} from './app.js';
import {isAway, live, mayOrder, report} from './data.js';
import {button, el, fill, icon, whole} from './dom.js';
import {disputedSteps} from './live-check.js';
import {deadlineText} from './live-deadline.js';
import {currentReceipt, failuresIn} from './live-receipt.js';
import {session} from './live-session.js';
import {seatStore} from './live-store.js';
import {typingObstacle} from './panel-order.js';
import {say, sayCounted} from './say.js';

/** @type {(turn: number) => string} */
const turnPath = turn => `${live.base}?turn=${turn}`;

/** @type {(href: string, label: Child, ariaLabel?: string) => HTMLElement} */
const barLink = (href, label, ariaLabel) => el('a', {href, className: 'button', ariaLabel}, label);

/** @returns {string[][]} */
function otherPages() {
    const {base, practice, state} = live;
    const manual = ['/manual', say('Manual')];
    if (practice) return [[turnPath(state.turn), say('Past turns')], manual, ['/', say('Front page')]];
    return [
        ...state.stand_in ? [] : [[`${base}/letters`, say('Letters')]],
        [`${base}/treaties`, say('Treaties')],
        [`${base}/turns`, say('Past turns')],
        [`${base}/standing`, say('Standing orders, going away')],
        [`${base}/options`, say('Options')],
        [`/games/${state.game}`, report.ended ? say('Final standings') : say('About this game')],
        manual,
        ['/play', say('My games')],
    ];
}

function pagesMenu() {
    const badge = el('span', 'badge'), links = otherPages().map(([href, label]) => el('a', {href}, label));
    const menu = el('details', {id: 'pages'},
        el('summary', {ariaLabel: say('Other pages')}, icon('M4 7h16M4 12h16M4 17h16'), badge), el('nav', {}, links));
    const showLetters = () => {
        const {unread} = session.state, count = String(Math.min(unread, 99));
        badge.hidden = !unread || live.practice;
        if (live.practice || live.state.stand_in || badge.textContent === count) return;
        fill(badge, count);
        fill(links[0], unread ? sayCounted('Letters: %s new', 'Letters: %s new', unread, unread) : say('Letters'));
    };
    showLetters();
    session.addEventListener('change', showLetters);
    addEventListener('pointerdown', ({target}) => menu.contains(/** @type {Node} */ (target)) || (menu.open = false));
    addEventListener('keydown', ({key}) => key === 'Escape' && (menu.open = false));
    return menu;
}

/** A draft outlasts the reload, unless the browser keeps none. */
const hasOnlyTreatyNews = () => mayOrder && session.hasTreatyNews && session.phase === 'open' && !session.signedOut
    && (seatStore.keeps || !app.current.state.draft.length);

/** @typedef {[text: string, tone: '' | 'pressing' | 'bad']} BarNews with the class of the bar */

/** @returns {BarNews | undefined} */
function sessionNews() {
    const {phase, state} = session;
    if (session.signedOut) {
        return [live.practice ? say('This practice game is gone') : say('Sign in again to go on'), 'bad'];
    }
    if (phase === 'leaving') return [say('Loading your position…'), ''];
    if (phase === 'behind') {
        return [state.turn > report.turn ? say('A new turn: tap to load') : say('Out of date: tap to load'), 'bad'];
    }
    if (!mayOrder) return [report.ended ? say('The game is over') : say('Your race has left the game'), ''];
    if (phase === 'unsettled' && session.trouble) return [say('Your order is not confirmed'), 'bad'];
    if (phase === 'unsettled') return [say('Submitting…'), 'pressing'];
    return phase === 'leftOver' ? [say('Your earlier draft has not run'), 'bad'] : undefined;
}

/** @returns {BarNews} */
function orderNews() {
    const {state} = session, steps = app.current.state.draft.length, receipt = currentReceipt();
    const disputed = steps && disputedSteps(), failed = receipt && failuresIn(receipt);
    if (hasOnlyTreatyNews()) {
        return [steps ? say('Treaty news; draft not submitted') : say('Treaty news: tap to load'), 'pressing'];
    }
    if (disputed) return [say('Not submitted, %s would fail', disputed), 'bad'];
    if (steps) return [sayCounted('%s step not submitted', '%s steps not submitted', steps, whole(steps)), 'pressing'];
    if (receipt?.refused) return [receipt.heading, 'bad'];
    if (failed) return [sayCounted('%s step failed', '%s steps failed', failed, whole(failed)), 'bad'];
    if (state.leaving) return [say('Your race is leaving the game'), 'bad'];
    if (isAway) return [say('The computer plays for you'), ''];
    if (live.practice) return [say('Practice game'), ''];
    if (state.finished) return [`✓ ${say('You are done')}`, ''];
    return [receipt?.given === report.turn ? `✓ ${say('Submitted')}` : say('Turn %s', report.turn), ''];
}

function barDetail() {
    if (!session.reachable) return say('No connection to the server');
    if (!mayOrder) return say('You can still read every turn');
    return live.practice ? say('The turn runs when you end it') : deadlineText(session.state);
}

function pressBar() {
    if (session.phase === 'behind' || (session.signedOut && !mayOrder)) return session.reload();
    if (!hasOnlyTreatyNews()) return app.choose({panel: mayOrder ? 'Order' : 'Turn'});
    if (typingObstacle()) return app.notify({text: typingObstacle(), refused: true});
    app.choose({panel: 'Treaties'});
    session.reload();
}

const seatBar = el('header', {id: 'bar'});

function presentBar() {
    const news = el('b'), detail = el('span');
    const show = () => {
        const [text, tone] = sessionNews() || orderNews();
        seatBar.className = tone;
        if (news.textContent !== text) fill(news, text);
        if (detail.textContent !== barDetail()) fill(detail, barDetail());
    };
    for (const event of ['start', 'plan']) app.addEventListener(event, show);
    session.addEventListener('change', show);
    // Closing the page would lose the draft.
    addEventListener('beforeunload', event => !seatStore.keeps && app.current.state.draft.length && !session.leaving
        && event.preventDefault());
    return Object.assign(button([news, detail], pressBar, 'news'), {id: 'news'});
}

/** @type {(earlier: boolean) => Child} */
const pastBar = earlier => [
    el('div', {id: 'news', className: 'news'},
        el('b', {}, say('Turn %s', report.turn)), el('span', {}, say('Read-only'))),
    earlier && barLink(turnPath(report.turn - 1), '‹', say('The turn before')),
    report.turn < live.state.turn && barLink(turnPath(report.turn + 1), '›', say('The turn after')),
    barLink(live.base, say('Now')),
];

seatBar.className = live.past ? 'past' : '';
fill(seatBar, live.past ? pastBar(live.past.earlier) : presentBar(), pagesMenu());
document.body.prepend(seatBar);
