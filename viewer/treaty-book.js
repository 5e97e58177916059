// What a plan's treaties mean for the reader, and the warnings of steps that go against them.
import {live, livingRaces, mayOrder, planetName, report} from './data.js';
import {recalledPlanet} from './memory.js';
import {inWords, say, sayAs} from './say.js';

/** A stand-in may not. */
export const mayNegotiate = mayOrder && !live?.state.stand_in;

/** @type {(treaty: Treaty) => string[]} */
export const otherParties = ({parties}) => parties.filter(name => name !== report.race);

/** @type {(treaty: Treaty) => string[]} */
export const livingPartners = treaty => otherParties(treaty).filter(name => livingRaces.includes(name));

/** @type {(treaty: Treaty) => string[]} */
export const yetToSign = ({parties, signed}) => parties.filter(name => !signed.includes(name));

/** @type {(treaty: Treaty) => boolean} */
export const awaitsReader = treaty => treaty.state === 'proposed' && yetToSign(treaty).includes(report.race);

/**
 * For whom the terms have the reader vote, if that race lives.
 * @type {(treaty: Treaty) => string | undefined}
 */
export function promisedVote({parties, terms}) {
    const name = terms.each_other ? parties[(parties.indexOf(report.race) + 1) % parties.length] : terms.vote;
    return livingRaces.find(race => race === name);
}

/** @type {(plan: Plan, race?: string) => Treaty[]} */
export const treatiesInForce = (plan, race) =>
    plan.treaties.filter(treaty => treaty.state === 'in_force' && (!race || livingPartners(treaty).includes(race)));

/** @type {(plan: Plan, race: string) => boolean} */
export const promisesSight = (plan, race) => treatiesInForce(plan, race).some(treaty => treaty.terms.sight);

/**
 * The races that would no longer get the reader's sight without a treaty.
 * @type {(plan: Plan, treaty: Treaty) => string[]}
 */
export const sightHeldBy = (plan, treaty) => otherParties(treaty).filter(race => plan.trust.get(race) === 'treaty'
    && !treatiesInForce(plan, race).some(other => other.number !== treaty.number && other.terms.sight));

/** @type {(treaties: Treaty[]) => string} */
export function treatyNames(treaties) {
    const numbers = inWords(treaties.map(({number}) => String(number)));
    return treaties.length > 1 ? sayAs('partner in', 'treaties %s', numbers)
        : sayAs('partner in', 'treaty %s', numbers);
}

/** @type {(plan: Plan, warning: string) => void} */
function addWarning({verdict}, warning) {
    verdict.warning = [verdict.warning, warning].filter(Boolean).join('. ');
}

/** @type {(plan: Plan, enemies: string[]) => void} */
export function warnOfWar(plan, enemies) {
    for (const race of enemies) {
        const treaties = treatiesInForce(plan, race);
        if (!treaties.length) continue;
        addWarning(plan,
            say('%s is your partner in %s, and will see a breach once you fire', race, treatyNames(treaties)));
    }
}

/** @type {(plan: Plan, groups: Group[], planet: Planet) => void} */
export function warnOfArms(plan, groups, planet) {
    const owner = planet.seen ? planet.owner : recalledPlanet(planet.number)?.owner;
    const treaties = owner ? treatiesInForce(plan, owner) : [];
    if (!owner || !treaties.length || !groups.some(group => plan.design(group).guns)) return;
    const danger = plan.peace.has(owner) ? say('It may take armed ships there for a threat')
        : say('You are at war with it, so these ships will attack');
    const [place, names] = [planetName(planet), treatyNames(treaties)];
    addWarning(plan, planet.seen ? say('%s belongs to %s, your partner in %s', place, owner, names)
        : say('%s belonged to %s, your partner in %s', place, owner, names));
    addWarning(plan, danger);
}

/** @type {(plan: Plan) => void} */
export function warnOfVote(plan) {
    for (const treaty of treatiesInForce(plan)) {
        const promised = promisedVote(treaty);
        if (promised && promised !== plan.vote) {
            addWarning(plan, say('Treaty %s promises your votes to %s', treaty.number, promised));
        }
    }
}

/** @type {(plan: Plan, race: string) => void} */
export function warnOfDistrust(plan, race) {
    const treaties = treatiesInForce(plan, race).filter(treaty => treaty.terms.sight);
    if (treaties.length) addWarning(plan, say('You have promised %s your sight in %s', race, treatyNames(treaties)));
}
