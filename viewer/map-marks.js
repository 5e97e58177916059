// The map's symbols and their legend. Each has a shape of its own, so colour is never the only cue.
import {el} from './dom.js';
import {say, sayAs} from './say.js';
import {FULL_CIRCLE} from './torus.js';

/**
 * Adds a regular polygon to the path; with `inner` below 1, a star.
 * @type {(pen: Pen, x: number, y: number, r: number, corners: number, turn: number, inner?: number) => void}
 */
function polygon(pen, x, y, r, corners, turn, inner = 1) {
    pen.moveTo(x + r * Math.cos(turn), y + r * Math.sin(turn));
    for (let i = 1; i <= corners; i++) {
        const reach = i % 2 ? r * inner : r, angle = turn + i * FULL_CIRCLE / corners;
        pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
    }
}

/** @typedef {(pen: Pen, x: number, y: number, r: number, heading: number) => void} Shape */

/** @type {(pen: Pen, x: number, y: number, r: number) => void} */
const disc = (pen, x, y, r) => pen.arc(x, y, r, 0, FULL_CIRCLE);

/** @type {Shape} */
function dart(pen, x, y, r, heading) {
    for (const [turn, reach] of [[0, 1.2], [2.5, 1.1], [Math.PI, 0.4], [-2.5, 1.1], [0, 1.2]]) {
        pen.lineTo(x + r * reach * Math.cos(heading + turn), y + r * reach * Math.sin(heading + turn));
    }
}

/** @type {(pen: Pen, x: number, y: number, r: number) => void} */
function cross(pen, x, y, r) {
    for (const side of [-r, r]) {
        pen.moveTo(x - r, y - side);
        pen.lineTo(x + r, y + side);
    }
}

/** @type {Shape} */
function chevrons(pen, x, y, r, heading) {
    for (const step of [-0.5, 0.5]) {
        const tipX = x + (step + 0.5) * r * Math.cos(heading), tipY = y + (step + 0.5) * r * Math.sin(heading);
        pen.moveTo(tipX + 1.2 * r * Math.cos(heading + 2.3), tipY + 1.2 * r * Math.sin(heading + 2.3));
        pen.lineTo(tipX, tipY);
        pen.lineTo(tipX + 1.2 * r * Math.cos(heading - 2.3), tipY + 1.2 * r * Math.sin(heading - 2.3));
    }
}

/** @type {Shape} */
const arrowhead = (pen, x, y, r, heading) => polygon(pen, x, y, 0.8 * r, 3, heading);

/** @type {Shape} */
function pennant(pen, x, y, r) {
    pen.rect(x - 0.6 * r, y - 1.2 * r, 0.3 * r, 2.4 * r);
    polygon(pen, x + 0.1 * r, y - 0.5 * r, 0.9 * r, 3, 0);
}

/** @type {Shape} */
function stack(pen, x, y, r) {
    for (const row of [-1, -0.2, 0.6]) pen.rect(x - r, y + row * r, 2 * r, 0.45 * r);
}

/** How opaque a thing is that is only remembered. */
export const FADED = 0.4;

/** A battle that cost fewer ships is a minor one. */
export const MINOR_BATTLE = 4;

/**
 * A mark is filled, or stroked with a line `width` wide. `dash` is for the line that goes with it.
 * @type {Record<Mark, {name: string, shape?: Shape, width?: number, dash?: number[]}>}
 */
export const MARKS = {
    own: {name: say('Your planet'), shape: disc},
    friend: {name: say('Planet, at peace'),
        shape: (pen, x, y, r) => pen.rect(x - 0.9 * r, y - 0.9 * r, 1.8 * r, 1.8 * r)},
    foreign: {name: say('Planet, at war'), shape: (pen, x, y, r) => polygon(pen, x, y, 1.25 * r, 4, 0)},
    empty: {name: say('Uninhabited'), shape: disc, width: 1.5},
    unknown: {name: say('Out of sight'), shape: (pen, x, y, r) => disc(pen, x, y, Math.min(r, 2.2))},
    home: {name: say('Home world'), shape: (pen, x, y, r) => disc(pen, x, y, 1.25 * r + 2), width: 1.2},
    ships: {name: say('Your ships in orbit'), shape: (pen, x, y, r) => polygon(pen, x, y, r, 3, -Math.PI / 2)},
    peaceful: {name: say('Ships, at peace'),
        shape: (pen, x, y, r) => polygon(pen, x, y, r, 3, Math.PI / 2), width: 1},
    hostile: {name: say('Ships, at war'), shape: (pen, x, y, r) => polygon(pen, x, y, r, 3, Math.PI / 2)},
    remembered: {name: say('As last seen (turn)'), shape: disc},
    flight: {name: say('Flight, arrival turn'), shape: dart, dash: []},
    launch: {name: say('Leaving this turn'), shape: dart, width: 1.5, dash: [6, 4]},
    incoming: {name: say('Incoming group'), shape: chevrons, width: 2, dash: []},
    unidentified: {name: say('Unidentified group'), shape: (pen, x, y, r) => cross(pen, x, y, r / 2), width: 1.2},
    route: {name: say('Route'), shape: arrowhead, dash: [2, 3]},
    itinerary: {name: say('Fleet\'s itinerary'), shape: arrowhead, dash: [10, 3, 2, 3]},
    rally: {name: say('Rally point'), shape: pennant, dash: [12, 6]},
    queue: {name: say('Planet\'s queue'), shape: stack},
    battle: {name: say('Battle'), shape: (pen, x, y, r) => polygon(pen, x, y, r + 4, 16, 0, 0.68), width: 1.5},
    bombing: {name: sayAs('legend', 'Bombed'), shape: (pen, x, y, r) => polygon(pen, x, y, r + 1, 6, 0), width: 2},
    wiped: {name: sayAs('legend', 'Wiped'), shape: (pen, x, y, r) => cross(pen, x, y, 0.8 * r), width: 2},
    range: {name: sayAs('legend', 'Range'), dash: []},
    radar: {name: say('Radar'), dash: [3, 6]},
};

/**
 * The colours that map.css gives an element in its present theme.
 * @type {(element: Element) => Palette}
 */
export function readPalette(element) {
    const style = getComputedStyle(element);
    const keys = [...Object.keys(MARKS), 'space', 'grid', 'star', 'text', 'faint'];
    return /** @type {Palette} */ (Object.fromEntries(keys.map(key => [key, style.getPropertyValue(`--map-${key}`)])));
}

/** @type {(pen: Pen, mark: Mark, colour: string, x: number, y: number, r: number, heading?: number) => void} */
export function drawMark(pen, mark, colour, x, y, r, heading = 0) {
    const {shape, width} = MARKS[mark];
    if (!shape) return;
    pen.beginPath();
    shape(pen, x, y, r, heading);
    if (width) {
        pen.lineWidth = width;
        pen.strokeStyle = colour;
        pen.stroke();
    } else {
        pen.fillStyle = colour;
        pen.fill();
    }
}

/**
 * Fills a list with symbols and their names; to be called again when the theme changes.
 * @type {(list: HTMLElement, marks: Mark[], names?: Partial<Record<Mark, string>>) => void}
 */
export function drawLegend(list, marks, names = {}) {
    const palette = readPalette(list);
    list.classList.add('map-legend');
    list.replaceChildren(...marks.map(mark => {
        const canvas = el('canvas', {width: 3 * 30, height: 3 * 22});
        const item = el('li', {}, el('label', {}, canvas, names[mark] || MARKS[mark].name));
        const pen = /** @type {Pen} */ (canvas.getContext('2d')), {dash} = MARKS[mark];
        pen.scale(3, 3);
        if (dash) {
            pen.setLineDash(dash);
            pen.strokeStyle = palette[mark];
            pen.moveTo(0, 11);
            pen.lineTo(30, 11);
            pen.stroke();
            pen.setLineDash([]);
        }
        pen.globalAlpha = mark === 'remembered' ? FADED : 1;
        // A planet's shape tells the stance, and its colour the race.
        drawMark(pen, mark, palette[mark === 'friend' || mark === 'foreign' ? 'faint' : mark], 15, 11, 6);
        item.dataset.mark = mark;
        return item;
    }));
}

/** Hue, saturation and lightness: unlike each other, and legible in both themes. */
const RACE_COLOURS = [[18, 85, 56], [212, 80, 58], [130, 55, 45], [315, 70, 62], [46, 85, 44], [262, 75, 68],
    [184, 75, 42], [350, 78, 58], [78, 60, 44], [28, 35, 55], [225, 18, 60], [288, 50, 55]];

/** @type {(place: number, alpha?: number) => string} */
export function raceColour(place, alpha = 1) {
    const [hue, saturation, lightness] = RACE_COLOURS[place % RACE_COLOURS.length];
    return `hsla(${hue + 47 * Math.floor(place / RACE_COLOURS.length)}, ${saturation}%, ${lightness}%, ${alpha})`;
}
