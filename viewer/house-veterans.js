// Veterans: gives the report's groups their ranks, which count in attack and defence.
import {report} from './data.js';
import {groupBy, whole} from './dom.js';
import {HOOKS} from './hooks.js';

const numberedGroups = new Map(report.groups.map(group => [`${group.race} ${group.number}`, group]));
const groupsInSight = groupBy(report.foreign_groups, group => group.race);

for (const {race, number, rank, experience} of report.veterans) {
    Object.assign(numberedGroups.get(`${race} ${number}`) || {}, {rank, experience});
}
for (const {race, place, rank} of report.foreign_veterans) {
    Object.assign(groupsInSight.get(race)?.[place - 1] || {}, {rank});
}

HOOKS.ships.push({
    name: 'Rank',
    value: ({rank = 0, experience}) =>
        `${'★'.repeat(rank)}${experience ? ` ${whole(Math.floor(experience))} experience` : ''}`.trim(),
});
