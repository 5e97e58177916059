// The report in the page, which never changes.
import {byId, sum} from './dom.js';
import {raceColour} from './map-marks.js';
import {sayAs} from './say.js';
import {distance} from './torus.js';

/** @type {PageData} */
export const {address, exact, live, news, report} = JSON.parse(byId('data').textContent || '');
export const {rules} = report;
export const races = new Map(report.races.map(race => [race.name, race]));
export const livingRaces = report.races.filter(race => !race.dead).map(race => race.name);

/** Undefined for the game master. */
export const reader = races.get(report.race);
export const mayOrder = Boolean(reader && !reader.dead && !report.ended && !live?.past);
export const isAway = Boolean(reader) && report.standing_orders.some(({kind}) => kind === 'AWAY');

/** @type {TechName[]} */
export const TECHS = ['drive', 'weapons', 'shields', 'cargo'];

/** @type {(level: (block: TechName) => number) => Tech} */
export const techOf = level => /** @type {Tech} */ (Object.fromEntries(TECHS.map(block => [block, level(block)])));

/** @type {Cargo[]} */
export const CARGOES = ['COL', 'CAP', 'MAT'];

/** @type {RouteCargo[]} */
export const ROUTE_CARGOES = [...CARGOES, 'EMP'];
export const CARGO_NAMES = {
    COL: sayAs('stock', 'Colonists'),
    CAP: sayAs('stock', 'Capital'),
    MAT: sayAs('stock', 'Materials'),
};

// The living come first in a report, so a place in it would change when a race dies.
const alphabet = [...races.keys()].sort();

/** @type {(race: string) => string} */
export const colourOf = race => (race === report.race ? 'var(--map-own)' : raceColour(alphabet.indexOf(race)));

/** @type {(from: Point, to: Point) => number} */
export const between = (from, to) => distance(report.size, from, to);

/** @type {(planet: {number: number, name: string}) => string} */
export const planetName = ({number, name}) => (name && name !== String(number) ? name : `#${number}`);

/** @type {(site: Site) => string} */
export const siteName = ({planet, name}) => planetName({number: planet, name});

/** @type {<Row extends {planet: number}>(rows: Row[], number: number) => Row[]} */
export const atPlanet = (rows, number) => rows.filter(row => row.planet === number);

/** @type {(group: Ships, ships?: number) => string} */
export const shipsName = (group, ships = group.ships) => `${ships} × ${group.type}`;

/** @type {(battle: Battle) => number} */
export const shipsLost = battle => sum(battle.groups, group => group.ships - group.left);
