// The server's odds of a battle: at one tap for ships that meet an enemy, and for any battle that is described.
import {app, placeName} from './app.js';
import {TECHS, atPlanet, livingRaces, mayOrder, report} from './data.js';
import {button, el, fill, fixed, sum, whole} from './dom.js';
import {HOOKS} from './hooks.js';
import {session} from './live-session.js';
import {flowingText} from './live-text.js';
import {recalledGroups, recalledPlanet} from './memory.js';
import {say, sayAs, sayCounted, sayWith} from './say.js';
import {VERBATIM, hint, section} from './widgets.js';

/** Of a planet's card: so many turns of arrival get a button. */
const ODDS_TURNS = 3;

/** @type {Map<string, Reply<{text: string}>>} by the descriptions */
const knownOdds = new Map();

const reportedTypes = new Map(report.groups.map(group => [group.number, group.type]));

let describedBattle = '';

/**
 * The chances come first, and the rest is folded.
 * @type {(description: string) => Child}
 */
function oddsAnswer(description) {
    const reply = knownOdds.get(description);
    if (!reply?.body) return reply && el('p', 'disputed', `${reply.message}.`);
    const [outcome, ...rest] = reply.body.text.split(/(?=\n\t)/);
    return el('div', 'outcome', flowingText(outcome),
        rest.length && el('details', 'rare', el('summary', {}, say('Losses and bombing')), flowingText(rest.join(''))));
}

/** @type {(label: string, describe: () => string) => Child} */
function oddsButton(label, describe) {
    const box = el('div', {className: 'odds', role: 'status'}, oddsAnswer(describe()));
    const ask = async () => {
        const description = describe();
        if (!knownOdds.get(description)?.body) {
            fill(box, hint(say('Fighting it out…')));
            knownOdds.set(description, await session.ask('simulate', description));
        }
        fill(box, oddsAnswer(description));
        box.scrollIntoView({block: 'nearest'});
    };
    return [el('div', 'actions', button(label, ask)), box];
}

/**
 * The server knows nothing of the draft, so ships are described and not named by their groups.
 * @type {(group: Group) => string}
 */
const shipsLine = ({ships, origin = 0, tech, load, rank}) => [ships, report.race, reportedTypes.get(origin), 'tech',
    ...TECHS.map(block => fixed(tech[block])), load && `load ${fixed(load)}`, rank && `rank ${rank}`]
    .filter(Boolean).join(' ');

/**
 * The races to fight at a planet, as it is seen or remembered: those at war that have ships there, or else its owner.
 * @type {(number: number) => string[]}
 */
function foesAt(number) {
    const {plan} = app, planet = plan.planet(number), owner = (planet.seen ? planet : recalledPlanet(number))?.owner;
    const present = [...atPlanet(report.foreign_groups, number), ...recalledGroups(number)].map(group => group.race);
    /** @type {(race?: string) => race is string} */
    const isRival = /** @returns {race is string} */ race => race !== report.race && livingRaces.includes(race || '');
    const enemies = [...new Set(present)].filter(race => isRival(race) && !plan.peace.has(race));
    return enemies.length ? enemies : [owner].filter(isRival);
}

/** @type {(groups: Group[], number: number) => string} */
const battleAt = (groups, number) =>
    [...groups.map(shipsLine), 'vs', ...foesAt(number).map(race => `at #${number} ${race}`)].join('\n');

/** @type {(groups: Group[]) => Child} */
function flightOdds(groups) {
    const [{from, planet}] = groups;
    return from && foesAt(planet).length
        && oddsButton(say('Odds at %s, alone', placeName(planet)), () => battleAt(groups, planet));
}

/** @type {(planet: Planet) => Child} */
function planetOdds({number}) {
    const {plan} = app;
    const groups = atPlanet(plan.groups, number).filter(group => group.from || group.state === 'In_Orbit');
    /** @type {(group: Group) => number} */
    const thereFrom = group => (group.from ? plan.arrival(group) : report.turn);
    const turns = [...new Set(groups.map(thereFrom))].sort((a, b) => a - b).slice(0, ODDS_TURNS);
    return turns.length && foesAt(number).length && section(say('Odds against %s', foesAt(number).join(', ')),
        turns.map(turn => {
            const there = groups.filter(group => thereFrom(group) <= turn);
            const ships = sum(there, group => group.ships);
            const label = turn === report.turn
                ? sayCounted('Your %s ship here', 'Your %s ships here', ships, whole(ships))
                : sayCounted('Your %s ship here by turn %s', 'Your %s ships here by turn %s', ships,
                        whole(ships), turn);
            return oddsButton(label, () => battleAt(there, number));
        }),
        hint(say('In one battle, against the ships that are known to be here.')));
}

export function describedOdds() {
    const box = el('textarea', {...VERBATIM, id: 'battle', value: describedBattle, rows: 4,
        ariaLabel: say('The battle'), placeholder: 'group 3\n10 Drone\nvs\nat 2',
        oninput: () => (describedBattle = box.value)});
    return el('details', 'rare', el('summary', {}, say('The odds of a battle')),
        hint(sayWith('Your ships, “vs”, and theirs, as in the %s. Groups and types are as the server has them, '
            + 'without the draft.', el('a', {href: '/manual#the-odds-of-a-battle'}, sayAs('as in the', 'manual')))),
        box, oddsButton(say('Get the odds'), () => describedBattle));
}

if (mayOrder) {
    HOOKS.planet.push(planetOdds);
    HOOKS.group.push(group => !group.fleet && flightOdds([group]));
    HOOKS.fleet.push((_, groups) => flightOdds(groups));
}
