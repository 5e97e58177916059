// What a planet is to the reader, in a few words.
import {app} from './app.js';
import {reader, report} from './data.js';
import {groupBy} from './dom.js';
import {raceBadge} from './map-races.js';
import {say, sayAs} from './say.js';
import {RACE_MARKS, kindOf} from './scene.js';

/**
 * Another race's mark, as on the map.
 * @type {(race?: string) => Child}
 */
export function raceSign(race = report.race) {
    const mark = race !== report.race && RACE_MARKS.get(race);
    return mark && raceBadge(mark);
}

/** @type {(planet: Planet) => string} */
export const ownerText = planet => ({
    own: reader ? sayAs('a planet', 'Yours') : `${planet.owner}`,
    friend: say('%s, at peace', planet.owner || ''),
    foreign: say('%s, at war', planet.owner || ''),
    empty: sayAs('a planet', 'Uninhabited'),
    unknown: say('Out of sight'),
})[kindOf(app.plan, planet)];

/** @type {(memory: RememberedPlanet) => string} */
export const pastOwnerText = ({owner}) =>
    (!owner ? say('Was uninhabited') : owner === report.race ? say('Was yours') : say('Belonged to %s', owner));

/**
 * Tells of the reader's ships that are at a planet or bound for it. Colonists count for most, then the first to come.
 * @returns {(number: number) => {text: string, turn: number, flag?: string} | undefined}
 */
export function claimFinder() {
    const {plan} = app, byPlanet = groupBy(reader ? plan.groups : [], group => group.planet);
    return number => {
        const all = byPlanet.get(number) || [], settlers = all.filter(group => group.cargo === 'COL');
        const coming = all.filter(group => group.from), groups = [settlers, coming, all].find(some => some.length);
        if (!groups) return undefined;
        const turn = groups.reduce((least, group) => Math.min(least, group.from ? plan.arrival(group) : 0), Infinity);
        const text = settlers.length ? (turn ? say('colonists arrive on turn %s', turn) : say('colonists are in orbit'))
            : (turn ? say('ships arrive on turn %s', turn) : say('ships are in orbit'));
        const flag = settlers.length ? say('colonists sent') : coming.length ? say('ships sent') : undefined;
        return {text, turn, flag};
    };
}
