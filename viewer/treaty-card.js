// One treaty, with the buttons for what the reader can do to it. Each first says what it would change.
import {app} from './app.js';
import {CHANNEL} from './channel.js';
import {TREATY_DEEDS, deedObstacle} from './commands-treaties.js';
import {report} from './data.js';
import {button, el} from './dom.js';
import {listed, mayNegotiate, otherParties, yetToSign} from './treaty-book.js';
import {DEED_CHANGES, deedLabel, lapseText, termsInWords, treatyStateText} from './treaty-words.js';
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
    const label = deedLabel(deed, treaty);
    const confirm = () => app.order(deedCommand(deed, treaty))
        && document.querySelector(`#treaty-${treaty.number} .warning`)?.scrollIntoView({block: 'center'});
    return el('div', {id: 'deed', role: 'status'},
        el('b', {}, `${label}${deed === 'WARN' ? ' that you may break' : ''} treaty ${treaty.number}?`),
        el('ul', {}, DEED_CHANGES[deed](app.plan, treaty).map(change => change && el('li', {}, change))),
        el('div', 'actions', button('No', () => askAbout('')),
            Object.assign(button(`Yes, ${label.toLowerCase()}`, confirm, deed === 'SIGN' ? 'primary' : 'grave'),
                {id: 'confirm-deed'})));
}

/** @type {(treaty: Treaty) => TreatyDeed[]} */
const possibleDeeds = treaty => TREATY_DEEDS.filter(deed => !deedObstacle(app.plan, treaty, deed));

/** @type {(treaty: Treaty) => Child} */
function deedControls(treaty) {
    const deeds = possibleDeeds(treaty), asked = deeds.find(deed => deedCommand(deed, treaty) === askedCommand);
    return asked ? deedQuestion(asked, treaty) : el('div', 'actions', deeds.map(deed => Object.assign(
        button(deedLabel(deed, treaty), () => askAbout(deedCommand(deed, treaty)), deed === 'SIGN' ? 'primary' : ''),
        {id: `${deed.toLowerCase()}-${treaty.number}`})));
}

/** @type {(event: TreatyEvent) => boolean} */
export const isBreach = ({event}) => event === 'fired' || event === 'bombed';

/** @type {(treaty: Treaty) => Child} */
function draftedDeeds(treaty) {
    const commands = treaty.deeds?.map(deed => deedCommand(deed, treaty));
    const isDrafted = app.current.draft.some(({command}) => commands?.includes(command));
    return treaty.deeds && el('p', 'warning',
        `In your order: ${listed(treaty.deeds.map(deed => deedLabel(deed, treaty).toLowerCase()))}. `,
        isDrafted && CHANNEL.words.untilThen);
}

/** @type {(treaty: Treaty) => Child} */
export function treatyCard(treaty) {
    const {number, state, text, history} = treaty, terms = termsInWords(treaty);
    const breach = history.filter(isBreach).pop(), awaited = yetToSign(treaty);
    return el('article', {id: `treaty-${number}`, className: breach ? 'card treaty danger' : 'card treaty'},
        el('header', {}, el('span', `tag ${state}`, treatyStateText(treaty)),
            el('b', {}, `Treaty ${number} with ${listed(otherParties(treaty))}`)),
        state === 'proposed' && hint(`Proposed by ${treaty.proposer === report.race ? 'you' : treaty.proposer}. `,
            `Yet to sign: ${listed(awaited.map(name => (name === report.race ? 'you' : name)))}. `, lapseText(treaty)),
        breach && el('p', 'breach', `Turn ${breach.turn}: ${breach.text}`),
        terms.length ? el('ul', 'terms', terms.map(term => el('li', {}, term)))
            : hint('It has no terms that the server acts on.'),
        el('blockquote', {dir: 'auto'}, text),
        el('details', {id: `history-${number}`, className: 'rare'}, el('summary', {}, 'History'),
            history.map(event => el('p', isBreach(event) ? 'breach' : '', `Turn ${event.turn}: ${event.text}`))),
        draftedDeeds(treaty),
        mayNegotiate && deedControls(treaty));
}

app.addEventListener('plan', () => (askedCommand = ''));
