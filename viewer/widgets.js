// Small pieces that several panels use.
import {button, el, fill, nodes, whole} from './dom.js';
import {say} from './say.js';

/** For a field whose text a phone must not improve. */
export const VERBATIM = /** @type {const} */ ({spellcheck: false, autocapitalize: 'off', autocomplete: 'off'});

/**
 * Nothing, if it has nothing in it.
 * @type {(title: string, ...children: Child[]) => Child}
 */
export const section = (title, ...children) =>
    nodes(children).length && el('section', {}, el('h2', {}, title), children);

/** @type {(...children: Child[]) => HTMLElement} */
export const hint = (...children) => el('p', 'hint', children);

/** @type {(items: ([name: string, value: Child, note?: string] | false)[]) => HTMLElement} */
export const figures = items => el('dl', 'figures', items.map(item =>
    item && el('div', {}, el('dt', {}, item[0]), el('dd', {}, item[1]), item[2] && el('dd', 'note', item[2]))));

/** @type {(name: Child, text: string, share: number, colour?: string) => HTMLElement} */
export function meter(name, text, share, colour = '') {
    const filled = el('span');
    Object.assign(filled.style, {width: `${100 * Math.min(1, share || 0)}%`, background: colour});
    return el('div', 'meter', el('span', {}, name), el('span', 'number', text), el('span', 'bar', filled));
}

/** @type {(name: string, control: HTMLElement) => HTMLElement} */
export const field = (name, control) => el('label', 'field', el('span', {}, name), control);

/** @type {(id: string, placeholder: string, value?: string) => HTMLInputElement} */
export const nameInput = (id, placeholder, value = '') =>
    el('input', {...VERBATIM, id, placeholder, value, ariaLabel: placeholder, maxLength: 20});

/** @type {(id: string, options: string[][], value: string, choose: (value: string) => void) => HTMLElement} */
export function menu(id, options, value, choose) {
    const select = el('select', {id}, options.map(([key, text = key]) => el('option', {value: key}, text)));
    return Object.assign(select, {value, onchange: () => choose(select.value)});
}

/**
 * A line of a list that can be pressed.
 * @type {(title: Child, detail: Child, press: () => void, className?: string) => HTMLElement}
 */
export const entry = (title, detail, press, className = '') =>
    button([el('span', 'title', title), el('span', 'detail', detail)], press, `entry ${className}`);

/**
 * An entry with lines of text under its title. Falsy lines are left out.
 * @type {(title: string, lines: Child[], press: () => void, className?: string) => HTMLElement}
 */
export const story = (title, lines, press, className = '') => button(
    [el('span', 'title', title), lines.map(line => line && el('span', 'detail', line))],
    press, `entry story ${className}`);

/**
 * The first few items, and a button for more.
 * @template Item
 * @param {Item[]} items @param {(item: Item) => Child} show @param {number} first
 * @returns {Child}
 */
export function firstFew(items, show, first = 6) {
    const rest = el('div');
    if (items.length > first) {
        const more = () => fill(rest, firstFew(items.slice(first), show, 50));
        fill(rest, button(say('%s more', whole(items.length - first)), more, 'more'));
    }
    return [items.slice(0, first).map(item => show(item)), items.length > first && rest];
}
