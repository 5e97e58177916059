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
import {say, sayAs} from './say.js';
import {listOf, plainColumns, seenColumn} from './table.js';
import {hint} from './widgets.js';
import {STATE_NAMES} from './words.js';

/** Reports give a launched group at least this far to go. */
const LEAST_DISTANCE = 0.01;

/** @type {Column<{race: string}>} */
const RACE_COLUMN = {name: say('Race'), value: row => row.race, show: row => [raceSign(row.race), row.race]};

/** @type {Column<Ships>[]} */
const SHIP_COLUMNS = [{name: say('Ships'), value: row => row.ships, count: true},
    {name: say('Type'), value: row => row.type}];

/** @type {<Row extends Ships>(massOf: (row: Row) => number) => Column<Row>[]} */
const loadColumns = massOf => [
    {name: sayAs('what is carried', 'Cargo'), value: row => row.cargo},
    {name: sayAs('how much is carried', 'Load'), value: row => (row.cargo ? row.load : undefined)},
    {name: say('Mass'), value: massOf},
    ...TECHS.map(block =>
        ({name: block[0].toUpperCase(), value: (/** @type {Ships} */ row) => row.tech[block] || undefined})),
    ...HOOKS.ships,
];

const unitsHint = () => hint(say('Load and mass are of one ship. D, W, S and C are its levels of technology.'));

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
    {name: say('State'), value: group => STATE_NAMES[group.state]},
    {name: say('At or to'), value: group => placeName(group.planet)},
    {name: say('Arrives'), value: group => group.from && app.plan.arrival(group), count: true, rising: true},
    {name: say('Distance'), value: group => group.from && Math.max(LEAST_DISTANCE, group.distance), rising: true},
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
    const levels = {name: say('Highest levels'), value: row => row.tech && techText(row.tech)};
    return listOf({name, rows, pick: openInDesigner, dated: row => row, columns: [
        ...plainColumns({[say('Type')]: 'name'}),
        RACE_COLUMN,
        ...plainColumns({[say('Drive')]: 'drive'}),
        {name: say('Guns'), value: row => row.guns, count: true},
        ...plainColumns({[say('Weapons')]: 'weapons', [say('Shields')]: 'shields', [say('Hold')]: 'cargo'}),
        {name: say('Mass'), value: row => row.mass ?? emptyMass(row)},
        ...report.remembered_types.length ? [levels] : [],
        ...seenColumn(rows),
    ]});
}

/** @type {Record<string, (name: string) => List>} */
export const SHIP_LISTS = {
    'Groups': name => listOf({name, rows: app.plan.groups, pick: visitGroup, columns: [
        {name: say('Group'), value: row => row.number, count: true, rising: true},
        ...reader ? [] : [RACE_COLUMN],
        ...SHIP_COLUMNS,
        ...courseColumns((/** @type {Group} */ row) => row),
        {name: say('Speed'), value: row => motionOf(row).speed},
        {name: say('Fleet'), value: row => row.fleet},
        ...loadColumns((/** @type {Group} */ row) => motionOf(row).mass),
    ]}, unitsHint),
    'Other groups': name => listOf({name, rows: strangers, dated: row => row, columns: [
        RACE_COLUMN,
        ...SHIP_COLUMNS,
        {name: sayAs('a planet', 'At'), value: row => placeName(row.planet)},
        {name: say('Speed'), value: row => row.speed},
        ...loadColumns((/** @type {ForeignGroup} */ row) => row.mass),
        ...seenColumn(strangers),
    ], pick: row => app.visit(row.planet)}, unitsHint),
    'Fleets': name => listOf({name, rows: ownFleets(), pick: ([first]) => visitGroup(first), columns: [
        {name: say('Fleet'), value: ([first]) => (reader ? first.fleet : `${first.race} ${first.fleet}`)},
        {name: say('Groups'), value: groups => groups.length, count: true},
        {name: say('Ships'), value: groups => sum(groups, group => group.ships), count: true},
        // One group that is upgrading holds up all the others.
        ...courseColumns((/** @type {Group[]} */ groups) => groups.find(({state}) => state === 'Upgrade') || groups[0]),
        {name: say('Speed'), value: groups => Math.min(...groups.map(group => motionOf(group).speed))},
    ]}),
    'Incoming': name => listOf({name, rows: report.incoming_groups, pick: row => app.visit(row.planet), columns: [
        {name: sayAs('a planet', 'To'), value: row => placeName(row.planet)},
        {name: say('Arrives'), value: row => arrivalTurn(row), count: true, rising: true},
        ...plainColumns({[say('Total mass')]: 'mass'}),
        {name: sayAs('a planet', 'From'), value: row => placeName(row.from)},
        ...plainColumns({[say('Distance')]: 'distance', [say('Speed')]: 'speed'}),
    ]}),
    'Types': typeList,
};
