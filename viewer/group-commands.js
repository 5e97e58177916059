// The buttons of an open group, and of a fleet.
import {app} from './app.js';
import {CARGOES, livingRaces, planetName, races, reader, report, shipsName} from './data.js';
import {button, el, sum} from './dom.js';
import {locationOf} from './plan.js';
import {menu, nameInput} from './widgets.js';

/** @type {(group: Group, changed: () => void) => {input: HTMLInputElement, box: Child}} */
function shipCounter({ships}, changed) {
    const input = el('input', {id: 'ships', type: 'number', inputMode: 'numeric', required: true, min: '1',
        max: `${ships}`, value: `${ships}`, ariaLabel: 'Ships', oninput: changed, onfocus: () => input.select()});
    /** @type {(label: string, name: string, step: number) => Child} */
    const stepper = (label, name, step) => Object.assign(button(label, () => {
        input.value = String(Math.max(1, Math.min(ships, Math.round(Number(input.value)) + step)));
        changed();
    }), {ariaLabel: name});
    return {input, box: ships > 1 && el('div', 'actions counter', 'Ships',
        stepper('−', 'One ship fewer', -1), input, stepper('+', 'One ship more', 1), `of ${ships}`)};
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
    const {plan} = app, name = nameInput('fleet', 'New fleet\'s name');
    const fleets = new Set(plan.groups.filter(each => each.planet === group.planet && !each.from)
        .flatMap(each => (each.fleet && each.fleet !== group.fleet ? each.fleet : [])));
    /** @type {(fleet: () => string) => () => void} */
    const join = fleet => forShips(ships => orderAndFollow(`J ${group.number} "${fleet()}" ${ships}`));
    return [
        fleets.size && el('div', 'actions', [...fleets].map(fleet => button(`Join ${fleet}`, join(() => fleet)))),
        el('div', 'actions', name, button('Form fleet', join(() => name.value.replace(/["“”„«»]/g, '')))),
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
        ? askFirst(`Give ${shipsName(group, ships)} to ${race} for good`, 'Give', commands(ships))
        : app.notify({text: 'Choose the race that is to get them', refused: true}));
    let race = '';
    return report.rules.gifts && group.state !== 'Upgrade' && others.length && el('div', 'actions',
        Object.assign(menu('receiver', [['', 'To a race…'], ...others.map(name => [name])], '', name => (race = name)),
            {ariaLabel: 'Receiver'}),
        button('Give', give));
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
    return alike.length > 1 && alike.includes(group) && button(`Send all ${name}`, () => app.choose({pending: {
        prompt: `Tap a destination for ${name}${speeds.size > 1 ? '. Their speeds differ: they may arrive apart' : ''}`,
        from,
        speed: Math.min(...speeds),
        command: to => alike.map(each => `S ${each.number} #${to.number}`).join('\n'),
    }}));
}

/** @type {(name: string) => Child} */
function sendFleet(name) {
    const {plan} = app, [first] = plan.fleet(name), speed = plan.travelSpeed(first);
    const pending = {prompt: `Tap a destination for fleet ${name}`, from: plan.planet(locationOf(first) || 0), speed,
        command: (/** @type {Planet} */ to) => `S ${name} #${to.number}`};
    const label = `${first.from ? 'Redirect' : 'Send'} fleet`;
    return speed > 0 && button(label, () => app.choose({pending}), first.from ? '' : 'primary');
}

/** @type {(group: Group) => Child} */
export function groupCommands(group) {
    const {plan} = app, {number} = group, from = plan.planet(locationOf(group) || 0), staying = !group.from;
    const half = Math.floor(group.ships / 2), part = () => (Number(input.value) < group.ships ? input.value : half);
    const split = button(`Split off ${half}`, () => input.reportValidity() && orderAndFollow(`B ${number} ${part()}`));
    const {input, box} = shipCounter(group, () => (split.textContent = `Split off ${part()}`));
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
        prompt: `Tap a destination for ${shipsName(group, ships)}`,
        from,
        speed: plan.figures(group).speed,
        command: to => `S ${number} #${to.number} ${ships}`,
    }}));
    const scrap = forShips(ships =>
        askFirst(`Scrap ${shipsName(group, ships)} at ${planetName(from)}`, 'Scrap', `K ${number} ${ships}`));
    const steerable = ['In_Orbit', 'Launched'].includes(group.state) && plan.design(group).drive;
    const colonises = staying && group.cargo === 'COL' && !from.owner;
    const rare = [
        staying && joining(group, forShips),
        giving(group, forShips),
        group.state === 'In_Orbit' && el('div', 'actions', button('Scrap', scrap, 'grave')),
    ];

    return [
        box,
        el('div', 'actions',
            colonises && offer('Colonise', `U ${number}`, 'primary'),
            group.fleet && steerable && sendFleet(group.fleet),
            steerable && button(`${staying ? 'Send' : 'Redirect'}${group.fleet ? ' alone' : ''}`, send,
                colonises || group.fleet ? '' : 'primary'),
            steerable && sendAll(group, from),
            group.state === 'Launched' && offer('Recall', `S ${number} #${from.number}`),
            CARGOES.map(cargo => offer(`Load ${cargo}`, `L ${number} ${cargo}`)),
            !colonises && offer('Unload', `U ${number}`),
            offer('Upgrade', `X ${number} ALL`),
            group.fleet ? offer('Leave fleet', `B ${number}`) : staying && half && split),
        rare.some(Boolean) && el('details', 'rare',
            el('summary', {}, staying ? 'Fleet, give, scrap…' : 'Give…'), rare),
    ];
}

/** @type {(name: string, groups: Group[]) => Child} */
export function fleetCommands(name, groups) {
    const from = locationOf(groups[0]);
    /** @type {(label: string, text: string) => Child} */
    const offer = (label, text) => app.allows(text) && button(label, () => app.order(text));
    return from && el('div', 'actions',
        sendFleet(name),
        offer('Recall fleet', `S ${name} #${from}`),
        CARGOES.map(cargo => offer(`Load ${cargo} on fleet`, `L ${name} ${cargo}`)),
        offer('Unload fleet', `U ${name}`),
        offer('Disband', `B ${name}`));
}
