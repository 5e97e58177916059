// A group or a fleet in a planet's panel.
import {app, placeName} from './app.js';
import {TECHS, mayOrder, reader, shipsName} from './data.js';
import {brief, el, fixed, sum, whole} from './dom.js';
import {fleetCommands, groupCommands} from './group-commands.js';
import {HOOKS} from './hooks.js';
import {say, sayAs, sayCounted} from './say.js';
import {entry, figures, hint} from './widgets.js';
import {STATE_NAMES} from './words.js';

/** @type {(design: Design) => string} */
export const designText = ({drive, guns, weapons, shields, cargo}) =>
    [drive, guns, weapons, shields, cargo].map(brief).join(' ');

/** @type {(tech: Tech) => string} */
export const techText = tech => TECHS.map(block => (tech[block] ? fixed(tech[block]) : '–')).join(' ');

/** @type {(ships: Ships) => string} */
function loadText({load, cargo, ships}) {
    const amount = `${brief(load)} ${cargo}`;
    return ships > 1 ? sayAs('a load', '%s each', amount) : amount;
}

/** @type {(ships: Ships) => string[]} */
export const shipNotes = ships => [
    ships.cargo ? loadText(ships) : '',
    ...HOOKS.ships.map(({value}) => value(ships)),
].filter(Boolean);

/** @type {(group: Group) => string} */
const courseText = group =>
    (group.from ? say('%s → %s, turn %s', placeName(group.from), placeName(group.planet), app.plan.arrival(group))
        : '');

/** @type {(group: Group) => string} */
function groupDetail(group) {
    const {plan} = app;
    const state = group.state === 'In_Orbit' ? say('speed %s', brief(plan.travelSpeed(group)))
        : STATE_NAMES[group.state];
    return [!reader && group.race, courseText(group) || state, ...shipNotes(group),
        group.fleet && say('fleet %s', group.fleet)].filter(Boolean).join(' · ');
}

/** @type {(ships: Group) => Child} */
function shipFacts(ships) {
    const {plan} = app, design = plan.design(ships), {attack, defence, capacity, mass} = plan.figures(ships);
    return [
        figures([
            [say('Mass'), fixed(reader ? mass : ships.mass)],
            [say('Attack'), design.guns ? `${design.guns} × ${brief(attack)}` : '–'],
            [say('Defence'), defence ? fixed(defence) : '–'],
            [say('Capacity'), capacity ? fixed(capacity) : '–'],
        ]),
        hint(say('Design %s · technology %s', designText(design), techText(ships.tech))),
    ];
}

/** @type {(group: Group) => Child} */
export function groupCard(group) {
    const title = [el('span', 'tag', String(group.number)), shipsName(group)];
    if (!reader) return el('details', 'card', el('summary', {}, title, hint(groupDetail(group))), shipFacts(group));
    const open = app.choice.group === group.number;
    const head = entry(title, groupDetail(group), () => app.choose({group: open ? undefined : group.number}),
        group.state === 'Launched' ? 'launched' : '');
    Object.assign(head, {id: `group-${group.number}`, ariaExpanded: String(open)});
    return open ? el('div', 'card open', head, mayOrder && groupCommands(group),
        HOOKS.group.map(render => render(group)), shipFacts(group)) : head;
}

/** @type {(name: string, groups: Group[]) => Child} */
export function fleetCard(name, groups) {
    const ships = sum(groups, group => group.ships);
    return el('div', 'card',
        el('b', {}, name),
        hint(sayCounted('%s ship', '%s ships', ships, whole(ships)),
            ` · ${say('speed %s', brief(app.plan.travelSpeed(groups[0])))}`,
            groups[0].from && ` · ${courseText(groups[0])}`),
        mayOrder && fleetCommands(name, groups),
        HOOKS.fleet.map(render => render(name, groups)));
}
