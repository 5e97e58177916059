// The time-lapse's page: the map, the slider that plays, the charts and the standings.
import {button, byId, el, fill, fixed, sum, whole} from './dom.js';
import {drawLegend, raceColour} from './map-marks.js';
import {GalaxyMap} from './map.js';
import {watchTheme} from './theme.js';
import {graph} from './timelapse-graph.js';
import {chronicle, flightsAt, lapse, planetsAt, raceName, sceneAt} from './timelapse-history.js';

const slider = /** @type {HTMLInputElement} */ (byId('slider')), pace = /** @type {HTMLSelectElement} */ (byId('pace'));
const lastIndex = lapse.turns.length - 1;

/** `moment` is an index in the list of turns, with a fraction while it plays. */
let moment = 0, followed = 0, frameRequest = 0;

/** @type {(standing: LapseStanding) => number} */
const technology = ([, , , ...levels]) => sum(levels, Number);

byId('waiting').remove();
byId('lapse').hidden = false;

const map = new GalaxyMap(/** @type {HTMLCanvasElement} */ (byId('map')), lapse.size,
    planet => follow(planet ? planetsAt(Math.floor(moment))[planet.number - 1][1] : 0));
const graphs = [
    graph('Population', standing => standing[1], seek),
    graph('Technology: the four levels added up', technology, seek),
    graph('Planets', standing => standing[0], seek),
];
const raceRows = lapse.races.map(([name], i) => {
    const dot = el('span', 'dot'), cells = [0, 1, 2].map(() => el('td', 'number'));
    const toggle = button([dot, name], () => follow(i + 1), 'quiet');
    dot.style.background = raceColour(i);
    return {cells, toggle, row: el('tr', {}, el('td', {}, toggle), cells)};
});

/** The rows keep their order while it plays, so that they can be pressed. */
function showStandings() {
    const {standings} = lapse.turns[Math.floor(moment)];
    raceRows.forEach(({cells, toggle}, i) => {
        [whole(standings[i][0]), whole(standings[i][1]), fixed(technology(standings[i]))]
            .forEach((text, column) => fill(cells[column], text));
        toggle.ariaPressed = String(followed === i + 1);
    });
}

function showTurn() {
    const index = Math.floor(moment), {turn} = lapse.turns[index];
    Object.assign(slider, {value: String(index), ariaValueText: `Turn ${turn}`});
    fill(byId('turn'), `Turn ${turn}`);
    fill(byId('chronicle'), chronicle(index).join(' ') || 'A quiet turn.');
    map.show({...sceneAt(index, followed), flights: flightsAt(index, moment - index, followed)});
    for (const each of graphs) each.show(index, followed);
    showStandings();
    drawKey();
}

function drawKey() {
    /** @type {Mark[]} */
    const marks = ['own', 'empty', 'flight', 'battle', 'bombing', 'wiped'];
    drawLegend(byId('legend'), followed ? ['foreign', ...marks] : marks,
        {own: 'Inhabited', foreign: followed ? raceName(followed) : '', flight: 'Flight'});
}

/** @param {number} race a second time, or with 0, nobody is followed */
function follow(race) {
    followed = race === followed ? 0 : race;
    showTurn();
}

/** @param {number} index */
function seek(index) {
    cancelAnimationFrame(frameRequest);
    frameRequest = 0;
    fill(byId('play'), 'Play');
    moment = Math.max(0, Math.min(lastIndex, index));
    showTurn();
}

/** @param {number} since the time of the last picture */
function play(since) {
    frameRequest = requestAnimationFrame(now => {
        const index = Math.floor(moment);
        // A slow or hidden page skips no turn.
        moment += Math.max(0, Math.min(1, (now - since) / 1000 * Number(pace.value)));
        if (moment >= lastIndex) return seek(lastIndex);
        if (moment >= index + 1) showTurn();
        else map.show({...map.scene, flights: flightsAt(index, moment - index, followed)});
        play(now);
    });
}

fill(byId('race'), lapse.name);
fill(byId('game'), lapse.ended ? 'time-lapse' : 'secret until it ends');
fill(byId('graphs'), graphs.map(({element}) => element));
fill(byId('standings'), lapse.turns[lastIndex].standings.map((standing, i) => ({population: standing[1], i}))
    .sort((a, b) => b.population - a.population).map(({i}) => raceRows[i].row));
slider.max = String(lastIndex);
slider.oninput = () => seek(Number(slider.value));
byId('zoom-in').onclick = () => map.zoom(1.5);
byId('zoom-out').onclick = () => map.zoom(1 / 1.5);
byId('play').onclick = () => {
    if (frameRequest) return seek(Math.floor(moment));
    if (moment === lastIndex) seek(0);
    fill(byId('play'), 'Pause');
    play(performance.now());
};
watchTheme(byId('theme'), () => {
    map.restyle();
    drawKey();
});
showTurn();
