// The hints that lead to a first colony, from wherever the plan stands.
import {app, placeName} from './app.js';
import {between, planetName, report} from './data.js';
import {greatest} from './dom.js';
import {countDown, planetTakes, shipsMade} from './formulas.js';
import {recalledPlanet} from './memory.js';
import {PRESET_TITLES} from './panel-designer.js';
import {say} from './say.js';
import {findStanding} from './standing-book.js';
import {PANEL_TITLES} from './titles.js';

/**
 * `place` is where it is done, and `control` the label or the id of what is to be tapped there. One with a `key` is
 * only to be read.
 * @typedef {{text: string, place?: Partial<Choice>, control?: string, key?: string}} Hint
 */
/** @typedef {import('./app.js').Choice} Choice */

const FIRST_PLANETS = 3;

export const hasColony = () => app.plan.owned.length > FIRST_PLANETS;
export const homeWorld = () => greatest(app.plan.owned, planet => planet.industry);

/** @type {(group: Group) => Partial<Choice>} */
export const cardPlace = group => ({panel: 'Planet', planet: group.planet, group: group.number});

/**
 * Whether the coming turn brings a ship of this sort.
 * @type {(isOfSort: (design: Design) => boolean) => boolean}
 */
export const isBeingBuilt = isOfSort => app.plan.owned.some(planet => {
    const type = app.plan.type(planet.production);
    return type && isOfSort(type) && countDown(shipsMade(type, planet)) > 0;
});

/** @type {(design: Design) => boolean} */
export const isSettler = design => design.drive > 0 && design.cargo > 0;

/**
 * For all that the race knows.
 * @type {(planet: Planet) => boolean}
 */
function mayBeSettled(planet) {
    const known = planet.seen ? planet : recalledPlanet(planet.number);
    return !known || (!known.owner && known.size > 0);
}

/** Whether the first colony needs no more ships. */
export const isColonyComing = () => hasColony() || app.plan.groups.some(group => isSettler(app.plan.design(group))
    && (findStanding(app.plan, {kind: 'SETTLE'})
        || (group.cargo === 'COL' && group.from && mayBeSettled(app.plan.planet(group.planet)))));

/** @type {(group: Group) => Hint | undefined} */
function sendingHint(group) {
    const {plan, choice} = app, from = plan.planet(group.planet);
    const free = plan.planets.filter(planet => mayBeSettled(planet) && plan.reaches(planet));
    if (!free.length) return undefined;
    const name = planetName(greatest(free, planet => -between(from, planet)));
    if (choice.pending && choice.group === group.number) {
        const text = say('Tap %s on the map or in the list. It is the nearest planet that may be free.', name);
        return {text, control: name};
    }
    const control = say('Send');
    return {text: say('The colonists are aboard. Now tap “%s”.', control), place: cardPlace(group), control};
}

/** @type {(group: Group) => Hint} */
function loadingHint(group) {
    const control = say('Load %s', 'COL');
    const text = say('A full planet\'s spare people are colonists (COL). Open your %s ships at %s and tap “%s”.',
        group.type, placeName(group.planet), control);
    return {text, place: cardPlace(group), control};
}

/** @type {(group: Group) => Hint} */
function landingHint(group) {
    const control = say('Colonise');
    const text = say('Your ships have found %s empty. Open them there and tap “%s”.', placeName(group.planet), control);
    return {text, place: cardPlace(group), control};
}

/**
 * The designer keeps its last design, so its name tells whether the preset has been tapped.
 * @type {(preset: string, why: string) => Hint}
 */
export function designHint(preset, why) {
    const name = document.getElementById('design-name'), place = {panel: 'Design'};
    if (!(name instanceof HTMLInputElement)) {
        return {text: `${why} ${say('Open the “%s” tab.', PANEL_TITLES.Design)}`, place, control: 'tab-Design'};
    }
    const isTapped = name.value === preset, control = isTapped ? say('Design and build') : PRESET_TITLES[preset];
    const text = isTapped ? say('The %s will do as it is. Tap “%s”, below.', preset, control)
        : say('Tap “%s” for a ready design.', control);
    return {text, place, control};
}

/**
 * Nothing, if the next step is to wait.
 * @returns {Hint | undefined}
 */
export function colonyHint() {
    const {plan} = app, staying = plan.groups.filter(group => !group.from && isSettler(plan.design(group)));
    const landing = staying.find(({cargo, planet}) =>
        cargo === 'COL' && !plan.planet(planet).owner && planetTakes(plan.planet(planet), 'COL'));
    if (landing && !hasColony()) return landingHint(landing);
    if (isColonyComing()) return undefined;

    const free = staying.filter(group => group.state === 'In_Orbit' && !group.fleet);
    const ready = free.find(group => group.cargo === 'COL');
    const empty = free.find(({cargo, planet}) =>
        !cargo && plan.planet(planet).own && plan.planet(planet).stock.COL > 0);
    if (ready) return sendingHint(ready);
    if (empty) return loadingHint(empty);
    return isBeingBuilt(isSettler) ? undefined : designHint('Settler',
        report.turn ? say('A colony needs a ship with a hold.') : say('To grow, you need colony ships.'));
}
