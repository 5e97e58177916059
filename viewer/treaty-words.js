// A treaty in plain words: its state, its terms, and what each deed would change.
import {report} from './data.js';
import {el} from './dom.js';
import {awaitsReader, listed, livingPartners, mayNegotiate, promisedVote} from './treaty-book.js';
import {sightHeldBy, yetToSign} from './treaty-book.js';

/** @type {Record<TreatyState, string>} */
const TREATY_STATES = {proposed: 'Proposed', in_force: 'In force', refused: 'Refused', withdrawn: 'Withdrawn',
    lapsed: 'Lapsed', broken: 'Broken', ended: 'Ended'};

/** @type {(treaty: Treaty) => string} */
export const treatyStateText = treaty =>
    (mayNegotiate && awaitsReader(treaty) ? 'Waits for you' : TREATY_STATES[treaty.state]);

/** @type {(treaty: Treaty) => string} */
export const lapseText = ({lapses}) => (lapses === report.turn + 1 ? 'It lapses with the next turn.'
    : `It lapses when turn ${lapses} is run.`);

/** @type {(wares: Record<string, number>) => string} */
const waresInWords = wares => listed(Object.entries(wares).map(([ware, amount]) => `${amount} ${ware}`)) || 'nothing';

/** @type {(deal: TreatyDeal) => string} */
const dealInWords = ({give, get, turn}) => `You give ${waresInWords(give)} for ${waresInWords(get)}. Each side `
    + `must order that deal itself, ${turn ? `after the report of turn ${turn}` : 'in the turn after the signing'}.`;

/** @type {(treaty: Treaty) => string[]} */
export function termsInWords({parties, terms}) {
    const ring = parties.map((name, i) => `${name} for ${parties[(i + 1) % parties.length]}`);
    return [
        terms.peace ? 'The parties declare peace with each other.' : '',
        terms.sight ? 'The parties share what they see.' : '',
        terms.vote ? `The parties vote for ${terms.vote}.` : '',
        terms.each_other ? `The parties vote for each other: ${listed(ring)}.` : '',
        terms.deal ? dealInWords(terms.deal) : '',
        terms.until ? `It ends when turn ${terms.until} has been run.` : '',
    ].filter(Boolean);
}

/** @type {(name?: string) => string | undefined} */
const voteName = name => (name === report.race ? 'yourself' : name);

/** @type {(plan: Plan, treaty: Treaty) => Child[]} */
function signingChanges(plan, treaty) {
    const awaited = yetToSign(treaty).filter(name => name !== report.race), partners = listed(livingPartners(treaty));
    const {peace, sight} = treaty.terms, vote = promisedVote(treaty), before = plan.vote;
    return [
        awaited.length ? `It comes into force once it is signed by ${listed(awaited)} too.`
            : 'Yours is the last signature, so it comes into force at once.',
        vote && (vote === before ? `Your votes stay with ${voteName(vote)}.`
            : el('b', {}, `Your votes will go to ${voteName(vote)}, and no longer to ${voteName(before)}. `,
                    'Votes decide who wins.')),
        peace && `You will be at peace with ${partners}.`,
        sight && `${partners} will see your planets, and all that you see in orbit.`,
        !vote && !peace && !sight && 'It changes no stance, vote or sight.',
    ];
}

/** @type {(plan: Plan, treaty: Treaty) => Child[]} */
function breakingChanges(plan, treaty) {
    const blinded = sightHeldBy(plan, treaty), friends = livingPartners(treaty).filter(race => plan.peace.has(race));
    return [
        'It ends for all parties, and they are told that you broke it.',
        !treaty.history.some(({event, race, turn}) => event === 'warned' && race === report.race && turn < report.turn)
        && 'You have given no warning in an earlier turn, so a computer race may take this for war.',
        friends.length ? `This changes no stance: you stay at peace with ${listed(friends)} until you declare war.`
            : 'This changes no stance.',
        promisedVote(treaty) && `Your votes stay with ${voteName(plan.vote)} until you change them.`,
        blinded.length && `${listed(blinded)} will no longer get your sight.`,
        treaty.terms.sight && 'You lose the sight that it gave you.',
    ];
}

/** @type {(deed: TreatyDeed, treaty: Treaty) => string} */
export const deedLabel = (deed, {proposer}) => ({SIGN: 'Sign', REFUSE: proposer === report.race ? 'Withdraw' : 'Refuse',
    WARN: 'Warn', BREAK: 'Break', PUBLISH: 'Publish'})[deed];

/**
 * Sentences; some are falsy.
 * @type {Record<TreatyDeed, (plan: Plan, treaty: Treaty) => Child[]>}
 */
export const DEED_CHANGES = {
    SIGN: signingChanges,
    REFUSE: () => ['The proposal ends for all parties, and they are told. Nothing else changes.'],
    WARN: () => ['The other parties are told that you may break it. It stays in force.'],
    BREAK: breakingChanges,
    PUBLISH: () => ['All races can read its text and its history in the next Broadcast Message, and anybody in the '
        + 'newspaper.', 'That cannot be taken back.'],
};
