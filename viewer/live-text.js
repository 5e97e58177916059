// The server's plain texts, which are laid out for a letter, on a narrow screen.
import {el} from './dom.js';

/**
 * Tables keep their columns, and scroll.
 * @type {(text: string) => HTMLElement}
 */
export const fixedText = text => el('pre', {className: 'table fixed', tabIndex: 0}, text.replace(/^\t+/gm, '').trim());

/**
 * A line that ends no sentence goes on in the next, if that starts none.
 * @type {(text: string) => string[]}
 */
const unwrapped = text => text.replace(/([^.:\n])\n *(?=[\p{Ll}(#]|\d+[ .,]+\p{Ll}{2})/gu, '$1 ').split('\n');

/**
 * Sentences, lists and headings.
 * @type {(text: string) => Child}
 */
export const flowingText = text => el('div', 'flowing', text.split(/\n\n+/).map(block => block.trim() && (
    /^\n*\t/.test(block) ? el('h3', {}, block.trim())
        : el('div', 'block', unwrapped(block.replace(/^\n+|\n+$/g, '')).map(line =>
                el('p', /^- /.test(line) ? 'item' : /^ /.test(line) ? 'inset' : '', line.replace(/^[- ] /, '')))))));
