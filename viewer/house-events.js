// Planetary events.
import {app} from './app.js';
import {atPlanet, report, siteName} from './data.js';
import {HOOKS} from './hooks.js';
import {say, sayAs} from './say.js';
import {firstFew, section, story} from './widgets.js';

/** @type {(event: PlanetEvent) => Child} */
const eventEntry = ({planet, name, owner, text, changes}) => story(
    owner === report.race ? siteName({planet, name})
        : sayAs('planet and owner', '%s of %s', siteName({planet, name}), owner),
    [text, changes], () => app.visit(planet));

const ownEventsFirst = [...report.events]
    .sort((a, b) => Number(b.owner === report.race) - Number(a.owner === report.race));

HOOKS.turn.push(() => section(say('Events'), firstFew(ownEventsFirst, eventEntry, 4)));
HOOKS.planet.push(({number}) => section(say('Events'), atPlanet(report.events, number).map(eventEntry)));
