// A chart of one measure: a line for each race, and a cursor at the turn shown.
import {el, svg, whole} from './dom.js';
import {say} from './say.js';
import {lapse, markOf, raceName} from './timelapse-history.js';

const GRAPH = {width: 400, height: 132, left: 46, right: 392, top: 8, bottom: 114};

/**
 * A round step that divides a range into at most `parts`.
 * @type {(range: number, parts: number) => number}
 */
function roundStep(range, parts) {
    const power = 10 ** Math.max(0, Math.floor(Math.log10(range / parts)));
    return power * ([1, 2, 5].find(factor => factor * power * parts >= range) || 10);
}

/**
 * @param {string} title
 * @param {(standing: LapseStanding) => number} measure
 * @param {(index: number) => void} seek told of a press on the chart
 */
export function graph(title, measure, seek) {
    const {width, height, left, right, top, bottom} = GRAPH, {turns} = lapse, last = Math.max(1, turns.length - 1);
    const series = lapse.races.map((_, race) => turns.map(({standings}) => measure(standings[race])));
    const highest = Math.max(1, ...series.map(values => Math.max(...values)));
    const step = roundStep(highest, 4), steps = Math.ceil(highest / step), turnStep = roundStep(last, 6);
    const x = (/** @type {number} */ index) => left + (right - left) * index / last;
    const y = (/** @type {number} */ value) => bottom - (bottom - top) * value / (steps * step);
    const lines = series.map((values, race) => svg('polyline',
        {points: values.map((value, index) => `${x(index)},${y(value)}`).join(' '), stroke: markOf(race + 1).colour},
        svg('title', {}, raceName(race + 1))));
    const cursor = svg('path', {class: 'cursor'});
    const picture = svg('svg',
        {'viewBox': `0 0 ${width} ${height}`, 'role': 'img', 'aria-label': say('%s by turn', title)},
        Array.from({length: steps + 1}, (_, i) => [
            svg('path', {class: 'rule', d: `M${left} ${y(i * step)}H${right}`}),
            svg('text', {'x': left - 5, 'y': y(i * step) + 3, 'text-anchor': 'end'}, whole(i * step)),
        ]),
        turns.map(({turn}, index) => turn % turnStep === 0 && svg('text',
            {'x': x(index), 'y': height - 4, 'text-anchor': 'middle'}, String(turn))),
        lines, cursor);

    picture.addEventListener('click', event => {
        const box = picture.getBoundingClientRect();
        seek(Math.round(((event.clientX - box.left) / box.width * width - left) / (right - left) * last));
    });
    return {
        element: el('section', 'graph', el('h2', {}, title), picture),
        /** @param {number} index @param {number} followed */
        show(index, followed) {
            cursor.setAttribute('d', `M${x(index)} ${top}V${bottom}`);
            lines.forEach((line, i) => line.setAttribute('class', !followed ? '' : i + 1 === followed ? 'on' : 'off'));
        },
    };
}
