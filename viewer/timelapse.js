// The time-lapse's page: the map, and the controls that step and play.
import {byId, el, fill, fixed} from './dom.js';
import {labelControl, labelMapControls} from './map-controls.js';
import {drawLegend} from './map-marks.js';
import {GalaxyMap} from './map.js';
import {say, sayAs} from './say.js';
import {watchTheme} from './theme.js';
import {entriesAt} from './timelapse-chronicle.js';
import {homeRaces, lapse, lastIndex, planetsAt, raceName, raceTitle} from './timelapse-history.js';
import {lapsePanel} from './timelapse-panel.js';
import {flightsAt, sceneAt} from './timelapse-scene.js';

const slider = /** @type {HTMLInputElement} */ (byId('slider')), pace = /** @type {HTMLSelectElement} */ (byId('pace'));

/** `moment` is an index in the list of turns, with a fraction while it plays. */
let moment = 0, followed = 0, picked = 0, frameRequest = 0;

byId('lapse').hidden = false;

const map = new GalaxyMap(/** @type {HTMLCanvasElement} */ (byId('map')), lapse.size, planet => {
    picked = planet && planet.number !== picked ? planet.number : 0;
    followed = picked && planetsAt(Math.floor(moment))[picked - 1][1];
    showTurn();
});
const panel = lapsePanel(seek, follow, showTurn);

/** @type {(planet: LapsePlanet) => string} */
function caption([number, owner, size, name]) {
    const founder = homeRaces.get(number);
    return [
        say('Planet %s', name === String(number) ? name : `${number} ${name}`),
        owner ? raceTitle(owner) : sayAs('a planet', 'uninhabited'),
        say('size %s', fixed(size)),
        founder && say('home of %s', raceName(founder)),
    ].filter(Boolean).join(' · ');
}

function showTurn() {
    const index = Math.floor(moment), {turn} = lapse.turns[index], [gravest, ...others] = entriesAt(index, followed);
    slider.value = String(index);
    slider.setAttribute('aria-valuetext', say('Turn %s', turn));
    fill(byId('turn'), say('Turn %s', turn));
    fill(byId('play'), frameRequest ? sayAs('time-lapse', 'Pause') : sayAs('time-lapse', 'Play'));
    byId('back').setAttribute('aria-disabled', String(index === 0));
    byId('forward').setAttribute('aria-disabled', String(index === lastIndex));
    fill(byId('headline'),
        el('span', {}, gravest?.text
        || (followed ? say('A quiet turn for %s.', raceName(followed)) : say('A quiet turn.'))),
        others.length && el('b', {}, sayAs('events', '%s more', others.length)));
    fill(byId('picked'), picked && caption(planetsAt(index)[picked - 1]));
    map.show({...sceneAt(index, followed), flights: flightsAt(index, moment - index, followed)});
    map.mark(map.scene.planets[picked - 1]);
    panel.show(index, followed, Boolean(frameRequest));
    drawKey();
}

function drawKey() {
    /** @type {Mark[]} */
    const marks = ['own', 'home', 'empty', 'flight', 'battle', 'bombing', 'wiped'];
    drawLegend(byId('legend'), followed ? ['foreign', ...marks] : marks,
        {own: sayAs('a planet', 'Inhabited'), foreign: followed ? raceName(followed) : '', flight: say('Flight')});
}

/** @param {number} race a second time, or with 0, nobody is followed */
function follow(race) {
    followed = race === followed ? 0 : race;
    picked = 0;
    showTurn();
}

/** @param {number} index */
function seek(index) {
    cancelAnimationFrame(frameRequest);
    frameRequest = 0;
    moment = Math.max(0, Math.min(lastIndex, index));
    showTurn();
}

/** @type {(turns: number) => void} */
const stepBy = turns => seek(Math.floor(moment) + turns);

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

function playOrPause() {
    if (frameRequest) return stepBy(0);
    if (moment === lastIndex) moment = 0;
    play(performance.now());
    showTurn();
}

/** @type {Record<string, () => void>} */
const LAPSE_KEYS = {
    'ArrowLeft': () => stepBy(-1),
    'ArrowRight': () => stepBy(1),
    ',': () => stepBy(-1),
    '.': () => stepBy(1),
    'Home': () => seek(0),
    'End': () => seek(lastIndex),
    ' ': playOrPause,
};

/**
 * The map keeps its arrows, the choice of speed its keys, and a button the space bar.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
    const action = LAPSE_KEYS[event.key], target = /** @type {Element} */ (event.target);
    if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.matches(event.key === ' ' ? 'select, button, summary' : 'select')) return;
    event.preventDefault();
    action();
}

labelMapControls(say('Map: arrows pan, plus and minus zoom, Enter follows the race in the middle'));
labelControl('back', say('A turn back'), say('A turn back: left arrow or comma'));
labelControl('forward', say('A turn on'), say('A turn on: right arrow or full stop'));
labelControl('slider', say('Turn'), '');
labelControl('pace', say('Speed'), '');
byId('play').title = say('Space bar');
byId('headline').title = say('Open the chronicle');
fill(pace, el('option', {value: '0.7'}, sayAs('time-lapse', 'Slow')),
    el('option', {value: '2', defaultSelected: true}, sayAs('time-lapse', 'Mid')),
    el('option', {value: '8'}, sayAs('time-lapse', 'Fast')));
fill(byId('race'), lapse.name);
fill(byId('game'), lapse.ended ? say('time-lapse') : say('secret until it ends'));
slider.max = String(lastIndex);
slider.oninput = () => seek(Number(slider.value));
byId('zoom-in').onclick = () => map.zoom(1.5);
byId('zoom-out').onclick = () => map.zoom(1 / 1.5);
byId('back').onclick = () => stepBy(-1);
byId('forward').onclick = () => stepBy(1);
byId('play').onclick = playOrPause;
byId('headline').onclick = () => {
    panel.open('Chronicle');
    byId('tabs').scrollIntoView();
};
document.addEventListener('keydown', takeKey);
watchTheme(byId('theme'), () => {
    map.restyle();
    drawKey();
});
panel.open('Standings');
byId('waiting').remove();
