// The parts of the Order tab that are the same however the order reaches the server.
import {PANELS, app} from './app.js';
import {CHANNEL} from './channel.js';
import {isAway, mayOrder, report} from './data.js';
import {button, byId, el, whole} from './dom.js';
import {HOOKS} from './hooks.js';
import {say, sayAs, sayCounted} from './say.js';
import {standingList} from './standing.js';
import {removeButton, stepLine} from './step-line.js';
import {works} from './steps.js';
import {reopenButton} from './treaty-form.js';
import {cutAtEnd} from './typing.js';
import {VERBATIM, hint, section} from './widgets.js';

/** What has been typed and not yet added. */
let typedText = '';

export const typingObstacle = () => (typedText.trim() ? say('Add or delete what you have typed first') : '');

const AFTER_END = say('What follows #end was not added. It is still in the box');

function typingBox() {
    const box = el('textarea', {...VERBATIM, id: 'order', value: typedText, rows: 2,
        ariaLabel: say('Commands, one a line'), placeholder: say('Or type commands, one a line'),
        oninput: () => (typedText = box.value)});
    const add = button(say('Add'), () => {
        const all = typedText, [text, rest] = cutAtEnd(all);
        typedText = rest;
        if (all.trim() && !app.type(text)) typedText = all;
        else if (rest) app.notify({text: AFTER_END, refused: true});
        byId('panel').querySelectorAll('textarea').forEach(shown => (shown.value = typedText));
    });
    return el('div', 'typing', box, Object.assign(add, {id: 'add'}));
}

/** @type {(verdict: Verdict) => Child} */
const editButton = verdict => verdict.step.typed && !works(verdict) && verdict.command && button(say('Edit'), () => {
    // The line will come last, where "max" may be other ships.
    const number = app.plan.handles.get(verdict.step.of || '')?.number;
    const line = verdict.command.replace(/^(. )max/, (_, letter) => letter + (number || 'max'));
    typedText = `${typedText.trim()}\n${line}`.trim();
    app.remove([verdict]);
    document.getElementById('order')?.focus();
});

/** @type {(verdict: Verdict) => Child} */
const stepControls = verdict => [editButton(verdict) || reopenButton(verdict), removeButton(verdict)];

/** @type {(draft: Verdict[]) => Child} */
export function draftFaults(draft) {
    const failed = draft.filter(verdict => !works(verdict));
    const show = () => document.querySelector('.step.refused, .step.broken')?.scrollIntoView({block: 'center'});
    return failed.length && el('div', 'fault actions',
        el('span', {}, sayCounted('%s step cannot work, and will be left out.',
            '%s steps cannot work, and will be left out.', failed.length, whole(failed.length))),
        button(say('Show'), show));
}

export const showTop = () => byId('panel').scrollTo(0, 0);

export const NOTHING_YET = say('Nothing yet. Tap a planet to command it and its ships.');

/**
 * The draft while it may be changed. `remark` gives a step something in place of the page's own doubt.
 * @type {(draft: Verdict[], ifEmpty: string, remark?: (verdict: Verdict) => Child) => Child}
 */
export const draftSection = (draft, ifEmpty, remark) => section(say('Order for turn %s', report.turn),
    draft.length > 5 && draftFaults(draft),
    el('div', {id: 'draft'}, draft.map(each => stepLine(each, stepControls(each), remark?.(each)))),
    !draft.length && hint(ifEmpty),
    el('div', 'actions',
        app.earlier.length && Object.assign(button(sayAs('the last change', 'Undo'), () => app.undo()), {id: 'undo'}),
        draft.length
        && Object.assign(button(sayAs('a draft', 'Clear'), () => app.remove(draft), 'quiet'), {id: 'clear'})),
    typingBox(),
    !CHANNEL.store.keeps && el('p', 'warning', CHANNEL.words.unkept));

/** Whether the order, as it is drafted, takes the race back from the computer. */
export const endsAbsence = () => isAway && !app.current.sent.length
    && !app.current.draft.some(verdict => works(verdict) && /^@ away /i.test(verdict.command));

/** What to know before the order goes. */
export const orderWarnings = () =>
    HOOKS.mailing.map(warn => warn()).map(text => text && el('p', 'warning', `${text}.`));

/** @type {(icon: string, render: () => Child) => void} */
export function addOrderTab(icon, render) {
    if (!mayOrder) return;
    PANELS.push({
        name: 'Order',
        place: 8,
        icon,
        badge: () => app.current.state.draft.length,
        tall: true,
        render: () => [render(), section(say('Standing orders'), standingList())],
    });
}
