// Upkeep: the last turn's bill, and what a design will add to it.
import {reader, report, rules} from './data.js';
import {brief, counted, el, whole} from './dom.js';
import {emptyMass} from './formulas.js';
import {HOOKS} from './hooks.js';
import {plainColumns, table} from './table.js';
import {figures, hint, section} from './widgets.js';

function ownBill() {
    const [bill] = report.upkeep, [{doubloons, debt}] = report.market_account;
    return bill && [
        figures([
            ['Taxes', whole(bill.taxes)],
            ['Ships cost', whole(bill.cost)],
            debt ? ['Debt', whole(debt)] : ['Doubloons', whole(doubloons)],
        ]),
        bill.ships_lost && el('p', 'fault', `${counted(bill.ships_lost, 'unpaid ship')} deserted.`),
        bill.shortfall && el('p', 'fault', `Debt has cut your production by ${brief(bill.shortfall)}%.`),
    ];
}

const allBills = () => table({name: 'Upkeep', rows: report.upkeep, columns: [
    ...plainColumns({Race: 'race', Taxes: 'taxes', Cost: 'cost'}),
    {name: 'Deserted', value: row => row.ships_lost, count: true},
    {name: 'Cut, %', value: row => row.shortfall},
]});

HOOKS.turn.push(() => report.upkeep.length && section('Upkeep', reader ? ownBill() : allBills()));
HOOKS.design.push(design =>
    hint(`Each ship's upkeep is ${brief(rules.upkeep.mass_cost * emptyMass(design))} doubloons a turn.`));
