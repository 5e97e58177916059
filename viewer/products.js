// What planets can make: its words in an order, and its name in a report.
import {TECHS} from './data.js';
import {capitalised} from './dom.js';
import {HOOKS} from './hooks.js';
import {say, sayAs} from './say.js';
import {refuse, tidyName} from './words.js';

/**
 * The products that every race has: the order's word, and the report's.
 * @type {Map<string, string>}
 */
export const PRODUCTS = new Map([['CAP', 'Capital'], ['MAT', 'Materials']]);
for (const tech of TECHS) PRODUCTS.set(tech.toUpperCase(), `${capitalised(tech)}_Research`);

/**
 * Those, and the house rules' products.
 * @type {() => Map<string, string>}
 */
export const keywordProducts = () =>
    new Map([...PRODUCTS, ...HOOKS.products.map(({word, label}) => /** @type {const} */ ([word, label]))]);

const PRODUCT_TITLES = new Map([
    ['Capital', sayAs('product', 'Capital')],
    ['Materials', sayAs('product', 'Materials')],
    ['Drive_Research', say('Drive research')],
    ['Weapons_Research', say('Weapons research')],
    ['Shields_Research', say('Shields research')],
    ['Cargo_Research', say('Cargo research')],
]);

/** @type {(production: string) => string} */
export const productName = production => PRODUCT_TITLES.get(production)
    || HOOKS.products.find(({label}) => label === production)?.title
    || production.replace(/^(.*)_Research$/, (_, science) => sayAs('a science', '%s research', science));

/** @typedef {Pick<StandingStep, 'type' | 'science' | 'product'>} Product one of the three */

/**
 * As a report writes it.
 * @type {(product: Product) => string}
 */
export const productLabel = ({type, science, product = ''}) =>
    type || (science ? `${science}_Research` : keywordProducts().get(product) || product);

/** @type {(plan: Plan, word: string) => ShipType} */
export const readType = (plan, word) => plan.type(tidyName(word)) || refuse(say('You have no ship type %s', word));

/** @type {(plan: Plan, word: string) => Product | undefined} */
export const findScience = (plan, word) =>
    (plan.sciences.some(({name}) => name === tidyName(word)) ? {science: tidyName(word)} : undefined);

/**
 * By its keyword, else as a science, a type, or as a report writes it.
 * @type {(plan: Plan, word: string) => Product}
 */
export function readProduct(plan, word) {
    const type = plan.type(tidyName(word))?.name, [, stem = ''] = /^(.*)[_ ]research$/i.exec(word) || [];
    const [product] = [...PRODUCTS].find(([, label]) => label.toUpperCase() === word.replace(/ /g, '_').toUpperCase())
        || [];
    if (keywordProducts().has(word.toUpperCase())) return {product: word.toUpperCase()};
    return findScience(plan, word) || (type && {type}) || (product && {product}) || findScience(plan, stem)
        || refuse(say('There is no product %s', word));
}
