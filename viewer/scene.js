// What the map shows of a plan.
import {ROUTE_CARGOES, colourOf, exact, planetName, races, reader, report, shipsLost} from './data.js';
import {groupBy, whole} from './dom.js';
import {arrivalTurn, earliestArrival} from './formulas.js';
import {MINOR_BATTLE} from './map-marks.js';
import {raceMarks} from './map-races.js';
import {recalledDate, recalledPlanet} from './memory.js';
import {locationOf} from './plan.js';
import {say, sayAs} from './say.js';
import {queuedPlanets, rallyPoints, standingRoutes} from './scene-standing.js';
import {along} from './torus.js';

export const RACE_MARKS = raceMarks([...races.keys()]);

/** @type {(turn: number | string) => string} */
const turnLabel = turn => sayAs('a turn, on the map', 'T%s', turn);

/** @type {(plan: Plan, planet: Pick<Planet, 'seen' | 'own' | 'owner'>) => PlanetKind} */
export function kindOf(plan, {seen, own, owner}) {
    if (!owner) return seen ? 'empty' : 'unknown';
    return own ? 'own' : plan.peace.has(owner) ? 'friend' : 'foreign';
}

/**
 * A planet that was last seen as the reader's, or as a dead race's, has no known owner.
 * @type {(plan: Plan, memory: RememberedPlanet) => PlanetKind}
 */
function recalledKind(plan, {owner}) {
    if (owner && (owner === report.race || races.get(owner)?.dead)) return 'unknown';
    return kindOf(plan, {seen: true, own: false, owner});
}

/** @type {(plan: Plan, hidden: Set<Mark>) => MapPlanet[]} */
function scenePlanets(plan, hidden) {
    const recalls = !hidden.has('remembered');
    const held = new Set(plan.groups.filter(group => !group.from).map(locationOf));
    const visitors = groupBy([...report.foreign_groups, ...recalls ? report.remembered_groups : []],
        group => group.planet);
    const queues = hidden.has('queue') ? new Set() : queuedPlanets(plan);
    const rallies = hidden.has('rally') ? new Set() : rallyPoints(plan);
    return plan.planets.map(planet => {
        const {number, x, y, seen} = planet, groups = visitors.get(number);
        const memory = recalls ? recalledPlanet(number) : undefined, date = recalls && recalledDate(number);
        const kind = memory ? recalledKind(plan, memory) : kindOf(plan, planet), {owner, size = 0} = memory || planet;
        const rival = kind !== 'unknown' && owner !== report.race ? owner : undefined;
        const mark = rival ? RACE_MARKS.get(rival) : undefined;
        return {
            number, x, y, kind,
            size: seen || memory ? size : undefined,
            label: planetName(planet)
                + (date && (!date.source || date.turn < report.turn) ? ` (${turnLabel(date.turn)})` : ''),
            note: kind === 'empty' ? say('size %s', whole(size)) : rival,
            colour: mark?.colour,
            letters: mark?.letters,
            faded: Boolean(date),
            ships: held.has(number),
            others: groups && (groups.every(({race}) => plan.peace.has(race)) ? 'peaceful' : 'hostile'),
            queue: queues.has(number),
            rally: rallies.has(number),
        };
    });
}

/** @type {(group: Incoming) => string} */
const arrivalLabel = group => turnLabel([...new Set([earliestArrival(group), arrivalTurn(group)])].join('–'));

/** @type {(plan: Plan) => MapFlight[]} */
function sceneFlights(plan) {
    /** @type {(trip: {from?: number, planet: number, distance: number}) => Point & {to: Point}} */
    const placed = ({from = 0, planet, distance}) =>
        ({...along(report.size, plan.planet(from), plan.planet(planet), distance), to: plan.planet(planet)});
    const convoys = groupBy(plan.groups.filter(group => group.from), group =>
        `${group.race} ${group.from} ${group.planet} ${group.distance} ${group.fleet || group.speed}`);
    return [
        ...report.unidentified_groups.map(point => /** @type {MapFlight} */ ({...point, kind: 'unidentified'})),
        ...[...convoys.values()].map(([group]) => /** @type {MapFlight} */ ({
            ...placed(group),
            kind: group.state === 'In_Space' ? 'flight' : 'launch',
            label: turnLabel(plan.arrival(group)),
            colour: reader ? undefined : colourOf(group.race),
        })),
        ...report.incoming_groups.map(group => /** @type {MapFlight} */ (
            {...placed(group), kind: 'incoming', label: arrivalLabel(group)})),
    ];
}

/** @type {(plan: Plan) => MapRoute[]} */
const sceneRoutes = plan => plan.owned.flatMap(planet =>
    [...groupBy(ROUTE_CARGOES.filter(cargo => planet.routes[cargo]), cargo => planet.routes[cargo] || 0)]
        .map(([to, cargoes]) => (
            {kind: 'route', x: planet.x, y: planet.y, to: plan.planet(to), label: cargoes.join(' ')})));

/** @type {(plan: Plan, hidden: Set<Mark>) => Scene} */
export function sceneOf(plan, hidden) {
    /** @type {<Item extends {kind: Mark}>(items: Item[]) => Item[]} */
    const shown = items => items.filter(item => !hidden.has(item.kind));
    /** @type {(planet: number, kind: EventKind, minor?: boolean) => MapEvent} */
    const event = (planet, kind, minor) => ({x: plan.planet(planet).x, y: plan.planet(planet).y, kind, minor});
    return {
        planets: scenePlanets(plan, hidden),
        flights: shown(sceneFlights(plan)),
        routes: shown([...sceneRoutes(plan), ...standingRoutes(plan)]),
        events: shown([
            ...report.battles.map(battle => event(battle.planet, 'battle', shipsLost(battle) < MINOR_BATTLE)),
            ...report.bombings.map(bombing => event(bombing.planet, bombing.wiped ? 'wiped' : 'bombing')),
        ]),
        zones: exact && shown([
            {kind: 'range', radius: exact.range, centres: plan.owned},
            {kind: 'radar', radius: exact.radar, centres: plan.owned},
        ]),
    };
}
