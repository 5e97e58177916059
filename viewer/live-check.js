// The server's check of the draft as it grows, with the forecast. Its parts of the Order tab are filled in place, so
// that an answer takes no field or button from under the reader's finger.
import {app} from './app.js';
import {live, mayOrder} from './data.js';
import {button, el, fill, whole} from './dom.js';
import {rulingsOn} from './live-receipt.js';
import {guardedPath} from './live-server.js';
import {orderText, session} from './live-session.js';
import {fixedText, flowingText} from './live-text.js';
import {say, sayCounted} from './say.js';
import {works} from './steps.js';
import {hint} from './widgets.js';

const CHECK_DELAY_MS = 600;

/** Checks leave a quarter of the hour's allowance for pages and odds. */
const CHECK_GAP_MS = 3600000 / (0.75 * live.allowance);

/** @type {{text?: string, reply?: Reply<OrderAnswer>, rulings?: Ruling[], busy: boolean, notBefore: number}} */
const lastCheck = {busy: false, notBefore: 0};
let checkTimer = 0;

/** @type {Map<number, HTMLElement>} by the steps' ids */
const remarkBoxes = new Map();
const forecastBox = el('div', {id: 'forecast'}), checkBox = el('div', {id: 'checked', role: 'status'});

/** Even a check of "Z L" mails the last report. */
const checkedSteps = () => app.current.draft.filter(verdict => works(verdict) && !/^Z .*L/i.test(verdict.command));

const checkText = () => `${orderText(checkedSteps())}F\n`;

/**
 * What the server has said of the draft as it is now, by the steps' ids.
 * @returns {Map<number, Ruling>}
 */
function currentRulings() {
    const {text, rulings} = lastCheck;
    return new Map(rulings && text === checkText() ? checkedSteps().map(({step}, i) => [step.id, rulings[i]]) : []);
}

/** The steps that the page takes for sound, and the server does not. */
export const disputedSteps = () => [...currentRulings().values()].filter(ruling => !ruling.ok).length;

/**
 * A check knows only what the race sees, so it cannot settle a doubt that has a warning.
 * @type {(verdict: Verdict, ruling?: Ruling) => Child}
 */
function remarkOn({outcome, warning}, ruling) {
    if (ruling && !ruling.ok) return el('p', 'disputed', el('b', {}, say('The server refuses it: ')), ruling.message);
    if (outcome !== 'unsure') return undefined;
    if (!ruling || warning) return hint(say('The server will decide.'));
    return hint(ruling.message ? say('The server accepts it: %s', ruling.message) : say('The server accepts it.'));
}

function checkStatus() {
    const {text, reply} = lastCheck, disputed = disputedSteps();
    if (text !== checkText() || !reply) return hint(say('Checking…'));
    if (!reply.body) return hint(say('Not checked. %s. ', reply.message), button(say('Try again'), checkAgain, 'link'));
    if (!checkedSteps().length) return undefined;
    if (session.hasTreatyNews) return hint(say('Your treaties have changed since this page was loaded.'));
    if (!disputed) return hint(`✓ ${say('The server has checked the draft, and finds no fault.')}`);
    return el('p', 'disputed',
        sayCounted('The server would refuse %s step.', 'The server would refuse %s steps.', disputed, whole(disputed)));
}

function showCheck() {
    const rulings = currentRulings(), answer = lastCheck.reply?.body;
    const unfolded = Boolean(forecastBox.querySelector('details[open]'));
    for (const verdict of app.current.draft) {
        const box = remarkBoxes.get(verdict.step.id);
        if (box) fill(box, remarkOn(verdict, rulings.get(verdict.step.id)));
    }
    fill(checkBox, checkStatus());
    forecastBox.classList.toggle('outdated', lastCheck.text !== checkText());
    fill(forecastBox, answer?.forecast && [
        answer.notes.map(note => el('p', 'warning', note)),
        answer.report && [el('h2', {}, say('The report that you ask for')), fixedText(answer.report)],
        el('h2', {}, say('Forecast')),
        answer.forecast.warnings.trim() ? flowingText(answer.forecast.warnings) : hint(say('It has no warnings.')),
        el('details', {className: 'rare', open: unfolded},
            el('summary', {}, say('Your planets and ships after the turn')), fixedText(answer.forecast.tables)),
    ]);
}

const needsCheck = () => mayOrder && session.phase === 'open' && !lastCheck.busy && lastCheck.text !== checkText()
    && (app.choice.panel === 'Order' || app.current.draft.some(works));

async function check() {
    if (!needsCheck()) return;
    const text = checkText(), steps = checkedSteps().length + 1;
    Object.assign(lastCheck, {busy: true, notBefore: performance.now() + CHECK_GAP_MS});
    /** @type {Reply<OrderAnswer>} */
    const reply = await session.ask(guardedPath('check', live.state), text);
    Object.assign(lastCheck, {busy: false, text, reply, rulings: reply.body && rulingsOn(reply.body, steps)});
    if (reply.retryAfter) lastCheck.notBefore = performance.now() + 1000 * reply.retryAfter;
    showCheck();
    session.changed();
    if ([400, 409].includes(reply.status)) await session.refresh();
    checkSoon();
}

function checkSoon() {
    clearTimeout(checkTimer);
    if (needsCheck()) checkTimer = setTimeout(check, Math.max(CHECK_DELAY_MS, lastCheck.notBefore - performance.now()));
}

function checkAgain() {
    lastCheck.text = undefined;
    showCheck();
    checkSoon();
}

/** @type {(verdict: Verdict) => Child} */
export function checkRemark({step}) {
    const box = el('div');
    remarkBoxes.set(step.id, box);
    return box;
}

/** To be called after each step has had its `checkRemark`. */
export function checkParts() {
    showCheck();
    return {status: checkBox, forecast: forecastBox};
}

app.addEventListener('plan', () => remarkBoxes.clear());
for (const event of ['start', 'choice']) app.addEventListener(event, checkSoon);
session.addEventListener('change', () => session.hasTreatyNews && fill(checkBox, checkStatus()));
session.addEventListener('change', () => session.reachable && lastCheck.reply?.status === 0 && lastCheck.text
    && checkAgain());
