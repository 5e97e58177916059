// Planetary events.
import {planetName, report} from './data.js';
import {desk} from './desk.js';
import {HOOKS} from './hooks.js';
import {entry, section, some} from './widgets.js';

/** @type {(event: PlanetEvent) => Child} */
const eventEntry = ({planet, name, owner, text, changes}) => entry(
    `${planetName({number: planet, name})}${owner === report.race ? '' : ` of ${owner}`}`, `${text} ${changes}`,
    () => desk.visit(planet));

const ownEventsFirst = [...report.events]
    .sort((a, b) => Number(b.owner === report.race) - Number(a.owner === report.race));

HOOKS.turn.push(() => section('Events', some(ownEventsFirst, eventEntry, 4)));
HOOKS.planet.push(({number}) =>
    section('Events', report.events.filter(event => event.planet === number).map(eventEntry)));
