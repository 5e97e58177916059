// Hands a letter to the reader's mail program, and asks afterwards whether it went.
import {app} from './app.js';
import {address} from './data.js';
import {button, el, fill} from './dom.js';
import {SUBJECT, letterText, mailLink} from './letter.js';
import {say} from './say.js';
import {VERBATIM, field, hint} from './widgets.js';

/**
 * The password stays in this variable: it is never stored.
 * @type {import('./letter.js').LetterOptions}
 */
const letterOptions = {password: '', forecast: false, finish: false, trial: false};

/** @type {(key: 'forecast' | 'finish' | 'trial', label: string, changed: () => void) => Child} */
const letterOption = (key, label, changed) => el('label', 'option',
    el('input', {id: key, type: 'checkbox', checked: letterOptions[key], onchange() {
        letterOptions[key] = !letterOptions[key];
        changed();
    }}), label);

/** @type {(text: string, copied: () => void) => Promise<void>} */
async function copyLetter(text, copied) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        const letter = document.getElementById('letter');
        if (letter) getSelection()?.selectAllChildren(letter);
        letter?.scrollIntoView({block: 'nearest'});
        app.notify({text: say('The browser lets no page copy. The letter is selected: copy it yourself'),
            refused: true});
        return;
    }
    copied();
    app.notify({text: say('Copied. Paste it into a letter to %s', address)});
}

/**
 * The password's field, and the ways out of the page for a letter of any kind.
 * @param {object} letter
 * @param {(password: string) => string} letter.text
 * @param {() => boolean} letter.isReady if not, it has told why
 * @param {() => unknown} [letter.leaves] called when it is handed over
 * @param {() => boolean} [letter.isTrial]
 */
export function letterHandover({text: textWith, isReady, leaves = () => undefined, isTrial}) {
    const box = el('div'), text = () => textWith(letterOptions.password);
    const password = el('input', {...VERBATIM, id: 'password', value: letterOptions.password, oninput() {
        letterOptions.password = password.value.trim();
        update();
    }});
    const ready = () => {
        if (app.catchUp() || !isReady()) return false;
        if (/^\S+$/.test(letterOptions.password)) return true;
        app.notify({text: say('Type your password first'), refused: true});
        password.focus();
        return false;
    };

    function update() {
        const {href, whole: fits} = mailLink(text());
        const link = el('a', {id: 'mail', href, className: fits ? 'button primary' : 'button', onclick(event) {
            if (!ready()) return event.preventDefault();
            if (fits) leaves();
            app.notify({text: say('If no mail program opens, copy the letter')});
        }}, !fits ? say('2. Open an empty letter') : isTrial?.() ? say('Open as a trial letter')
            : say('Open as a letter'));
        const copy = button(fits ? say('Copy') : say('1. Copy'), () => ready() && copyLetter(text(), leaves));
        Object.assign(copy, {id: 'copy', className: fits ? '' : 'primary'});
        fill(box,
            !fits && hint(say('A link cannot carry a letter this long. Copy it, open an empty letter, and paste it '
                + 'there.')),
            el('div', 'actions', fits ? [link, copy] : [copy, link]),
            hint(say('To %s, with the subject %s.', address, SUBJECT)),
            el('pre', {id: 'letter', oncopy: () => setTimeout(leaves)}, text()));
    }

    update();
    return {password: field(say('Your game password (never saved)'), password), box, update};
}

/**
 * @param {Verdict[]} verdicts
 * @param {() => void} [handed] called when a draft leaves the page, unless as a trial; only a draft can be one
 * @param {() => string} obstacle why it may not leave yet
 */
export function letterForm(verdicts, handed, obstacle = () => '') {
    letterOptions.trial = letterOptions.trial && Boolean(handed);
    const {password, box, update} = letterHandover({
        text: () => letterText(verdicts, letterOptions),
        isReady() {
            if (obstacle()) app.notify({text: obstacle(), refused: true});
            return !obstacle();
        },
        leaves: () => letterOptions.trial || handed?.(),
        isTrial: () => letterOptions.trial,
    });
    return [
        password,
        letterOption('finish', say('I am ready for the next turn'), update),
        letterOption('forecast', say('Add a forecast to the reply'), update),
        handed && letterOption('trial', say('Only try it: the server keeps nothing'), update),
        box,
    ];
}
