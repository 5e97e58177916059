// The words on the map: each goes below or above its symbol, where that hides nothing of more rank.

const LABEL_CELL = 6, LABEL_HEIGHT = 12, LABELS_MAX = 200;

/**
 * `x` and `y` are the symbol's, and `gap` the way from there to the text. A lower rank is placed first.
 * @typedef {object} Label
 * @property {string} text
 * @property {string} colour
 * @property {string} [note] a second line, left out where there is no room
 * @property {string} [noteColour]
 * @property {number} x
 * @property {number} y
 * @property {number} gap
 * @property {number} rank
 */

export class Labels {
    /**
     * The cells move with the galaxy, so that panning does not make labels flicker.
     * @param {number} left @param {number} top the picture's corner, in pixels from the galaxy's
     * @param {string} ground the colour behind the words
     */
    constructor(left, top, ground) {
        this.ground = ground;
        this.left = left;
        this.top = top;
        /** @type {Label[]} */
        this.waiting = [];
        /** @type {Set<number>} */
        this.taken = new Set();
    }

    /** @param {Label} label */
    add(label) {
        this.waiting.push(label);
    }

    /** @param {number} x @param {number} y @param {number} r */
    keepClear(x, y, r) {
        for (const cell of this.cells(x, y - r + 2, r - 2, 2 * r - 4)) this.taken.add(cell);
    }

    /** @private @param {number} x @param {number} y @param {number} half of the width @param {number} height */
    cells(x, y, half, height) {
        const cell = (/** @type {number} */ pixels) => Math.round(pixels / LABEL_CELL), cells = [];
        for (let column = cell(this.left + x - half); column <= cell(this.left + x + half); column++) {
            for (let row = cell(this.top + y); row < cell(this.top + y + height); row++) cells.push(column * 1e4 + row);
        }
        return cells;
    }

    /** @private @param {Pen} pen @param {string} text @param {string} colour @param {number} x @param {number} y */
    place(pen, text, colour, x, y) {
        const half = text.length * 3.3, cells = this.cells(x, y, half, LABEL_HEIGHT);
        if (cells.some(cell => this.taken.has(cell))) return false;
        for (const cell of cells) this.taken.add(cell);
        Object.assign(pen, {fillStyle: this.ground, globalAlpha: 0.6});
        pen.fillRect(Math.round(x - half), Math.round(y), Math.round(2 * half), LABEL_HEIGHT - 2);
        Object.assign(pen, {fillStyle: colour, globalAlpha: 1});
        pen.fillText(text, Math.round(x), Math.round(y));
        return true;
    }

    /** @param {Pen} pen */
    write(pen) {
        let written = 0;
        Object.assign(pen, {font: '11px system-ui, sans-serif', textAlign: 'center', textBaseline: 'top'});
        for (const {text, colour, note, noteColour, x, y, gap} of this.waiting.sort((a, b) => a.rank - b.rank)) {
            const below = y + gap, above = y - gap - LABEL_HEIGHT - 1;
            const at = [below, above].find(top => this.place(pen, text, colour, x, top));
            if (at === undefined) continue;
            if (note) this.place(pen, note, noteColour || colour, x, at + (at === below ? 1 : -1) * LABEL_HEIGHT);
            if (++written === LABELS_MAX) break;
        }
    }
}
