// The order: what each line does, its text, and the letter to the server.
import {address, mayOrder, report} from './data.js';
import {PANELS, desk} from './desk.js';
import {button, el, fill} from './dom.js';
import {VERBATIM, field, hint, section, some} from './widgets.js';

/** Windows and some webmail cut a longer mailto: link without a word. */
const LINK_MAX = 2000;

/** The password stays in this variable: it is never stored. */
const envelope = {password: '', forecast: false, finish: false, trial: false};

function letterText() {
    const {password, forecast, finish, trial} = envelope;
    const head = `${trial ? '#check' : '#order'} ${report.name} ${password.trim() || 'PASSWORD'} turn ${report.turn}`;
    return [head, ...desk.unsent(), forecast && 'F', finish && !trial && '#finish', '#end\n']
        .filter(Boolean).join('\n');
}

function mailLink() {
    const to = address.split('@').map(encodeURIComponent).join('@');
    // A lone half of a surrogate pair cannot be encoded.
    const body = letterText().replace(/\n/g, '\r\n').replace(/\p{Surrogate}/gu, '?');
    return `mailto:${to}?subject=${encodeURIComponent(`GALAXY PLUS ${report.name}`)}&body=${encodeURIComponent(body)}`;
}

/** @type {(letter: HTMLElement) => Promise<void>} */
async function copyLetter(letter) {
    try {
        await navigator.clipboard.writeText(letterText());
        desk.tell({text: `Copied. Mail it to ${address} with the subject GALAXY PLUS`});
    } catch {
        getSelection()?.selectAllChildren(letter);
        desk.tell({text: 'The browser lets no page copy. The letter is selected: copy it yourself', refused: true});
    }
}

export function unsentSteps() {
    const sent = desk.sent();
    return desk.plan.steps.filter(step => step.line >= sent);
}

/** @type {(step: Step) => Child} */
export const stepLine = step => el('div', `line step ${step.outcome}`,
    el('span', {}, step.outcome === 'refused' && el('b', {}, 'Will fail: '), step.text, el('code', {}, step.command)),
    Object.assign(button('✕', () => desk.strike(step), 'quiet'), {ariaLabel: `Remove ${step.command}`}));

function renderOrder() {
    const steps = el('div'), letter = el('pre', {id: 'letter'}), warning = el('div');
    const link = el('a', {id: 'mail', className: 'button primary'}, 'Open as a letter');
    const update = () => {
        fill(steps, some(unsentSteps(), stepLine, 50),
            !desk.plan.steps.length && hint('Nothing yet. Tap a planet to command it and its ships, or type below.'));
        letter.textContent = letterText();
        link.href = mailLink();
        fill(warning, link.href.length > LINK_MAX && hint(
            'Some mail programs cut a letter this long. See that it ends with #end, or copy it instead.'));
    };
    const text = el('textarea', {...VERBATIM, id: 'order', value: desk.text, rows: 5, oninput() {
        desk.write(text.value);
        update();
    }});
    const password = el('input', {...VERBATIM, id: 'password', value: envelope.password, oninput() {
        envelope.password = password.value;
        update();
    }});
    /** @type {(key: 'forecast' | 'finish' | 'trial', label: string) => Child} */
    const option = (key, label) => el('label', 'option',
        el('input', {id: key, type: 'checkbox', checked: envelope[key], onchange() {
            envelope[key] = !envelope[key];
            update();
        }}), label);

    update();
    return [
        section(`Order for turn ${report.turn}`, field('Commands, one a line', text), steps,
            button('Clear', () => desk.revise([], 'The order is cleared'), 'more')),
        section('Letter', field('Password (never saved; or type it in the letter)', password),
            option('forecast', 'Add a forecast to the reply'),
            option('trial', 'Only try it: the server keeps nothing'),
            option('finish', 'I am ready for the next turn'),
            el('div', 'actions', link, button('Copy', () => copyLetter(letter)),
                button('Mark as sent', () => desk.markSent())),
            warning,
            hint(`To ${address}, with the subject GALAXY PLUS. `,
                'A second letter adds to the first, so mark this one as sent before you go on.'),
            letter),
    ];
}

if (mayOrder) {
    PANELS.push({
        name: 'Order',
        icon: 'M3 6h18v13H3zM3 7l9 7 9-7',
        badge: () => unsentSteps().length,
        tall: true,
        render: renderOrder,
    });
}
