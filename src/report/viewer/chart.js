// The map in the page, with its buttons, its legend and the banner that asks for a destination.
import {arrivalTurn, between, exact, planetName, reader, report} from './data.js';
import {desk} from './desk.js';
import {brief, button, byId, el, fill} from './dom.js';
import {MARKS, drawLegend} from './map-marks.js';
import {GalaxyMap} from './map.js';
import {sceneOf} from './scene.js';
import {offset} from './torus.js';

/** @type {(aim: Aim, to: Planet) => string} */
export function tripText({from, speed}, to) {
    if (!desk.plan.reaches(to)) return 'out of range';
    return `${brief(between(from, to))} ly${speed ? `, turn ${arrivalTurn(between(from, to), speed)}` : ''}`;
}

/** @type {(map: GalaxyMap) => void} */
function lookAtRealm(map) {
    const {owned} = desk.plan, {size} = report;
    if (!exact || !owned.length) return map.look({x: size / 2, y: size / 2}, size);
    const home = owned.reduce((best, planet) => (planet.industry > best.industry ? planet : best));
    const ways = owned.map(planet => offset(size, home, planet));
    const [[left, right], [top, bottom]] = [ways.map(way => way.x), ways.map(way => way.y)]
        .map(values => [Math.min(...values), Math.max(...values)]);
    const margin = Math.min(2 * exact.range, 80) * Math.min(1, map.camera.height / 700);
    map.look({x: home.x + (left + right) / 2, y: home.y + (top + bottom) / 2},
        Math.max(right - left, bottom - top) * 1.1 + margin);
}

/** @type {(map: GalaxyMap, hovered?: MapPlanet) => void} */
function showChoice(map, hovered) {
    const {aim, planet} = desk.choice, to = aim && hovered && desk.plan.planet(hovered.number);
    map.mark(planet ? map.scene.planets[planet - 1] : undefined, to && hovered);
    byId('aim').hidden = !aim;
    byId('aim-text').textContent = aim && to ? `${planetName(to)}: ${tripText(aim, to)}` : aim?.prompt || '';
}

/** Returns what to call when the theme changes. */
export function startChart() {
    const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
    /** @type {GalaxyMap} */
    const map = new GalaxyMap(canvas, report.size, planet => planet && desk.pick(planet.number),
        planet => showChoice(map, planet));
    const marks = /** @type {Mark[]} */ (Object.keys(MARKS));
    const forPlayers = ['friend', 'foreign', 'unknown', 'visitors', 'incoming', 'stranger', 'range', 'radar'];
    let shown = desk.choice.planet;

    map.show(sceneOf(desk.plan));
    lookAtRealm(map);
    desk.addEventListener('plan', () => map.show(sceneOf(desk.plan)));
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
        drawLegend(byId('legend'), marks.filter(mark => reader || !forPlayers.includes(mark)),
            reader ? {} : {own: 'Inhabited', ships: 'Ships in orbit'});
    };
}
