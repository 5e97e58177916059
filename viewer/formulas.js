// The rules' formulas, with the constants of the game's rule set, for designs and orders that the server has not
// seen. A house rule's are in its own file. tests/viewer/test_formulas.py holds them against the server.
import {TECHS, exact, report, rules, techOf} from './data.js';
import {sum} from './dom.js';
import {say} from './say.js';

const PART_MAX = 1e6;

/** Comparisons that decide a count or a range allow this much, as on the server. */
export const SLACK = 1e-9;

export const countDown = (/** @type {number} */ value) => Math.floor(value + SLACK);
export const floor2 = (/** @type {number} */ value) => Math.floor(100 * (value + SLACK)) / 100;

export const votesToWin = rules.victory_share * report.total_votes;

/** @type {(flight: {distance: number, speed: number}) => number} */
export const arrivalTurn = ({distance, speed}) =>
    report.turn + Math.max(1, Math.ceil((distance - SLACK) / Math.max(speed, SLACK)));

/**
 * The first turn that a report's rounded figures allow.
 * @type {(flight: {distance: number, speed: number}) => number}
 */
export const earliestArrival = ({distance, speed}) => arrivalTurn({distance: distance - 0.005, speed: speed + 0.005});

/** @type {(design: Design, block: TechName) => number} */
export const blockMass = (design, block) =>
    (block === 'weapons' ? design.weapons * (design.guns + 1) / 2 : design[block]);

/** @type {(design: Design) => number} */
export const emptyMass = design => sum(TECHS, block => blockMass(design, block));

/**
 * Of one ship.
 * @param {Design} design @param {Tech} tech @param {number} load @param {number} rank
 */
export function shipFigures(design, tech, load = 0, rank = 0) {
    const skill = 1 + (rules.veterans?.rank_bonus || 0) * rank, attack = design.weapons * tech.weapons * skill;
    const mass = emptyMass(design) + (load > 0 ? load / tech.cargo : 0);
    return {
        mass,
        attack,
        speed: rules.speed_factor * design.drive * tech.drive / mass,
        defence: design.shields * tech.shields * Math.cbrt(rules.defence_mass / mass) * skill,
        capacity: tech.cargo * (design.cargo + design.cargo * design.cargo / rules.hold_divisor),
        bombing: (Math.sqrt(attack) / rules.bombing_divisor + 1) * attack * design.guns,
    };
}

/** @type {(attack: number, defence: number) => number} */
export function chanceToDestroy(attack, defence) {
    const chance = attack > 0 ? (Math.log(attack / defence) / Math.log(rules.odds_base) + 1) / 2 : 0;
    return chance + SLACK < rules.least_chance ? 0 : Math.min(1, chance);
}

/** @type {(bombing: Bombing) => Record<'population' | 'industry' | 'colonists', number>} */
export function bombingLoss({population, industry, colonists, power, wiped}) {
    const lost = (/** @type {number} */ before) => (wiped ? before : Math.min(before, power));
    return {population: lost(population), industry: lost(industry), colonists: lost(colonists)};
}

/**
 * Why the rules forbid a design, or nothing.
 * @type {(design: Design) => string}
 */
export function designFault(design) {
    if (TECHS.some(block => design[block] !== 0 && !(design[block] >= 1 && design[block] <= PART_MAX))) {
        return say('Each part is 0, or from 1 to 1,000,000');
    }
    if (!Number.isInteger(design.guns) || design.guns < 0 || design.guns > PART_MAX) {
        return say('Guns are a whole number up to 1,000,000');
    }
    if (!design.guns !== !design.weapons) return say('Guns and weapons are both 0, or both at least 1');
    return emptyMass(design) ? '' : say('A ship needs at least one part');
}

/** @type {(design: Design) => number} */
export const shipCost = design => rules.ship_cost * emptyMass(design);

/** @type {(design: Design, from: Tech, to: Tech) => number} */
export const upgradeCost = (design, from, to) => sum(TECHS.filter(block => to[block] > from[block]),
    block => (1 - from[block] / to[block]) * rules.upgrade_cost * blockMass(design, block));

/** @type {(from: Tech, to: Tech, sharePaid: number) => Tech} */
export const partialUpgrade = (from, to, sharePaid) => techOf(block =>
    (to[block] > from[block] ? floor2(from[block] / (1 - sharePaid * (1 - from[block] / to[block]))) : from[block]));

/** @type {(population: number, industry: number) => number} */
const productionOf = (population, industry) =>
    (rules.population_share * population + rules.industry_share * industry) * (1 - (exact?.shortfall || 0));

/**
 * With the fraction of one more. The effort also mines the materials that the stock lacks.
 * @type {(planet: Planet, effort: number, cost: number, mass: number) => number}
 */
const unitsMade = ({resources, stock}, effort, cost, mass) =>
    Math.min(effort / cost, (effort * resources + stock.MAT) / (cost * resources + mass));

export const capitalMade = (/** @type {Planet} */ planet) => unitsMade(planet, planet.free, rules.capital_cost, 1);
export const materialsMade = (/** @type {Planet} */ planet) => planet.free * planet.resources;
export const researchMade = (/** @type {Planet} */ planet) => planet.free / rules.research_cost;

/** @type {(design: Design, planet: Planet) => number} */
export const shipsMade = (design, planet) =>
    unitsMade(planet, planet.free + planet.progress, shipCost(design), emptyMass(design));

/** @type {(design: Design, planet: Planet) => {toMine: number, effort: number}} */
function nextShip(design, {stock, resources}) {
    const toMine = Math.max(0, emptyMass(design) - stock.MAT);
    return {toMine, effort: shipCost(design) + (toMine && toMine / resources)};
}

/**
 * Upgrades take production from the first of these turns only.
 * @type {(design: Design, planet: Planet) => number}
 */
export function turnsToBuild(design, planet) {
    const left = nextShip(design, planet).effort - planet.progress - planet.free;
    return 1 + Math.ceil(left / productionOf(planet.population, planet.industry) - SLACK);
}

/** @type {(design: Design, planet: Planet) => number} */
export function minedForShip(design, planet) {
    const {toMine, effort} = nextShip(design, planet);
    return toMine * Math.min(1, planet.progress / effort);
}

/** @type {(planet: Planet, cargo: Cargo) => boolean} */
export const planetTakes = (planet, cargo) => cargo !== 'COL' || planet.own || (!planet.owner && planet.size > 0);

/**
 * Colonists thaw, and capital becomes industry.
 * @type {(planet: Planet, peoplePerColonist: number) => void}
 */
export function settle(planet, peoplePerColonist) {
    const people = Math.max(0, Math.min(planet.size - planet.population, planet.stock.COL * peoplePerColonist));
    planet.population += people;
    planet.stock.COL -= people / peoplePerColonist;
    const industry = Math.max(0, Math.min(planet.population - planet.industry, planet.stock.CAP));
    planet.industry += industry;
    planet.stock.CAP -= industry;
    planet.free += productionOf(people, industry);
}
