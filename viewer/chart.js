// The map in the page, with its buttons, its legend and the banner that asks for a destination.
import {arrivalTurn, between, exact, planetName, reader, report} from './data.js';
import {desk} from './desk.js';
import {brief, button, byId, el, fill} from './dom.js';
import {MARKS, drawLegend} from './map-marks.js';
import {GalaxyMap} from './map.js';
import {sceneOf} from './scene.js';
import {offset} from './torus.js';

/** From one planet to the next, at the least, when the page opens. */
const ROOMY_PIXELS = 64;

const PLAYERS_MARKS = ['friend', 'foreign', 'unknown', 'guests', 'visitors', 'incoming', 'stranger', 'range', 'radar'];

/** @type {Set<Mark>} */
const hiddenMarks = new Set();

/** @type {(aim: Aim, to: Planet) => string} */
export function tripText({from, speed}, to) {
    if (!desk.plan.reaches(to)) return 'out of range';
    return `${brief(between(from, to))} ly${speed ? `, turn ${arrivalTurn(between(from, to), speed)}` : ''}`;
}

/**
 * Shows all the reader's planets or, if that takes more light years than `most`, the strongest one's surroundings.
 * @type {(map: GalaxyMap, most?: number) => void}
 */
function lookAtRealm(map, most = Infinity) {
    const {owned} = desk.plan, {size} = report;
    if (!exact || !owned.length) return map.look({x: size / 2, y: size / 2}, size);
    const home = owned.reduce((best, planet) => (planet.industry > best.industry ? planet : best));
    const ways = owned.map(planet => offset(size, home, planet));
    const [[left, right], [top, bottom]] = [ways.map(way => way.x), ways.map(way => way.y)]
        .map(values => [Math.min(...values), Math.max(...values)]);
    const margin = Math.min(2 * exact.range, 80) * Math.min(1, map.camera.height / 700);
    const extent = 1.1 * Math.max(right - left, bottom - top);
    const centre = extent > most ? home : {x: home.x + (left + right) / 2, y: home.y + (top + bottom) / 2};
    map.look(centre, Math.min(extent + margin, most));
}

/** @type {(map: GalaxyMap, hovered?: MapPlanet) => void} */
function showChoice(map, hovered) {
    const {aim, planet} = desk.choice, to = aim && hovered && desk.plan.planet(hovered.number);
    map.mark(planet ? map.scene.planets[planet - 1] : undefined, to && hovered);
    byId('aim').hidden = !aim;
    byId('aim-text').textContent = aim && to ? `${planetName(to)}: ${tripText(aim, to)}` : aim?.prompt || '';
}

/** @type {(map: GalaxyMap) => void} */
function showLegend(map) {
    const marks = /** @type {Mark[]} */ (Object.keys(MARKS)).filter(mark => reader || !PLAYERS_MARKS.includes(mark));
    drawLegend(byId('legend'), marks, reader ? {} : {own: 'Inhabited', ships: 'Ships in orbit'});
    // From flights on, each kind of mark can be switched off.
    for (const mark of marks.slice(marks.indexOf('flight'))) {
        const onchange = () => {
            if (!hiddenMarks.delete(mark)) hiddenMarks.add(mark);
            map.show(sceneOf(desk.plan, hiddenMarks));
        };
        byId('legend').querySelector(`[data-mark=${mark}]`)?.append(
            el('input', {type: 'checkbox', ariaLabel: MARKS[mark].name, checked: !hiddenMarks.has(mark), onchange}));
    }
}

/** Returns what to call when the theme changes. */
export function startChart() {
    const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
    /** @type {GalaxyMap} */
    const map = new GalaxyMap(canvas, report.size, planet => planet && desk.pick(planet.number),
        planet => showChoice(map, planet));
    let shown = desk.choice.planet;

    map.show(sceneOf(desk.plan, hiddenMarks));
    const spacing = report.size / Math.sqrt(report.planet_count);
    lookAtRealm(map, spacing * Math.min(map.camera.width, map.camera.height) / ROOMY_PIXELS);
    desk.addEventListener('plan', () => map.show(sceneOf(desk.plan, hiddenMarks)));
    desk.addEventListener('choice', () => {
        if (desk.choice.planet !== shown) map.reveal(desk.plan.planet(shown = desk.choice.planet || 1));
        showChoice(map);
    });
    byId('zoom-in').onclick = () => map.zoom(1.5);
    byId('zoom-out').onclick = () => map.zoom(1 / 1.5);
    byId('zoom-home').onclick = () => lookAtRealm(map);
    fill(byId('aim'), el('span', {id: 'aim-text'}), button('Cancel', () => desk.choose()));
    addEventListener('keydown', event => event.key === 'Escape' && desk.choice.aim && desk.choose());
    return () => {
        map.restyle();
        showLegend(map);
    };
}
