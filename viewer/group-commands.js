// The buttons of an open group, and of a fleet.
import {app} from './app.js';
import {CARGOES, livingRaces, planetName, races, reader, report, shipsName} from './data.js';
import {button, el, sum} from './dom.js';
import {locationOf} from './plan.js';
import {say, sayAs} from './say.js';
import {menu, nameInput} from './widgets.js';

/** @type {(group: Group, changed: () => void) => {input: HTMLInputElement, box: Child}} */
function shipCounter({ships}, changed) {
    const input = el('input', {id: 'ships', type: 'number', inputMode: 'numeric', required: true, min: '1',
        max: `${ships}`, value: `${ships}`, ariaLabel: say('Ships'), oninput: changed, onfocus: () => input.select()});
    /** @type {(label: string, name: string, step: number) => Child} */
    const stepper = (label, name, step) => Object.assign(button(label, () => {
        input.value = String(Math.max(1, Math.min(ships, Math.round(Number(input.value)) + step)));
        changed();
    }), {ariaLabel: name});
    return {input, box: ships > 1 && el('div', 'actions counter', say('Ships'),
        stepper('−', say('One ship fewer'), -1), input, stepper('+', say('One ship more'), 1), say('of %s', ships))};
}

/** @type {(text: string, label: string, command: string) => void} */
const askFirst = (text, label, command) =>
    app.notify({text, question: true, action: {label, run: () => app.order(command)}});

/**
 * Orders a command, and opens the card of the ships that it splits off.
 * @type {(command: string) => void}
 */
function orderAndFollow(command) {
    const before = app.plan.lastGroup;
    if (app.order(command) && app.plan.lastGroup > before) app.choose({group: app.plan.lastGroup});
}

/** @type {(group: Group, forShips: (act: (ships: number) => void) => () => void) => Child} */
function joining(group, forShips) {
    const {plan} = app, name = nameInput('fleet', say('New fleet\'s name'));
    const fleets = new Set(plan.groups.filter(each => each.planet === group.planet && !each.from)
        .flatMap(each => (each.fleet && each.fleet !== group.fleet ? each.fleet : [])));
    /** @type {(fleet: () => string) => () => void} */
    const join = fleet => forShips(ships => orderAndFollow(`J ${group.number} "${fleet()}" ${ships}`));
    return [
        fleets.size && el('div', 'actions',
            [...fleets].map(fleet => button(sayAs('a fleet', 'Join %s', fleet), join(() => fleet)))),
        el('div', 'actions', name, button(say('Form fleet'), join(() => name.value.replace(/["“”„«»]/g, '')))),
    ];
}

/** @type {(group: Group, forShips: (act: (ships: number) => void) => () => void) => Child} */
function giving(group, forShips) {
    const others = livingRaces.filter(race => race !== report.race && races.get(race)?.team === reader?.team);
    /** Ships that are set apart first cannot get into a later step if the gift is refused. */
    const commands = (/** @type {number} */ ships) => {
        const isPart = ships < group.ships, {number} = group;
        return !group.from && (isPart || group.fleet)
            ? `B ${number} ${ships}\nG ${isPart ? 'max' : number} ${race}` : `G ${number} ${race} ${ships}`;
    };
    const give = forShips(ships => race
        ? askFirst(say('Give %s to %s for good', shipsName(group, ships), race), say('Give'), commands(ships))
        : app.notify({text: say('Choose the race that is to get them'), refused: true}));
    const receivers = [['', say('To a race…')], ...others.map(name => [name])];
    let race = '';
    return report.rules.gifts && group.state !== 'Upgrade' && others.length && el('div', 'actions',
        Object.assign(menu('receiver', receivers, '', name => (race = name)), {ariaLabel: say('Receiver')}),
        button(say('Give'), give));
}

/**
 * Each turn's new ships are a group of their own, so a planet often has many of one type.
 * @type {(group: Group, from: Planet) => Child}
 */
function sendAll(group, from) {
    const {plan} = app, alike = plan.groups.filter(each => each.planet === from.number && each.state === 'In_Orbit'
        && each.type === group.type && each.cargo === group.cargo && !each.fleet);
    const name = shipsName(group, sum(alike, each => each.ships));
    const speeds = new Set(alike.map(each => plan.figures(each).speed));
    return alike.length > 1 && alike.includes(group) && button(say('Send all %s', name), () => app.choose({pending: {
        prompt: speeds.size > 1 ? say('Tap a destination for %s. Their speeds differ: they may arrive apart', name)
            : sayAs('ships', 'Tap a destination for %s', name),
        from,
        speed: Math.min(...speeds),
        command: to => alike.map(each => `S ${each.number} #${to.number}`).join('\n'),
    }}));
}

/** @type {(name: string) => Child} */
function sendFleet(name) {
    const {plan} = app, [first] = plan.fleet(name), speed = plan.travelSpeed(first);
    const pending = {prompt: say('Tap a destination for fleet %s', name), from: plan.planet(locationOf(first) || 0),
        speed,
        command: (/** @type {Planet} */ to) => `S ${name} #${to.number}`};
    const label = first.from ? say('Redirect fleet') : say('Send fleet');
    return speed > 0 && button(label, () => app.choose({pending}), first.from ? '' : 'primary');
}

/** @type {(group: Group) => string} */
function sendLabel({from, fleet}) {
    if (fleet) return from ? say('Redirect alone') : say('Send alone');
    return from ? say('Redirect') : sayAs('ships', 'Send');
}

/** @type {(group: Group) => Child} */
export function groupCommands(group) {
    const {plan} = app, {number} = group, from = plan.planet(locationOf(group) || 0), staying = !group.from;
    const half = Math.floor(group.ships / 2), part = () => (Number(input.value) < group.ships ? input.value : half);
    const split = button(say('Split off %s', half),
        () => input.reportValidity() && orderAndFollow(`B ${number} ${part()}`));
    const {input, box} = shipCounter(group, () => (split.textContent = say('Split off %s', part())));
    /** @type {(act: (ships: number) => void) => () => void} */
    const forShips = act => () => input.reportValidity() && act(Number(input.value));
    /**
     * Ships that are set apart first have their number, whatever becomes of their cargo.
     * @type {(command: string, ships: number) => string}
     */
    const forPart = (command, ships) => (/^[LU]/.test(command) && ships < group.ships && !group.fleet
        && plan.isContested(from) ? `B ${number} ${ships}\n${command.replace(/\d+/, 'max')}` : `${command} ${ships}`);
    /** @type {(label: string, command: string, className?: string) => Child} */
    const offer = (label, command, className) =>
        app.allows(command) && button(label, forShips(ships => orderAndFollow(forPart(command, ships))), className);
    const send = forShips(ships => app.choose({pending: {
        prompt: sayAs('ships', 'Tap a destination for %s', shipsName(group, ships)),
        from,
        speed: plan.figures(group).speed,
        command: to => `S ${number} #${to.number} ${ships}`,
    }}));
    const scrap = forShips(ships =>
        askFirst(say('Scrap %s at %s', shipsName(group, ships), planetName(from)), say('Scrap'),
            `K ${number} ${ships}`));
    const steerable = ['In_Orbit', 'Launched'].includes(group.state) && plan.design(group).drive;
    const colonises = staying && group.cargo === 'COL' && !from.owner;
    const rare = [
        staying && joining(group, forShips),
        giving(group, forShips),
        group.state === 'In_Orbit' && el('div', 'actions', button(say('Scrap'), scrap, 'grave')),
    ];

    return [
        box,
        el('div', 'actions',
            colonises && offer(say('Colonise'), `U ${number}`, 'primary'),
            group.fleet && steerable && sendFleet(group.fleet),
            steerable && button(sendLabel(group), send, colonises || group.fleet ? '' : 'primary'),
            steerable && sendAll(group, from),
            group.state === 'Launched' && offer(say('Recall'), `S ${number} #${from.number}`),
            CARGOES.map(cargo => offer(say('Load %s', cargo), `L ${number} ${cargo}`)),
            !colonises && offer(say('Unload'), `U ${number}`),
            offer(sayAs('button', 'Upgrade'), `X ${number} ALL`),
            group.fleet ? offer(say('Leave fleet'), `B ${number}`) : staying && half && split),
        rare.some(Boolean) && el('details', 'rare',
            el('summary', {}, staying ? say('Fleet, give, scrap…') : say('Give…')), rare),
    ];
}

/** @type {(name: string, groups: Group[]) => Child} */
export function fleetCommands(name, groups) {
    const from = locationOf(groups[0]);
    /** @type {(label: string, text: string) => Child} */
    const offer = (label, text) => app.allows(text) && button(label, () => app.order(text));
    return from && el('div', 'actions',
        sendFleet(name),
        offer(say('Recall fleet'), `S ${name} #${from}`),
        CARGOES.map(cargo => offer(say('Load %s on fleet', cargo), `L ${name} ${cargo}`)),
        offer(say('Unload fleet'), `U ${name}`),
        offer(say('Disband'), `B ${name}`));
}
