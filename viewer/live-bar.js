// The bar above every tab: what has not reached the server, the deadline, and the way to the other pages.
import {app} from './app.js';
import {isAway, live, mayOrder, report} from './data.js';
import {button, counted, el, fill, icon} from './dom.js';
import {disputedSteps} from './live-check.js';
import {deadlineText} from './live-deadline.js';
import {currentReceipt, failuresIn} from './live-receipt.js';
import {session} from './live-session.js';
import {seatStore} from './live-store.js';
import {typingObstacle} from './panel-order.js';

/** @type {(turn: number) => string} */
const turnPath = turn => `${live.base}?turn=${turn}`;

/** @type {(href: string, label: Child, ariaLabel?: string) => HTMLElement} */
const barLink = (href, label, ariaLabel) => el('a', {href, className: 'button', ariaLabel}, label);

/** @returns {string[][]} */
function otherPages() {
    const {base, practice, state} = live;
    if (practice) return [[turnPath(state.turn), 'Past turns'], ['/manual', 'Manual'], ['/', 'Front page']];
    return [...state.stand_in ? [] : [[`${base}/letters`, 'Letters']], [`${base}/treaties`, 'Treaties'],
        [`${base}/turns`, 'Past turns'], [`${base}/standing`, 'Standing orders, going away'],
        [`${base}/options`, 'Options'], [`/games/${state.game}`, report.ended ? 'Final standings' : 'About this game'],
        ['/manual', 'Manual'], ['/play', 'My games']];
}

function pagesMenu() {
    const badge = el('span', 'badge'), links = otherPages().map(([href, label]) => el('a', {href}, label));
    const menu = el('details', {id: 'pages'},
        el('summary', {ariaLabel: 'Other pages'}, icon('M4 7h16M4 12h16M4 17h16'), badge), el('nav', {}, links));
    const showLetters = () => {
        const {unread} = session.state, count = String(Math.min(unread, 99));
        badge.hidden = !unread || live.practice;
        if (live.practice || live.state.stand_in || badge.textContent === count) return;
        fill(badge, count);
        fill(links[0], unread ? `Letters: ${unread} new` : 'Letters');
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

/**
 * The most pressing thing to say, and the class of the bar.
 * @returns {[text: string, tone: '' | 'pressing' | 'bad']}
 */
function barNews() {
    const {phase, state} = session, steps = app.current.state.draft.length, receipt = currentReceipt();
    if (session.signedOut) return [live.practice ? 'This practice game is gone' : 'Sign in again to go on', 'bad'];
    if (phase === 'leaving') return ['Loading your position…', ''];
    if (phase === 'behind') return [`${state.turn > report.turn ? 'A new turn' : 'Out of date'}: tap to load`, 'bad'];
    if (!mayOrder) return [report.ended ? 'The game is over' : 'Your race has left the game', ''];
    if (phase === 'unsettled' && session.trouble) return ['Your order is not confirmed', 'bad'];
    if (phase === 'unsettled') return ['Submitting…', 'pressing'];
    if (phase === 'leftOver') return ['Your earlier draft has not run', 'bad'];
    if (hasOnlyTreatyNews()) return [`Treaty news${steps ? '; draft not submitted' : ': tap to load'}`, 'pressing'];
    if (steps && disputedSteps()) return [`Not submitted, ${disputedSteps()} would fail`, 'bad'];
    if (steps) return [`${counted(steps, 'step')} not submitted`, 'pressing'];
    if (receipt?.refused) return [receipt.heading, 'bad'];
    if (receipt && failuresIn(receipt)) return [`${counted(failuresIn(receipt), 'step')} failed`, 'bad'];
    if (state.leaving) return ['Your race is leaving the game', 'bad'];
    if (isAway) return ['The computer plays for you', ''];
    if (live.practice) return ['Practice game', ''];
    if (state.finished) return ['✓ You are done', ''];
    return [receipt?.given === report.turn ? '✓ Submitted' : `Turn ${report.turn}`, ''];
}

function barDetail() {
    if (!session.reachable) return 'No connection to the server';
    if (!mayOrder) return 'You can still read every turn';
    return live.practice ? 'The turn runs when you end it' : deadlineText(session.state);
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
        const [text, tone] = barNews();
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
    el('div', {id: 'news', className: 'news'}, el('b', {}, `Turn ${report.turn}`), el('span', {}, 'Read-only')),
    earlier && barLink(turnPath(report.turn - 1), '‹', 'The turn before'),
    report.turn < live.state.turn && barLink(turnPath(report.turn + 1), '›', 'The turn after'),
    barLink(live.base, 'Now'),
];

seatBar.className = live.past ? 'past' : '';
fill(seatBar, live.past ? pastBar(live.past.earlier) : presentBar(), pagesMenu());
document.body.prepend(seatBar);
