// The paper map: its two bytes, and what they say of a planet that is out of sight.
import {report, rules} from './data.js';
import {brief} from './dom.js';
import {HOOKS} from './hooks.js';
import {say, sayAs} from './say.js';
import {figures, hint, section} from './widgets.js';

const [paper] = report.paper_map;
const LAST_EMPTY = 0x74, FIRST_RICH = 0xE0;

/** @type {(first: string, position: number) => number} */
function byteAt(first, position) {
    let byte = parseInt(first, 16);
    for (let steps = Math.round(position / paper.cell); steps > 0; steps--) {
        byte = ((byte << 1) & 0xFF) | ((byte ^ (byte >> 1) ^ (byte >> 3) ^ (byte >> 6)) & 1);
    }
    return byte;
}

/** @type {(planet: Planet) => Child} */
function cellFacts({x, y}) {
    const value = byteAt(paper.column_byte, x) ^ byteAt(paper.row_byte, y), rich = value >= FIRST_RICH;
    const {size_step: step, resources, rich_size: richSize, rich_resources: richResources} = rules.paper;
    if (value <= LAST_EMPTY) return hint(say('Its cell is empty on paper, so it is a home world.'));
    return [
        figures([
            [say('Cell'), value.toString(16).toUpperCase()],
            [say('Size'), brief(rich ? richSize : step * (value - LAST_EMPTY))],
            // The lowest set bit is 2 to the number of trailing zeros.
            [say('Resources'), brief(rich ? richResources * (value & -value) : resources)],
        ]),
        hint(say('Unless a home world has taken its place.')),
    ];
}

HOOKS.planet.push(planet => !planet.seen && section(say('By the paper map'), cellFacts(planet)));
HOOKS.turn.push(() => section(say('Paper map'), figures([
    [sayAs('paper map', 'Columns'), paper.column_byte],
    [sayAs('paper map', 'Rows'), paper.row_byte],
    [say('Cells'), `${paper.cells} × ${paper.cells}`, say('%s ly apart', brief(paper.cell))],
])));
