// What taps make of ships: a ferry, settlers and scouts.
import {app} from './app.js';
import {CARGOES, CARGO_NAMES, mayOrder, planetName} from './data.js';
import {button, el} from './dom.js';
import {cardPlanetOf} from './plan.js';
import {say, sayCounted} from './say.js';
import {findStanding, standingOrder} from './standing-book.js';
import {cancelStandingButton, earlierStanding, standingRow, standingSummary} from './standing-row.js';
import {standingAccount, standingSwitch} from './standing-row.js';
import {standingCommand} from './standing-writing.js';
import {CARGO_OBJECTS} from './titles.js';
import {hint} from './widgets.js';

/** One that no fleet has, and that no standing order waits for. */
function freeFerryName() {
    const {groups, standing} = app.plan;
    const taken = new Set([...groups, ...standing, ...standing.flatMap(order => order.steps)].map(({fleet}) => fleet));
    let number = 1;
    while (taken.has(`Ferry${number}`)) number++;
    return `Ferry${number}`;
}

/**
 * Ships with other cargo aboard could not load, so they first put that down where the ferry starts.
 * @type {(groups: Group[], cargo: Cargo, from: Planet, to: Planet) => void}
 */
function orderFerry(groups, cargo, from, to) {
    const [{fleet: present, number}] = groups, fleet = present || freeFerryName();
    const laden = groups.some(group => group.cargo && group.cargo !== cargo);
    /** @type {StandingStep[]} */
    const steps = [{step: 'GO', planet: from.number}, {step: 'LOAD', cargo}, {step: 'GO', planet: to.number}];
    if (laden) steps.splice(1, 0, {step: 'UNLOAD'});
    const ferry = standingOrder({kind: 'FLEET', fleet}, [...steps, {step: 'UNLOAD'}], true);
    if (from.number === to.number) app.notify({text: say('A ferry needs two planets'), refused: true});
    else app.order(`${present ? '' : `J ${number} ${fleet}\n`}${standingCommand(ferry)}`, earlierStanding(ferry));
}

/**
 * Asks where to unload, and before that where to load if the ships are not at one of the race's planets.
 * @type {(groups: Group[], cargo: Cargo, from: Planet) => void}
 */
function askFerryStops(groups, cargo, from) {
    const goods = CARGO_OBJECTS[cargo];
    /** @type {(stop: Planet) => void} */
    const take = stop => {
        if (from.own) orderFerry(groups, cargo, from, stop);
        else if (stop.own) askFerryStops(groups, cargo, stop);
        else app.notify({text: say('%s is not yours', planetName(stop)), refused: true});
    };
    const prompt = from.own ? say('Tap where to take %s from %s', goods, planetName(from))
        : say('Tap where to load %s', goods);
    app.choose({pending: {prompt, from, take}});
}

/** @type {(from: Planet, replaces: boolean) => string} */
function ferryAdvice(from, replaces) {
    if (!from.own) {
        return replaces ? say('For a new ferry, choose what to carry, then tap both stops.')
            : say('Choose what to carry, then tap both stops.');
    }
    return replaces ? say('For a new ferry, choose what to carry from %s, then tap where it goes.', planetName(from))
        : say('Choose what to carry from %s, then tap where it goes.', planetName(from));
}

/**
 * A fleet's itinerary, and the making of a ferry from a fleet or from one group that is in none.
 * @type {(groups: Group[]) => Child}
 */
export function itineraryRow(groups) {
    const {plan} = app, [first] = groups, {fleet, race} = first, designs = groups.map(group => plan.design(group));
    const order = fleet ? findStanding(plan, {kind: 'FLEET', fleet}, race) : undefined;
    const from = plan.planet(cardPlanetOf(first));
    const ferries = mayOrder && (fleet || !first.from)
        && designs.every(design => design.drive) && designs.some(design => design.cargo);
    const making = ferries && [
        hint(ferryAdvice(from, Boolean(order)), !fleet && first.ships > 1 && [' ', sayCounted(
            'It takes all %s ship: split some off first to use fewer.',
            'It takes all %s ships: split some off first to use fewer.', first.ships, first.ships)]),
        el('div', 'actions',
            CARGOES.map(cargo => button(CARGO_NAMES[cargo], () => askFerryStops(groups, cargo, from)))),
    ];
    if (!order) {
        return making && standingRow(`ferry ${fleet || first.number}`, say('Make a ferry'), say('to and fro'), making);
    }
    return standingRow(`fleet ${fleet}`, say('Itinerary'), standingSummary(order), standingAccount(order),
        el('div', 'actions', cancelStandingButton(order, say('Cancel the itinerary'))), making);
}

/** @type {(kind: StandingKind) => string[]} */
const choreTypes = kind => findStanding(app.plan, {kind})?.steps.map(step => step.type || '') || [];

/**
 * A type cannot both settle and scout, so one that takes up a chore gives up the other.
 * @type {(kind: StandingKind, type: string) => void}
 */
function flipChore(kind, type) {
    const giveUp = /** @type {StandingKind[]} */ (['SETTLE', 'SCOUT']).filter(each => choreTypes(each).includes(type));
    app.order([
        ...giveUp.map(each => ['@', each, ...choreTypes(each).filter(name => name !== type)]),
        ...giveUp.includes(kind) ? [] : [['@', kind, ...choreTypes(kind), type]],
    ].map(words => words.join(' ')).join('\n'));
}

/** @type {(group: Group) => Child} */
export function choreSwitches(group) {
    const {type} = group, {drive, cargo} = app.plan.design(group);
    /** @type {(kind: StandingKind, label: string) => Child} */
    const chore = (kind, label) => standingSwitch(label, choreTypes(kind).includes(type), () => flipChore(kind, type));
    return mayOrder && drive && !group.fleet && [
        hint(say('In each turn, let every %s that is in no fleet:', type)),
        cargo && chore('SETTLE', say('Settle planets with room')),
        chore('SCOUT', say('Scout unseen planets')),
    ];
}
