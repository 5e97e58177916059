// The form that proposes a treaty. What it holds outlasts a reload of the tab.
import {app} from './app.js';
import {CHANNEL} from './channel.js';
import {TREATY_BYTES, proposalIn} from './commands-treaties.js';
import {live, livingRaces, report, rules} from './data.js';
import {button, el, whole} from './dom.js';
import {say, sayAs, sayCounted} from './say.js';
import {mayNegotiate} from './treaty-book.js';
import {field, hint, menu} from './widgets.js';

const FORM_KEY = `galaxy-proposal ${report.name} ${report.race} ${live?.seat}`;

/** No race can have this name. */
const EACH_OTHER = 'EACH OTHER';

const blankForm = () =>
    ({races: /** @type {string[]} */ ([]), peace: false, sight: false, vote: '', until: '', words: ''});

/**
 * A browser may deny storage. The form then lasts only as long as the page.
 * @type {(use: (storage: Storage) => string | null | void) => string}
 */
function withTabStorage(use) {
    try {
        return use(sessionStorage) || '{}';
    } catch {
        return '{}';
    }
}

/** @type {ReturnType<blankForm>} */
const treatyForm = {...blankForm(), ...JSON.parse(withTabStorage(storage => storage.getItem(FORM_KEY)))};

/** @type {(change: Partial<typeof treatyForm>) => void} */
function changeForm(change) {
    Object.assign(treatyForm, change);
    withTabStorage(storage => storage.setItem(FORM_KEY, JSON.stringify(treatyForm)));
}

const possibleParties = livingRaces.filter(name => name !== report.race);
const voteChoices = rules.teams ? [] : [EACH_OTHER, ...livingRaces];

/** @returns {Proposal} */
function formProposal() {
    const {races, peace, sight, vote, until, words} = treatyForm;
    const lines = [peace && 'PEACE', sight && 'SIGHT', vote && `VOTE ${vote}`, until && `UNTIL ${until}`, words.trim()];
    return {races: possibleParties.filter(name => races.includes(name)), text: lines.filter(Boolean).join('\n')};
}

export const isFormBegun = () => Boolean(formProposal().text);

/** @type {(proposal: Proposal) => string} */
function formFault({races, text}) {
    const {until} = treatyForm, bytes = new TextEncoder().encode(text).length;
    if (!races.length) return say('Tick at least one race');
    if (!text) return say('Tick a term, or write a text');
    if (until && !(/^\d+$/.test(until) && Number(until) > report.turn)) {
        return say('The last turn must be a number, from %s on', report.turn + 1);
    }
    return bytes > TREATY_BYTES ? sayCounted('That has %s byte, and the most is %s',
        'That has %s bytes, and the most is %s', bytes, whole(bytes), whole(TREATY_BYTES)) : '';
}

function checkedProposal() {
    const proposal = formProposal(), fault = formFault(proposal);
    if (fault) app.notify({text: fault, refused: true});
    return fault ? undefined : proposal;
}

/** The terms that the form has controls for, as `formProposal` writes them. */
const FORM_TERMS = new RegExp(
    `^(PEACE\\n)?(SIGHT\\n)?(?:VOTE (${voteChoices.join('|')})\\n)?(?:UNTIL (\\d+)\\n)?([^]*)`);

/**
 * For a step that proposes: takes it out of the draft, and back into the form.
 * @type {(verdict: Verdict) => Child}
 */
export function reopenButton(verdict) {
    const proposal = mayNegotiate && proposalIn(verdict.command);
    return proposal && button(say('Edit'), () => {
        if (!app.isOpen()) return;
        const [, peace, sight, vote = '', until = '', words] = FORM_TERMS.exec(`${proposal.text}\n`) || [];
        changeForm({races: proposal.races, peace: Boolean(peace), sight: Boolean(sight), vote, until, words});
        app.remove([verdict]);
        app.choose({panel: 'Treaties'});
        document.getElementById('proposing')?.setAttribute('open', '');
    });
}

/** @type {(id: string, label: string, checked: boolean, change: (checked: boolean) => void) => Child} */
export function tickBox(id, label, checked, change) {
    const box = el('input', {id, type: 'checkbox', checked, onchange: () => change(box.checked)});
    return el('label', 'option', box, el('span', {}, label));
}

export function proposalForm() {
    const {controls, update} = CHANNEL.proposing({peek: formProposal, read: checkedProposal, clear() {
        changeForm(blankForm());
        app.choose();
    }});
    /** @type {typeof changeForm} */
    const change = part => {
        changeForm(part);
        update?.();
    };
    const until = el('input', {id: 'until', inputMode: 'numeric', autocomplete: 'off', value: treatyForm.until,
        placeholder: say('No end'), oninput: () => change({until: until.value.trim()})});
    const words = el('textarea', {id: 'treaty-text', rows: 4, dir: 'auto', value: treatyForm.words,
        oninput: () => change({words: words.value})});
    const votes = [['', say('Each as it likes')],
        ...voteChoices.map(word =>
            [word, word === EACH_OTHER ? say('For each other, in a ring') : sayAs('vote', 'For %s', word)])];
    return el('div', {id: 'proposal'},
        el('fieldset', {}, el('legend', {}, sayAs('treaty', 'With')), possibleParties.map(name =>
            tickBox(`party-${name}`, name, treatyForm.races.includes(name), isParty =>
                change({races: [...treatyForm.races.filter(race => race !== name), ...isParty ? [name] : []]})))),
        tickBox('term-peace', say('Peace with each other'), treatyForm.peace, peace => change({peace})),
        tickBox('term-sight', say('Share what we see'), treatyForm.sight, sight => change({sight})),
        !rules.teams && field(say('The parties vote'),
            menu('term-vote', votes, treatyForm.vote, vote => change({vote}))),
        field(say('Its last turn'), until),
        field(say('Anything else, in your own words'), words),
        hint(say('To propose is to sign. Once all have signed, the server gives these terms for every party, your '
            + 'votes too. It enforces nothing, and any party can publish the text.')),
        controls);
}
