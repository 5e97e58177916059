// What the commands for planets, designs and politics do to a plan.
import {sameDesign} from './commands-ships.js';
import {ROUTE_CARGOES, livingRaces, planetName, report, rules} from './data.js';
import {brief, round2, sum} from './dom.js';
import {designFault, emptyMass} from './formulas.js';
import {HOOKS} from './hooks.js';
import {keywordProducts, productLabel, productName, readProduct, readType} from './products.js';
import {say, sayCounted} from './say.js';
import {checkNotInStanding, queueRemark, renameTypeInStanding} from './standing-book.js';
import {CARGO_OBJECTS} from './titles.js';
import {warnOfVote, warnOfWar} from './treaty-book.js';
import {COMMANDS, readKeyword, readName, readNumber, readOwnPlanet, readPlanet, readRace, refuse} from './words.js';
import {lineOf, planetNamed, planetsAt, readWhole, refuseUnclear, wordsOf} from './words.js';

const PLANETS_A_LINE = 6;

/** @type {(word: string) => string} */
function readTypeName(word) {
    const name = readName(word);
    const isHouseProduct = HOOKS.products.some(product => product.word === name.toUpperCase());
    if (/research|^capital$|^materials$/i.test(name) || isHouseProduct) refuse(say('%s would read as a product', name));
    return name;
}

/**
 * How many of the words of P, at its end, name the product.
 * @type {(words: string[]) => number}
 */
const productWords = words => (words.length > 2 && /^ship$/i.test(words[words.length - 2]) ? 2 : 1);

/**
 * Commas part planets only in a word that is no planet as a whole.
 * @type {NonNullable<Syntax['pin']>}
 */
function pinPlanetList(plan, words) {
    const list = words.slice(0, -productWords(words));
    if (list.join() === '*') return words;
    const parts = list.flatMap(word => (planetNamed(plan, word) ? [word] : word.split(',').filter(Boolean)));
    if (list.some(word => /^#?\d+,0+$/.test(word) || !word) || !parts.length) {
        refuseUnclear(say('Name planets as #1 #2'));
    }
    return [...parts.map(word => `#${readPlanet(plan, word).number}`), ...words.slice(list.length)];
}

/** @type {(command: string) => string[]} */
function foldPlanetList(command) {
    const words = wordsOf(command).slice(1), product = words.splice(-productWords(words));
    return Array.from({length: Math.ceil(words.length / PLANETS_A_LINE)}, (_, i) =>
        lineOf(['P', ...words.slice(i * PLANETS_A_LINE, (i + 1) * PLANETS_A_LINE), ...product]));
}

/** @type {(planets: Planet[], product: string) => string} */
const turningText = ({length, 0: first}, product) => (length > 1
    ? sayCounted('%s planet turns to %s', '%s planets turn to %s', length, length, product)
    : say('%s turns to %s', planetName(first), product));

COMMANDS.P = [2, Infinity, (plan, words) => {
    const what = words[words.length - 1], isShip = productWords(words) === 2;
    const list = words.slice(0, -productWords(words));
    const planets = list[0] === '*' ? plan.owned : [...new Set(list.map(word => readOwnPlanet(plan, word)))];
    const production = isShip ? readType(plan, what).name : productLabel(readProduct(plan, what));
    if (!planets.length) refuse(say('You have no planets'));
    const lost = round2(sum(planets, planet => (production === planet.production ? 0 : planet.progress)));
    for (const planet of planets) {
        Object.assign(planet, plan.withProduct(planet, production));
        plan.byHand.planets.add(planet.number);
    }
    const change = turningText(planets, productName(production));
    return (lost ? say('%s, losing %s of progress', change, lost) : change) + queueRemark(plan, planets);
}, {pin: pinPlanetList, fold: foldPlanetList}];

COMMANDS.R = [2, 3, (plan, [where, what, destination]) => {
    const from = readOwnPlanet(plan, where), cargo = readKeyword(what, ROUTE_CARGOES);
    const to = destination ? readPlanet(plan, destination) : undefined, goods = CARGO_OBJECTS[cargo];
    if (to === from) refuse(say('A route must lead to another planet'));
    if (to && !plan.reaches(to)) refuse(say('%s is out of range', planetName(to)));
    from.routes[cargo] = to?.number;
    return to ? say('Route %s from %s to %s', goods, planetName(from), planetName(to))
        : say('Cancel the route for %s from %s', goods, planetName(from));
}, {pin: planetsAt(0, 2)}];

COMMANDS.N = [2, 2, (plan, [where, word]) => {
    const planet = readOwnPlanet(plan, where), name = readName(word), numeral = name.replace(/^0+/, '');
    if (plan.planets.some(other => other !== planet && (other.name === name || String(other.number) === numeral))) {
        refuse(say('Another planet is called %s', name));
    }
    if (plan.planets.some(other => !other.seen)) plan.doubt(say('A planet out of sight may have that name'));
    planet.name = name;
    return say('Name planet #%s %s', planet.number, name);
}, {pin: planetsAt(0)}];

COMMANDS.D = [1, 6, (plan, [word, ...parts]) => {
    if (!parts.length) {
        const {name} = readType(plan, word);
        if (plan.groups.some(group => group.type === name) || plan.owned.some(planet => planet.production === name)) {
            refuse(say('You have or build ships of type %s', name));
        }
        checkNotInStanding(plan, 'type', name);
        if (plan.given.size) refuseUnclear(say('A gift may be refused, so this page deletes no type after one'));
        plan.types.delete(`${report.race} ${name}`);
        return say('Delete the type %s', name);
    }
    if (parts.length < 5) refuse(say('A design is five numbers: drive, guns, weapons, shields and hold'));
    const name = readTypeName(word), guns = readWhole(parts[1]);
    const [drive, , weapons, shields, cargo] = parts.map(part => readNumber(part));
    const type = {race: report.race, name, drive, guns, weapons, shields, cargo};
    if (designFault(type)) refuse(designFault(type));
    if (plan.type(name)) refuse(say('You have a type called %s already', name));
    plan.types.set(`${report.race} ${name}`, type);
    return say('Design %s, of mass %s', name, brief(emptyMass(type)));
}];

COMMANDS.T = [2, 2, (plan, [old, word]) => {
    const type = readType(plan, old), name = readTypeName(word), namesake = plan.type(name) || type;
    if (!sameDesign(namesake, type)) refuse(say('You have a different design called %s', name));
    plan.types.delete(`${report.race} ${type.name}`);
    plan.types.set(`${report.race} ${name}`, {...type, name});
    for (const group of plan.groups) if (group.type === type.name) group.type = name;
    for (const planet of plan.owned) if (planet.production === type.name) planet.production = name;
    renameTypeInStanding(plan, type.name, name);
    return say('Rename the type %s to %s', type.name, name);
}];

COMMANDS.H = [1, 5, (plan, [word, ...parts]) => {
    const name = readName(word), others = plan.sciences.filter(science => science.name !== name);
    const isKnown = others.length < plan.sciences.length, total = sum(parts, readNumber);
    if (!parts.length) {
        if (!isKnown) refuse(say('You have no science %s', name));
        if (plan.owned.some(planet => planet.production === `${name}_Research`)) {
            refuse(say('A planet researches %s', name));
        }
        checkNotInStanding(plan, 'science', name);
        plan.sciences = others;
        return say('Delete the science %s', name);
    }
    if (parts.length < 4 || !total) refuse(say('A science is four proportions, not all 0'));
    if (isKnown || keywordProducts().has(name.toUpperCase())) refuse(say('The name %s is taken', name));
    const [drive, weapons, shields, cargo] = parts.map(part => readNumber(part) / total);
    plan.sciences.push({race: report.race, name, drive, weapons, shields, cargo});
    return say('Define the science %s', name);
}];

/** @type {(peace: boolean) => Command} */
const declaring = peace => (plan, [word]) => {
    const name = readRace(word), everybody = name === report.race;
    const others = everybody ? livingRaces.filter(race => race !== name) : [name];
    for (const race of others) plan.peace[peace ? 'add' : 'delete'](race);
    if (!peace) warnOfWar(plan, others);
    if (!peace) return everybody ? say('Declare war on every race') : say('Declare war on %s', name);
    return everybody ? say('Declare peace with every race, which binds only you')
        : say('Declare peace with %s, which binds only you', name);
};

COMMANDS.A = [1, 1, declaring(true)];
COMMANDS.W = [1, 1, declaring(false)];

COMMANDS.V = [1, 1, (plan, [word]) => {
    plan.vote = rules.teams ? refuse(say('There is no voting in a team game')) : readRace(word);
    warnOfVote(plan);
    return say('Vote for %s', plan.vote);
}];
