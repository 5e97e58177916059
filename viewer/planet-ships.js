// The ships on a planet's card: those there, those last seen there, and those on their way.
import {app, placeName} from './app.js';
import {atPlanet, reader, report, shipsName} from './data.js';
import {el, fixed, groupBy} from './dom.js';
import {arrivalTurn} from './formulas.js';
import {designText, fleetCard, groupCard, shipNotes, techText} from './group-card.js';
import {recalledGroups, seenText} from './memory.js';
import {locationOf} from './plan.js';
import {raceSign} from './planet-words.js';
import {say} from './say.js';
import {arrivalText} from './travel.js';
import {entry, figures, firstFew, hint, section} from './widgets.js';

/**
 * A remembered group has only the figures that were seen, since its type's name may mean another design now.
 * @type {(group: ForeignGroup & {turn?: number}) => Child}
 */
function strangerCard(group) {
    const design = group.turn === undefined && app.plan.design(group), made = design && app.plan.figures(group);
    return el('details', design ? 'card stranger' : 'card stranger remembered',
        el('summary', {}, raceSign(group.race), el('b', {}, `${group.race} `),
            [shipsName(group), ...shipNotes(group)].join(' · ')),
        figures([
            [say('Speed'), fixed(group.speed)],
            [say('Mass'), fixed(group.mass)],
            design && made && [say('Attack'), design.guns ? `${design.guns} × ${fixed(made.attack)}` : '–'],
            made && [say('Defence'), made.defence ? fixed(made.defence) : '–'],
        ]),
        hint(say('Of one ship'), design && ` · ${say('design %s', designText(design))}`,
            ` · ${say('technology %s', techText(group.tech))}`));
}

/** @type {(group: Incoming) => Child} */
const incomingEntry = group => entry(
    say('%s: total mass %s', arrivalText(group), fixed(group.mass)),
    say('From %s · %s ly to go at speed %s', placeName(group.from), fixed(group.distance), fixed(group.speed)),
    () => app.visit(group.from), 'danger');

/** @type {(groups: Group[]) => Child} */
const groupCards = groups =>
    firstFew(groups, groupCard, Math.max(12, 1 + groups.findIndex(group => group.number === app.choice.group)));

/** @type {(groups: Group[]) => Child} */
const fleetCards = groups =>
    reader && [...groupBy(groups, group => group.fleet)].map(([name, members]) => name && fleetCard(name, members));

/** @type {(planet: Planet) => Child} */
export function shipsAt({number}) {
    const {plan} = app, here = plan.groups.filter(group => locationOf(group) === number);
    const bound = plan.groups.filter(group => group.planet === number && group.from);
    const incoming = atPlanet(report.incoming_groups, number).sort((a, b) => arrivalTurn(a) - arrivalTurn(b));
    const recalled = recalledGroups(number);
    return [
        section(say('Incoming'), firstFew(incoming, incomingEntry)),
        section(reader ? say('Your ships') : say('Ships'), groupCards(here)),
        section(say('Fleets'), fleetCards(here)),
        section(say('Other races\' ships'), firstFew(atPlanet(report.foreign_groups, number), strangerCard)),
        section(say('Ships last seen here, %s', seenText(recalled[0] || {})), firstFew(recalled, strangerCard)),
        section(say('On the way here'), groupCards(bound)),
        section(say('Fleets on the way here'), fleetCards(bound.filter(group => !locationOf(group)))),
    ];
}
