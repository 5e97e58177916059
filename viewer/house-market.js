// The market's tab: prices, the account, the ledger, and forms for its commands.
import {PANELS, app} from './app.js';
import {CARGOES, livingRaces, mayOrder, planetName, report, rules} from './data.js';
import {brief, button, el, fill, fixed} from './dom.js';
import {HOOKS} from './hooks.js';
import {marketBooks} from './house-market-books.js';
import {WARES, prices, quotaOf, tradesOf} from './house-market-commands.js';
import {Outlook, ownAccount} from './house-market-outlook.js';
import {say, sayAs} from './say.js';
import {removeButton, stepLine} from './step-line.js';
import {works} from './steps.js';
import {plainColumns, table} from './table.js';
import {PANEL_TITLES} from './titles.js';
import {field, figures, hint, menu, section} from './widgets.js';
import {lineOf} from './words.js';

/**
 * What the forms hold, by the ids of their fields.
 * @type {Record<string, string>}
 */
const form = {good: 'MAT', amount: '10', bid: '1'};

/** @type {(id: string, label: string, placeholder: string, changed?: () => void) => HTMLElement} */
function formInput(id, label, placeholder, changed = () => {}) {
    const input = el('input', {id, placeholder, inputMode: 'decimal', value: form[id] || '', oninput() {
        form[id] = input.value.trim();
        changed();
    }});
    return field(label, input);
}

/** @type {(id: string, label: string, options: string[][]) => HTMLElement} */
function formMenu(id, label, options) {
    if (!options.some(([key]) => key === form[id])) form[id] = options[0][0];
    return field(label, menu(id, options, form[id], value => {
        form[id] = value;
        app.choose();
    }));
}

/**
 * What a purchase or a sale would do, against having none for that planet and good.
 * @type {(head: string, amount: string) => string}
 */
function tradePreview(head, amount) {
    const {order, added: [verdict]} = app.trying(`${head} ${lineOf([amount])}`);
    if (!works(verdict)) return `${verdict.text}.`;
    const then = new Outlook(order.plan), gain = then.doubloons - new Outlook(app.trying(head).order.plan).doubloons;
    const effect = gain < 0 ? say('costs %s doubloons. ', brief(-gain))
        : gain ? say('earns %s doubloons. ', brief(gain)) : '';
    return effect + [verdict.warning, gain < 0 && then.debt()].flatMap(text => (text ? `${text}.` : [])).join(' ');
}

function tradeForm() {
    const planets = app.plan.owned.map(planet => [`${planet.number}`, planetName(planet)]), estimate = el('div');
    const menus = [formMenu('planet', sayAs('a planet', 'At'), planets),
        formMenu('good', sayAs('ware', 'Good'), CARGOES.map(good => [good]))];
    const stock = app.plan.planet(Number(form.planet)).stock[prices[form.good].good];
    const head = (/** @type {string} */ letter) => `${letter} #${form.planet} ${form.good}`;
    const amount = () => form.amount || 'max';
    /** @type {(letter: string) => () => void} */
    const trade = letter => () => app.order(`${head(letter)} ${lineOf([amount()])}`, new RegExp(`^${head(letter)}`));
    const update = () => fill(estimate, hint(say('%s in stock.', brief(stock))),
        hint(say('Buying: '), tradePreview(head('I'), amount())),
        hint(say('Selling: '), tradePreview(head('E'), amount())));

    update();
    return [
        el('div', 'parts', menus, formInput('amount', say('Amount'), 'max', update)),
        estimate,
        el('div', 'actions', button(say('Buy'), trade('I'), 'primary'), button(say('Sell'), trade('E'), 'primary')),
    ];
}

/** @type {(side: string, ware: string) => string} */
const sideLabel = (side, ware) =>
    (side === 'Give' ? sayAs('a ware', 'Give %s', ware) : sayAs('a ware', 'Get %s', ware));

function dealForm() {
    const partners = livingRaces.filter(name => name !== report.race).map(name => [name]);
    /** @type {(side: string) => string[]} */
    const terms = side => WARES.filter(ware => /[^0.,]/.test(form[`${side}-${ware}`] || ''))
        .flatMap(ware => [form[`${side}-${ware}`], ware]);
    const offer = button(say('Offer'), () => app.order(
        lineOf(['=', form.partner, `#${form.planet}`, ...terms('Give'), 'FOR', ...terms('Get')]),
        new RegExp(`^= ${form.partner} `)));
    const update = () => Object.assign(offer, {id: 'offer', disabled: !terms('Give').length && !terms('Get').length});

    update();
    return partners.length && [
        formMenu('partner', say('Partner'), partners),
        ['Give', 'Get'].map(side => el('div', 'parts', WARES.map(ware =>
            formInput(`${side}-${ware}`, sideLabel(side, ware.replace('DOUBLOONS', '$')), '0', update)))),
        hint(say('Goods leave from and arrive at the planet chosen above. Both must be at peace and order it this '
            + 'turn.')),
        offer,
    ];
}

/** The market's steps, and what all its orders leave. */
function runningTotal() {
    const {plan, current} = app, outlook = new Outlook(plan), debt = outlook.debt();
    const isTrade = (/** @type {Verdict} */ {step}) => /^[IE$=]/.test(step.letter);
    return [
        current.sent.flat().filter(isTrade).map(verdict => stepLine(verdict, el('span', 'tag', say('sent')))),
        current.draft.filter(isTrade).map(verdict => stepLine(verdict, removeButton(verdict))),
        tradesOf(plan).length && el('div', {id: 'total'}, figures([
            [outlook.doubloons < 0 ? say('Debt left') : say('Doubloons left'), fixed(Math.abs(outlook.doubloons))],
            [say('Trade points left'), fixed(outlook.points)],
        ])),
        debt && el('p', 'warning', `${debt}.`),
    ];
}

function renderMarket() {
    const account = ownAccount, [pool] = report.market_pool, trades = mayOrder && app.plan.owned.length;
    return [
        account && figures([
            account.debt ? [say('Debt'), fixed(account.debt), sayAs('under an amount', 'doubloons')]
                : [say('Doubloons'), fixed(account.doubloons)],
            [say('Trade points'), fixed(account.points), say('each moves %s', brief(rules.market.point_units))],
            [say('Last pool'), fixed(pool?.pool || 0)],
        ]),
        table({name: say('Prices'), rows: report.market_prices, columns: [
            ...plainColumns({[sayAs('ware', 'Good')]: 'good', [say('You pay')]: 'buy', [say('You get')]: 'sell'}),
            {name: say('Most a turn'), value: row => quotaOf(row.good), count: true},
        ]}),
        trades && section(say('Buy and sell'), tradeForm()),
        trades && section(say('In this order'), runningTotal()),
        trades && section(say('The pool'), el('div', 'actions', formInput('bid', say('Trade points'), 'max'),
            button(say('Bid for the pool'), () => app.order(`$ ${form.bid || 'max'}`, /^\$ /)))),
        trades && section(say('A deal'), dealForm()),
        marketBooks(),
    ];
}

HOOKS.mailing.push(() => new Outlook(app.plan).debt());
HOOKS.planet.push(planet => mayOrder && planet.own && section(say('Market'), button(say('Trade here'), () => {
    form.planet = String(planet.number);
    app.choose({panel: 'Market'});
})));

PANEL_TITLES.Market = sayAs('tab', 'Market');
PANELS.push({
    name: 'Market',
    place: 7,
    icon: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2 0 0 0 6 0zM19 7l-3 7a3 2 0 0 0 6 0z',
    tall: true,
    render: renderMarket,
});
