// One treaty, with the buttons for what the reader can do to it. Each first says what it would change.
import {app} from './app.js';
import {CHANNEL} from './channel.js';
import {TREATY_DEEDS, deedObstacle} from './commands-treaties.js';
import {report} from './data.js';
import {button, el} from './dom.js';
import {inWords, say} from './say.js';
import {mayNegotiate, yetToSign} from './treaty-book.js';
import {DEED_CHANGES, deedWords, lapseText, termsInWords, treatyStateText, treatyTitle} from './treaty-words.js';
import {hint} from './widgets.js';

/** The command that waits to be confirmed, if any. */
let askedCommand = '';

/** @type {(deed: TreatyDeed, treaty: Treaty) => string} */
const deedCommand = (deed, {number}) => `O TREATY ${deed} ${number}`;

/** @type {(command: string) => void} */
function askAbout(command) {
    askedCommand = command;
    app.choose();
    document.getElementById('deed')?.scrollIntoView({block: 'nearest'});
}

/** @type {(deed: TreatyDeed, treaty: Treaty) => Child} */
function deedQuestion(deed, treaty) {
    const {question, yes} = deedWords(deed, treaty);
    const confirm = () => app.order(deedCommand(deed, treaty))
        && document.querySelector(`#treaty-${treaty.number} .warning`)?.scrollIntoView({block: 'center'});
    return el('div', {id: 'deed', role: 'status'},
        el('b', {}, question),
        el('ul', {}, DEED_CHANGES[deed](app.plan, treaty).map(change => change && el('li', {}, change))),
        el('div', 'actions', button(say('No'), () => askAbout('')),
            Object.assign(button(yes, confirm, deed === 'SIGN' ? 'primary' : 'grave'),
                {id: 'confirm-deed'})));
}

/** @type {(treaty: Treaty) => TreatyDeed[]} */
const possibleDeeds = treaty => TREATY_DEEDS.filter(deed => !deedObstacle(app.plan, treaty, deed));

/** @type {(treaty: Treaty) => Child} */
function deedControls(treaty) {
    const deeds = possibleDeeds(treaty), asked = deeds.find(deed => deedCommand(deed, treaty) === askedCommand);
    return asked ? deedQuestion(asked, treaty) : el('div', 'actions', deeds.map(deed => Object.assign(
        button(deedWords(deed, treaty).label, () => askAbout(deedCommand(deed, treaty)),
            deed === 'SIGN' ? 'primary' : ''),
        {id: `${deed.toLowerCase()}-${treaty.number}`})));
}

/** @type {(event: TreatyEvent) => boolean} */
export const isBreach = ({event}) => event === 'fired' || event === 'bombed';

/** @type {(treaty: Treaty) => Child} */
function draftedDeeds(treaty) {
    const commands = treaty.deeds?.map(deed => deedCommand(deed, treaty));
    const isDrafted = app.current.draft.some(({command}) => commands?.includes(command));
    return treaty.deeds && el('p', 'warning',
        say('In your order: %s. ', inWords(treaty.deeds.map(deed => deedWords(deed, treaty).label.toLowerCase()))),
        isDrafted && CHANNEL.words.untilThen);
}

/** @type {(treaty: Treaty) => Child} */
export function treatyCard(treaty) {
    const {number, state, text, history} = treaty, terms = termsInWords(treaty);
    const breach = history.filter(isBreach).pop(), awaited = yetToSign(treaty);
    return el('article', {id: `treaty-${number}`, className: breach ? 'card treaty danger' : 'card treaty'},
        el('header', {}, el('span', `tag ${state}`, treatyStateText(treaty)),
            el('b', {}, treatyTitle(treaty))),
        state === 'proposed' && hint(
            treaty.proposer === report.race ? say('Proposed by you. ') : say('Proposed by %s. ', treaty.proposer),
            say('Yet to sign: %s. ', inWords(awaited.map(name => (name === report.race ? say('you') : name)))),
            lapseText(treaty)),
        breach && el('p', 'breach', say('Turn %s: %s', breach.turn, breach.text)),
        terms.length ? el('ul', 'terms', terms.map(term => el('li', {}, term)))
            : hint(say('It has no terms that the server acts on.')),
        el('blockquote', {dir: 'auto'}, text),
        el('details', {id: `history-${number}`, className: 'rare'}, el('summary', {}, say('History')),
            history.map(event => el('p', isBreach(event) ? 'breach' : '', say('Turn %s: %s', event.turn, event.text)))),
        draftedDeeds(treaty),
        mayNegotiate && deedControls(treaty));
}

app.addEventListener('plan', () => (askedCommand = ''));
