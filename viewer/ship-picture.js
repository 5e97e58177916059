// A sketch of a design: each block's area follows its share of the mass.
import {TECHS} from './data.js';
import {svg} from './dom.js';
import {blockMass, emptyMass} from './formulas.js';

const GUNS_DRAWN = 9;

/** @type {(design: Design) => SVGElement} */
export function shipPicture(design) {
    const [drive, weapons, shields, hold] = TECHS.map(block => Math.sqrt(blockMass(design, block) / emptyMass(design)));
    const length = 36 + 90 * hold + 50 * weapons, stern = 150 - length / 2, bow = stern + length;
    const guns = Math.min(design.guns, GUNS_DRAWN), wing = 12 + 20 * weapons;
    const barrel = 2 + 6 * weapons / Math.sqrt(guns), jet = 13 * drive;
    /** @type {(name: string, x: number, y: number, width: number, height: number) => SVGElement} */
    const box = (name, x, y, width, height) => svg('rect', {class: name, x, y: y - height / 2, width, height, rx: 2});
    /** @type {(name: string, d: string) => SVGElement} */
    const shape = (name, d) => svg('path', {class: name, d});

    return svg('svg', {'class': 'ship', 'viewBox': '0 -46 320 92', 'aria-hidden': 'true'},
        shields && svg('ellipse',
            {'class': 'shields', 'cx': 156, 'rx': length / 2 + 52, 'ry': 41, 'stroke-width': 7 * shields}),
        drive && shape('flame', `M${stern - 22 * drive} ${-jet}l${-5 * jet} ${jet}l${5 * jet} ${jet}z`),
        drive && box('drive', stern - 24 * drive, 0, 24 * drive + 2, 8 + 26 * drive),
        Array.from({length: guns}, (_, i) =>
            box('weapons', bow - 20, guns > 1 ? (2 * i / (guns - 1) - 1) * (wing - 3) : 0, 30 + 26 * weapons, barrel)),
        guns > 1 && shape('hull', `M${bow - 44} 0l16 ${-wing}h16v${2 * wing}h-16z`),
        shape('hull', `M${stern} -11H${bow - 8}q24 4 32 11q-8 7-32 11H${stern}z`),
        hold && box('hold', stern + 8, 0, 84 * hold, 14 + 34 * hold));
}
