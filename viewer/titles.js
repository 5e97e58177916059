// What the reader sees of names that the code keeps in English.
import {inWords, sayAs} from './say.js';

/** @type {Record<string, string>} by a panel's name, to which a house rule may add. A tab fits about seven letters. */
export const PANEL_TITLES = {
    Turn: sayAs('tab', 'Turn'),
    Planet: sayAs('tab', 'Planet'),
    Lists: sayAs('tab', 'Lists'),
    Battles: sayAs('tab', 'Battles'),
    Races: sayAs('tab', 'Races'),
    Treaties: sayAs('tab', 'Treaties'),
    Letters: sayAs('tab', 'Letters'),
    Design: sayAs('tab', 'Design'),
    Order: sayAs('tab', 'Order'),
};

/** @type {Record<string, string>} by a list's key */
export const LIST_TITLES = {
    'Planets': sayAs('list', 'Planets'),
    'Empty planets': sayAs('list', 'Empty planets'),
    'Other planets': sayAs('list', 'Other planets'),
    'Unexplored': sayAs('list', 'Unexplored'),
    'Groups': sayAs('list', 'Groups'),
    'Other groups': sayAs('list', 'Other groups'),
    'Fleets': sayAs('list', 'Fleets'),
    'Incoming': sayAs('list', 'Incoming'),
    'Types': sayAs('list', 'Types'),
    'Routes': sayAs('list', 'Routes'),
    'Sciences': sayAs('list', 'Sciences'),
};

/** @type {Record<TechName, string>} short enough for a table's heading */
export const TECH_TITLES = {
    drive: sayAs('technology, short', 'Drive'),
    weapons: sayAs('technology, short', 'Weapons'),
    shields: sayAs('technology, short', 'Shields'),
    cargo: sayAs('technology, short', 'Cargo'),
};

/**
 * Races after "with". A translation puts a noun first, which it can decline in place of the names.
 * @type {(names: string[], listed?: string) => string}
 */
export const withRaces = (names, listed = inWords(names)) =>
    (names.length > 1 ? sayAs('with several races', '%s', listed) : sayAs('with one race', '%s', listed));

/**
 * The same after "to".
 * @type {(names: string[]) => string}
 */
export const toRaces = names =>
    (names.length > 1 ? sayAs('to several races', '%s', inWords(names)) : sayAs('to one race', '%s', inWords(names)));

/** @type {Record<RouteCargo, string>} as what is loaded or sent, inside a sentence */
export const CARGO_OBJECTS = {
    COL: sayAs('what is carried', 'colonists'),
    CAP: sayAs('what is carried', 'capital'),
    MAT: sayAs('what is carried', 'materials'),
    EMP: sayAs('what is carried', 'empty ships'),
};
