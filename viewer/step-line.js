// A step of the order as a line of a list.
import {app} from './app.js';
import {button, el} from './dom.js';
import {say} from './say.js';
import {works} from './steps.js';
import {hint} from './widgets.js';

/** @type {(verdict: Verdict, controls?: Child, remark?: Child) => Child} */
export function stepLine(verdict, controls, remark) {
    const {outcome, text, warning, command, step} = verdict;
    return el('div', `line step ${outcome}`,
        el('span', {},
            !works(verdict) && el('b', {}, say('Left out: ')),
            text,
            warning && el('p', 'warning', `${warning}.`),
            remark || (outcome === 'unsure' && hint(say('The server will decide.'))),
            el('code', {}, command || step.label)),
        controls);
}

/** @type {(verdict: Verdict) => Child} */
export const removeButton = verdict =>
    Object.assign(button('✕', () => app.remove([verdict]), 'quiet remove'),
        {ariaLabel: say('Remove: %s', verdict.text)});
