// A design's chances against the foreign ships that the reader sees or remembers.
import {app} from './app.js';
import {races, report} from './data.js';
import {el, fixed, groupBy, whole} from './dom.js';
import {chanceToDestroy, shipFigures} from './formulas.js';
import {HOOKS} from './hooks.js';
import {seenText} from './memory.js';
import {say, sayAs, sayCounted} from './say.js';
import {table} from './table.js';
import {hint, section} from './widgets.js';

/**
 * Ships that all fight alike. `when` is empty for those in sight.
 * @typedef {{ships: Ships, design: Design, when: string}} Opponent
 */

/** A report rounds a mass and a load, so the one does not follow from the other exactly. */
const MASS_DOUBT = 0.011;

/** @type {(ships: Ships, design: Design | undefined, when: string) => Opponent[]} */
const opponent = (ships, design, when) =>
    (design && ships.race !== report.race && !races.get(ships.race)?.dead ? [{ships, design, when}] : []);

/** The freshest first. */
function sightings() {
    const {plan} = app, recalled = new Map(report.remembered_types.map(type => [`${type.race} ${type.name}`, type]));
    const groups = [...report.remembered_groups].sort((a, b) => b.turn - a.turn).flatMap(group => {
        // The name may have passed to another design since.
        const design = plan.type(group.type, group.race) || recalled.get(`${group.race} ${group.type}`);
        const fits = design && Math.abs(shipFigures(design, group.tech, group.load).mass - group.mass) < MASS_DOUBT;
        return opponent(group, fits ? design : undefined, say('seen %s', seenText(group)));
    });
    return [
        ...report.foreign_groups.flatMap(group => opponent(group, plan.design(group), '')),
        ...groups,
        ...report.battles.flatMap(battle => battle.groups)
            .flatMap(group => opponent(group, plan.design(group), say('in a battle of turn %s', report.turn))),
        ...report.remembered_types.flatMap(type => opponent(
            {race: type.race, type: type.name, tech: type.tech, ships: 0, load: 0},
            type, say('the best levels seen, up to turn %s', type.turn))),
    ];
}

/** One for each set of levels, load and rank. A battle and a remembered type tell no rank, so any rank covers them. */
function distinctOpponents() {
    const alike = groupBy(sightings(), ({ships: {race, type, tech, load}}) =>
        [race, type, tech.weapons, tech.shields, load && load / tech.cargo].join(' '));
    return [...alike.values()].flatMap(some => {
        const ranked = some.filter(({ships}) => 'planet' in ships);
        return [...groupBy(ranked.length ? ranked : some, ({ships}) => ships.rank || 0).values()].map(([one]) => one);
    });
}

/** @type {Opponent[] | undefined} */
let knownOpponents;

/**
 * Only what is certain reads 0% or 100%.
 * @type {(chance: number) => string}
 */
const chanceText = chance => `${chance % 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance}%`;

/** @type {(foe: Opponent) => Child} */
function opponentLabel({ships, design, when}) {
    const notes = [
        design.guns ? sayCounted('%s gun, weapons %s', '%s guns, weapons %s', design.guns, whole(design.guns),
            fixed(ships.tech.weapons)) : say('unarmed'),
        design.shields && say('shields %s', fixed(ships.tech.shields)),
        ships.load && say('load %s a ship', fixed(ships.load)),
        ...HOOKS.ships.map(({value}) => value(ships)),
    ];
    return [el('b', {}, `${ships.race} ${ships.type}`), hint(notes.filter(Boolean).join(', ')), when && hint(when)];
}

/** @type {(design: Design, tech: Tech) => Child} */
export function shotChances(design, tech) {
    const own = shipFigures(design, tech);
    knownOpponents = knownOpponents || distinctOpponents();
    const rows = knownOpponents.map(foe => {
        const {attack, defence} = shipFigures(foe.design, foe.ships.tech, foe.ships.load, foe.ships.rank);
        const [yours, theirs] = [chanceToDestroy(own.attack, defence), chanceToDestroy(attack, own.defence)];
        return {foe, attack, defence, yours, theirs};
    }).sort((a, b) => (b.theirs - b.yours) - (a.theirs - a.yours) || (b.attack + b.defence) - (a.attack + a.defence));
    /** @type {(name: string, some: typeof rows) => Child} */
    const chances = (name, some) => some.length && table({name, rows: some, columns: [
        {name, value: ({foe: {ships}}) => `${ships.race} ${ships.type}`, show: row => opponentLabel(row.foe)},
        {name: sayAs('a shot', 'Yours'), value: row => row.yours, show: row => chanceText(row.yours)},
        {name: sayAs('a shot', 'Theirs'), value: row => row.theirs, show: row => chanceText(row.theirs)},
    ]});
    return rows.length && section(say('Chance that one shot destroys'),
        hint(say('For a new ship of this design with an empty hold. The strongest opponent comes first.')),
        el('div', 'chances', chances(say('In sight'), rows.filter(row => !row.foe.when))),
        el('div', 'chances recalled', chances(say('Remembered'), rows.filter(row => row.foe.when))));
}
