// Veterans: gives the report's groups their ranks, which count in attack and defence.
import {report} from './data.js';
import {brief, groupBy} from './dom.js';
import {HOOKS} from './hooks.js';
import {say} from './say.js';

const numberedGroups = new Map(report.groups.map(group => [`${group.race} ${group.number}`, group]));
const groupsInSight = groupBy(report.foreign_groups, group => group.race);

for (const {race, number, rank, experience} of report.veterans) {
    Object.assign(numberedGroups.get(`${race} ${number}`) || {}, {rank, experience});
}
for (const {race, place, rank} of report.foreign_veterans) {
    Object.assign(groupsInSight.get(race)?.[place - 1] || {}, {rank});
}

/** @type {(ships: Ships) => string} */
const rankText = ({rank = 0, experience}) =>
    `${'★'.repeat(rank)}${experience ? say(' %s experience', brief(experience)) : ''}`.trim();

/**
 * Experience orders the groups of one rank, and never outweighs a rank.
 * @type {(ships: Ships) => number}
 */
const rankOrder = ({rank = 0, experience = 0}) => rank + experience / (experience + 1);

HOOKS.ships.push({name: say('Rank'), value: rankText, order: rankOrder});
