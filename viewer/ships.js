// The formulas for ships, with the constants of the game's rule set.
import {SLACK, TECHS, rules} from './data.js';
import {sum} from './dom.js';

const PART_MAX = 1e6;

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

/**
 * The ships, with the fraction of one more, that a planet's coming turn pays for.
 * @type {(design: Design, planet: Planet) => number}
 */
export function shipsBuilt(design, {free, progress, resources, stock}) {
    const mass = emptyMass(design), cost = rules.ship_cost * mass, effort = free + progress;
    return Math.min(effort / cost, (effort * resources + stock.MAT) / (cost * resources + mass));
}

/**
 * Why the rules forbid a design, or nothing.
 * @type {(design: Design) => string}
 */
export function designFault(design) {
    if (TECHS.some(block => design[block] !== 0 && !(design[block] >= 1 && design[block] <= PART_MAX))) {
        return 'Each part is 0, or from 1 to 1,000,000';
    }
    if (!Number.isInteger(design.guns) || design.guns < 0 || design.guns > PART_MAX) {
        return 'Guns are a whole number up to 1,000,000';
    }
    if (!design.guns !== !design.weapons) return 'Guns and weapons are both 0, or both at least 1';
    return emptyMass(design) ? '' : 'A ship needs at least one part';
}
