// What O TREATY, O TRUSTON and O TRUSTOFF do to a plan.
import './commands-other.js';
import {live, report} from './data.js';
import {sum} from './dom.js';
import {listed, livingPartners, mayNegotiate, promisedVote, sightHeldBy, treatiesInForce} from './treaty-book.js';
import {otherParties, promisesSight, warnOfDistrust, yetToSign} from './treaty-book.js';
import {COMMANDS, lineOf, readKeyword, readRace, readWhole, refuse, refuseUnclear} from './words.js';

/** As in include/galaxy/engine/treaty.h. */
export const TREATY_BYTES = 4000;
const PUBLICATIONS_A_TURN = 3, TREATIES_IN_FORCE_MAX = 100;

/** A mail program may break a longer line. */
const MAILED_LINE_MAX = 70;

/** @type {TreatyDeed[]} */
export const TREATY_DEEDS = ['SIGN', 'REFUSE', 'WARN', 'BREAK', 'PUBLISH'];

/**
 * The server reads every kind of double quotation mark as the plain one.
 * @type {(proposal: Proposal) => string}
 */
export const proposalCommand = ({races, text}) => `O TREATY PROPOSE ${races.join()} "${
    text.replace(/\\/g, '\\\\').replace(/["“”„‟«»″＂\x84\x93\x94]/g, '\\q').replace(/\r\n?|[\n\u2028\u2029]/g, '\\n')}"`;

/**
 * The proposal of a command that `proposalCommand` might have written.
 * @type {(command: string) => Proposal | undefined}
 */
export function proposalIn(command) {
    const [, races, text = ''] = /^O TREATY PROPOSE (\S+) "?(.*?)"?$/i.exec(command) || [];
    const unescaped = text.replace(/\\([nq\\])/g, (_, letter) => '\n"\\'['nq\\'.indexOf(letter)]);
    return races ? {races: races.split(','), text: unescaped} : undefined;
}

/** @type {(treaty: Treaty, event: string) => number} */
const timesThisTurn = ({history}, event) =>
    history.filter(each => each.event === event && each.race === report.race && each.turn === report.turn).length;

/** @type {(plan: Plan, treaty: Treaty) => string} */
function publishingObstacle(plan, {number, history}) {
    const lastNews = history.map(({event}) => event === 'published').lastIndexOf(false);
    if (history.slice(lastNews + 1).some(({race}) => race === report.race)) {
        return `You have published treaty ${number}, and nothing has happened to it since`;
    }
    return sum(plan.treaties, each => timesThisTurn(each, 'published')) >= PUBLICATIONS_A_TURN
        ? `You can publish ${PUBLICATIONS_A_TURN} treaties in a turn` : '';
}

/**
 * Why the server would refuse a deed; empty if it would not.
 * @type {(plan: Plan, treaty: Treaty, deed: TreatyDeed) => string}
 */
export function deedObstacle(plan, treaty, deed) {
    const {number, state, signed} = treaty, hasSigned = signed.includes(report.race);
    if (deed === 'PUBLISH') return publishingObstacle(plan, treaty);
    if (deed === 'WARN' || deed === 'BREAK') {
        if (state !== 'in_force') return `Treaty ${number} is not in force`;
        return deed === 'WARN' && timesThisTurn(treaty, 'warned') ? 'You have given that warning in this turn' : '';
    }
    if (state !== 'proposed') return `Treaty ${number} is no longer a proposal`;
    if (deed === 'SIGN' && hasSigned) return `You have signed treaty ${number} already`;
    return deed === 'SIGN' && treatiesInForce(plan).length >= TREATIES_IN_FORCE_MAX
        ? `You have ${TREATIES_IN_FORCE_MAX} treaties in force, which is the most` : '';
}

/** @type {(treaty: Treaty, event: string, text: string, race?: string | null) => void} */
function noteEvent(treaty, event, text, race = report.race) {
    treaty.history = [...treaty.history, {turn: report.turn, event, race, planet: null, text}];
}

/** @type {(plan: Plan, treaty: Treaty) => string} */
function signTreaty(plan, treaty) {
    const {peace, sight} = treaty.terms, vote = promisedVote(treaty);
    treaty.signed = treaty.parties.filter(name => name === report.race || treaty.signed.includes(name));
    noteEvent(treaty, 'signed', `${report.race} signed it.`);
    if (yetToSign(treaty).length) {
        return `, which waits for ${listed(yetToSign(treaty))}${vote ? ` and then gives your votes to ${vote}` : ''}`;
    }
    treaty.state = 'in_force';
    noteEvent(treaty, 'in_force', 'It came into force.', null);
    for (const race of livingPartners(treaty)) {
        if (peace) plan.peace.add(race);
        if (sight && !plan.trust.has(race)) plan.trust.set(race, 'treaty');
    }
    plan.vote = vote || plan.vote;
    return `, which comes into force${vote ? ` and gives your votes to ${vote}` : ''}`;
}

/**
 * Each changes a treaty, and says so. `name` tells the treaty.
 * @type {Record<TreatyDeed, (plan: Plan, treaty: Treaty, name: string) => string>}
 */
const DEED_EFFECTS = {
    SIGN: (plan, treaty, name) => `Sign ${name}${signTreaty(plan, treaty)}`,
    REFUSE(_, treaty, name) {
        const isOwn = treaty.proposer === report.race;
        treaty.state = isOwn ? 'withdrawn' : 'refused';
        noteEvent(treaty, treaty.state, `${report.race} ${isOwn ? 'withdrew' : 'refused'} it.`);
        return `${isOwn ? 'Withdraw' : 'Refuse'} ${name}`;
    },
    WARN(_, treaty, name) {
        noteEvent(treaty, 'warned', `${report.race} warned that it may break it.`);
        return `Warn that you may break ${name}`;
    },
    BREAK(plan, treaty, name) {
        for (const race of sightHeldBy(plan, treaty)) plan.trust.delete(race);
        treaty.state = 'broken';
        noteEvent(treaty, 'broken', `${report.race} broke it.`);
        return `Break ${name}, which changes no stance`;
    },
    PUBLISH(_, treaty, name) {
        noteEvent(treaty, 'published', `${report.race} published it.`);
        return `Publish ${name}`;
    },
};

/** @type {(words: string[]) => string[]} */
const readRaces = words => [...new Set(words.flatMap(word => word.split(',')).filter(Boolean).map(readRace))];

/**
 * The server alone reads the terms. The treaty is not pictured, since another race's proposal may take its number.
 * @type {Command}
 */
function proposeTreaty(plan, words) {
    if (words.length !== 2) refuse('Write O TREATY PROPOSE RACE,RACE "TEXT"');
    const races = readRaces([words[0]]).filter(race => race !== report.race);
    if (!races.length) refuse('A treaty needs another race than your own');
    if (!live && lineOf(['O TREATY PROPOSE', ...words]).length > MAILED_LINE_MAX) {
        refuseUnclear('A mail program may break so long a line. Use “Propose a treaty”, under Races');
    }
    plan.doubt();
    return `Propose a treaty to ${listed(races)}`;
}

/** @type {(plan: Plan, word: string) => Treaty | undefined} */
const treatyNumbered = (plan, word) => plan.treaties.find(({number}) => String(number) === word.replace(/^#?0*/, ''));

/** @type {Command} */
function actOnTreaty(plan, [verb = '', ...words]) {
    const deed = readKeyword(verb, [...TREATY_DEEDS, /** @type {const} */ ('PROPOSE')]);
    if (deed === 'PROPOSE') return proposeTreaty(plan, words);
    if (words.length !== 1) refuse(`Write O TREATY ${deed} and the treaty's number`);
    const number = readWhole(words[0].replace(/^#/, '')), treaty = treatyNumbered(plan, String(number));
    if (!treaty) {
        if (number <= Math.max(0, ...plan.treaties.map(each => each.number))) refuse(`You have no treaty ${number}`);
        plan.doubt(`This page knows no treaty ${number}, and cannot show what that changes`);
        return `Act on treaty ${number}`;
    }
    if (deedObstacle(plan, treaty, deed)) refuse(deedObstacle(plan, treaty, deed));
    treaty.deeds = [...treaty.deeds || [], deed];
    return DEED_EFFECTS[deed](plan, treaty, `treaty ${number} with ${listed(otherParties(treaty))}`);
}

/** @type {(trusts: boolean) => Command} */
const trusting = trusts => (plan, words) => {
    const races = readRaces(words), everybody = races.includes(report.race);
    if (!races.length || (trusts && everybody)) refuse('Name the other races that you mean');
    for (const race of everybody ? [...plan.trust.keys()] : races) {
        if (trusts) plan.trust.set(race, !plan.trust.has(race) && promisesSight(plan, race) ? 'treaty' : 'hand');
        else if (plan.trust.delete(race)) warnOfDistrust(plan, race);
    }
    return `${trusts ? 'Share' : 'Stop sharing'} your sight with ${everybody ? 'every race' : listed(races)}`;
};

/** @type {Map<string, Command>} by the word after O */
const TREATY_OPTIONS = new Map([['TREATY', actOnTreaty], ['TRUSTON', trusting(true)], ['TRUSTOFF', trusting(false)]]);

/**
 * What a step's treaty is. After a rollback its number may be another's.
 * @type {NonNullable<Syntax['subject']>}
 */
function treatyMeant(plan, [option, , word = '']) {
    const treaty = /^treaty$/i.test(option) && treatyNumbered(plan, word);
    return treaty ? JSON.stringify([treaty.parties, treaty.text]) : undefined;
}

const [, mostOptionWords, setOption] = COMMANDS.O;

COMMANDS.O = [1, Infinity, (plan, words) => {
    const command = TREATY_OPTIONS.get(words[0].toUpperCase());
    if (!command && words.length > mostOptionWords) refuse('Wrong number of words for O');
    if (!command) return setOption(plan, words);
    return mayNegotiate ? command(plan, words.slice(1)) : refuse('A stand-in cannot act on treaties or trust');
}, {subject: treatyMeant}];
