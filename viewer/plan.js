// The race's position as the order so far leaves it. It starts as the report's.
import {SLACK, arrivalTurn, between, exact, report, rules} from './data.js';
import {emptyMass, shipFigures} from './ships.js';

/** @type {(row: ReportedPlanet) => Planet} */
const planetOf = row => ({
    number: row.number,
    x: row.x,
    y: row.y,
    name: row.name || '',
    seen: row.size !== undefined,
    owner: row.owner,
    size: row.size || 0,
    resources: row.resources || 0,
    population: row.population || 0,
    industry: row.industry || 0,
    production: row.production || '',
    free: row.free_production || 0,
    progress: 0,
    stock: {COL: row.colonists || 0, CAP: row.capital || 0, MAT: row.materials || 0},
    routes: {},
});

/** No command changes these, so all plans share them. */
const unseenPlanets = report.unidentified_planets.map(planetOf);
const foreignTypes = new Map(report.foreign_types.map(type => [`${type.race} ${type.name}`, type]));

function reportedPlanets() {
    /** @type {Planet[]} */
    const planets = new Array(report.planet_count);
    const seen = [...report.planets, ...report.foreign_planets, ...report.uninhabited_planets].map(planetOf);
    for (const planet of [...seen, ...unseenPlanets]) planets[planet.number - 1] = planet;
    for (const {planet, routes} of report.routes) planets[planet - 1].routes = {...routes};
    for (const {planet, progress} of report.ships_in_production) planets[planet - 1].progress = progress;
    exact?.planets.forEach(([COL, CAP, MAT, free, progress], i) =>
        Object.assign(seen[i], {stock: {COL, CAP, MAT}, free, progress}));
    return planets;
}

/**
 * The planet that a group has not left yet; undefined in hyperspace.
 * @type {(group: Group) => number | undefined}
 */
export const locationOf = group => (group.state === 'In_Space' ? undefined : group.from || group.planet);

/** @type {(population: number, industry: number) => number} */
export const productionOf = (population, industry) =>
    (rules.population_share * population + rules.industry_share * industry) * (1 - (exact?.shortfall || 0));

export class Plan {
    constructor() {
        this.planets = reportedPlanets();
        /** The reader's own; for the game master, everybody's. */
        this.owned = report.planets.map(({number}) => this.planet(number));
        /** @type {Group[]} */
        this.groups = report.groups.map((group, i) => {
            if (!exact) return group;
            const [load, distance, speed] = exact.groups[i];
            return {...group, load, distance, speed};
        });
        this.lastGroup = exact?.last_group || 0;
        this.types = new Map(report.types.map(type => [`${type.race} ${type.name}`, type]));
        this.sciences = [...report.sciences];
        this.peace = new Set(report.races.filter(race => race.peace).map(race => race.name));
        this.vote = report.votes.find(row => row.race === report.race)?.vote;
        /** @type {Step[]} */
        this.steps = [];
    }

    /** @param {number} number */
    planet(number) {
        return this.planets[number - 1];
    }

    /** @param {string} name @param {string} race */
    type(name, race = report.race) {
        return this.types.get(`${race} ${name}`) || foreignTypes.get(`${race} ${name}`);
    }

    /** @param {Ships} ships */
    design(ships) {
        return /** @type {ShipType} */ (this.type(ships.type, ships.race));
    }

    /** @param {Ships} ships */
    figures(ships) {
        return shipFigures(this.design(ships), ships.tech, ships.load, ships.rank);
    }

    /** @param {string} name @param {string} race */
    fleet(name, race = report.race) {
        return this.groups.filter(group => group.fleet === name && group.race === race);
    }

    /**
     * The speed at which it travels, which in a fleet is the slowest group's.
     * @param {Group} group
     */
    pace(group) {
        if (group.state === 'In_Space') return group.speed;
        return (group.fleet ? this.fleet(group.fleet, group.race) : [group])
            .reduce((least, member) => Math.min(least, this.figures(member).speed), Infinity);
    }

    /** @param {Group} group one that is launched or in flight */
    arrival(group) {
        return arrivalTurn(group.distance, this.pace(group));
    }

    /** @param {Planet} planet */
    reaches(planet) {
        return this.owned.some(own => between(own, planet) <= (exact?.range || 0) + SLACK);
    }

    /**
     * How an order names a group. A gift may take the next number meanwhile, so the newest is "max".
     * @param {Group} group
     */
    word(group) {
        const isNew = group.number > (exact?.last_group || 0);
        return isNew && group === this.groups[this.groups.length - 1] ? 'max' : String(group.number);
    }

    /**
     * Makes some of a group's ships a new group, unless they are all of them.
     * @param {Group} group @param {number} ships
     */
    split(group, ships) {
        if (ships >= group.ships) return group;
        const part = {...group, ships, number: ++this.lastGroup};
        group.ships -= ships;
        this.groups.push(part);
        return part;
    }

    /** @param {Group} group @param {number} ships */
    remove(group, ships) {
        group.ships -= ships;
        this.groups = this.groups.filter(each => each.ships > 0);
    }

    /**
     * Puts cargo down. On the reader's planet colonists thaw, and capital becomes industry.
     * @param {Planet} planet @param {Cargo} cargo @param {number} amount
     */
    receive(planet, cargo, amount) {
        if (!planet.seen || !exact) return;
        planet.stock[cargo] += amount;
        if (cargo === 'COL' && !planet.owner) {
            this.owned.push(Object.assign(planet, {owner: report.race, production: 'Capital'}));
        }
        if (planet.owner !== report.race) return;
        const frozen = planet.stock.COL * exact.people_per_colonist;
        const people = Math.max(0, Math.min(planet.size - planet.population, frozen));
        planet.population += people;
        planet.stock.COL -= people / exact.people_per_colonist;
        const industry = Math.max(0, Math.min(planet.population - planet.industry, planet.stock.CAP));
        planet.industry += industry;
        planet.stock.CAP -= industry;
        planet.free += productionOf(people, industry);
    }

    /**
     * A planet as a change of product leaves it: progress is lost, and the materials mined for it come back.
     * @param {Planet} planet @param {string} production
     * @returns {Planet}
     */
    switched(planet, production) {
        if (production === planet.production) return planet;
        const type = this.type(planet.production, planet.owner), stock = {...planet.stock};
        if (type && planet.resources > 0) {
            const mass = emptyMass(type), missing = Math.max(0, mass - stock.MAT);
            stock.MAT += missing * Math.min(1, planet.progress / (rules.ship_cost * mass + missing / planet.resources));
        }
        return {...planet, production, progress: 0, stock};
    }
}
