// The lists of planets.
import {app} from './app.js';
import {CARGOES, planetName, reader, report} from './data.js';
import {asPlanet, recalledPlanet} from './memory.js';
import {claimFinder, raceSign} from './planet-words.js';
import {productName} from './products.js';
import {say} from './say.js';
import {listOf, plainColumns, seenColumn} from './table.js';
import {tripLegend, tripMeter} from './travel.js';

/** @typedef {Planet & Partial<Dated>} PlanetRow */

const pastPlanets = report.remembered_planets.map(asPlanet);

/** @returns {PlanetRow[]} in sight or remembered */
const knownPlanets = () => [...app.plan.planets.filter(({seen, own}) => seen && !own), ...pastPlanets];

/** @type {Column<Planet>} */
const NAME_COLUMN = {name: say('Planet'), value: row => planetName(app.plan.planet(row.number))};

/** @type {Column<Planet>} */
const OWNER_COLUMN = {name: say('Owner'), value: row => row.owner, show: row => [raceSign(row.owner), row.owner]};

/** @type {(cargoes: Cargo[]) => Column<Planet>[]} */
const stockColumns = cargoes => cargoes.map(cargo => ({name: cargo, value: row => row.stock[cargo] || undefined}));

/** @type {Column<Planet>[]} */
const ECONOMY_COLUMNS = [
    ...plainColumns({[say('Size')]: 'size', [say('Resources')]: 'resources'}),
    {name: say('Population'), value: row => row.population || undefined},
    {name: say('Industry'), value: row => row.industry || undefined},
    {name: say('Makes'), value: row => productName(row.production) || undefined},
    {name: say('Production'), value: row => row.free || undefined},
    ...stockColumns(CARGOES),
];

/**
 * Planets that the reader might fly to, the nearest first. The trip's columns come between `before` and `after`.
 * @type {(name: string, rows: PlanetRow[], before: Column<Planet>[], after: Column<Planet>[]) => List}
 */
function tripList(name, rows, before, after) {
    return {rows, render() {
        const trip = tripMeter(), claimOn = claimFinder();
        /** @type {(row: Planet) => string | number | undefined} */
        const turns = row => (trip(row)?.inRange ? trip(row)?.turns : say('too far'));
        /** @type {Column<Planet>[]} */
        const travel = [
            {name: say('Distance'), value: row => trip(row)?.distance, rising: true},
            {name: say('Turns'), value: turns, order: row => trip(row)?.turns, count: true, rising: true},
        ];
        /** @type {Column<Planet>} */
        const claims = {name: say('Your ships'), rising: true,
            value: row => claimOn(row.number)?.text, order: row => claimOn(row.number)?.turn};
        return listOf({
            name,
            rows: [...rows].sort((a, b) => (trip(a)?.distance || 0) - (trip(b)?.distance || 0)),
            columns: [NAME_COLUMN, ...before, ...reader ? travel : [], ...after, ...reader ? [claims] : [],
                ...seenColumn(rows)],
            pick: row => app.visit(row.number),
            dated: row => row,
            flag: row => claimOn(row.number)?.flag,
        }, tripLegend).render();
    }};
}

/** @type {Record<string, (name: string) => List>} */
export const PLANET_LISTS = {
    'Planets': name => listOf({name, rows: app.plan.owned, pick: row => app.visit(row.number),
        columns: [NAME_COLUMN, ...reader ? [] : [OWNER_COLUMN], ...ECONOMY_COLUMNS]}),
    'Empty planets': name =>
        tripList(name, knownPlanets().filter(({owner}) => !owner), plainColumns({[say('Size')]: 'size'}),
            [...plainColumns({[say('Resources')]: 'resources'}), ...stockColumns(['CAP', 'MAT'])]),
    'Other planets': name => tripList(name, knownPlanets().filter(({owner}) => owner), [OWNER_COLUMN], ECONOMY_COLUMNS),
    'Unexplored': name =>
        tripList(name, app.plan.planets.filter(({seen, number}) => !seen && !recalledPlanet(number)), [], []),
};
