// What the commands for groups and fleets do to a plan.
import {CARGOES, TECHS, between, planetName, races, reader, report, rules, shipsName, techOf} from './data.js';
import {brief} from './dom.js';
import {SLACK, countDown, emptyMass, partialUpgrade, planetTakes, upgradeCost} from './formulas.js';
import {locationOf} from './plan.js';
import {say} from './say.js';
import {warnOfArms} from './treaty-book.js';
import {COMMANDS, checkNumbered, inState, namesGroup, readFleet, readGroup, readKeyword, readName} from './words.js';
import {checkSure, planetsAt, readBound, readPlanet, readRace, readShips, refuse, refuseUnclear} from './words.js';

/** @type {(one: Design, other: Design) => boolean} */
export const sameDesign = (one, other) => one.guns === other.guns && TECHS.every(block => one[block] === other[block]);

COMMANDS.S = [2, 3, (plan, [who, where, count]) => {
    const isFleet = !namesGroup(who), to = readPlanet(plan, where);
    let groups = isFleet ? readFleet(plan, who) : [readGroup(plan, who, 'In_Orbit', 'Launched')];
    const from = plan.planet(locationOf(groups[0]) || 0), recall = to === from;
    if (isFleet && count !== undefined) refuse(say('A fleet is sent whole'));
    for (const group of groups) {
        inState(group, ['In_Orbit', 'Launched']);
        if (recall && !group.from) refuse(say('The ships are at %s already', planetName(to)));
        if (!plan.design(group).drive) refuse(say('%s has no drive', group.type));
    }
    if (!recall && !plan.reaches(to)) refuse(say('%s is out of range', planetName(to)));
    const left = !isFleet && groups[0].fleet;
    if (!isFleet) groups = [Object.assign(plan.split(groups[0], readShips(count, groups[0])), {fleet: undefined})];
    for (const group of groups) {
        plan.command(group, {planet: to.number, distance: between(from, to), state: recall ? 'In_Orbit' : 'Launched',
            from: recall ? undefined : from.number});
    }
    const name = isFleet ? say('fleet %s', who) : shipsName(groups[0]);
    if (left) {
        plan.verdict.warning = plan.fleet(left).length ? say('The ships leave fleet %s', left)
            : say('The ships leave fleet %s, which ends', left);
    }
    if (!recall) warnOfArms(plan, groups, to);
    return recall ? say('Keep %s at %s', name, planetName(to))
        : say('Send %s from %s to %s, arriving on turn %s', name, planetName(from), planetName(to),
                plan.arrival(groups[0]));
}, {count: 2, pin: planetsAt(1)}];

COMMANDS.L = [2, 4, (plan, [who, what, count, most]) => {
    const group = readGroup(plan, who, 'In_Orbit'), cargo = readKeyword(what, CARGOES), ships = readShips(count, group);
    const planet = plan.planet(group.planet), room = plan.figures(group).capacity - group.load;
    const amount = Math.min(readBound(most), room * ships, planet.stock[cargo]);
    if (planet.owner && !planet.own) refuse(say('%s is another race\'s', planetName(planet)));
    if (group.cargo && group.cargo !== cargo) refuse(say('Group %s carries %s', group.number, group.cargo));
    if (room <= SLACK) refuse(say('Group %s has no room', group.number));
    if (amount <= SLACK) refuse(say('%s has no %s', planetName(planet), cargo));
    plan.command(plan.splitForCargo(group, ships), {cargo, load: group.load + amount / ships});
    planet.stock[cargo] -= amount;
    return say('Load %s %s on %s at %s', brief(amount), cargo, shipsName(group, ships), planetName(planet));
}, {count: 2}];

COMMANDS.U = [1, 3, (plan, [who, count, most]) => {
    const group = readGroup(plan, who, 'In_Orbit'), ships = readShips(count, group), planet = plan.planet(group.planet);
    const cargo = group.cargo || refuse(say('Group %s carries nothing', group.number));
    const amount = Math.min(readBound(most), group.load * ships), load = group.load - amount / ships;
    const colonises = cargo === 'COL' && !planet.owner;
    if (!planetTakes(planet, cargo)) refuse(say('Colonists cannot land on %s', planetName(planet)));
    plan.command(plan.splitForCargo(group, ships), load > SLACK ? {load} : {load: 0, cargo: undefined});
    plan.receive(planet, cargo, amount);
    return colonises ? say('Colonise %s with %s COL', planetName(planet), brief(amount))
        : say('Unload %s %s at %s', brief(amount), cargo, planetName(planet));
}, {count: 1}];

COMMANDS.K = [1, 2, (plan, [who, count]) => {
    const group = readGroup(plan, who, 'In_Orbit'), ships = readShips(count, group), planet = plan.planet(group.planet);
    if (group.cargo && planetTakes(planet, group.cargo)) plan.receive(planet, group.cargo, group.load * ships);
    if (planet.seen) planet.stock.MAT += emptyMass(plan.design(group)) * ships;
    plan.remove(group, ships);
    return say('Scrap %s at %s', shipsName(group, ships), planetName(planet));
}, {count: 1}];

COMMANDS.G = [2, 3, (plan, [who, whom, count]) => {
    const group = readGroup(plan, who, 'In_Orbit', 'Launched', 'Transfer_Status', 'In_Space');
    const race = readRace(whom), ships = readShips(count, group);
    if (!rules.gifts || race === report.race || races.get(race)?.team !== reader?.team) {
        refuse(say('Ships cannot be given to %s', race));
    }
    const design = plan.design(group), key = `${race} ${group.type}`;
    const namesake = plan.given.get(key) || plan.type(group.type, race);
    if (namesake && !sameDesign(namesake, design)) {
        refuse(say('%s has a different design called %s: rename yours first', race, group.type));
    }
    plan.doubt(namesake ? say('%s may refuse gifts', race)
        : say('%s may refuse gifts, or have another design called %s', race, group.type));
    plan.given.set(key, design);
    plan.unsure.add(group).add(group.fleet || group);
    plan.remove(group, ships);
    return say('Give %s to %s', shipsName(group, ships), race);
}, {count: 2}];

COMMANDS.B = [1, 2, (plan, [who, count]) => {
    const group = readGroup(plan, who, 'In_Orbit', 'Upgrade'), part = plan.split(group, readShips(count, group));
    const {fleet} = part;
    part.fleet = undefined;
    return fleet ? say('Take %s out of fleet %s', shipsName(part), fleet) : say('Split off %s', shipsName(part));
}, {count: 1}];

/** @type {(plan: Plan) => string} */
function mergeGroups(plan) {
    /** @type {Map<string, Group>} */
    const kept = new Map();
    /** @type {Map<Group, Group>} */
    const absorbed = new Map();
    if (plan.given.size) {
        refuseUnclear(say('A gift may be refused, so this page cannot tell the new numbers after one'));
    }
    checkNumbered(plan, plan.lastGroup);
    for (const group of plan.groups) {
        const {type, planet, from, state, cargo, fleet, load, distance, speed, tech, rank = 0} = group;
        const measures = [rank, load, distance, state === 'In_Space' ? speed : 0, ...TECHS.map(block => tech[block])];
        const key = [type, planet, from, state, cargo, fleet, ...measures.map(value => value.toFixed(8))].join();
        const first = kept.get(key);
        if (first) absorbed.set(group, Object.assign(first, {ships: first.ships + group.ships}));
        else kept.set(key, Object.assign(group, {number: kept.size + 1}));
    }
    for (const [handle, group] of plan.handles) plan.handles.set(handle, absorbed.get(group) || group);
    for (const [group, first] of absorbed) if (plan.byHand.groups.has(group)) plan.byHand.groups.add(first);
    plan.groups = [...kept.values()];
    plan.newest = undefined;
    plan.lastGroup = kept.size;
    return say('Merge equal groups and number them afresh');
}

COMMANDS.J = [0, 3, (plan, [who, name, count]) => {
    if (who === undefined) return mergeGroups(plan);
    const isFleet = !namesGroup(who), fleet = readName(name || refuse(say('Name the fleet to join')));
    const groups = isFleet ? readFleet(plan, who) : [readGroup(plan, who, 'In_Orbit', 'Upgrade')];
    if (/^(\d+|max)$/i.test(fleet)) refuse(say('A fleet may not be called by a number or "max"'));
    if (isFleet && count !== undefined) refuse(say('A fleet joins another whole'));
    checkSure(plan, fleet);
    for (const member of [...groups, ...isFleet ? readFleet(plan, fleet) : plan.fleet(fleet)]) {
        if (inState(member, ['In_Orbit', 'Upgrade']).planet !== groups[0].planet) {
            refuse(say('Fleet %s is elsewhere', fleet));
        }
    }
    const joined = isFleet ? groups : [plan.split(groups[0], readShips(count, groups[0]))];
    for (const group of joined) group.fleet = fleet;
    return say('Put %s in fleet %s', isFleet ? say('fleet %s', who) : shipsName(joined[0]), fleet);
}, {count: 2}];

COMMANDS.X = [2, 4, (plan, [who, what, count, most]) => {
    const group = readGroup(plan, who, 'In_Orbit', 'Upgrade'), planet = plan.planet(group.planet);
    const block = readKeyword(what, [...TECHS, 'all']), design = plan.design(group), old = group.tech;
    if (!planet.own) refuse(say('Ships are upgraded only at your own planets'));
    const target = techOf(each => (design[each] && (block === 'all' || block === each)
        ? Math.max(old[each], Math.min(reader?.tech[each] || 0, readBound(most))) : old[each]));
    const cost = upgradeCost(design, old, target);
    const paid = Math.min(readShips(count, group), countDown(planet.free / cost));
    const tech = paid ? target : partialUpgrade(old, target, planet.free / cost);
    if (!TECHS.some(each => tech[each] > old[each])) refuse(say('No level of group %s would rise', group.number));
    const spent = paid ? paid * cost : planet.free;
    const part = plan.command(plan.split(group, paid || 1), {tech, state: 'Upgrade'});
    planet.free = Math.max(0, planet.free - spent);
    if (plan.type(planet.production)) plan.verdict.warning = say('That slows the building of %s', planet.production);
    return paid ? say('Upgrade %s for %s of production', shipsName(part), brief(spent))
        : say('Upgrade %s in part for %s of production', shipsName(part), brief(spent));
}, {count: 2}];
