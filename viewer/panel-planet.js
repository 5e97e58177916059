// A planet's details, and the commands for it and for the ships there.
import {PANELS, app, placeName} from './app.js';
import {CARGOES, CARGO_NAMES, ROUTE_CARGOES, atPlanet, mayOrder, planetName, reader, report} from './data.js';
import {destinations} from './destinations.js';
import {brief, button, el, fixed, whole} from './dom.js';
import {capitalMade, countDown, materialsMade, researchMade, shipsMade, turnsToBuild} from './formulas.js';
import {HOOKS} from './hooks.js';
import {asPlanet, recalledPlanet} from './memory.js';
import {battleCard, bombingEntry} from './panel-battles.js';
import {shipsAt} from './planet-ships.js';
import {ownerText, pastOwnerText, raceSign} from './planet-words.js';
import {PRODUCTS, productName} from './products.js';
import {say, sayAs, sayCounted} from './say.js';
import {queuedProduct} from './standing-prose.js';
import {CARGO_OBJECTS} from './titles.js';
import {flightFacts} from './travel.js';
import {entry, figures, firstFew, hint, menu, meter, nameInput, section} from './widgets.js';

/** @type {(planet: Planet) => Child} */
function planetHeading(planet) {
    const globe = el('span', planet.seen ? 'globe' : 'globe unseen');
    globe.style.setProperty('--hue', String(20 + 19 * Math.min(planet.resources, 15)));
    globe.style.setProperty('--size', String(planet.seen ? 0.45 + Math.sqrt(Math.min(planet.size, 2500)) / 90 : 0.7));
    return el('div', 'heading', globe, el('div', {},
        el('h1', {}, planetName(planet)),
        hint(raceSign(planet.owner), ownerText(planet), planetName(planet)[0] !== '#' && ` · #${planet.number}`,
            ` · ${sayAs('coordinates', 'at %s, %s', brief(planet.x), brief(planet.y))}`,
            reader && !app.plan.reaches(planet) && ` · ${say('out of range')}`)));
}

/** @type {(planet: Planet) => Child} */
const planetFigures = ({owner, size, population, industry, resources, free, stock}) => [
    owner && el('div', 'pair',
        meter(say('Population'), fixed(population), population / size),
        meter(say('Industry'), fixed(industry), industry / size, 'var(--map-launch)')),
    figures([[say('Size'), fixed(size)], [say('Resources'), fixed(resources)],
        Boolean(owner) && [sayAs('potential, short', 'Production'), fixed(free)]]),
    figures(CARGOES.slice(owner ? 0 : 1).map(cargo => [CARGO_NAMES[cargo], fixed(stock[cargo])])),
];

/** @type {(planet: Planet) => Child} */
function planetMemory({number}) {
    const memory = recalledPlanet(number);
    if (!memory) return hint(say('A ship in orbit would show its size, owner and ships.'));
    const past = asPlanet(memory), name = planetName(memory);
    const title = memory.source ? say('As last seen, by %s on turn %s', memory.source, memory.turn)
        : say('As last seen, on turn %s', memory.turn);
    return section(title, el('div', 'remembered',
        hint(raceSign(past.owner), pastOwnerText(memory),
            past.owner && ` · ${sayAs('a planet', 'made %s', productName(past.production))}`,
            name[0] !== '#' && ` · ${sayAs('a planet', 'was named %s', name)}`),
        planetFigures(past)));
}

/**
 * The ships of a type that a planet's coming turn makes, and the turn of the first: Infinity for never.
 * @type {(design: Design, planet: Planet) => {ships: number, turn: number}}
 */
export const firstShips = (design, planet) =>
    ({ships: countDown(shipsMade(design, planet)), turn: report.turn + turnsToBuild(design, planet)});

/** @type {(design: Design, planet: Planet) => string} */
function buildText(design, planet) {
    const {ships, turn} = firstShips(design, planet);
    if (ships) return sayCounted('It builds %s ship next turn', 'It builds %s ships next turn', ships, whole(ships));
    return isFinite(turn) ? say('It builds the first ship on turn %s', turn)
        : say('It builds no ship, for want of materials');
}

/** @type {(planet: Planet) => string} */
function yieldText(planet) {
    const {production, free} = planet, type = app.plan.type(production, planet.owner);
    const output = production === 'Capital' ? `${brief(capitalMade(planet))} CAP`
        : production === 'Materials' ? `${brief(materialsMade(planet))} MAT`
            : production.endsWith('_Research') ? `+${researchMade(planet).toFixed(3)}`
                : HOOKS.products.find(({label}) => label === production)?.output(free);
    return output ? say('%s a turn', output) : type && planet.own ? buildText(type, planet) : '';
}

/** @type {(planet: Planet) => Child} */
function productionChoice(planet) {
    const {plan} = app, products = [
        ...PRODUCTS,
        ...HOOKS.products.map(({word, label}) => [word, label]),
        ...plan.sciences.map(({name}) => [name, `${name}_Research`]),
        ...[...plan.types.values()].map(({name}) => [`SHIP ${name}`, name]),
    ];
    const select = menu('production', products.map(([word, label]) => [word, productName(label)]),
        products.find(([, label]) => label === planet.production)?.[0] || '',
        word => app.order(`P #${planet.number} ${word}`, new RegExp(`^P #${planet.number} `)));
    return Object.assign(select, {ariaLabel: say('Product')});
}

/** @type {(planet: Planet, cargo: RouteCargo) => Child} */
function routeChip(planet, cargo) {
    const to = planet.routes[cargo], start = `R #${planet.number} ${cargo}`, replaces = new RegExp(`^${start}`);
    const text = to && `${cargo} → ${placeName(to)}`;
    const prompt = say('Tap a destination for %s', CARGO_OBJECTS[cargo]);
    if (!mayOrder) return text && el('span', 'tag', text);
    if (!text) {
        return button(`+ ${cargo}`, () =>
            app.choose({pending: {prompt, from: planet, replaces, command: end => `${start} #${end.number}`}}));
    }
    return Object.assign(button(`${text} ✕`, () => app.order(start, replaces), 'route'), {title: say('Cancel it')});
}

/** @type {(planet: Planet) => Child} */
function renaming(planet) {
    const name = nameInput('planet-name', say('New name'));
    return el('div', 'actions', name, button(say('Rename'), () => app.order(`N #${planet.number} "${name.value}"`)));
}

/**
 * A queue sets the product when the turn runs, so that is the one to show.
 * @type {(reported: Planet, commands: boolean) => Child}
 */
function making(reported, commands) {
    const queued = queuedProduct(app.plan, reported);
    const planet = app.plan.withProduct(reported, queued || reported.production);
    return [
        commands ? productionChoice(planet) : el('b', {}, productName(planet.production)),
        hint(queued && say('By its queue. '), yieldText(planet)),
    ];
}

PANELS.push({
    name: 'Planet',
    place: 2,
    icon: 'M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M6.3 14C3 16 2 17.5 3 18.5s6 0 11-3.5s8-8 7-9c-.7-.7-2.5-.3-5 1.3',
    render() {
        const {plan, choice: {pending, planet: number}} = app;
        if (pending) return destinations(pending);
        if (!number) {
            return [hint(say('Tap a planet on the map.')), section(reader ? say('Your planets') : say('Planets'),
                firstFew(plan.owned,
                    own => entry(planetName(own), productName(own.production), () => app.visit(own.number)), 20))];
        }
        const planet = plan.planet(number), commands = mayOrder && planet.own;
        const routes = commands || Object.keys(planet.routes).length;
        return [
            planetHeading(planet),
            planet.seen ? planetFigures(planet) : planetMemory(planet),
            flightFacts(planet),
            planet.owner && section(say('Makes'), making(planet, commands)),
            shipsAt(planet),
            routes && section(say('Routes'),
                el('div', 'actions', ROUTE_CARGOES.map(cargo => routeChip(planet, cargo))),
                commands && hint(say('Ships with holds that no fleet or standing order has taken carry colonists '
                    + '(COL), capital (CAP) or materials (MAT) there. EMP sends the empty ones.'))),
            HOOKS.planet.map(render => render(planet)),
            section(say('Battles'), atPlanet(report.battles, number).map(battleCard)),
            section(say('Bombings'), atPlanet(report.bombings, number).map(bombingEntry)),
            commands && section(say('Name'), renaming(planet)),
        ];
    },
});
