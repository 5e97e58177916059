// The report in the page, which never changes.
import {byId} from './dom.js';
import {raceColour} from './map-marks.js';
import {distance} from './torus.js';

export const {address, exact, report} = /** @type {PageData} */ (JSON.parse(byId('data').textContent || ''));
export const {rules} = report;
export const races = new Map(report.races.map(race => [race.name, race]));

/** Undefined for the game master. */
export const reader = races.get(report.race);
export const mayOrder = Boolean(reader && !reader.dead && !report.ended);

/** Comparisons that decide a count or a range allow this much, as on the server. */
export const SLACK = 1e-9;

/** @type {TechName[]} */
export const TECHS = ['drive', 'weapons', 'shields', 'cargo'];

/** @type {Cargo[]} */
export const CARGOES = ['COL', 'CAP', 'MAT'];

/** @type {RouteCargo[]} */
export const ROUTE_CARGOES = [...CARGOES, 'EMP'];
export const CARGO_NAMES = {COL: 'Colonists', CAP: 'Capital', MAT: 'Materials', EMP: 'Empty ships'};

// The living come first in a report, so a place in it would change when a race dies.
const alphabet = [...races.keys()].sort();

/** @type {(race: string) => string} */
export const colourOf = race => (race === report.race ? 'var(--map-own)' : raceColour(alphabet.indexOf(race)));

/** @type {(from: Point, to: Point) => number} */
export const between = (from, to) => distance(report.size, from, to);

/** @type {(way: number, speed: number) => number} */
export const arrivalTurn = (way, speed) => report.turn + Math.max(1, Math.ceil((way - SLACK) / Math.max(speed, SLACK)));

/** @type {(planet: {number: number, name: string}) => string} */
export const planetName = ({number, name}) => (name && name !== String(number) ? name : `#${number}`);
