// Decisions that other races force: attacks, incoming groups, and what the last turn's fighting has cost.
import {app, placeName} from './app.js';
import {between, report, siteName} from './data.js';
import {DECISION_SOURCES, firstThree, shipsInBrief} from './decisions.js';
import {fixed, groupBy, sum, whole} from './dom.js';
import {departure} from './employment.js';
import {arrivalTurn, bombingLoss, earliestArrival, emptyMass} from './formulas.js';
import {battleVerdict, bombingLossText, bombingTitle} from './panel-battles.js';
import {say, sayAs, sayCounted} from './say.js';
import {withRaces} from './titles.js';
import {arrivalText} from './travel.js';

/** @type {(bombing: Bombing) => boolean} */
export const hitReader = bombing => bombing.owner === report.race;

/** @type {(battle: Battle) => BattleGroup[]} */
const ownFighters = battle => battle.groups.filter(group => group.race === report.race && group.in_battle);

/** @type {(battle: Battle) => boolean} */
export const hurtReader = battle => ownFighters(battle).some(group => group.left < group.ships);

const hitsTaken = groupBy(report.bombings.filter(hitReader), bombing => bombing.planet);
const bomberRaces = new Set(report.bombings.filter(hitReader).map(bombing => bombing.race));
const foreignOrbits = groupBy(report.foreign_groups, group => group.planet);

/** @type {(hits: Bombing[]) => string[]} */
const hitLines = hits => hits.map(hit => say('Bombed by %s. %s', hit.race, bombingLossText(hit)));

/** @type {(plan: Plan, enemies: string[]) => string | 0} */
function peaceLine(plan, enemies) {
    const spared = [...new Set(enemies)].filter(race => plan.peace.has(race));
    return spared.length
        && say('You are at peace with %s, so you do not fire first. See Races.', withRaces(spared, spared.join(', ')));
}

/** @type {(plan: Plan) => Group[]} */
const armedGroups = plan => plan.groups.filter(group => plan.design(group).guns);

/**
 * The warships at other planets that can be at one by a turn.
 * @type {(plan: Plan, armed: Group[], number: number, turn: number) => string | 0}
 */
function relief(plan, armed, number, turn) {
    /** @type {(group: Group) => boolean} */
    const isNear = group => turn >= arrivalTurn(
        {distance: between(plan.planet(group.planet), plan.planet(number)), speed: plan.figures(group).speed});
    const free = armed.filter(group => group.state === 'In_Orbit' && group.planet !== number && isNear(group));
    const counts = [...groupBy(free, group => group.planet)]
        .map(([planet, groups]) => ({planet, ships: sum(groups, group => group.ships)}))
        .sort((a, b) => b.ships - a.ships)
        .map(({planet, ships}) => sayAs('so many ships', '%s at %s', ships, placeName(planet)));
    return counts.length && say('Could be there: %s', firstThree(counts));
}

/**
 * A race that has just bombed the reader is an enemy, whatever the reader has declared.
 * @type {(plan: Plan, planet: Planet) => Decision[]}
 */
function attackOn(plan, {number}) {
    const enemies = (foreignOrbits.get(number) || []).filter(({race}) => !plan.peace.has(race) || bomberRaces.has(race))
        .map(group => ({group, power: group.ships * plan.figures(group).bombing})).sort((a, b) => b.power - a.power);
    const hits = hitsTaken.get(number) || [], power = sum(enemies, enemy => enemy.power);
    const ships = shipsInBrief(enemies.map(({group}) => group), ({type, race}) =>
        sayAs('ships and owner', '%s of %s', type, race));
    const isAttack = power > 0 || hits.length > 0, armed = isAttack ? armedGroups(plan) : [];
    const help = armed.filter(group => group.from && group.planet === number);
    const soonest = Math.min(...help.map(group => plan.arrival(group)));
    return enemies.length || hits.length ? [{
        kind: isAttack ? 'attack' : 'intruders',
        subject: number,
        weight: Math.min(power, plan.planet(number).population) + sum(hits, hit => bombingLoss(hit).population),
        title: enemies.length ? say('Enemy ships over %s', placeName(number)) : bombingTitle(hits[0]),
        lines: [
            ships && (power ? ships : say('%s, unarmed', ships)),
            power >= plan.planet(number).population && power && say('Their bombs can wipe it out next turn.'),
            ...hitLines(hits),
            help.length && say('Your armed ships on their way: %s, from turn %s', sum(help, group => group.ships),
                soonest),
            relief(plan, armed, number, report.turn + 1),
            peaceLine(plan, [...enemies.map(({group}) => group.race), ...hits.map(hit => hit.race)]),
        ],
        done: help.some(group => group.state === 'Launched'),
        open: () => app.visit(number),
    }] : [];
}

/** @type {(plan: Plan) => Decision[]} */
const lostPlanets = plan => [...hitsTaken].flatMap(([number, hits]) => {
    const last = hits.find(hit => hit.wiped);
    return last && !plan.planet(number).own ? [{
        kind: 'loss',
        subject: number,
        weight: hits[0].population,
        title: bombingTitle(last),
        lines: [...hits.length > 1 ? hitLines(hits) : [bombingLossText(last)], peaceLine(plan, [last.race])],
        open: () => app.visit(number),
    }] : [];
});

/** @type {(groups: Incoming[]) => string} */
const waveText = groups =>
    (groups.length === 1 ? say('mass %s, from %s', fixed(groups[0].mass), placeName(groups[0].from))
        : sayCounted('%s group, mass %s in all', '%s groups, mass %s in all', groups.length, whole(groups.length),
                fixed(sum(groups, group => group.mass))));

/**
 * They are weighed by mass and by nearness, so that neither near drones nor far fleets hide the real danger.
 * @type {(plan: Plan) => Decision[]}
 */
function incomingGroups(plan) {
    const leaves = departure(plan), armed = armedGroups(plan);
    const warships = groupBy(armed.filter(group => !leaves(group)), group => group.planet);
    return [...groupBy(report.incoming_groups, group => group.planet)].map(([number, groups]) => {
        groups.sort((a, b) => earliestArrival(a) - earliestArrival(b) || arrivalTurn(a) - arrivalTurn(b));
        /** @type {(wave: Incoming) => number} */
        const guards = wave => sum((warships.get(number) || []).filter(group => (group.from
            ? plan.arrival(group) <= earliestArrival(wave)
            : group.state === 'In_Orbit' || earliestArrival(wave) > report.turn + 1)), group => group.ships);
        const posted = sum(armed.filter(group => group.planet === number && leaves(group)), group => group.ships);
        const [first, last] = [groups[0], groups[groups.length - 1]], later = guards(last) > guards(first);
        const inTime = guards(first) || sayAs('so many ships', 'none');
        return {
            kind: 'incoming',
            subject: number,
            weight: sum(groups, group => group.mass / (arrivalTurn(group) - report.turn)),
            title: say('Incoming to %s', placeName(number)),
            lines: [
                ...[...groupBy(groups, arrivalText)].map(([when, wave]) => `${when}: ${waveText(wave)}`),
                later ? say('Your armed ships there in time: %s, and %s by turn %s', inTime, guards(last),
                    earliestArrival(last))
                    : say('Your armed ships there in time: %s', inTime),
                posted && say('Under standing orders, and so perhaps gone: %s more', posted),
                relief(plan, armed, number, earliestArrival(first)),
            ],
            open: () => app.visit(number),
        };
    });
}

/**
 * A loss is weighed by its mass, which is what it costs to build again.
 * @type {(plan: Plan) => Decision[]}
 */
const costlyBattles = plan => report.battles.filter(hurtReader).map((battle, subject) => ({
    kind: 'defeat',
    subject,
    weight: sum(ownFighters(battle), group => {
        // The order may have renamed the type.
        const design = plan.type(group.type);
        return (group.ships - group.left) * (design ? emptyMass(design) : 1);
    }),
    title: ownFighters(battle).some(group => group.left) ? say('Battle at %s', siteName(battle))
        : say('Defeat at %s', siteName(battle)),
    lines: [battleVerdict(battle)],
    open: () => app.visit(battle.planet),
}));

DECISION_SOURCES.push(plan => plan.owned.flatMap(planet => attackOn(plan, planet)), lostPlanets, incomingGroups,
    costlyBattles);
