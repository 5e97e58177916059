// Battles and bombings of the last turn.
import {PANELS, app} from './app.js';
import {colourOf, report, shipsLost, shipsName, siteName} from './data.js';
import {button, el, fill, fixed, groupBy, sum, whole} from './dom.js';
import {bombingLoss} from './formulas.js';
import {techText} from './group-card.js';
import {say, sayAs, sayCounted} from './say.js';
import {table} from './table.js';
import {firstFew, hint, meter, section, story} from './widgets.js';

/** @type {(battle: Battle) => {race: string, ships: number, left: number}[]} */
const sidesOf = battle => [...groupBy(battle.groups.filter(group => group.in_battle), group => group.race)]
    .map(([race, groups]) => ({race, ships: sum(groups, each => each.ships), left: sum(groups, each => each.left)}));

/** @type {(battle: Battle) => number} */
const readerFought = battle => Number(battle.groups.some(group => group.in_battle && group.race === report.race));

/** @type {(bombing: Bombing) => number} */
const readersStake = ({race, owner}) => 2 * Number(owner === report.race) + Number(race === report.race);

/** The reader's own first, and then the largest. */
export const battles = [...report.battles]
    .sort((a, b) => readerFought(b) - readerFought(a) || shipsLost(b) - shipsLost(a));
export const bombings = [...report.bombings].sort((a, b) => readersStake(b) - readersStake(a) || b.power - a.power);

/** @type {(battle: Battle) => string} */
export function battleVerdict(battle) {
    const sides = sidesOf(battle), own = sides.find(side => side.race === report.race);
    const lost = shipsLost(battle);
    if (!own) {
        return sayCounted('%s: %s ship destroyed', '%s: %s ships destroyed', lost,
            sides.map(side => side.race).join(', '), whole(lost));
    }
    const ownLost = own.ships - own.left;
    return sayCounted('You lost %s of %s ship, others %s', 'You lost %s of %s ships, others %s', own.ships,
        whole(ownLost), whole(own.ships), whole(lost - ownLost));
}

/** @type {(battle: Battle) => Child} */
function battleDetails({groups, shots, cut, shots_left_out: leftOut}) {
    const name = (/** @type {number} */ place) => `${groups[place].race} ${groups[place].type}`;
    const onlookers = groups.filter(group => !group.in_battle).map(group => `${group.race} ${shipsName(group)}`);
    const duels = [...groupBy(shots, ([shooter, target]) => `${name(shooter)} → ${name(target)}`)];
    return [
        table({name: say('Battle groups'), rows: groups.filter(group => group.in_battle), columns: [
            {name: say('Group'), value: row => `${row.race} ${row.type}`},
            {name: say('Ships'), value: row => row.ships, count: true},
            {name: sayAs('ships after a battle', 'Left'), value: row => row.left, count: true},
            {name: sayAs('four levels', 'Technology'), value: row => techText(row.tech)},
            {name: say('Load a ship'), value: row => row.cargo && `${fixed(row.load)} ${row.cargo}`},
        ]}),
        table({name: say('Battle shots'), rows: duels, columns: [
            {name: sayAs('who fired on whom', 'Fire'), value: ([who]) => who},
            {name: say('Shots'), value: ([, fired]) => fired.length, count: true},
            {name: say('Kills'), value: ([, fired]) => sum(fired, shot => shot[2]), count: true},
        ]}),
        onlookers.length && hint(say('Took no part: %s.', onlookers.join(', '))),
        leftOut
        && hint(say('You only watched, so the shots are left out. The command O PROTOCOLS ALL brings them back.')),
        cut && !leftOut && hint(sayCounted('Only the first %s shot were recorded.',
            'Only the first %s shots were recorded.', shots.length, whole(shots.length))),
    ];
}

/** @type {(battle: Battle) => Child} */
export function battleCard(battle) {
    const body = el('div'), summary = el('summary', {}, say('Groups and shots'));
    return el('div', 'card battle',
        button(siteName(battle), () => app.visit(battle.planet), 'link'),
        hint(battleVerdict(battle)),
        battle.broken_off && hint(say('It was too long, and was broken off undecided.')),
        sidesOf(battle).map(({race, ships, left}) =>
            meter(race, say('%s of %s left', whole(left), whole(ships)), left / ships, colourOf(race))),
        el('details', {ontoggle: () => fill(body, battleDetails(battle))}, summary, body));
}

/** @type {(bombing: Bombing) => string} */
export function bombingTitle(bombing) {
    const {race, owner, wiped} = bombing, place = siteName(bombing);
    if (owner === report.race) {
        return wiped ? say('%s wiped out your planet %s', race, place) : say('%s bombed your planet %s', race, place);
    }
    if (race === report.race) {
        return wiped ? say('You wiped out %s of %s', place, owner) : say('You bombed %s of %s', place, owner);
    }
    return wiped ? say('%s wiped out %s of %s', race, place, owner) : say('%s bombed %s of %s', race, place, owner);
}

/** @type {Record<'population' | 'industry' | 'colonists', (had: string, lost?: string) => string>} */
const LOSS_TEXTS = {
    population: (had, lost) => (lost ? say('%s of %s population', lost, had) : say('all %s population', had)),
    industry: (had, lost) => (lost ? say('%s of %s industry', lost, had) : say('all %s industry', had)),
    colonists: (had, lost) => (lost ? say('%s of %s colonists', lost, had) : say('all %s colonists', had)),
};

/**
 * What is left is not told: colonists thaw and people are born between the hit and the report.
 * @type {(bombing: Bombing) => string}
 */
export function bombingLossText(bombing) {
    const loss = bombingLoss(bombing);
    const parts = /** @type {const} */ (['population', 'industry', 'colonists']).filter(key => loss[key]).map(key =>
        LOSS_TEXTS[key](fixed(bombing[key]), loss[key] === bombing[key] ? undefined : fixed(loss[key])));
    return parts.length ? say('Lost: %s.', parts.join(', ')) : say('Lost: nothing.');
}

/** @type {(bombing: Bombing) => Child} */
export const bombingEntry = bombing => story(
    bombingTitle(bombing), [bombingLossText(bombing), say('Bombing power %s', fixed(bombing.power))],
    () => app.visit(bombing.planet), bombing.owner === report.race ? 'danger' : 'fight');

PANELS.push({
    name: 'Battles',
    place: 4,
    icon: 'M12 3l2 5.5 5.5-2.5-2.5 5 4 3-5.5 1 .5 6-4-4-4 4 .5-6L3 14l4-3-2.5-5L10 8.5z',
    badge: () => report.battles.length + report.bombings.length,
    render: () => [
        !report.battles.length && !report.bombings.length && hint(say('You saw no battle and no bombing this turn.')),
        section(say('Battles'), firstFew(battles, battleCard, 20)),
        section(say('Bombings'), firstFew(bombings, bombingEntry, 20)),
    ],
});
