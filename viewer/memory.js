// What the reader's race remembers of planets that are out of sight. None of it is sure to be so still.
import {report} from './data.js';
import {groupBy} from './dom.js';
import {planetOf} from './plan.js';
import {sayAs} from './say.js';

const planetMemories = new Map(report.remembered_planets.map(planet => [planet.number, planet]));
const groupMemories = groupBy(report.remembered_groups, group => group.planet);

/** @type {(number: number) => RememberedPlanet | undefined} */
export const recalledPlanet = number => planetMemories.get(number);

/**
 * The foreign ships that were last seen at a planet. After a battle there they are of a later turn than the planet.
 * @type {(number: number) => RememberedGroup[]}
 */
export const recalledGroups = number => groupMemories.get(number) || [];

/**
 * The oldest thing that is remembered of a planet.
 * @type {(number: number) => Dated | undefined}
 */
export const recalledDate = number => recalledPlanet(number) || recalledGroups(number)[0];

/**
 * "on turn 4", or "by Beta on turn 4" if an informant saw it.
 * @type {(memory: Partial<Dated>) => string}
 */
export const seenText = ({turn, source}) => (source
    ? sayAs('seen', 'by %s on turn %s', source, Number(turn)) : sayAs('seen', 'on turn %s', Number(turn)));

/**
 * A memory in the shape of a plan's planet.
 * @type {(memory: RememberedPlanet) => Planet & Dated}
 */
export const asPlanet = memory => planetOf(memory, {seen: false, own: false});
