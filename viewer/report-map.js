// The map in the page, with its buttons, its legend and the banner that asks for a destination.
import {app} from './app.js';
import {exact, planetName, reader, report} from './data.js';
import {button, byId, el, fill, greatest} from './dom.js';
import {HOOKS} from './hooks.js';
import {labelControl, labelMapControls} from './map-controls.js';
import {MARKS, drawLegend} from './map-marks.js';
import {raceBadge} from './map-races.js';
import {GalaxyMap} from './map.js';
import {say, sayAs} from './say.js';
import {RACE_MARKS, sceneOf} from './scene.js';
import {offset} from './torus.js';
import {tripText} from './travel.js';

/** From one planet to the next, at the least, when the page opens. */
const ROOMY_PIXELS = 64;

/** More than these come last in the legend, where they do not bury its switches. */
const FEW_RIVALS = 8;

const PLAYERS_MARKS = [
    'friend', 'foreign', 'unknown', 'peaceful', 'hostile', 'remembered', 'incoming', 'unidentified', 'range', 'radar'];

/** @type {Set<Mark>} */
const hiddenMarks = new Set();

/**
 * Shows all the reader's planets or, if that takes more light years than `most`, the strongest one's surroundings.
 * @type {(map: GalaxyMap, most?: number) => void}
 */
function lookAtOwnPlanets(map, most = Infinity) {
    const {owned} = app.plan, {size} = report;
    if (!exact || !owned.length) return map.look({x: size / 2, y: size / 2}, size);
    const home = greatest(owned, planet => planet.industry);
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
    const {pending, planet} = app.choice, to = pending && hovered && app.plan.planet(hovered.number);
    const marked = pending ? pending.from.number : planet;
    map.mark(marked ? map.scene.planets[marked - 1] : undefined, to && hovered);
    byId('prompt').hidden = !pending;
    fill(byId('prompt-text'), pending && (to ? `${planetName(to)}: ${tripText(pending, to)}` : pending.prompt));
}

/** @type {(map: GalaxyMap) => void} */
function showLegend(map) {
    const marks = /** @type {Mark[]} */ (Object.keys(MARKS))
        .filter(mark => mark !== 'home' && (reader || !PLAYERS_MARKS.includes(mark)));
    drawLegend(byId('legend'), marks,
        reader ? {} : {own: sayAs('a planet', 'Inhabited'), ships: say('Ships in orbit')});
    const owners = new Set([...app.plan.planets, ...report.remembered_planets].map(planet => planet.owner));
    const rivals = [...RACE_MARKS].filter(([name]) => name !== report.race && owners.has(name))
        .map(([name, mark]) => el('li', {}, raceBadge(mark), name));
    byId('legend')[rivals.length > FEW_RIVALS ? 'append' : 'prepend'](...rivals);
    // From memories on, each kind of mark can be switched off.
    for (const mark of marks.slice(marks.indexOf(reader ? 'remembered' : 'flight'))) {
        const onchange = () => {
            if (!hiddenMarks.delete(mark)) hiddenMarks.add(mark);
            map.show(sceneOf(app.plan, hiddenMarks));
        };
        byId('legend').querySelector(`[data-mark=${mark}] label`)?.append(
            el('input', {type: 'checkbox', ariaLabel: MARKS[mark].name, checked: !hiddenMarks.has(mark), onchange}));
    }
}

/** Returns what to call when the theme changes. */
export function startMap() {
    const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
    /** @type {GalaxyMap} */
    const map = new GalaxyMap(canvas, report.size, planet => planet && app.pick(planet.number),
        planet => showChoice(map, planet));
    let shown = app.choice.planet;

    map.show(sceneOf(app.plan, hiddenMarks));
    const spacing = report.size / Math.sqrt(report.planet_count);
    lookAtOwnPlanets(map, spacing * Math.min(map.camera.width, map.camera.height) / ROOMY_PIXELS);
    for (const take of HOOKS.map) take(map);
    app.addEventListener('plan', () => map.show(sceneOf(app.plan, hiddenMarks)));
    app.addEventListener('choice', () => {
        const {planet} = app.choice;
        if (planet && planet !== shown) map.reveal(app.plan.planet(planet));
        shown = planet;
        showChoice(map);
    });
    labelMapControls(say('Map: arrows pan, plus and minus zoom, Enter picks the planet in the middle'));
    labelControl('zoom-home', say('Show your planets'));
    byId('zoom-in').onclick = () => map.zoom(1.5);
    byId('zoom-out').onclick = () => map.zoom(1 / 1.5);
    byId('zoom-home').onclick = () => lookAtOwnPlanets(map);
    fill(byId('prompt'), el('span', {id: 'prompt-text'}), button(say('Cancel'), () => app.choose()));
    addEventListener('keydown', event => event.key === 'Escape' && app.choice.pending && app.choose());
    return () => {
        map.restyle();
        showLegend(map);
    };
}
