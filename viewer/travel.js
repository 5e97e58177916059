// How far planets are, and how long the flight takes: from the planet and by the ships that the reader has chosen.
import {app, placeName} from './app.js';
import {between, planetName, reader, report, shipsName} from './data.js';
import {el, fixed, greatest, whole} from './dom.js';
import {arrivalTurn, earliestArrival, shipFigures} from './formulas.js';
import {locationOf} from './plan.js';
import {say, sayAs, sayCounted} from './say.js';
import {field, hint, menu} from './widgets.js';

/** @typedef {{key: string, name: string, speed: number}} Flier */

/** Without `from`, each planet is measured from the reader's nearest. `group` is the last one that was opened. */
const yardstick = {from: 0, flier: '', group: 0};

/** @type {(group: Group) => boolean} */
const mayFly = group => Boolean(reader && locationOf(group) && app.plan.travelSpeed(group));

let openedGroup = app.choice.group;
app.addEventListener('choice', () => {
    const {group: number} = app.choice, group = app.plan.group(number || 0);
    if (number !== openedGroup && group && mayFly(group)) {
        Object.assign(yardstick, {from: locationOf(group), flier: 'a group', group: number});
    }
    openedGroup = number;
});

/**
 * New ships of each type, colony ships first and the fastest first; then the group.
 * @returns {Flier[]}
 */
function fliers() {
    const {plan} = app, group = plan.group(yardstick.group), tech = reader?.tech;
    if (!tech) return [];
    const types = [...plan.types.values()].filter(type => type.drive).map(type => ({
        key: type.name,
        name: type.cargo ? say('a new %s, full', type.name) : say('a new %s', type.name),
        speed: shipFigures(type, tech, shipFigures(type, tech).capacity).speed,
        hold: Math.sign(type.cargo),
    })).sort((a, b) => b.hold - a.hold || b.speed - a.speed);
    if (!group || !mayFly(group)) return types;
    const name = group.fleet ? say('fleet %s', group.fleet) : say('group %s (%s)', group.number, shipsName(group));
    return [...types, {key: 'a group', name, speed: plan.travelSpeed(group)}];
}

/** @returns {Flier | undefined} */
function chosenFlier() {
    const all = fliers();
    return all.find(({key}) => key === yardstick.flier) || all[0];
}

/** @type {(distance: number, speed: number) => number} */
const turnsOfFlight = (distance, speed) => arrivalTurn({distance, speed}) - report.turn;

/** @type {(planet: Planet) => Planet | undefined} */
const nearestOwn = planet =>
    (reader && app.plan.owned.length ? greatest(app.plan.owned, own => -between(own, planet)) : undefined);

/**
 * Measures trips by the present choice, each once. A planet that is out of range takes no number of turns.
 * @returns {(planet: Planet) => {from: Planet, distance: number, turns?: number, inRange: boolean} | undefined}
 */
export function tripMeter() {
    const {plan} = app, speed = chosenFlier()?.speed, trips = new Map();
    return planet => {
        if (trips.has(planet.number)) return trips.get(planet.number);
        const from = yardstick.from ? plan.planet(yardstick.from) : nearestOwn(planet);
        if (!from) return undefined;
        const distance = between(from, planet), inRange = plan.reaches(planet);
        const turns = speed && distance && inRange ? turnsOfFlight(distance, speed) : undefined;
        trips.set(planet.number, {from, distance, turns, inRange});
        return trips.get(planet.number);
    };
}

/**
 * A line of text that opens the choice of where trips start and what flies them.
 * @type {(text: string) => Child}
 */
function yardstickChoice(text) {
    const starts = new Set([app.choice.planet, yardstick.from, ...app.plan.owned.map(({number}) => number)]);
    const flier = chosenFlier();
    /** @type {(change: Partial<typeof yardstick>) => void} */
    const choose = change => {
        Object.assign(yardstick, change);
        app.choose();
    };
    const places = [...starts].flatMap(number => (number ? [[String(number), placeName(number)]] : []));
    return el('details', {className: 'yardstick', id: 'yardstick'}, el('summary', {}, text),
        field(sayAs('a planet', 'From'),
            menu('measure-from', [['0', say('Your nearest planet')], ...places], String(yardstick.from),
                from => choose({from: Number(from)}))),
        flier && field(say('Flown by'), menu('measure-by', fliers().map(({key, name}) => [key, name]), flier.key,
            key => choose({flier: key}))));
}

/** @type {(flier: Flier) => string} */
const flierText = ({name, speed}) => say('%s, at speed %s', name, fixed(speed));

/** What the distances and turns in a list mean. */
export function tripLegend() {
    const flier = chosenFlier();
    const distances = yardstick.from ? say('Light years from %s', placeName(yardstick.from))
        : say('Light years from your nearest planet');
    return reader && yardstickChoice(flier ? say('%s; turns for %s', distances, flierText(flier)) : distances);
}

/** @type {(planet: Planet) => Child} */
export function flightFacts(planet) {
    const trip = tripMeter()(planet), flier = chosenFlier(), nearest = nearestOwn(planet);
    /** @type {(from: Planet) => string} */
    const way = from => (from === nearest
        ? say('%s ly from %s, your nearest planet', fixed(between(from, planet)), planetName(from))
        : say('%s ly from %s', fixed(between(from, planet)), planetName(from)));
    const time = trip?.turns && flier
        ? sayCounted(': %s turn for %s', ': %s turns for %s', trip.turns, whole(trip.turns), flierText(flier)) : '';
    return [
        trip?.distance && yardstickChoice(way(trip.from) + time),
        nearest && nearest !== trip?.from && !planet.own && hint(way(nearest)),
    ];
}

/** @type {(pending: Pending, to: Planet) => string} */
export function tripText({from, speed}, to) {
    const distance = between(from, to), way = say('%s ly', fixed(distance));
    if (!app.plan.reaches(to)) return say('%s, out of range', way);
    if (!speed || !distance) return way;
    const turns = turnsOfFlight(distance, speed);
    return `${way}, ${sayCounted('%s turn', '%s turns', turns, whole(turns))}`;
}

/**
 * A report rounds the distance and the speed, which may hide that a group comes a turn sooner.
 * @type {(group: Incoming) => string}
 */
export function arrivalText(group) {
    const [first, likely] = [earliestArrival(group), arrivalTurn(group)];
    if (first === report.turn + 1) return first === likely ? say('Next turn') : say('Next turn or turn %s', likely);
    return first === likely ? sayAs('arrival', 'Turn %s', likely) : say('Turn %s or %s', first, likely);
}
