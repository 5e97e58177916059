// Decisions about what nothing puts to use: idle ships, colonists that can land, wasted production, a new race.
import {app, placeName} from './app.js';
import {CHANNEL} from './channel.js';
import {planetName, report} from './data.js';
import {DECISION_SOURCES, shipsInBrief} from './decisions.js';
import {fixed, greatest, groupBy, sum} from './dom.js';
import {employment} from './employment.js';
import {SLACK, emptyMass, planetTakes} from './formulas.js';
import {say, sayAs} from './say.js';
import {standingOfKind} from './standing-book.js';
import {queueStepReached} from './standing-prose.js';

const threatened = new Set(report.incoming_groups.map(group => group.planet));

/**
 * An armed fleet is a guard anywhere, and so are any guns where groups are incoming. Guns over an enemy's planet bomb
 * it, and abroad a scout keeps watch.
 * @type {(plan: Plan, group: Group) => 'landing' | 'idle' | 'watch'}
 */
function idleKind(plan, group) {
    const planet = plan.planet(group.planet), {guns, cargo} = plan.design(group);
    if (group.cargo === 'COL' && !planet.owner && planetTakes(planet, 'COL')) return 'landing';
    const besieges = planet.owner && !planet.own && !plan.peace.has(planet.owner);
    return (guns ? group.fleet || besieges || threatened.has(planet.number) : !planet.own && !cargo) ? 'watch' : 'idle';
}

/** @type {(planet: Planet) => string} */
function placeAndOwner(planet) {
    const {own, owner, seen} = planet, name = planetName(planet);
    if (own || !seen) return name;
    return owner ? sayAs('planet and owner', '%s of %s', name, owner) : say('%s, uninhabited', name);
}

/** @type {(plan: Plan) => Decision[]} */
function idleShips(plan) {
    const isEmployed = employment(plan);
    const idle = plan.groups.filter(group => group.state === 'In_Orbit' && !isEmployed(group)
        && (plan.design(group).drive || idleKind(plan, group) === 'landing'));
    return [...groupBy(idle, group => `${idleKind(plan, group)} ${group.planet}`).values()].map(groups => {
        const [first] = groups, kind = idleKind(plan, first), planet = plan.planet(first.planet);
        const ships = shipsInBrief(groups, ({type, cargo}) =>
            (cargo ? sayAs('ships and cargo', '%s with %s', type, cargo) : type));
        const common = {kind, subject: planet.number, open: () => app.visit(planet.number, first.number)};
        return kind === 'landing' ? {
            ...common,
            weight: planet.size,
            title: say('Colonists can land on %s', planetName(planet)),
            lines: [say('Size %s, resources %s', fixed(planet.size), fixed(planet.resources)), ships],
        } : {
            ...common,
            weight: sum(groups, group => group.ships * emptyMass(plan.design(group))),
            title: kind === 'idle' ? say('Idle at %s', placeAndOwner(planet))
                : say('On watch at %s', placeAndOwner(planet)),
            lines: [ships],
        };
    });
}

/**
 * The planets at which an itinerary loads capital. Under REPEAT the step that goes there may come last.
 * @type {(plan: Plan) => Set<number | undefined>}
 */
const capitalStops = plan => new Set(standingOfKind(plan, 'FLEET').flatMap(({steps, repeat}) => {
    /** @type {number | undefined} */
    let stop;
    return (repeat ? [...steps, ...steps] : steps).map(step => {
        if (step.step === 'GO') stop = step.planet;
        return step.step === 'LOAD' && step.cargo === 'CAP' ? stop : undefined;
    });
}));

/** @type {(plan: Plan, planet: Planet) => boolean} */
function lacksOre(plan, {resources, production, stock}) {
    const type = plan.type(production);
    if (resources > 0) return false;
    if (type) return emptyMass(type) > stock.MAT + SLACK;
    return production === 'Materials' || (production === 'Capital' && stock.MAT <= SLACK);
}

/** @type {(plan: Plan) => Decision[]} */
function wastedProduction(plan) {
    const served = capitalStops(plan);
    // A queue that repeats and has reached all its steps changes nothing any more.
    const queued = new Set(standingOfKind(plan, 'PLANET').filter(({planet = 0, steps, repeat}) => !repeat
        || steps.some(step => step.count || !queueStepReached(plan, plan.planet(planet), step)))
        .map(order => order.planet));
    return plan.owned.filter(planet => !queued.has(planet.number)).flatMap(planet => {
        const {number, production, routes, size, industry, stock} = planet;
        const spare = production === 'Capital' && !routes.CAP && !served.has(number)
            && size <= industry + stock.CAP + SLACK;
        const cause = lacksOre(plan, planet) ? say('It has no resources, and too few materials for what it makes.')
            : spare && say('It makes more capital than it can use.');
        return cause ? [{kind: 'waste', subject: number, weight: planet.free, lines: [cause],
            title: say('Change what %s makes', placeName(number)), open: () => app.visit(number)}] : [];
    });
}

/** @type {(plan: Plan) => Decision[]} */
function firstSteps(plan) {
    if (report.types.length || !plan.owned.length) return [];
    const home = greatest(plan.owned, planet => planet.size);
    return [{
        title: say('Design a ship'),
        lines: [say('A scout is a drive of 1. A colony ship also needs a hold.')],
        done: plan.types.size > 0,
        open: () => app.choose({panel: 'Design'}),
    }, {
        title: say('Choose what each planet makes'),
        lines: [say('Ships that are built this turn can fly in the next.')],
        done: report.planets.some(({number, production}) => plan.planet(number).production !== production),
        open: () => app.visit(home.number),
    }, {
        title: CHANNEL.words.lastStep,
        lines: [CHANNEL.words.untilThen],
        done: app.current.state.sent.length > 0,
        open: () => app.choose({panel: 'Order'}),
    }].map((step, i) => ({...step, kind: 'start', subject: i, weight: -i, title: `${i + 1}. ${step.title}`}));
}

// While the computer plays for the race, it looks after these.
DECISION_SOURCES.push(plan =>
    (standingOfKind(plan, 'AWAY').length ? [] : [...firstSteps(plan), ...idleShips(plan), ...wastedProduction(plan)]));
