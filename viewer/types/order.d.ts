/* The composer's shapes. */

/** Changes a plan as the server would change the game, and says what it did. A refusal changes nothing. */
type Command = (plan: Plan, words: string[]) => string;

/** What the words after a command's letter stand for. */
interface Syntax {
    /** The place of the ship count, in a command whose first word is a group or a fleet. */
    count?: number;
    /** The words with each planet by its number, which no later step can change. */
    pin?: (plan: Plan, words: string[]) => string[];
    /** What else the words stand for. A step is left out once that is something else. */
    subject?: (plan: Plan, words: string[]) => string | undefined;
    /** A long command as lines that no mail program breaks. */
    fold?: (command: string) => string[];
}

/**
 * Names ships whatever their group's number becomes: "g12" is the report's group 12, and "s7" the ships that step 7
 * acted on.
 */
type Handle = string;

interface Group {
    /** The newest of its handles. */
    handle?: Handle;
    /** The report's group that it comes from. */
    origin?: number;
    /** The order has made it, so a gift that came first would have taken its number. */
    split?: boolean;
}

/** One command of an order. It is plain data, and is never changed in place. */
interface Step {
    id: number;
    letter: string;
    /** In a step that has `of`, the group and the count are written anew for each plan. */
    words: string[];
    of?: Handle;
    ships?: number;
    /** Of a step about a fleet: its ships, by their origins. */
    crew?: Record<number, number>;
    /** What its names of designs, sciences and planets stood for. */
    names?: [name: string, meaning: string][];
    /** What its command's `subject` was. */
    subject?: string;
    typed?: boolean;
    /** What it did when it was made, to tell it by once its ships are gone. */
    label?: string;
    /** A line that could not become a step is kept, to be shown and mended. */
    fault?: {outcome: Outcome; text: string};
}

/**
 * "unsure" depends on what only the server knows. "refused" is what the server would refuse. "broken" has lost its
 * ships, or is unclear. Only the first two go into a letter.
 */
type Outcome = 'done' | 'unsure' | 'refused' | 'broken';

/** What becomes of a step in a plan. */
interface Verdict {
    step: Step;
    /** As the server is to get it; empty if its ships are gone. */
    command: string;
    outcome: Outcome;
    text: string;
    /** What the player should know, though the server accepts it. */
    warning?: string;
    /** It names a group by a number that is not in the report. */
    newNumber?: boolean;
}

/** All that is kept of an order between visits. */
interface OrderState {
    /** The letters that have gone. */
    sent: Step[][];
    draft: Step[];
    /** The draft has been handed to a mail program, and it is not yet known whether it went. */
    handed: boolean;
    lastId: number;
}

/** How an order reaches the server. */
interface Channel {
    store: {
        /** False once the browser has failed to keep the order. */
        keeps: boolean;
        /** The order, if another tab or an earlier visit has stored one that this page has not seen. */
        news(): OrderState | undefined;
        save(order: import('../order.js').Order): void;
    };
    /** Why the draft may not be changed now; empty if it may. The Order tab has the remedy. */
    obstacle(): string;
    words: Record<'lastStep' | 'untilThen' | 'finish' | 'unkept', string>;
}

/** A command that waits for a destination. */
interface Pending {
    prompt: string;
    from: Planet;
    speed?: number;
    command?: (to: Planet) => string;
    replaces?: RegExp;
    /** Takes the tapped planet, in place of ordering `command`. */
    take?: (to: Planet) => void;
}

interface Notice {
    text: string;
    refused?: boolean;
    /** A button, such as Undo. */
    action?: {label: string; run: () => void};
    /** Nothing has happened yet: the action confirms it. */
    question?: boolean;
}

/** A market order, or one ware of a deal's side. */
interface PlannedTrade extends TradeOrder { verdict?: Verdict }
