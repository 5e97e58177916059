// What the page has as a file: its orders go by mail. The Order tab has the letter, and the letters that have gone.
import {app} from './app.js';
import {CHANNEL} from './channel.js';
import {rules} from './data.js';
import {button, el} from './dom.js';
import {HOOKS} from './hooks.js';
import {letterForm} from './letter-form.js';
import {OrderStore} from './order-store.js';
import {NOTHING_YET, addOrderTab, draftFaults, draftSection, endsAbsence, orderWarnings} from './panel-order.js';
import {showTop, typingObstacle} from './panel-order.js';
import {say} from './say.js';
import {stepLine} from './step-line.js';
import {works} from './steps.js';
import './treaty-letter.js';
import {hint, section} from './widgets.js';

/** The draft has been given to a mail program. It stays as it is until the reader says what came of that. */
function handOver() {
    app.keep(app.current.handing(true));
    showTop();
}

/** @type {(went: boolean) => void} */
function answer(went) {
    if (!app.catchUp()) {
        if (went) app.earlier = [];
        app.keep(went ? app.current.sending() : app.current.handing(false));
    }
    showTop();
}

/** For a letter that the server has not run. */
function takeBack() {
    if (!app.isOpen()) return;
    app.earlier = [];
    app.keep(app.current.takingBack());
}

/** @type {(draft: Verdict[]) => Child} */
const openDraft = draft => [
    draftSection(draft, app.current.sent.length
        ? say('Your order has gone. Read the reply before you add to it, and say below if it was refused.')
        : NOTHING_YET),
    section(say('Mail it'), draftFaults(draft), orderWarnings(),
        letterForm(draft, () => draft.some(works) && handOver(), typingObstacle)),
];

/** @type {(draft: Verdict[]) => Child} */
const handedDraft = draft => [
    el('div', {id: 'question', className: 'verdict'}, say('Did you send the letter?'),
        hint(say('Nothing happens until you press Send in your mail program. The server answers each letter.')),
        el('div', 'actions',
            Object.assign(button(say('Yes, it went'), () => answer(true), 'primary'), {id: 'went'}),
            Object.assign(button(say('No'), () => answer(false)), {id: 'stayed'}))),
    section(say('Not in your mail program yet?'), letterForm(draft)),
];

function askToTakeBack() {
    const text = say('If it did run, sending it again does it all twice. Was the whole letter refused, or never sent');
    app.notify({text, question: true, action: {label: say('Yes'), run() {
        takeBack();
        showTop();
    }}});
}

/** @type {(verdicts: Verdict[], place: number, letters: Verdict[][]) => Child} */
const sentLetter = (verdicts, place, letters) => section(say('Sent: letter %s', place + 1),
    el('div', 'sent', verdicts.map(verdict => stepLine(verdict))),
    place === letters.length - 1 && !app.current.state.handed
    && el('div', 'actions', button(say('Refused, or never sent? Take it back'), askToTakeBack)));

CHANNEL.store = new OrderStore();
CHANNEL.obstacle = () => (app.current.state.handed ? say('First say whether your letter went') : '');
CHANNEL.words = {
    lastStep: say('Mail the order'),
    untilThen: say('Nothing happens until the server has your letter.'),
    finish: say('Tick “I am ready for the next turn” below instead'),
    unkept: say('This browser keeps no draft. Mail it before you close the page.'),
};

HOOKS.mailing.push(
    () => rules.gifts && app.current.draft.some(verdict => works(verdict) && verdict.newNumber)
        && say('Some steps name new groups by number. If you have been given ships since this report, those numbers '
            + 'are taken: try the letter first, and read the reply'),
    () => endsAbsence() && say('The computer plays for you now. This letter ends that'));

addOrderTab('M3 6h18v13H3zM3 7l9 7 9-7', () => {
    const {draft, sent, state} = app.current;
    return [state.handed ? handedDraft(draft) : openDraft(draft), sent.map(sentLetter)];
});
