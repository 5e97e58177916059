// What the turn will make of a plan's market orders, if no planet is blockaded. What a deal gives is counted, but not
// what it brings, since the other race may not agree.
import {planetName, report, rules} from './data.js';
import {brief, groupBy, round2, sum, whole} from './dom.js';
import {SLACK, countDown, emptyMass} from './formulas.js';
import {HOOKS} from './hooks.js';
import {prices, quotaOf, tradesOf} from './house-market-commands.js';
import {say, sayCounted} from './say.js';

export const ownAccount = report.market_account.find(row => row.race === report.race);

const pointsFor = (/** @type {number} */ units) => Math.ceil(units / rules.market.point_units - SLACK) || 0;

/** @type {(done: number, buys: boolean, cause: string) => string} */
function cutText(done, buys, cause) {
    if (!done) return buys ? say('None will be bought: %s', cause) : say('None will be sold: %s', cause);
    return buys ? say('Only %s will be bought: %s', brief(done), cause)
        : say('Only %s will be sold: %s', brief(done), cause);
}

export class Outlook {
    /** @param {Plan} plan */
    constructor(plan) {
        const trades = tradesOf(plan);
        this.plan = plan;
        this.doubloons = ownAccount ? ownAccount.doubloons - ownAccount.debt : 0;
        this.points = ownAccount?.points || 0;
        /** @type {Map<string, number>} what has left each planet's stock, and has been bought and sold in all */
        this.moved = new Map();
        /** @type {Map<PlannedTrade, string>} why an order is cut down, fails or may fail */
        this.cuts = new Map();

        const deals = groupBy(trades.filter(trade => trade.partner), trade => trade.partner);
        for (const terms of deals.values()) this.deal(terms);
        this.trade(trades.filter(({kind}) => kind === 'Buy' || kind === 'Sell'));
        for (const bid of trades.filter(({kind}) => kind === 'Bid')) this.bid(bid);
    }

    /** @private @param {string} key @param {number} [amount] is added first */
    tally(key, amount = 0) {
        this.moved.set(key, (this.moved.get(key) || 0) + amount);
        return this.moved.get(key) || 0;
    }

    /** @private @param {PlannedTrade} trade */
    stockFor({planet = 0, ware}) {
        return this.plan.planet(planet).stock[/** @type {Cargo} */ (ware)] - this.tally(`${planet} ${ware}`);
    }

    /** @private @param {PlannedTrade[]} terms */
    deal(terms) {
        const given = terms.filter(({kind}) => kind === 'Give'), [{partner = ''}] = terms;
        const goods = given.filter(({ware}) => ware !== 'DOUBLOONS'), fee = pointsFor(sum(goods, askedOf));
        const money = sum(given, askedOf) - sum(goods, askedOf);
        const lacking = goods.find(term => askedOf(term) > round2(this.stockFor(term)) + SLACK);
        const cause = !this.plan.peace.has(partner) ? say('you are not at peace with %s', partner)
            : lacking ? say('there is only %s %s', brief(this.stockFor(lacking)), lacking.ware)
                : money > Math.max(0, this.doubloons) + SLACK ? say('you have too few doubloons')
                    : fee > countDown(this.points)
                        && sayCounted('it takes %s trade point', 'it takes %s trade points', fee, whole(fee));
        this.cuts.set(terms[0], cause ? say('The deal will fail: %s', cause)
            : say('It happens only if %s orders it too, so the totals do not count what it brings', partner));
        if (cause) return;
        for (const term of goods) this.tally(`${term.planet} ${term.ware}`, askedOf(term));
        this.doubloons -= money;
        this.points -= fee;
    }

    /** @private @param {PlannedTrade[]} trades */
    trade(trades) {
        const room = countDown(this.points) * rules.market.point_units;
        for (const trade of trades) {
            const good = /** @type {Cargo} */ (trade.ware), buys = trade.kind === 'Buy', {buy, sell} = prices[good];
            /** @type {[number, string][]} */
            const bounds = [
                [quotaOf(good) - this.tally(`${trade.kind} ${good}`),
                    say('the turn\'s quota is %s', brief(quotaOf(good)))],
                [room - this.tally('all'), this.points < 1
                    ? say('you have no trade point, which a planet makes with Trade')
                    : say('your trade points move no more')],
                buys ? [this.doubloons / buy, say('your doubloons pay for no more')]
                    : [this.stockFor(trade), say('%s has no more', planetName(this.plan.planet(trade.planet || 0)))],
            ];
            const [most, cause] = bounds.sort((a, b) => a[0] - b[0])[0];
            const done = Math.max(0, Math.min(askedOf(trade), most));
            if (round2(done) < (trade.asked ?? 0.01)) this.cuts.set(trade, cutText(done, buys, cause));
            this.doubloons += done * (buys ? -buy : sell);
            for (const key of ['all', `${trade.kind} ${good}`]) this.tally(key, done);
            if (!buys) this.tally(`${trade.planet} ${good}`, done);
        }
        this.points -= pointsFor(this.tally('all'));
    }

    /** @private @param {PlannedTrade} bid */
    bid(bid) {
        const done = Math.min(askedOf(bid), countDown(this.points));
        if (done < (bid.asked ?? 1)) {
            this.cuts.set(bid, done ? say('Only %s will be bid: you have no more to spare', brief(done))
                : say('None will be bid: you have no more to spare'));
        }
        this.points -= done;
    }

    /** What is left once income and upkeep have come too, by today's people and ships. A debt is negative. */
    balance() {
        const {plan} = this;
        const {tax = 0, mass_cost: massCost = 0} = /** @type {Record<string, number>} */ (rules.upkeep || {});
        return this.doubloons - massCost * sum(plan.groups, group => group.ships * emptyMass(plan.design(group)))
            + sum(plan.owned, ({population, production, free}) =>
                tax * population + (production === 'Finance' ? free * rules.market.finance_yield : 0));
    }

    /** A warning, if the turn will end in debt. */
    debt() {
        const owed = -this.balance();
        return owed > 0.5 ? say('After upkeep your debt will be about %s doubloons, and ships may desert', whole(owed))
            : '';
    }
}

/** @type {(trade: PlannedTrade) => number} */
const askedOf = trade => trade.asked ?? Infinity;

/** Armed enemies in orbit always bomb, so a bombing tells of a blockade. */
const blockadeWarning = (/** @type {Plan} */ plan, /** @type {PlannedTrade} */ {planet}) =>
    planet && report.bombings.some(bombing => bombing.planet === planet && !bombing.wiped)
    && say('%s does no business if the ships that bombed it stay', planetName(plan.planet(planet)));

HOOKS.review.push(plan => {
    if (!tradesOf(plan).some(trade => trade.verdict)) return;
    const {cuts} = new Outlook(plan);
    for (const trade of tradesOf(plan)) {
        const warning = [cuts.get(trade), blockadeWarning(plan, trade)].filter(Boolean).join('. ');
        if (trade.verdict && !trade.verdict.warning) trade.verdict.warning = warning;
    }
});
