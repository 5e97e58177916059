// Geometry on a square whose opposite edges join.

export const FULL_CIRCLE = 2 * Math.PI;

/** @type {(value: number, period: number) => number} */
export const wrap = (value, period) => value - Math.floor(value / period) * period;

/**
 * The shortest way from one point to another.
 * @type {(size: number, from: Point, to: Point) => Point}
 */
export function offset(size, from, to) {
    const x = to.x - from.x, y = to.y - from.y;
    return {x: x - Math.round(x / size) * size, y: y - Math.round(y / size) * size};
}

/** @type {(size: number, from: Point, to: Point) => number} */
export function distance(size, from, to) {
    const {x, y} = offset(size, from, to);
    return Math.sqrt(x * x + y * y);
}

/**
 * Where a flight is with `left` still to go.
 * @type {(size: number, from: Point, to: Point, left: number) => Point}
 */
export function along(size, from, to, left) {
    const way = offset(size, from, to);
    const share = Math.min(1, left / Math.hypot(way.x, way.y)) || 0;
    return {x: wrap(to.x - way.x * share, size), y: wrap(to.y - way.y * share, size)};
}

/**
 * Takes the angles from `start` to `end` out of a list of arcs.
 * @type {(arcs: number[][], start: number, end: number) => number[][]}
 */
const cutArcs = (arcs, start, end) => arcs
    .flatMap(([from, to]) => [[from, Math.min(to, start)], [Math.max(from, end), to]])
    .filter(([from, to]) => from < to);

/**
 * The edge of a union of equal circles: of each, the arcs that no other covers.
 * @type {(size: number, centres: Point[], radius: number) => (Point & {arcs: number[][]})[]}
 */
export function outline(size, centres, radius) {
    // A wide circle also meets others, and itself, the long way round.
    const shifts = 4 * radius > size ? [0, -size, size] : [0];
    return centres.map(centre => {
        let arcs = radius > size * Math.SQRT1_2 ? [] : [[0, FULL_CIRCLE]];
        for (let i = 0; i < centres.length && arcs.length; i++) {
            const way = offset(size, centre, centres[i]);
            for (const dx of shifts) for (const dy of shifts) {
                const x = way.x + dx, y = way.y + dy, gap = Math.sqrt(x * x + y * y);
                if (gap === 0 || gap >= 2 * radius) continue;
                const half = Math.acos(gap / (2 * radius));
                const start = wrap(Math.atan2(y, x) - half, FULL_CIRCLE), end = start + 2 * half;
                arcs = cutArcs(cutArcs(arcs, start, end), start - FULL_CIRCLE, end - FULL_CIRCLE);
            }
        }
        return {x: centre.x, y: centre.y, arcs};
    }).filter(circle => circle.arcs.length);
}
