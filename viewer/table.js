// A table that can be sorted and searched. Only the first rows are in the page until more are asked for.
import {button, el, fill, fixed, whole} from './dom.js';
import {readerLanguage, say, sayCounted} from './say.js';
import {hint} from './widgets.js';

const PAGE_ROWS = 100;
const collator = new Intl.Collator(readerLanguage, {numeric: true});

/** @typedef {{column: number, direction: number, query: string, shown: number}} TableState */

/** @type {Map<string, TableState>} */
const tableStates = new Map();

/**
 * Columns that show a row's fields as they are: for each heading, the field's key.
 * @type {<Key extends string>(keys: Record<string, Key>) => Column<Partial<Record<Key, string | number>>>[]}
 */
export const plainColumns = keys => Object.entries(keys).map(([name, key]) => ({name, value: row => row[key]}));

/** @type {<Row>(column: Column<Row>, row: Row) => string} */
function cellText(column, row) {
    const value = column.value(row);
    return typeof value === 'number' && !column.count ? fixed(value) : String(value ?? '');
}

/**
 * Every word of the query must occur in some cell. Empty cells come last either way.
 * @type {<Row>(options: TableOptions<Row>, state: TableState) => Row[]}
 */
function chosenRows({columns, rows}, {column, direction, query}) {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    const found = words.length ? rows.filter(row => {
        const text = columns.map(each => cellText(each, row)).join(' ').toLowerCase();
        return words.every(word => text.includes(word));
    }) : rows;
    if (!columns[column]) return found;
    const keyOf = columns[column].order || columns[column].value;
    return found.map(row => ({row, key: keyOf(row)})).sort(({key: a}, {key: b}) => {
        if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
        return direction * (typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b)));
    }).map(({row}) => row);
}

/** @type {(press: () => void) => Partial<HTMLTableRowElement>} */
const pressable = press => ({tabIndex: 0, onclick: press, onkeydown(event) {
    if (event.key === 'Enter') press();
}});

/** @type {<Row>(options: TableOptions<Row>) => Child} */
export function table(options) {
    const {name, columns, rows, search, pick, dated, flag} = options;
    const state = tableStates.get(name) || {column: -1, direction: 1, query: '', shown: PAGE_ROWS};
    const numeric = columns.map(column => rows.some(row => typeof column.value(row) === 'number'));
    const body = el('tbody'), foot = el('div');
    const heads = columns.map((column, i) => el('th', {scope: 'col', className: numeric[i] ? 'number' : ''},
        column.name && button(column.name, () => update({
            column: i,
            direction: state.column === i ? -state.direction : (numeric[i] || column.order) && !column.rising ? -1 : 1,
        }))));

    /** @param {(typeof rows)[number]} row */
    function tableRow(row) {
        const date = dated?.(row), past = date?.turn !== undefined;
        const line = el('tr', pick ? pressable(() => pick(row)) : {}, columns.map((column, i) =>
            el('td', numeric[i] ? 'number' : '', column.show ? column.show(row) : cellText(column, row))));
        const notes = [past && (date.source ? say('seen by %s on turn %s', date.source, Number(date.turn))
            : say('seen on turn %s', Number(date.turn))), flag?.(row)].filter(Boolean);
        line.classList.toggle('flagged', Boolean(flag?.(row)));
        line.classList.toggle('remembered', past);
        // The first cell stays in sight, however far the table is scrolled.
        if (notes.length) line.cells[0].dataset.note = notes.join('\n');
        return line;
    }

    /** @param {Partial<TableState>} change */
    function update(change) {
        tableStates.set(name, Object.assign(state, change));
        const found = chosenRows(options, state), hidden = found.length - state.shown;
        heads.forEach((head, i) => {
            if (i === state.column) head.setAttribute('aria-sort', state.direction > 0 ? 'ascending' : 'descending');
            else head.removeAttribute('aria-sort');
        });
        fill(body, found.slice(0, state.shown).map(tableRow));
        fill(foot, !found.length && hint(rows.length ? say('Nothing matches.') : say('None.')),
            hidden > 0 && button(sayCounted('%s more row', '%s more rows', hidden, whole(hidden)),
                () => update({shown: state.shown + 5 * PAGE_ROWS}), 'more rows'));
    }

    const box = el('input', {type: 'search', id: 'search', placeholder: say('Search'), ariaLabel: say('Search'),
        value: state.query, oninput: () => update({query: box.value, shown: PAGE_ROWS})});
    update({});
    const grid = el('table', {ariaLabel: name}, el('thead', {}, el('tr', {}, heads)), body);
    return [search && box, el('div', 'table', grid), foot];
}

/**
 * A table that can be searched, with what comes before it.
 * @type {<Row>(options: TableOptions<Row>, preface?: () => Child) => List}
 */
export const listOf = (options, preface) =>
    ({rows: options.rows, render: () => [preface?.(), table({...options, search: true})]});

/**
 * For a list in which some rows are only remembered.
 * @type {(rows: {turn?: number}[]) => Column<{turn?: number}>[]}
 */
export const seenColumn = rows => (rows.some(row => row.turn !== undefined)
    ? [{name: say('Seen'), value: row => row.turn ?? say('now'), order: row => row.turn ?? Number.MAX_VALUE,
            count: true}]
    : []);
