/* Treaties and trust. */

type TreatyState = 'proposed' | 'in_force' | 'refused' | 'withdrawn' | 'lapsed' | 'broken' | 'ended';

/** The word after O TREATY. */
type TreatyDeed = 'SIGN' | 'REFUSE' | 'WARN' | 'BREAK' | 'PUBLISH';

/** As the reader has it. */
interface TreatyDeal { give: Record<string, number>; get: Record<string, number>; turn: number | null }
interface TreatyTerms {
    peace: boolean; sight: boolean; vote: string | null; each_other: boolean; until: number | null; deal?: TreatyDeal;
}
interface TreatyEvent { turn: number; event: string; race: string | null; planet: number | null; text: string }

interface Treaty {
    number: number;
    state: TreatyState;
    proposer: string;
    /** The proposer first, in the order of a ring of votes. */
    parties: string[];
    signed: string[];
    text: string;
    terms: TreatyTerms;
    lapses: number | null;
    history: TreatyEvent[];
    /** What the order does to it. */
    deeds?: TreatyDeed[];
}

/** The game master's report has none of these, nor has one from before there were treaties. */
interface GalaxyReport { treaties?: Treaty[]; trusted?: string[]; informants?: string[] }

interface Exact {
    /** The races that the reader trusts only because a treaty says so. */
    trusted_by_treaty: string[];
}

/** Its text has the lines of its terms. */
interface Proposal { races: string[]; text: string }

interface Channel {
    /** The controls that send what the form holds. `read` tells the reader why there is nothing to send yet. */
    proposing(form: {peek(): Proposal; read(): Proposal | undefined; clear(): void}): {controls: Child; update?(): void};
}
