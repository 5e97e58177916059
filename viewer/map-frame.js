// One picture of a scene. The galaxy repeats in every direction, so a thing may show several times.
import {Labels} from './map-labels.js';
import {MARKS, drawMark} from './map-marks.js';
import {say} from './say.js';
import {FULL_CIRCLE, offset, wrap} from './torus.js';

/** @typedef {{size: number, x: number, y: number, scale: number, width: number, height: number}} Camera */

/** With more flights than this in the picture, their tracks would only hide the planets. */
const TRACKS_MAX = 160;

export class Frame {
    /** @param {Pen} pen @param {Camera} camera @param {Palette} palette */
    constructor(pen, camera, palette) {
        this.pen = pen;
        this.camera = camera;
        this.palette = palette;
        this.period = camera.size * camera.scale;
        this.left = camera.x * camera.scale - camera.width / 2;
        this.top = camera.y * camera.scale - camera.height / 2;
        this.magnify = Math.max(0.3, Math.min(1.5, Math.sqrt(camera.scale / 6)));
        /** @type {Map<string, number[]>} */
        this.dots = new Map();
        this.labels = new Labels(this.left, this.top, palette.space);
    }

    /**
     * Visits each place on the screen, or within `reach` pixels of it, at which a point shows.
     * @param {Point} point @param {number} reach @param {(x: number, y: number) => void} visit
     */
    copies(point, reach, visit) {
        const {scale, width, height} = this.camera, {period} = this;
        const firstY = wrap(point.y * scale - this.top + reach, period) - reach;
        for (let x = wrap(point.x * scale - this.left + reach, period) - reach; x < width + reach; x += period) {
            for (let y = firstY; y < height + reach; y += period) visit(x, y);
        }
    }

    /**
     * In pixels.
     * @param {{size?: number}} planet
     */
    radius(planet) {
        return (planet.size === undefined ? 2.6 : 3 + Math.sqrt(Math.min(planet.size, 2500)) / 6.5) * this.magnify;
    }

    /**
     * Draws the path that `trace` makes as a thin line.
     * @param {Mark} mark @param {number} alpha @param {() => void} trace @param {string} [colour]
     */
    line(mark, alpha, trace, colour = this.palette[mark]) {
        const {pen} = this;
        pen.save();
        pen.beginPath();
        trace();
        pen.setLineDash(MARKS[mark].dash || []);
        Object.assign(pen, {lineWidth: 1, strokeStyle: colour, globalAlpha: alpha});
        pen.stroke();
        pen.restore();
    }

    /**
     * For what is too small for a shape. There may be thousands, so they fill whole pixels and are drawn together,
     * under the planets.
     * @param {string} colour @param {number} x @param {number} y @param {number} side
     */
    dot(colour, x, y, side) {
        if (!this.dots.has(colour)) this.dots.set(colour, []);
        this.dots.get(colour)?.push(Math.floor(x), Math.floor(y), side);
    }

    drawDots() {
        for (const [colour, dots] of this.dots) {
            this.pen.fillStyle = colour;
            for (let i = 0; i < dots.length; i += 3) this.pen.fillRect(dots[i], dots[i + 1], dots[i + 2], dots[i + 2]);
        }
    }

    /** Empty space, with a grid whose stronger lines are the galaxy's edges. */
    background() {
        const {pen, camera: {size, scale, width, height}} = this;
        const step = [1, 5, 10, 20, 50, 100, 200, 500].find(years => years * scale >= 70) || size;
        pen.fillStyle = this.palette.space;
        pen.fillRect(0, 0, width, height);
        pen.fillStyle = this.palette.star;
        for (let i = 1; i < width * height / 3000; i++) {
            pen.fillRect(wrap(Math.sin(i) * 1e5, width), wrap(Math.sin(i * i) * 1e5, height), 1, 1);
        }
        pen.fillStyle = this.palette.grid;
        for (let at = 0; at < size; at += step) {
            const thickness = at ? 1 : 3;
            for (let x = wrap(at * scale - this.left, this.period); x < width; x += this.period) {
                pen.fillRect(Math.round(x), 0, thickness, height);
            }
            for (let y = wrap(at * scale - this.top, this.period); y < height; y += this.period) {
                pen.fillRect(0, Math.round(y), width, thickness);
            }
        }
    }

    /** @param {MapZone} zone @param {(Point & {arcs: number[][]})[]} edge */
    zone(zone, edge) {
        const {pen} = this, r = zone.radius * this.camera.scale;
        this.line(zone.kind, 0.8, () => edge.forEach(circle => this.copies(circle, r, (x, y) => {
            for (const [from, to] of circle.arcs) {
                pen.moveTo(x + r * Math.cos(from), y + r * Math.sin(from));
                pen.arc(x, y, r, from, to);
            }
        })));
    }

    /**
     * The shortest way between two points.
     * @param {Mark} mark @param {number} alpha @param {Point} from @param {Point} to @param {string} [colour]
     */
    track(mark, alpha, from, to, colour) {
        const {pen, camera: {size, scale}} = this, way = offset(size, from, to);
        const dx = way.x * scale / 2, dy = way.y * scale / 2, middle = {x: from.x + way.x / 2, y: from.y + way.y / 2};
        this.copies(middle, Math.max(Math.abs(dx), Math.abs(dy)), (x, y) => this.line(mark, alpha, () => {
            pen.moveTo(x - dx, y - dy);
            pen.lineTo(x + dx, y + dy);
        }, colour));
    }

    /** @param {MapRoute[]} routes */
    routes(routes) {
        for (const route of routes) {
            const {kind} = route, colour = this.palette[kind];
            const way = offset(this.camera.size, route, route.to);
            const pixels = Math.hypot(way.x, way.y) * this.camera.scale;
            if (pixels < 24) continue;
            this.track(kind, 0.8, route, route.to);
            this.copies({x: route.x + 0.4 * way.x, y: route.y + 0.4 * way.y}, 10, (x, y) => {
                drawMark(this.pen, 'route', colour, x, y, 5, Math.atan2(way.y, way.x));
                if (route.label && pixels > 110) this.labels.add({text: route.label, x, y, gap: 6, colour, rank: 5});
            });
        }
    }

    /** @param {MapFlight[]} flights */
    flights(flights) {
        const {pen, palette} = this, r = Math.max(3, 5 * this.magnify);
        let shown = 0, tracked = 0;
        for (const flight of flights) {
            this.copies(flight, 0, () => {
                shown++;
                tracked += flight.to && !flight.trackless ? 1 : 0;
            });
        }
        for (const flight of flights) {
            const {kind, to, label} = flight, colour = flight.colour || palette[kind];
            const urgent = kind === 'incoming' || kind === 'launch';
            if (shown > 12 * TRACKS_MAX && !urgent) {
                this.copies(flight, 0, (x, y) => this.dot(colour, x, y, 1));
                continue;
            }
            const way = offset(this.camera.size, flight, to || flight), heading = Math.atan2(way.y, way.x);
            // Ships that have yet to leave are drawn clear of their planet.
            const lead = kind === 'launch' ? Math.min(26, Math.hypot(way.x, way.y) * this.camera.scale / 2) : 0;
            const detailed = !flight.trackless && (urgent || tracked <= TRACKS_MAX);
            if (to && detailed) this.track(kind, urgent ? 0.75 : 0.35, flight, to, colour);
            this.copies(flight, 30, (atX, atY) => {
                const x = atX + lead * Math.cos(heading), y = atY + lead * Math.sin(heading);
                drawMark(pen, kind, colour, x, y, r * (flight.scale || 1), heading);
                if (label && detailed) this.labels.add({text: label, x, y, gap: r + 2, colour, rank: urgent ? 1 : 4});
            });
        }
    }

    /** @param {MapEvent[]} events */
    events(events) {
        for (const event of events) {
            const r = event.minor ? 8 * this.magnify : 2 + 12 * this.magnify;
            this.pen.globalAlpha = event.minor ? 0.45 : 1;
            this.copies(event, 30, (x, y) => drawMark(this.pen, event.kind, this.palette[event.kind], x, y, r));
        }
        this.pen.globalAlpha = 1;
    }

    /**
     * Four arcs round a planet.
     * @param {Point & {size?: number}} planet @param {string} colour
     */
    bracket(planet, colour) {
        const {pen} = this, r = this.radius(planet) + 9;
        Object.assign(pen, {lineWidth: 2, strokeStyle: colour});
        this.copies(planet, r, (x, y) => {
            for (let angle = 0.35; angle < FULL_CIRCLE; angle += Math.PI / 2) {
                pen.beginPath();
                pen.arc(x, y, r, angle, angle + Math.PI / 2 - 0.7);
                pen.stroke();
            }
        });
    }

    /** Dims what lies beyond one whole galaxy, and draws a ruler. */
    finish() {
        const {pen, camera: {scale, width, height}} = this;
        const spareX = Math.max(0, width - this.period) / 2, spareY = Math.max(0, height - this.period) / 2;
        Object.assign(pen, {fillStyle: this.palette.space, globalAlpha: 0.7});
        for (const x of [0, width - spareX]) pen.fillRect(x, 0, spareX, height);
        for (const y of [0, height - spareY]) pen.fillRect(spareX, y, width - 2 * spareX, spareY);
        pen.globalAlpha = 1;

        const years = [1, 2, 5, 10, 20, 50, 100, 200, 500].find(length => length * scale >= 40) || 1000;
        pen.fillRect(width - 18 - years * scale, height - 32, years * scale + 12, 26);
        Object.assign(pen, {fillStyle: this.palette.text, textAlign: 'right'});
        pen.fillRect(width - 12 - years * scale, height - 13, years * scale, 2);
        pen.fillText(say('%s ly', years), width - 12, height - 28);
    }
}
