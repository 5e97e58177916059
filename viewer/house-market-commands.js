// The market's products, and its commands I, E, $ and =, which act only when the turn runs.
import {CARGOES, planetName, report, rules} from './data.js';
import {brief, whole} from './dom.js';
import {HOOKS} from './hooks.js';
import {say, sayAs, sayCounted} from './say.js';
import {COMMANDS, planetsAt, readAmount, readKeyword, readOwnPlanet, readRace, readWhole, refuse} from './words.js';

export const WARES = [...CARGOES, 'DOUBLOONS'];
export const prices = Object.fromEntries(report.market_prices.map(row => [row.good, row]));

/**
 * The amount may be a fraction or "max", so a translation cannot decline the ware for it.
 * @type {(amount: string | number, ware: string) => string}
 */
export function wareAmount(amount, ware) {
    if (ware === 'DOUBLOONS') return sayAs('any amount', '%s doubloons', amount);
    return ware === 'POINTS' ? sayAs('any amount', '%s trade points', amount) : `${amount} ${ware}`;
}

/** @type {(give: string[], get: string[]) => string} */
export const barterText = (give, get) => sayAs('a deal', '%s for %s',
    give.join(', ') || sayAs('given in a deal', 'nothing'), get.join(', ') || sayAs('got in a deal', 'nothing'));

HOOKS.products.push(
    {word: 'FINANCE', label: 'Finance', title: sayAs('product', 'Finance'),
        output: free => wareAmount(brief(free * rules.market.finance_yield), 'DOUBLOONS')},
    {word: 'TRADE', label: 'Trade', title: sayAs('product', 'Trade'),
        output: free => wareAmount(brief(free / rules.market.point_cost), 'POINTS')},
);

/**
 * The most that a race buys, or sells, in a turn.
 * @type {(good: Cargo) => number}
 */
export const quotaOf = good => rules.market.quota * rules.market[`${good.toLowerCase()}_threshold`];

/** @type {WeakMap<Plan, PlannedTrade[]>} */
const plannedTrades = new WeakMap();

/**
 * In the order in which they were given. One with nothing `asked` is for as much as can be.
 * @type {(plan: Plan) => PlannedTrade[]}
 */
export const tradesOf = plan => plannedTrades.get(plan) || report.market_orders;

/**
 * Puts orders at the end, in place of those for the same partner, or for the same kind, planet and ware.
 * @type {(plan: Plan, like: Partial<TradeOrder>, orders: Omit<TradeOrder, 'race'>[]) => void}
 */
function placeTrades(plan, like, orders) {
    const kept = tradesOf(plan).filter(old => (like.partner ? old.partner !== like.partner
        : old.kind !== like.kind || (old.planet || 0) !== (like.planet || 0) || old.ware !== like.ware));
    plannedTrades.set(plan, [...kept, ...orders.map(order => ({...order, race: report.race, verdict: plan.verdict}))]);
}

/** @type {(kind: 'Buy' | 'Sell') => Command} */
const trading = kind => (plan, [where, what, word]) => {
    const planet = readOwnPlanet(plan, where), ware = readKeyword(what, CARGOES), place = planetName(planet);
    const asked = /^max$/i.test(word) ? undefined : readAmount(word), like = {kind, planet: planet.number, ware};
    const price = brief(prices[ware][kind === 'Buy' ? 'buy' : 'sell']);
    placeTrades(plan, like, asked === 0 ? [] : [{...like, asked}]);
    if (asked === 0) return kind === 'Buy' ? say('Buy no %s at %s', ware, place) : say('Sell no %s at %s', ware, place);
    const goods = asked ? wareAmount(asked, ware) : say('as much %s as can be', ware);
    return kind === 'Buy' ? say('Buy %s at %s, for %s a unit', goods, place, price)
        : say('Sell %s at %s, for %s a unit', goods, place, price);
};

/** @type {(words: string[]) => {ware: string, asked: number}[]} */
function dealSide(words) {
    const wares = words.filter((_, i) => i % 2).map(word => (word === '$' ? 'DOUBLOONS' : readKeyword(word, WARES)));
    const amounts = words.filter((_, i) => i % 2 === 0).map(word => readAmount(word));
    if (amounts.length > new Set(wares).size || amounts.includes(0)) {
        refuse(say('A side is amounts, each of another ware'));
    }
    return amounts.map((asked, i) => ({ware: wares[i], asked}));
}

/** @type {(side: {ware: string, asked: number}[]) => string[]} */
const sideWords = side => side.map(({ware, asked}) => wareAmount(asked, ware));

COMMANDS.I = [2, 3, trading('Buy'), {pin: planetsAt(0)}];
COMMANDS.E = [2, 3, trading('Sell'), {pin: planetsAt(0)}];

COMMANDS.$ = [1, 1, (plan, [word]) => {
    const asked = /^max$/i.test(word) ? undefined : readWhole(word), like = {kind: 'Bid', ware: 'POINTS'};
    placeTrades(plan, like, asked === 0 ? [] : [{...like, asked}]);
    return asked === undefined ? say('Bid all spare trade points for the pool')
        : sayCounted('Bid %s trade point for the pool', 'Bid %s trade points for the pool', asked, whole(asked));
}];

COMMANDS['='] = [1, Infinity, (plan, [whom, where, ...terms]) => {
    const partner = readRace(whom), middle = terms.findIndex(word => /^for$/i.test(word));
    if (partner === report.race) refuse(say('A deal is made with another race'));
    if (where === undefined) {
        placeTrades(plan, {partner}, []);
        return say('Offer %s no deal', partner);
    }
    if (middle < 0) refuse(say('Put FOR between what you give and what you get'));
    const planet = readOwnPlanet(plan, where), like = {partner, planet: planet.number};
    const [give, get] = [dealSide(terms.slice(0, middle)), dealSide(terms.slice(middle + 1))];
    if (!give.length && !get.length) refuse(say('A deal needs something to give or to get'));
    placeTrades(plan, like, [
        ...give.map(term => ({...like, ...term, kind: 'Give'})),
        ...get.map(term => ({...like, ...term, kind: 'Get'})),
    ]);
    return say('Offer %s %s at %s', partner, barterText(sideWords(give), sideWords(get)), planetName(planet));
}, {pin: planetsAt(1)}];
