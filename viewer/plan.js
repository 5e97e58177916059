// The race's position as the order so far leaves it. It starts as the report's.
import {between, exact, live, report} from './data.js';
import {SLACK, arrivalTurn, minedForShip, settle, shipFigures} from './formulas.js';

/** For what a report leaves out, of a planet that is uninhabited or out of sight. */
const BLANK_PLANET = {name: '', size: 0, resources: 0, population: 0, industry: 0, production: '', progress: 0};

/** @type {<Row extends ReportedPlanet>(row: Row, sight: Pick<Planet, 'seen' | 'own'>) => Planet & Row} */
export function planetOf(row, sight) {
    const {free_production: free = 0, colonists: COL = 0, capital: CAP = 0, materials: MAT = 0} = row;
    return {...BLANK_PLANET, ...row, ...sight, free, stock: {COL, CAP, MAT}, routes: {}};
}

/** @type {(rows: ReportedPlanet[], sight: Pick<Planet, 'seen' | 'own'>) => Planet[]} */
const planetsOf = (rows, sight) => rows.map(row => planetOf(row, sight));

/** No command changes these, so all plans share them. */
const unseenPlanets = planetsOf(report.unidentified_planets, {seen: false, own: false});
const foreignTypes = new Map(report.foreign_types.map(type => [`${type.race} ${type.name}`, type]));

function reportedPlanets() {
    /** @type {Planet[]} */
    const planets = new Array(report.planet_count);
    const own = planetsOf(report.planets, {seen: true, own: true});
    const others = planetsOf([...report.foreign_planets, ...report.uninhabited_planets], {seen: true, own: false});
    for (const planet of [...own, ...others, ...unseenPlanets]) planets[planet.number - 1] = planet;
    for (const {planet, routes} of report.routes) planets[planet - 1].routes = {...routes};
    for (const {planet, progress} of report.ships_in_production) planets[planet - 1].progress = progress;
    exact?.planets.forEach(([COL, CAP, MAT, free, progress, population, industry], i) =>
        Object.assign(own[i], {stock: {COL, CAP, MAT}, free, progress, population, industry}));
    return planets;
}

/**
 * The planet that a group has not left yet; undefined in hyperspace.
 * @type {(group: Group) => number | undefined}
 */
export const locationOf = group => (group.state === 'In_Space' ? undefined : group.from || group.planet);

/**
 * The planet on whose card a group is: that one or, in hyperspace, its destination.
 * @type {(group: Group) => number}
 */
export const cardPlanetOf = group => locationOf(group) || group.planet;

export class Plan {
    constructor() {
        this.planets = reportedPlanets();
        this.owned = report.planets.map(({number}) => this.planet(number));
        /** @type {Group[]} */
        this.groups = report.groups.map((group, i) => {
            if (!exact) return group;
            const [load, distance, speed, rally] = exact.groups[i];
            return {...group, load, distance, speed, rally, handle: `g${group.number}`, origin: group.number};
        });
        this.handles = new Map(this.groups.map(group => [group.handle || '', group]));
        /** @type {Group[]} the ships that the running command has acted on */
        this.parts = [];
        /** @type {Group | undefined} the group that this letter has split off last */
        this.newest = undefined;
        /** Higher numbers hang on a split that another race's order could make fail. */
        this.lastSureGroup = Infinity;
        /** @type {Map<string, ShipType>} the designs that gifts have brought other races, by race and name */
        this.given = new Map();
        /** @type {Set<Group | string>} the groups and fleets that a refused gift would leave larger */
        this.unsure = new Set();
        /** @type {{groups: Set<Group>, planets: Set<number>}} what standing orders leave alone in this turn */
        this.byHand = {
            groups: new Set(this.groups.filter((_, i) => exact?.groups[i][4])),
            planets: new Set(this.owned.filter((_, i) => exact?.planets[i][7]).map(planet => planet.number)),
        };
        this.lastGroup = exact?.last_group || 0;
        this.types = new Map(report.types.map(type => [`${type.race} ${type.name}`, type]));
        this.sciences = [...report.sciences];
        this.peace = new Set(report.races.filter(race => race.peace).map(race => race.name));
        this.vote = report.votes.find(row => row.race === report.race)?.vote;
        /** @type {Treaty[]} in the report's order */
        this.treaties = (report.treaties || []).map(treaty => ({...treaty}));
        /** @type {Map<string, 'hand' | 'treaty'>} the races that get the reader's sight, and why */
        this.trust = new Map(report.trusted?.map(race =>
            [race, exact?.trusted_by_treaty.includes(race) ? 'treaty' : 'hand']));
        /** A command replaces an order, and never changes one. */
        this.standing = [...report.standing_orders];
        /** @type {Verdict[]} one for each step; the last is the running command's */
        this.verdicts = [];
    }

    get verdict() {
        return this.verdicts[this.verdicts.length - 1];
    }

    /**
     * Says that the running command, which is pictured as done, may yet be refused.
     * @param {string} [warning]
     */
    doubt(warning) {
        Object.assign(this.verdict, {outcome: 'unsure', warning});
    }

    /** @param {number} number */
    group(number) {
        return this.groups.find(group => group.number === number);
    }

    /** @param {Group} group @param {Handle} handle */
    name(group, handle) {
        this.handles.set(handle, Object.assign(group, {handle}));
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
    travelSpeed(group) {
        if (group.state === 'In_Space') return group.speed;
        return (group.fleet ? this.fleet(group.fleet, group.race) : [group])
            .reduce((least, member) => Math.min(least, this.figures(member).speed), Infinity);
    }

    /** @param {Group} group one that is launched or in flight */
    arrival(group) {
        return arrivalTurn({distance: group.distance, speed: this.travelSpeed(group)});
    }

    /** @param {Planet} planet */
    reaches(planet) {
        return this.owned.some(own => between(own, planet) <= (exact?.range || 0) + SLACK);
    }

    /**
     * How a letter names a group. Only the letter that has made a group can be sure that it is the newest. A served
     * page's order runs only on its own position, where a number is surer: if the split fails, "max" is other ships.
     * @param {Group} group
     */
    groupWord(group) {
        return group === this.newest && !live ? 'max' : String(group.number);
    }

    /**
     * Makes some of a group's ships a new group, unless they are all of them.
     * @param {Group} group @param {number} ships
     */
    split(group, ships) {
        const part = ships < group.ships ? {...group, ships, number: ++this.lastGroup, split: true} : group;
        if (part !== group) {
            group.ships -= ships;
            this.groups.push(this.newest = part);
            if (this.byHand.groups.has(group)) this.byHand.groups.add(part);
        }
        this.parts.push(part);
        return part;
    }

    /**
     * Whether another race could make loading or unloading there fail, between a served page's check and its order.
     * @param {Planet} planet
     */
    isContested(planet) {
        return Boolean(live) && !report.planets.some(({number}) => number === planet.number);
    }

    /**
     * As `split`, for ships that load or unload.
     * @param {Group} group @param {number} ships
     */
    splitForCargo(group, ships) {
        if (ships < group.ships && this.isContested(this.planet(group.planet))) {
            this.lastSureGroup = Math.min(this.lastSureGroup, this.lastGroup);
        }
        return this.split(group, ships);
    }

    /**
     * Changes a group by S, L, U or X.
     * @param {Group} group @param {Partial<Group>} change
     */
    command(group, change) {
        this.byHand.groups.add(group);
        return Object.assign(group, change);
    }

    /** @param {Group} group @param {number} ships */
    remove(group, ships) {
        group.ships -= ships;
        this.groups = this.groups.filter(each => each.ships > 0);
    }

    /** @param {Planet} planet @param {Cargo} cargo @param {number} amount */
    receive(planet, cargo, amount) {
        if (!planet.seen || !exact) return;
        planet.stock[cargo] += amount;
        if (cargo === 'COL' && !planet.owner) {
            this.owned.push(Object.assign(planet, {owner: report.race, own: true, production: 'Capital'}));
        }
        if (planet.own) settle(planet, exact.people_per_colonist);
    }

    /**
     * A planet as a change of product leaves it: progress is lost, and the materials mined for it come back.
     * @param {Planet} planet @param {string} production
     * @returns {Planet}
     */
    withProduct(planet, production) {
        if (production === planet.production) return planet;
        const type = this.type(planet.production, planet.owner), mined = type ? minedForShip(type, planet) : 0;
        return {...planet, production, progress: 0, stock: {...planet.stock, MAT: planet.stock.MAT + mined}};
    }
}
