// The report's tables.
import {productName} from './commands-race.js';
import {CARGOES, ROUTE_CARGOES, TECHS, arrivalTurn, planetName, reader, report} from './data.js';
import {PANELS, desk} from './desk.js';
import {button, capitalised, el, groupBy, sum} from './dom.js';
import {HOOKS} from './hooks.js';
import {openInDesigner} from './panel-designer.js';
import {locationOf} from './plan.js';
import {emptyMass} from './ships.js';
import {table} from './table.js';
import {STATE_NAMES} from './words.js';

/** @type {(number?: number) => string | undefined} */
const placeName = number => (number ? planetName(desk.plan.planet(number)) : undefined);

/** @type {(block: TechName) => Column<Tech>} */
const shareColumn = block => ({name: capitalised(block), value: row => row[block] || undefined});

/** @type {(block: TechName) => Column<Ships>} */
const levelColumn = block => ({name: block[0].toUpperCase(), value: row => row.tech[block] || undefined});

/** @type {(cargo: Cargo) => Column<Planet>} */
const stockColumn = cargo => ({name: cargo, value: row => row.stock[cargo] || undefined});

/** @type {(cargo: RouteCargo) => Column<Planet>} */
const routeColumn = cargo => ({name: cargo, value: row => placeName(row.routes[cargo])});

/** @type {(withRace: boolean) => Column<Ships>[]} */
const shipColumns = withRace => [
    ...withRace ? [{name: 'Race', value: (/** @type {Ships} */ row) => row.race}] : [],
    {name: 'Ships', value: row => row.ships, count: true},
    {name: 'Type', value: row => row.type},
];

/** @type {() => Column<Ships>[]} */
const loadColumns = () => [
    {name: 'Cargo', value: row => row.cargo},
    {name: 'Load', value: row => row.load * row.ships || undefined},
    {name: 'Mass', value: row => desk.plan.figures(row).mass},
    ...TECHS.map(levelColumn),
    ...HOOKS.ships,
];

/** @type {<Row>(options: TableOptions<Row>) => {rows: Row[], render: () => Child}} */
const listOf = options => ({rows: options.rows, render: () => table({...options, search: true})});

/** @type {(name: string, rows: Planet[], withOwner: boolean) => ReturnType<typeof listOf>} */
const planetList = (name, rows, withOwner) => listOf({name, rows, pick: row => desk.visit(row.number), columns: [
    {name: 'Planet', value: planetName},
    ...withOwner ? [{name: 'Owner', value: (/** @type {Planet} */ row) => row.owner}] : [],
    {name: 'Size', value: row => row.size},
    {name: 'Resources', value: row => row.resources},
    {name: 'Population', value: row => row.population || undefined},
    {name: 'Industry', value: row => row.industry || undefined},
    {name: 'Makes', value: row => productName(row.production) || undefined},
    {name: 'Production', value: row => row.free || undefined},
    ...CARGOES.map(stockColumn),
]});

const ownFleets = () =>
    [...groupBy(desk.plan.groups.filter(group => group.fleet), group => `${group.race} ${group.fleet}`).values()];
const knownTypes = () => [...desk.plan.types.values(), ...report.foreign_types];

/** @type {(group: Group) => void} */
const visitGroup = group => desk.visit(locationOf(group) || group.planet, group.number);

/**
 * By name. Only the open one is made into a table.
 * @type {Record<string, (name: string) => {rows: unknown[], render: () => Child}>}
 */
const LISTS = {
    'Planets': name => planetList(name, desk.plan.owned, !reader),
    'Other planets': name => planetList(name,
        desk.plan.planets.filter(({seen, owner}) => seen && (reader ? owner !== report.race : !owner)), true),
    'Groups': name => listOf({name, rows: desk.plan.groups, pick: visitGroup, columns: [
        {name: 'Group', value: row => row.number, count: true},
        ...shipColumns(!reader),
        {name: 'State', value: row => STATE_NAMES[row.state]},
        {name: 'At or to', value: row => placeName(row.planet)},
        {name: 'Arrives', value: row => row.from && desk.plan.arrival(row), count: true},
        {name: 'Speed', value: row => (row.state === 'In_Space' ? row.speed : desk.plan.figures(row).speed)},
        {name: 'Fleet', value: row => row.fleet},
        ...loadColumns(),
    ]}),
    'Other groups': name => listOf({name, rows: report.foreign_groups, pick: row => desk.visit(row.planet), columns: [
        ...shipColumns(true),
        {name: 'At', value: row => placeName(row.planet)},
        {name: 'Speed', value: row => row.speed},
        ...loadColumns(),
    ]}),
    'Fleets': name => listOf({
        name,
        rows: ownFleets(),
        pick: ([first]) => visitGroup(first),
        columns: [
            {name: 'Fleet', value: ([first]) => (reader ? first.fleet : `${first.race} ${first.fleet}`)},
            {name: 'Groups', value: groups => groups.length, count: true},
            {name: 'Ships', value: groups => sum(groups, group => group.ships), count: true},
            {name: 'State', value: ([first]) => STATE_NAMES[first.state]},
            {name: 'At or to', value: ([first]) => placeName(first.planet)},
            {name: 'Arrives', value: ([first]) => first.from && desk.plan.arrival(first), count: true},
            {name: 'Speed', value: ([first]) => desk.plan.pace(first)},
        ],
    }),
    'Incoming': name => listOf({name, rows: report.incoming_groups, pick: row => desk.visit(row.planet), columns: [
        {name: 'To', value: row => placeName(row.planet)},
        {name: 'From', value: row => placeName(row.from)},
        {name: 'Arrives', value: row => arrivalTurn(row.distance, row.speed), count: true},
        {name: 'Mass', value: row => row.mass},
        {name: 'Distance', value: row => row.distance},
        {name: 'Speed', value: row => row.speed},
    ]}),
    'Types': name => listOf({name, rows: knownTypes(), pick: openInDesigner, columns: [
        {name: 'Type', value: row => row.name},
        {name: 'Race', value: row => row.race},
        {name: 'Drive', value: row => row.drive},
        {name: 'Guns', value: row => row.guns, count: true},
        {name: 'Weapons', value: row => row.weapons},
        {name: 'Shields', value: row => row.shields},
        {name: 'Hold', value: row => row.cargo},
        {name: 'Mass', value: emptyMass},
    ]}),
    'Routes': name => listOf({
        name,
        rows: desk.plan.owned.filter(planet => Object.values(planet.routes).some(Boolean)),
        pick: row => desk.visit(row.number),
        columns: [
            {name: 'From', value: planetName},
            ...ROUTE_CARGOES.map(routeColumn),
        ],
    }),
    'Sciences': name => listOf({name, rows: [...desk.plan.sciences, ...report.foreign_sciences], columns: [
        {name: 'Science', value: row => row.name},
        {name: 'Race', value: row => row.race},
        ...TECHS.map(shareColumn),
    ]}),
};

let openList = 'Planets';

/** @type {(list: {name: string, rows: unknown[]}) => HTMLElement} */
function listChip({name, rows}) {
    const chip = button([name, el('small', {}, ` ${rows.length}`)], () => {
        openList = name;
        desk.choose();
    });
    return Object.assign(chip, {id: `list-${name.replace(' ', '-')}`, ariaPressed: String(name === openList)});
}

PANELS.push({
    name: 'Lists',
    icon: 'M4 5h16v14H4zM4 10h16M4 14.5h16M10 10v9',
    wide: true,
    render() {
        const lists = Object.entries(LISTS).map(([name, make]) => ({name, ...make(name)}))
            .filter(({name, rows}) => rows.length || name === openList);
        return [el('div', 'chips', lists.map(listChip)), lists.find(({name}) => name === openList)?.render()];
    },
});
