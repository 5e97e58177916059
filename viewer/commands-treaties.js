// What O TREATY, O TRUSTON and O TRUSTOFF do to a plan.
import './commands-other.js';
import {live, report} from './data.js';
import {sum} from './dom.js';
import {inWords, say, sayCounted} from './say.js';
import {toRaces, withRaces} from './titles.js';
import {livingPartners, mayNegotiate, promisedVote, sightHeldBy, treatiesInForce} from './treaty-book.js';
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
        return say('You have published treaty %s, and nothing has happened to it since', number);
    }
    return sum(plan.treaties, each => timesThisTurn(each, 'published')) >= PUBLICATIONS_A_TURN
        ? sayCounted('You can publish %s treaty in a turn', 'You can publish %s treaties in a turn',
                PUBLICATIONS_A_TURN, PUBLICATIONS_A_TURN) : '';
}

/**
 * Why the server would refuse a deed; empty if it would not.
 * @type {(plan: Plan, treaty: Treaty, deed: TreatyDeed) => string}
 */
export function deedObstacle(plan, treaty, deed) {
    const {number, state, signed} = treaty, hasSigned = signed.includes(report.race);
    if (deed === 'PUBLISH') return publishingObstacle(plan, treaty);
    if (deed === 'WARN' || deed === 'BREAK') {
        if (state !== 'in_force') return say('Treaty %s is not in force', number);
        const isRepeated = deed === 'WARN' && timesThisTurn(treaty, 'warned');
        return isRepeated ? say('You have given that warning in this turn') : '';
    }
    if (state !== 'proposed') return say('Treaty %s is no longer a proposal', number);
    if (deed === 'SIGN' && hasSigned) return say('You have signed treaty %s already', number);
    return deed === 'SIGN' && treatiesInForce(plan).length >= TREATIES_IN_FORCE_MAX
        ? sayCounted('You have %s treaty in force, which is the most',
                'You have %s treaties in force, which is the most', TREATIES_IN_FORCE_MAX, TREATIES_IN_FORCE_MAX) : '';
}

/** @type {(treaty: Treaty, event: string, text: string, race?: string | null) => void} */
function noteEvent(treaty, event, text, race = report.race) {
    treaty.history = [...treaty.history, {turn: report.turn, event, race, planet: null, text}];
}

/** @type {(plan: Plan, treaty: Treaty, name: string) => string} */
function signTreaty(plan, treaty, name) {
    const {peace, sight} = treaty.terms, vote = promisedVote(treaty);
    treaty.signed = treaty.parties.filter(race => race === report.race || treaty.signed.includes(race));
    noteEvent(treaty, 'signed', say('%s signed it.', report.race));
    if (yetToSign(treaty).length) {
        const awaited = inWords(yetToSign(treaty));
        return vote ? say('Sign %s, which waits for %s and then gives your votes to %s', name, awaited, vote)
            : say('Sign %s, which waits for %s', name, awaited);
    }
    treaty.state = 'in_force';
    noteEvent(treaty, 'in_force', say('It came into force.'), null);
    for (const race of livingPartners(treaty)) {
        if (peace) plan.peace.add(race);
        if (sight && !plan.trust.has(race)) plan.trust.set(race, 'treaty');
    }
    plan.vote = vote || plan.vote;
    return vote ? say('Sign %s, which comes into force and gives your votes to %s', name, vote)
        : say('Sign %s, which comes into force', name);
}

/**
 * Each changes a treaty, and says so. `name` tells the treaty.
 * @type {Record<TreatyDeed, (plan: Plan, treaty: Treaty, name: string) => string>}
 */
const DEED_EFFECTS = {
    SIGN: signTreaty,
    REFUSE(_, treaty, name) {
        const isOwn = treaty.proposer === report.race;
        treaty.state = isOwn ? 'withdrawn' : 'refused';
        noteEvent(treaty, treaty.state, isOwn ? say('%s withdrew it.', report.race)
            : say('%s refused it.', report.race));
        return isOwn ? say('Withdraw %s', name) : say('Refuse %s', name);
    },
    WARN(_, treaty, name) {
        noteEvent(treaty, 'warned', say('%s warned that it may break it.', report.race));
        return say('Warn that you may break %s', name);
    },
    BREAK(plan, treaty, name) {
        for (const race of sightHeldBy(plan, treaty)) plan.trust.delete(race);
        treaty.state = 'broken';
        noteEvent(treaty, 'broken', say('%s broke it.', report.race));
        return say('Break %s, which changes no stance', name);
    },
    PUBLISH(_, treaty, name) {
        noteEvent(treaty, 'published', say('%s published it.', report.race));
        return say('Publish %s', name);
    },
};

/** @type {(words: string[]) => string[]} */
const readRaces = words => [...new Set(words.flatMap(word => word.split(',')).filter(Boolean).map(readRace))];

/**
 * The server alone reads the terms. The treaty is not pictured, since another race's proposal may take its number.
 * @type {Command}
 */
function proposeTreaty(plan, words) {
    if (words.length !== 2) refuse(say('Write O TREATY PROPOSE RACE,RACE "TEXT"'));
    const races = readRaces([words[0]]).filter(race => race !== report.race);
    if (!races.length) refuse(say('A treaty needs another race than your own'));
    if (!live && lineOf(['O TREATY PROPOSE', ...words]).length > MAILED_LINE_MAX) {
        refuseUnclear(say('A mail program may break so long a line. Use “Propose a treaty”, under Races'));
    }
    plan.doubt();
    return say('Propose a treaty to %s', toRaces(races));
}

/** @type {(plan: Plan, word: string) => Treaty | undefined} */
const treatyNumbered = (plan, word) => plan.treaties.find(({number}) => String(number) === word.replace(/^#?0*/, ''));

/** @type {Command} */
function actOnTreaty(plan, [verb = '', ...words]) {
    const deed = readKeyword(verb, [...TREATY_DEEDS, /** @type {const} */ ('PROPOSE')]);
    if (deed === 'PROPOSE') return proposeTreaty(plan, words);
    if (words.length !== 1) refuse(say('Write O TREATY %s and the treaty\'s number', deed));
    const number = readWhole(words[0].replace(/^#/, '')), treaty = treatyNumbered(plan, String(number));
    if (!treaty) {
        if (number <= Math.max(0, ...plan.treaties.map(each => each.number))) {
            refuse(say('You have no treaty %s', number));
        }
        plan.doubt(say('This page knows no treaty %s, and cannot show what that changes', number));
        return say('Act on treaty %s', number);
    }
    if (deedObstacle(plan, treaty, deed)) refuse(deedObstacle(plan, treaty, deed));
    treaty.deeds = [...treaty.deeds || [], deed];
    return DEED_EFFECTS[deed](plan, treaty, say('treaty %s with %s', number, withRaces(otherParties(treaty))));
}

/** @type {(trusts: boolean) => Command} */
const trusting = trusts => (plan, words) => {
    const races = readRaces(words), everybody = races.includes(report.race);
    if (!races.length || (trusts && everybody)) refuse(say('Name the other races that you mean'));
    for (const race of everybody ? [...plan.trust.keys()] : races) {
        if (trusts) plan.trust.set(race, !plan.trust.has(race) && promisesSight(plan, race) ? 'treaty' : 'hand');
        else if (plan.trust.delete(race)) warnOfDistrust(plan, race);
    }
    if (trusts) return say('Share your sight with %s', withRaces(races));
    return everybody ? say('Stop sharing your sight with every race')
        : say('Stop sharing your sight with %s', withRaces(races));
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
    if (!command && words.length > mostOptionWords) refuse(say('Wrong number of words for O'));
    if (!command) return setOption(plan, words);
    return mayNegotiate ? command(plan, words.slice(1)) : refuse(say('A stand-in cannot act on treaties or trust'));
}, {subject: treatyMeant}];
