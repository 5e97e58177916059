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
    paused: boolean;
    /** Unix time. */
    deadline: number | null;
    deadline_text: string;
}

interface Live {
    /** Where the seat's pages are: "/play/GAME" or "/practice". */
    base: string;
    practice: boolean;
    /** As it was when the page was made. */
    state: SeatState;
}

interface PageData {
    /** Only in a page that galaxy-web has sent, which has no `address`. */
    live: Live;
}
