// Upkeep: the last turn's bill, debt, and what a design will add to it.
import {app} from './app.js';
import {reader, report, rules} from './data.js';
import {DECISION_SOURCES} from './decisions.js';
import {brief, fixed, whole} from './dom.js';
import {SLACK, emptyMass} from './formulas.js';
import {HOOKS} from './hooks.js';
import {Outlook} from './house-market-outlook.js';
import {say, sayCounted} from './say.js';
import {plainColumns, table} from './table.js';
import {figures, hint, section} from './widgets.js';

const [ownBill] = report.upkeep, [ownPurse] = report.market_account;

const billFigures = () => [
    figures([[say('Taxes'), fixed(ownBill.taxes)], [say('Ships cost'), fixed(ownBill.cost)]]),
    figures([ownPurse.debt ? [say('Debt'), fixed(ownPurse.debt)] : [say('Doubloons'), fixed(ownPurse.doubloons)]]),
    ownBill.shortfall && hint(say('Debt has cut your production by %s%%.', brief(ownBill.shortfall))),
];

/**
 * A debt, or one that is at most two turns away and that the order does not avert.
 * @type {(plan: Plan) => Decision[]}
 */
function debtDecisions(plan) {
    const {taxes, cost, ships_lost: deserted, shortfall} = ownBill, {doubloons, debt} = ownPurse, net = cost - taxes;
    const balance = new Outlook(plan).balance();
    if (!debt && (2 * net <= doubloons + SLACK || balance >= net)) return [];
    return [{
        kind: 'debt',
        subject: 0,
        weight: 0,
        title: debt ? say('You owe %s doubloons', fixed(debt))
            : balance < 0 ? say('Debt next turn, at this rate') : say('Debt in 2 turns, at this rate'),
        lines: [
            deserted && sayCounted('%s unpaid ship deserted.', '%s unpaid ships deserted.', deserted, whole(deserted)),
            shortfall && say('Debt has cut your production by %s%%.', brief(shortfall)),
            say('Ships cost %s and taxes brought %s.', fixed(cost), fixed(taxes)),
            debt && balance >= 0 ? say('As things stand, the next turn pays it off.')
                : say('Let a planet make Finance, sell goods, or scrap ships.'),
        ],
        done: debt > 0 && balance >= 0,
        open: () => app.choose({panel: 'Market'}),
    }];
}

const allBills = () => table({name: say('Upkeep'), rows: report.upkeep, columns: [
    ...plainColumns({[say('Race')]: 'race', [say('Taxes')]: 'taxes', [say('Cost')]: 'cost'}),
    {name: say('Deserted'), value: row => row.ships_lost, count: true},
    {name: say('Cut, %%'), value: row => row.shortfall},
]});

DECISION_SOURCES.push(debtDecisions);
HOOKS.turn.push(() => report.upkeep.length && section(say('Upkeep'), reader ? billFigures() : allBills()));
HOOKS.design.push(design =>
    hint(say('Each ship\'s upkeep is %s doubloons a turn.', fixed(rules.upkeep.mass_cost * emptyMass(design)))));
