/* What galaxy-web tells the page. */

interface SeatState {
    game: string;
    race: string;
    phase: 'open' | 'running' | 'ended';
    dead: boolean;
    turn: number;
    /** Changes whenever an order made before might no longer mean the same. */
    position: string;
    finished: boolean;
    /** Its last order had a Q, which any other takes back. */
    leaving: boolean;
    /** Changes with each rollback and restore. */
    timeline: number;
    /** Letters. */
    unread: number;
    /** The signed-in user is not the seat's own player. */
    stand_in: boolean;
    /** Not in an order's answer. `events` grows with each thing that happens to one of the race's treaties. */
    treaties?: {events: number; waiting: number};
    paused: boolean;
    /** Unix time. */
    deadline: number | null;
    deadline_text: string;
}

/** `unread`: it has come since the reader last ended a turn. */
interface BotLetter { race: string; text: string; unread: boolean }

interface Live {
    /** Where the seat's pages are: "/play/GAME" or "/practice". */
    base: string;
    practice: boolean;
    /** As it was when the page was made. */
    state: SeatState;
    /** Tells this seat from any other that has been at `base`. */
    seat: string;
    /** Greater for a page that was made later. */
    made: number;
    /** The reports, checks and simulations that the seat has in an hour. */
    allowance: number;
    /** The last turn whose orders all stood when the game was last taken back. */
    standing: number;
    /** Only in a practice game: the latest, newest first. */
    letters?: BotLetter[];
    /** The page is a turn's report as it was sent. `earlier`: the server has the turn before it too. */
    past?: {earlier: boolean};
}

/** What the server made of one command. */
interface Ruling { line: string; ok: boolean; message: string }

/** The answer to an order or a check. */
interface OrderAnswer {
    turn: number;
    commands: Ruling[];
    notes: string[];
    report: string | null;
    forecast: {tables: string; warnings: string} | null;
    state: SeatState;
}

/** What came of a request. The status is 0 if no answer of the server's came whole. */
interface Reply<Body> { status: number; body?: Body; code?: string; message: string; retryAfter?: number }

type Verb = 'order' | 'finish' | 'unfinish';

/** A step in words, which outlast its position. */
interface Told { text: string; command: string }

/** A request that may have run. It is only ever sent again as it is. */
interface Submission {
    verb: Verb;
    key: string;
    turn: number;
    position: string;
    text: string;
    steps: Told[];
    leftOut: Told[];
    /** How often it has been begun, in any tab. */
    tries: number;
}

/** What became of the last submission. */
interface Receipt {
    /** The turn on whose page it is shown. */
    turn: number;
    /** The turn in which its steps ran, if it had any. */
    given?: number;
    /** That of the state, if it says that something has run. */
    timeline?: number;
    heading: string;
    /** Nothing ran. */
    refused?: boolean;
    /** For a time its outcome was unknown. */
    doubted?: boolean;
    lines: (Told & {ok: boolean; message: string})[];
    notes: string[];
    report?: string | null;
}

/** The position that a draft was made on. */
interface Basis {
    turn: number;
    position: string;
    /** How the report had each group that the draft acts on, by its number. */
    groups: Record<number, string>;
    /** The ids of the steps that could not work there. */
    leftOut: number[];
}

/** All that the browser keeps for a seat. */
interface SeatRecord {
    /** The newest position that any tab has heard of. */
    latest: {position: string; made: number};
    basis: Basis;
    order: OrderState;
    /** For the next submission. Two tabs that submit one draft thus use one key. */
    key: string;
    submission?: Submission;
    receipt?: Receipt;
}

interface PageData {
    /** Only in a page that galaxy-web has sent, which has no `address`. */
    live: Live;
}

interface Window {
    trustedTypes?: {
        createPolicy(name: string, rules: {createScriptURL(): string}): {createScriptURL(input: string): string};
    };
}
