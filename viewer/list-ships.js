// The lists of groups, fleets and ship types.
import {app, placeName} from './app.js';
import {TECHS, reader, report} from './data.js';
import {groupBy, sum} from './dom.js';
import {arrivalTurn, emptyMass} from './formulas.js';
import {techText} from './group-card.js';
import {HOOKS} from './hooks.js';
import {openInDesigner} from './panel-designer.js';
import {cardPlanetOf} from './plan.js';
import {raceSign} from './planet-words.js';
import {listOf, plainColumns, seenColumn} from './table.js';
import {hint} from './widgets.js';
import {STATE_NAMES} from './words.js';

/** Reports give a launched group at least this far to go. */
const LEAST_DISTANCE = 0.01;

/** @type {Column<{race: string}>} */
const RACE_COLUMN = {name: 'Race', value: row => row.race, show: row => [raceSign(row.race), row.race]};

/** @type {Column<Ships>[]} */
const SHIP_COLUMNS = [{name: 'Ships', value: row => row.ships, count: true}, {name: 'Type', value: row => row.type}];

/** @type {<Row extends Ships>(massOf: (row: Row) => number) => Column<Row>[]} */
const loadColumns = massOf => [
    {name: 'Cargo', value: row => row.cargo},
    {name: 'Load', value: row => (row.cargo ? row.load : undefined)},
    {name: 'Mass', value: massOf},
    ...TECHS.map(block =>
        ({name: block[0].toUpperCase(), value: (/** @type {Ships} */ row) => row.tech[block] || undefined})),
    ...HOOKS.ships,
];

const unitsHint = () => hint('Load and mass are of one ship. D, W, S and C are its levels of technology.');

/**
 * The order may change the reader's groups. The game master's page has only the report's rounded figures.
 * @type {(group: Group) => {speed: number, mass: number}}
 */
function motionOf(group) {
    const {speed, mass} = reader ? app.plan.figures(group) : group;
    return {speed: group.state === 'In_Space' ? group.speed : speed, mass};
}

/** @type {<Row>(groupOf: (row: Row) => Group) => Column<Row>[]} */
const courseColumns = groupOf => /** @type {Column<Group>[]} */ ([
    {name: 'State', value: group => STATE_NAMES[group.state]},
    {name: 'At or to', value: group => placeName(group.planet)},
    {name: 'Arrives', value: group => group.from && app.plan.arrival(group), count: true, rising: true},
    {name: 'Distance', value: group => group.from && Math.max(LEAST_DISTANCE, group.distance), rising: true},
]).map(({name, value, count, rising}) => ({name, count, rising, value: row => value(groupOf(row))}));

const ownFleets = () =>
    [...groupBy(app.plan.groups.filter(group => group.fleet), group => `${group.race} ${group.fleet}`).values()];

/** @type {(group: Group) => void} */
const visitGroup = group => app.visit(cardPlanetOf(group), group.number);

/** @type {(ForeignGroup & {turn?: number})[]} */
const strangers = [...report.foreign_groups, ...report.remembered_groups];

/** @type {(name: string) => List} */
function typeList(name) {
    /** @type {(ShipType & {turn?: number, tech?: Tech})[]} */
    const rows = [...app.plan.types.values(), ...report.foreign_types, ...report.remembered_types];
    /** @type {Column<{tech?: Tech}>} */
    const levels = {name: 'Highest levels', value: row => row.tech && techText(row.tech)};
    return listOf({name, rows, pick: openInDesigner, dated: row => row, columns: [
        ...plainColumns({Type: 'name'}),
        RACE_COLUMN,
        ...plainColumns({Drive: 'drive'}),
        {name: 'Guns', value: row => row.guns, count: true},
        ...plainColumns({Weapons: 'weapons', Shields: 'shields', Hold: 'cargo'}),
        {name: 'Mass', value: row => row.mass ?? emptyMass(row)},
        ...report.remembered_types.length ? [levels] : [],
        ...seenColumn(rows),
    ]});
}

/** @type {Record<string, (name: string) => List>} */
export const SHIP_LISTS = {
    'Groups': name => listOf({name, rows: app.plan.groups, pick: visitGroup, columns: [
        {name: 'Group', value: row => row.number, count: true, rising: true},
        ...reader ? [] : [RACE_COLUMN],
        ...SHIP_COLUMNS,
        ...courseColumns((/** @type {Group} */ row) => row),
        {name: 'Speed', value: row => motionOf(row).speed},
        {name: 'Fleet', value: row => row.fleet},
        ...loadColumns((/** @type {Group} */ row) => motionOf(row).mass),
    ]}, unitsHint),
    'Other groups': name => listOf({name, rows: strangers, dated: row => row, columns: [
        RACE_COLUMN,
        ...SHIP_COLUMNS,
        {name: 'At', value: row => placeName(row.planet)},
        {name: 'Speed', value: row => row.speed},
        ...loadColumns((/** @type {ForeignGroup} */ row) => row.mass),
        ...seenColumn(strangers),
    ], pick: row => app.visit(row.planet)}, unitsHint),
    'Fleets': name => listOf({name, rows: ownFleets(), pick: ([first]) => visitGroup(first), columns: [
        {name: 'Fleet', value: ([first]) => (reader ? first.fleet : `${first.race} ${first.fleet}`)},
        {name: 'Groups', value: groups => groups.length, count: true},
        {name: 'Ships', value: groups => sum(groups, group => group.ships), count: true},
        // One group that is upgrading holds up all the others.
        ...courseColumns((/** @type {Group[]} */ groups) => groups.find(({state}) => state === 'Upgrade') || groups[0]),
        {name: 'Speed', value: groups => Math.min(...groups.map(group => motionOf(group).speed))},
    ]}),
    'Incoming': name => listOf({name, rows: report.incoming_groups, pick: row => app.visit(row.planet), columns: [
        {name: 'To', value: row => placeName(row.planet)},
        {name: 'Arrives', value: row => arrivalTurn(row), count: true, rising: true},
        ...plainColumns({'Total mass': 'mass'}),
        {name: 'From', value: row => placeName(row.from)},
        ...plainColumns({Distance: 'distance', Speed: 'speed'}),
    ]}),
    'Types': typeList,
};
