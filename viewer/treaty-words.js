// A treaty in plain words: its state, its terms, and what each deed would change.
import {report} from './data.js';
import {el} from './dom.js';
import {inWords, say, sayAs} from './say.js';
import {toRaces, withRaces} from './titles.js';
import {awaitsReader, livingPartners, mayNegotiate, promisedVote} from './treaty-book.js';
import {otherParties, sightHeldBy, yetToSign} from './treaty-book.js';

/** @type {Record<TreatyState, string>} */
const TREATY_STATES = {
    proposed: sayAs('a treaty is', 'Proposed'),
    in_force: sayAs('a treaty is', 'In force'),
    refused: sayAs('a treaty is', 'Refused'),
    withdrawn: sayAs('a treaty is', 'Withdrawn'),
    lapsed: sayAs('a treaty is', 'Lapsed'),
    broken: sayAs('a treaty is', 'Broken'),
    ended: sayAs('a treaty is', 'Ended'),
};

/** @type {(treaty: Treaty) => string} */
export const treatyTitle = treaty => say('Treaty %s with %s', treaty.number, withRaces(otherParties(treaty)));

/** @type {(treaty: Treaty) => string} */
export const treatyStateText = treaty =>
    (mayNegotiate && awaitsReader(treaty) ? say('Waits for you') : TREATY_STATES[treaty.state]);

/** @type {(treaty: Treaty) => string} */
export const lapseText = ({lapses}) => (lapses === report.turn + 1 ? say('It lapses with the next turn.')
    : say('It lapses when turn %s is run.', Number(lapses)));

/** @type {(wares: Record<string, number>) => string} */
const waresInWords = wares =>
    inWords(Object.entries(wares).map(([ware, amount]) => `${amount} ${ware}`)) || sayAs('a side of a deal', 'nothing');

/** @type {(deal: TreatyDeal) => string} */
const dealInWords = ({give, get, turn}) => say('You give %s for %s. ', waresInWords(give), waresInWords(get))
    + (turn ? say('Each side must order that deal itself, after the report of turn %s.', turn)
        : say('Each side must order that deal itself, in the turn after the signing.'));

/** @type {(treaty: Treaty) => string[]} */
export function termsInWords({parties, terms}) {
    const ring = parties.map((name, i) => sayAs('vote', '%s for %s', name, parties[(i + 1) % parties.length]));
    return [
        terms.peace ? say('The parties declare peace with each other.') : '',
        terms.sight ? say('The parties share what they see.') : '',
        terms.vote ? say('The parties vote for %s.', terms.vote) : '',
        terms.each_other ? say('The parties vote for each other: %s.', inWords(ring)) : '',
        terms.deal ? dealInWords(terms.deal) : '',
        terms.until ? say('It ends when turn %s has been run.', terms.until) : '',
    ].filter(Boolean);
}

/** @type {(name?: string) => string} */
const voteName = (name = '') =>
    (name === report.race ? sayAs('your votes are for', 'yourself') : sayAs('your votes are for', '%s', name));

/** @type {(plan: Plan, treaty: Treaty) => Child[]} */
function signingChanges(plan, treaty) {
    const awaited = yetToSign(treaty).filter(name => name !== report.race), partners = livingPartners(treaty);
    const {peace, sight} = treaty.terms, vote = promisedVote(treaty), before = plan.vote;
    return [
        awaited.length ? say('It comes into force once it is signed by %s too.', inWords(awaited))
            : say('Yours is the last signature, so it comes into force at once.'),
        vote && (vote === before ? sayAs('your votes are for', 'Your votes stay with %s.', voteName(vote))
            : el('b', {}, say('Your votes will go to %s, and no longer to %s. ', voteName(vote), voteName(before)),
                    say('Votes decide who wins.'))),
        peace && say('You will be at peace with %s.', withRaces(partners)),
        sight && say('%s will see your planets, and all that you see in orbit.', toRaces(partners)),
        !vote && !peace && !sight && say('It changes no stance, vote or sight.'),
    ];
}

/** @type {(plan: Plan, treaty: Treaty) => Child[]} */
function breakingChanges(plan, treaty) {
    const blinded = sightHeldBy(plan, treaty), friends = livingPartners(treaty).filter(race => plan.peace.has(race));
    return [
        say('It ends for all parties, and they are told that you broke it.'),
        !treaty.history.some(({event, race, turn}) => event === 'warned' && race === report.race && turn < report.turn)
        && say('You have given no warning in an earlier turn, so a computer race may take this for war.'),
        friends.length
            ? say('This changes no stance: you stay at peace with %s until you declare war.', withRaces(friends))
            : say('This changes no stance.'),
        promisedVote(treaty) && say('Your votes stay with %s until you change them.', voteName(plan.vote)),
        blinded.length && say('%s will no longer get your sight.', toRaces(blinded)),
        treaty.terms.sight && say('You lose the sight that it gave you.'),
    ];
}

/** @type {(deed: TreatyDeed, treaty: Treaty) => {label: string, question: string, yes: string}} */
export function deedWords(deed, {proposer, number}) {
    const [label, question, yes] = {
        SIGN: [say('Sign'), say('Sign treaty %s?', number), say('Yes, sign')],
        REFUSE: proposer === report.race
            ? [sayAs('proposal', 'Withdraw'), say('Withdraw treaty %s?', number), say('Yes, withdraw')]
            : [say('Refuse'), say('Refuse treaty %s?', number), say('Yes, refuse')],
        WARN: [say('Warn'), say('Warn that you may break treaty %s?', number), say('Yes, warn')],
        BREAK: [say('Break'), say('Break treaty %s?', number), say('Yes, break')],
        PUBLISH: [say('Publish'), say('Publish treaty %s?', number), say('Yes, publish')],
    }[deed];
    return {label, question, yes};
}

/**
 * Sentences; some are falsy.
 * @type {Record<TreatyDeed, (plan: Plan, treaty: Treaty) => Child[]>}
 */
export const DEED_CHANGES = {
    SIGN: signingChanges,
    REFUSE: () => [say('The proposal ends for all parties, and they are told. Nothing else changes.')],
    WARN: () => [say('The other parties are told that you may break it. It stays in force.')],
    BREAK: breakingChanges,
    PUBLISH: () => [say('All races can read its text and its history in the next Broadcast Message, and anybody in the '
        + 'newspaper.'), say('That cannot be taken back.')],
};
