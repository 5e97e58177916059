// The planets to choose from while a command waits for a destination.
import {app} from './app.js';
import {between, planetName} from './data.js';
import {button, el, fixed} from './dom.js';
import {recalledPlanet} from './memory.js';
import {claimFinder, ownerText, pastOwnerText, raceSign} from './planet-words.js';
import {say, sayAs} from './say.js';
import {tripText} from './travel.js';
import {entry, firstFew, hint, section} from './widgets.js';

/** @type {(planet: Planet) => {owner?: string, size: number, resources: number} | undefined} */
const lastKnown = planet => (planet.seen ? planet : recalledPlanet(planet.number));

/** @type {Record<string, (planet: Planet) => boolean>} */
const DESTINATION_KINDS = {
    All: () => true,
    Yours: planet => planet.own,
    Empty: planet => Boolean(lastKnown(planet)) && !lastKnown(planet)?.owner,
    Others: planet => !planet.own && Boolean(lastKnown(planet)?.owner),
    Unexplored: planet => !lastKnown(planet),
};

/** @type {Record<string, string>} */
const DESTINATION_TITLES = {
    All: sayAs('planets', 'All'),
    Yours: sayAs('planets', 'Yours'),
    Empty: sayAs('planets', 'Empty'),
    Others: sayAs('planets', 'Others'),
    Unexplored: sayAs('planets', 'Unexplored'),
};

/** Each command starts with all kinds. */
const narrowing = {prompt: '', kind: 'All'};

/** @type {(pending: Pending, planet: Planet, claim?: {text: string, flag?: string}) => HTMLElement} */
function destinationEntry(pending, planet, claim) {
    const memory = recalledPlanet(planet.number), known = lastKnown(planet);
    const facts = [
        tripText(pending, planet),
        memory ? sayAs('whose a planet was', '%s on turn %s', pastOwnerText(memory), memory.turn) : ownerText(planet),
        memory?.source && say('seen by %s', memory.source),
        known && !known.owner && say('size %s, resources %s', fixed(known.size), fixed(known.resources)),
        !planet.own && claim && sayAs('ships or colonists arrive', 'your %s', claim.text),
    ];
    return entry([raceSign(known?.owner), planetName(planet)], facts.filter(Boolean).join(' · '),
        () => app.pick(planet.number), `${memory ? 'remembered' : ''} ${!planet.own && claim?.flag ? 'launched' : ''}`);
}

/** @type {(pending: Pending) => Child} */
export function destinations(pending) {
    const {plan} = app, {from, speed, prompt} = pending, claimOn = claimFinder();
    if (prompt !== narrowing.prompt) Object.assign(narrowing, {prompt, kind: 'All'});
    const near = plan.planets.filter(planet => planet.number !== from.number && plan.reaches(planet))
        .sort((a, b) => between(from, a) - between(from, b));
    const kinds = Object.keys(DESTINATION_KINDS).filter(kind => near.some(DESTINATION_KINDS[kind]));
    if (!kinds.includes(narrowing.kind)) narrowing.kind = 'All';
    const chips = kinds.map(kind => {
        const chip = button(DESTINATION_TITLES[kind], () => {
            narrowing.kind = kind;
            app.choose({pending});
        });
        chip.setAttribute('aria-pressed', String(kind === narrowing.kind));
        return chip;
    });
    return section(say('Or choose among the nearest'),
        hint(near.length ? say('From %s', planetName(from)) : say('No planet is in range'),
            speed && say(', at speed %s', fixed(speed))),
        kinds.length > 2 && el('div', 'chips strip', chips),
        firstFew(near.filter(DESTINATION_KINDS[narrowing.kind]),
            planet => destinationEntry(pending, planet, claimOn(planet.number)), 20));
}
