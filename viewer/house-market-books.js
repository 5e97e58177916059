// What the report says of the market: the orders placed, the accounts, and the last turn's ledger with its failures.
import {app, placeName} from './app.js';
import {reader, report} from './data.js';
import {DECISION_SOURCES} from './decisions.js';
import {el, fixed, groupBy} from './dom.js';
import {barterText, wareAmount} from './house-market-commands.js';
import {say, sayAs} from './say.js';
import {table} from './table.js';
import {firstFew, hint, section} from './widgets.js';

/** @type {Record<string, string>} */
const VERDICT_CAUSES = {
    No_Doubloons: say('You had too few doubloons'),
    No_Points: say('You had too few trade points'),
    No_Goods: say('The planet had too little in stock'),
    Blockaded: say('The planet was blockaded'),
    Planet_Lost: say('The planet was no longer yours'),
    At_War: say('You were not at peace with them'),
    Not_Agreed: say('They did not offer the same, or could not keep it'),
    Over_Quota: say('The turn\'s quota was used up'),
};

/** @type {(line: TradeOrder, amount?: number) => string} */
const wareText = ({ware}, amount) => wareAmount(amount === undefined ? 'max' : fixed(amount), ware);

/** @type {(line: TradeOrder) => string} */
const whereText = ({planet}) => (planet ? sayAs('where a trade is', ' at %s', placeName(planet)) : '');

/** @type {(line: TradeOrder) => boolean} */
const isDealLine = ({kind}) => kind === 'Give' || kind === 'Get';

/**
 * The lines of a deal together, and each other line alone.
 * @type {<Line extends TradeOrder>(lines: Line[]) => Line[][]}
 */
const transactions = lines =>
    [...groupBy(lines, line => (isDealLine(line) ? `${line.race} ${line.partner}` : line)).values()];

/** @type {<Line extends TradeOrder>(lines: Line[], amount: (line: Line) => number | undefined) => string} */
function dealTerms(lines, amount) {
    const [give, get] = ['Give', 'Get'].map(kind =>
        lines.filter(line => line.kind === kind).map(line => wareText(line, amount(line))));
    return barterText(give, get);
}

/** @type {(lines: TradeOrder[]) => string} */
function placedText(lines) {
    const [line] = lines, {kind, partner = '', asked} = line, what = wareText(line, asked);
    if (isDealLine(line)) return say('Offer %s %s%s', partner, dealTerms(lines, each => each.asked), whereText(line));
    if (kind === 'Bid') return say('Bid %s for the pool', what);
    return kind === 'Buy' ? say('Buy %s%s', what, whereText(line)) : say('Sell %s%s', what, whereText(line));
}

/** @type {(lines: LedgerLine[]) => string} */
function outcomeText(lines) {
    const [line] = lines, {kind, partner = '', done, doubloons = 0, verdict} = line, what = wareText(line, done);
    if (isDealLine(line)) {
        return verdict === 'Done' ? say('Gave %s %s%s', partner, dealTerms(lines, each => each.done), whereText(line))
            : say('The deal with %s failed', partner);
    }
    if (kind === 'Made') return say('Your planets made %s', what);
    if (kind === 'Fee') {
        return partner ? say('Moving goods to %s took %s', partner, what) : say('Moving goods took %s', what);
    }
    if (kind === 'Bid') {
        return done ? say('Bid %s and got %s doubloons of the pool', what, fixed(doubloons)) : say('Made no bid');
    }
    const where = whereText(line), price = fixed(doubloons);
    if (!done) return kind === 'Buy' ? say('Bought no %s%s', line.ware, where) : say('Sold no %s%s', line.ware, where);
    return kind === 'Buy' ? say('Bought %s%s for %s doubloons', what, where, price)
        : say('Sold %s%s for %s doubloons', what, where, price);
}

/**
 * Nothing, for what was done in full.
 * @type {(lines: LedgerLine[]) => string[]}
 */
const failureLines = lines =>
    (lines[0].verdict === 'Done' ? []
        : [say('Ordered: %s.', placedText(lines)), `${VERDICT_CAUSES[lines[0].verdict]}.`]);

/** @type {(race: string, text: string, notes?: string[]) => Child} */
const bookRow = (race, text, notes = []) => el('div', notes.length ? 'book-row failed' : 'book-row',
    el('span', {}, !reader && el('b', {}, `${race}: `), text), notes.map(note => hint(note)));

const ledgerTransactions = transactions(report.market_ledger);

export const marketBooks = () => [
    section(say('Ordered already'),
        firstFew(transactions(report.market_orders), lines => bookRow(lines[0].race, placedText(lines)), 30)),
    !reader && section(say('Accounts'), table({name: say('Accounts'), rows: report.market_account, columns: [
        {name: say('Race'), value: row => row.race},
        {name: say('Doubloons'), value: row => row.doubloons - row.debt},
        {name: say('Trade points'), value: row => row.points},
    ]})),
    section(say('Last turn'), ledgerTransactions.length && el('div', {id: 'ledger'},
        firstFew(ledgerTransactions, lines => bookRow(lines[0].race, outcomeText(lines), failureLines(lines)), 30))),
];

DECISION_SOURCES.push(() => ledgerTransactions.filter(([line]) => line.verdict !== 'Done').map((lines, subject) => ({
    kind: 'trade',
    subject,
    weight: Number(isDealLine(lines[0])),
    title: outcomeText(lines),
    lines: failureLines(lines),
    open: () => app.choose({panel: 'Market'}),
})));
