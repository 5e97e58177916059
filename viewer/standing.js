// Standing orders on the cards of planets, fleets and groups, and all of them as a list.
import {app} from './app.js';
import './commands-standing.js';
import {mayOrder, planetName, reader} from './data.js';
import {button, el} from './dom.js';
import {HOOKS} from './hooks.js';
import {cardPlanetOf} from './plan.js';
import {say, sayAs} from './say.js';
import {findStanding} from './standing-book.js';
import {standingTitle} from './standing-prose.js';
import {queueEditor} from './standing-queue.js';
import {cancelStandingButton, earlierStanding, standingRow, standingSummary} from './standing-row.js';
import {standingAccount, standingWarningLines} from './standing-row.js';
import {choreSwitches, itineraryRow} from './standing-ships.js';
import {standingHead} from './standing-writing.js';
import {entry, firstFew, hint, nameInput, section} from './widgets.js';
import {tidyName} from './words.js';

/** @type {(planet: Planet, rally?: StandingOrder) => Child} */
function rallyControls(planet, rally) {
    const subject = /** @type {const} */ ({kind: 'RALLY', planet: planet.number});
    const fleet = nameInput('rally-fleet', say('Fleet to join, if any'), rally?.steps[1]?.fleet);
    /** @type {(to: number) => string} */
    const command = to => `${standingHead(subject)} ${to} ${tidyName(fleet.value)}`.trim();
    const prompt = say('Tap where the new ships of %s gather', planetName(planet));
    const replaces = earlierStanding(subject);
    const ask = () => app.choose({pending: {prompt, from: planet, replaces, command: to => command(to.number)}});
    fleet.onchange = () => {
        if (!rally) return;
        // Taking the field out of the page would announce its change again.
        fleet.onchange = null;
        app.order(command(rally.steps[0].planet || 0), replaces);
        app.choose();
    };
    return [rally ? standingAccount(rally) : hint(say('The armed ships that this planet builds will fly there.')),
        fleet,
        el('div', 'actions', button(rally ? sayAs('a rally point', 'Move it') : say('Tap the place'),
            ask, rally ? '' : 'primary'),
        cancelStandingButton(rally, say('Cancel the rally')))];
}

/** @type {(planet: Planet) => Child} */
function planetStandingRows(planet) {
    const {number, owner} = planet, commands = mayOrder && planet.own;
    /** @type {(kind: StandingKind, title: string, controls: (order?: StandingOrder) => Child) => Child} */
    const row = (kind, title, controls) => {
        const order = findStanding(app.plan, {kind, planet: number}, owner);
        return (order || commands) && standingRow(`${kind} ${number}`, title,
            order ? standingSummary(order) : sayAs('no standing order', 'None'),
            commands ? controls(order) : order && standingAccount(order));
    };
    return [
        row('PLANET', say('Queue'), queue => [
            queueEditor(planet, queue),
            queue && [standingWarningLines(queue), el('div', 'actions', cancelStandingButton(queue, say('Cancel it')))],
        ]),
        row('RALLY', say('Rally point'), rally => rallyControls(planet, rally)),
    ];
}

/**
 * It leads to the order's planet or ships. One that has neither opens to its Cancel.
 * @type {(order: StandingOrder) => Child}
 */
function standingEntry(order) {
    const {kind, race, fleet, planet, steps} = order, detail = standingSummary(order);
    const title = `${reader ? '' : `${race}: `}${standingTitle(app.plan, order)}`;
    const group = planet ? undefined : app.plan.groups.find(each => each.race === race && each.fleet === fleet
        && (fleet || steps.some(step => step.type === each.type)));
    const place = planet || (group && cardPlanetOf(group));
    return place ? entry(title, detail, () => app.visit(place, group?.number))
        : standingRow(`list ${kind} ${fleet}`, title, detail, standingAccount(order),
                el('div', 'actions', cancelStandingButton(order, say('Cancel it'))));
}

/** @type {() => Child} */
export const standingList = () => firstFew(app.plan.standing, standingEntry);

HOOKS.planet.push(planet => section(say('Standing orders'), planetStandingRows(planet),
    firstFew(app.plan.standing.filter(order => order.planet !== planet.number
        && order.steps.some(step => step.planet === planet.number)), standingEntry, 2)));
HOOKS.fleet.push((_, groups) => itineraryRow(groups));
HOOKS.group.push(group => (group.fleet
    ? group.state === 'In_Space' && itineraryRow(app.plan.fleet(group.fleet))
    : [choreSwitches(group), itineraryRow([group])]));
