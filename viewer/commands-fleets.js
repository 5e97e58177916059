// What L, U, X, G, K and B do to a plan when they name a fleet in place of a group.
import './commands-ships.js';
import {CARGOES, planetName} from './data.js';
import {brief, sum} from './dom.js';
import {SLACK, planetTakes} from './formulas.js';
import {say, sayAs, sayCounted} from './say.js';
import {COMMANDS, Refusal, inState, namesGroup, readBound, readFleet, readKeyword, readWhole, refuse} from './words.js';

/** @typedef {(plan: Plan, groups: Group[], words: string[], forGroup: Command) => string} FleetCommand */

/**
 * Adds a form for fleets to a command.
 * @param {string} letter @param {FleetCommand} forFleet gets the words after the fleet, without the ship count
 */
function takeFleets(letter, forFleet) {
    const [least, most, forGroup, syntax] = COMMANDS[letter], place = syntax?.count || 0;
    COMMANDS[letter] = [least, most, (plan, words) => {
        if (namesGroup(words[0])) return forGroup(plan, words);
        const rest = words.slice(1), groups = readFleet(plan, words[0]);
        if (words.length === most && readWhole(rest.splice(place - 1, 1)[0])) refuse(say('A fleet has no ship count'));
        return forFleet(plan, groups, rest, forGroup);
    }, syntax];
}

/**
 * Gives the command to each group that takes it, for all its ships.
 * @type {(place: number) => FleetCommand}
 */
const groupByGroup = place => (plan, groups, words, forGroup) => {
    const done = [], causes = [];
    for (const {number} of groups) {
        try {
            done.push(forGroup(plan, [String(number), ...words.slice(0, place), '0', ...words.slice(place)]));
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            causes.push(error.message);
        }
    }
    if (!done.length) refuse(causes[0]);
    const more = done.length - 2;
    if (more > 1) done.splice(2, more, sayCounted('Likewise %s more group', 'Likewise %s more groups', more, more));
    return done.join('. ');
};

/** @type {(plan: Plan, groups: Group[]) => Planet} */
const portOf = (plan, groups) => plan.planet(inState(groups[0], ['In_Orbit', 'Upgrade']).planet);

takeFleets('K', groupByGroup(0));
takeFleets('G', groupByGroup(1));
takeFleets('X', groupByGroup(1));

takeFleets('B', (plan, groups) => {
    const text = say('Disband fleet %s at %s', groups[0].fleet || '', planetName(portOf(plan, groups)));
    for (const group of groups) group.fleet = undefined;
    return text;
});

takeFleets('L', (plan, groups, [what, most]) => {
    const planet = portOf(plan, groups), cargo = readKeyword(what, CARGOES), {fleet = ''} = groups[0];
    /** @type {(group: Group) => number} */
    const free = group => plan.figures(group).capacity - group.load;
    const takers = groups.filter(group => group.state === 'In_Orbit' && (group.cargo || cargo) === cargo
        && free(group) > SLACK);
    const room = sum(takers, group => free(group) * group.ships);
    const amount = Math.min(readBound(most), room, planet.stock[cargo]);
    if (planet.owner && !planet.own) refuse(say('%s is another race\'s', planetName(planet)));
    if (!room) refuse(say('Fleet %s has no room for %s', fleet, cargo));
    if (amount <= SLACK) refuse(say('%s has no %s', planetName(planet), cargo));
    for (const group of takers) plan.command(group, {cargo, load: group.load + free(group) * amount / room});
    planet.stock[cargo] -= amount;
    return say('Load %s %s on fleet %s at %s', brief(amount), cargo, fleet, planetName(planet));
});

takeFleets('U', (plan, groups, [most]) => {
    const planet = portOf(plan, groups), asked = readBound(most), {fleet = ''} = groups[0];
    const goods = {COL: 0, CAP: 0, MAT: 0};
    let taken = 0;
    for (const group of groups) {
        const {cargo, ships} = group;
        if (!cargo || group.state !== 'In_Orbit' || !planetTakes(planet, cargo) || asked - taken <= SLACK) continue;
        const amount = Math.min(asked - taken, group.load * ships), load = group.load - amount / ships;
        plan.command(group, load > SLACK ? {load} : {load: 0, cargo: undefined});
        goods[cargo] += amount;
        taken += amount;
    }
    const kinds = CARGOES.filter(cargo => goods[cargo]), colonises = goods.COL && !planet.owner;
    if (!kinds.length) refuse(say('Fleet %s has nothing to unload at %s', fleet, planetName(planet)));
    for (const cargo of kinds) plan.receive(planet, cargo, goods[cargo]);
    const what = kinds.map(cargo => `${brief(goods[cargo])} ${cargo}`).join(sayAs('between names', ' and '));
    return colonises ? say('Colonise %s with %s from fleet %s', planetName(planet), what, fleet)
        : say('Unload %s from fleet %s at %s', what, fleet, planetName(planet));
});
