// Building the page. Text only ever becomes text nodes, so nothing in a report can be markup.

import {sayAs} from './say.js';

/** @type {(children: Child) => (Node | string)[]} */
export const nodes = children => (Array.isArray(children) ? children.flatMap(nodes) : children ? [children] : []);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties a string is the class
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
    const element = document.createElement(tag);
    element.append(...nodes(children));
    return Object.assign(element, typeof properties === 'string' ? {className: properties} : properties);
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...nodes(children));
    return element;
}

/** @type {(id: string) => HTMLElement} */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(parent: Element, ...children: Child[]) => void} */
export const fill = (parent, ...children) => parent.replaceChildren(...nodes(children));

/** @type {(path: string) => SVGElement} */
export const icon = path => svg('svg', {'class': 'icon', 'viewBox': '0 0 24 24', 'aria-hidden': 'true'},
    svg('path', {d: path}));

/** @type {(label: Child, onclick: () => void, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = '') => el('button', {type: 'button', className, onclick}, label);

/**
 * Rounds as the server does a number that it reads or keeps: to hundredths, a half upwards, with slack for floating
 * point. Reports round otherwise: see `fixed`.
 * @type {(value: number) => number}
 */
export const round2 = value => Math.floor(value * 100 + 0.5 + 1e-7) / 100;

/** @type {(text: string) => number} */
export const parseDecimal = text => Number(text.replace(',', '.'));

/**
 * With two decimals, as a report prints it: by the exact binary value, and a tie to the even neighbour. Only odd
 * eighths are ties.
 * @type {(value: number) => string}
 */
export function fixed(value) {
    const isTie = Math.abs(8 * value) % 2 === 1;
    return (isTie ? Math.round(50 * value) / 50 : value).toFixed(2).replace(/^-0\.00$/, '0.00');
}

/**
 * Without needless zeros.
 * @type {(value: number) => string}
 */
export const brief = value => String(Number(fixed(value)));

/** @type {(value: number) => string} */
export const whole = value =>
    String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, sayAs('between thousands', ','));

/** @type {(word: string) => string} */
export const capitalised = word => word[0].toUpperCase() + word.slice(1).toLowerCase();

/** @type {<Item>(items: Item[], value: (item: Item) => number) => number} */
export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

/** @type {<Item>(items: Item[], value: (item: Item) => number) => Item} */
export const greatest = (items, value) => items.reduce((best, item) => (value(item) > value(best) ? item : best));

/**
 * @template Item, Key
 * @param {Item[]} items @param {(item: Item) => Key} keyOf
 */
export function groupBy(items, keyOf) {
    /** @type {Map<Key, Item[]>} */
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item), group = groups.get(key);
        if (group) group.push(item);
        else groups.set(key, [item]);
    }
    return groups;
}
