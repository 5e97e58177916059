// The market's products, and its commands I, E, $ and =, which act only when the turn runs.
import {CARGOES, planetName, report, rules} from './data.js';
import {brief, counted} from './dom.js';
import {HOOKS} from './hooks.js';
import {COMMANDS, readKeyword, readNumber, readOwnPlanet, readRace, readWhole, refuse} from './words.js';

export const WARES = [...CARGOES, 'DOUBLOONS'];
export const prices = Object.fromEntries(report.market_prices.map(row => [row.good, row]));

/** @type {(ware: string) => string} */
export const wareName = ware => (ware in prices ? ware : ware.toLowerCase());

HOOKS.products.push(
    {word: 'FINANCE', label: 'Finance', output: free => `${brief(free * rules.market.finance_yield)} doubloons`},
    {word: 'TRADE', label: 'Trade', output: free => `${brief(free / rules.market.point_cost)} trade points`},
);

/**
 * The most that a race buys, or sells, in a turn.
 * @type {(good: Cargo) => number}
 */
export const quotaOf = good => rules.market.quota * rules.market[`${good.toLowerCase()}_threshold`];

/** @type {(word: string) => number} */
const readAmount = word =>
    (/^[1-9]\d*,\d{3}$/.test(word) ? refuse('Write thousands without a comma') : readNumber(word));

/** @type {(verb: 'buy' | 'sell') => Command} */
const trading = verb => (plan, [where, what, word = '0']) => {
    const place = planetName(readOwnPlanet(plan, where)), good = readKeyword(what, CARGOES), price = prices[good][verb];
    const action = verb === 'buy' ? 'Buy' : 'Sell', amount = /^max$/i.test(word) ? Infinity : readAmount(word);
    if (!amount && /[1-9]/.test(word)) refuse('The least amount is 0.01');
    if (!amount) return `${action} no ${good} at ${place}`;
    return amount > quotaOf(good)
        ? `${action} ${good} at ${place} for ${brief(price)} a unit, up to the turn's quota of ${brief(quotaOf(good))}`
        : `${action} ${amount} ${good} at ${place} for ${brief(amount * price)} doubloons`;
};

/** @type {(words: string[]) => string} */
function dealSide(words) {
    const wares = words.filter((_, i) => i % 2).map(word => (word === '$' ? 'DOUBLOONS' : readKeyword(word, WARES)));
    const amounts = words.filter((_, i) => i % 2 === 0).map(readAmount);
    if (amounts.length > new Set(wares).size || amounts.includes(0)) refuse('A side is amounts, each of another ware');
    return amounts.map((amount, i) => `${amount} ${wareName(wares[i])}`).join(', ') || 'nothing';
}

COMMANDS.I = [2, 3, trading('buy')];
COMMANDS.E = [2, 3, trading('sell')];
COMMANDS.$ = [1, 1, (_, [word]) =>
    `Bid ${/^max$/i.test(word) ? 'all spare trade points' : counted(readWhole(word), 'trade point')} for the pool`];

COMMANDS['='] = [1, Infinity, (plan, [whom, where, ...terms]) => {
    const partner = readRace(whom), middle = terms.findIndex(word => /^for$/i.test(word));
    if (partner === report.race) refuse('A deal is made with another race');
    if (!where) return `Offer ${partner} no deal`;
    if (middle < 0) refuse('Put FOR between what you give and what you get');
    return `Offer ${partner} ${dealSide(terms.slice(0, middle))} for ${dealSide(terms.slice(middle + 1))} at `
        + `${planetName(readOwnPlanet(plan, where))}${plan.peace.has(partner) ? '' : ', which needs peace'}`;
}];
