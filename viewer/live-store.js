// What the browser keeps for a seat, which all its tabs share: the draft, a submission whose outcome is unknown, and
// the last receipt. It is one record, so that no part of a change can be stored without the rest.
import {live} from './data.js';
import {basisOf} from './live-rebase.js';
import {NO_ORDER} from './order.js';

const BASE_KEY = `galaxy-live ${live.base} `, RECORD_KEY = BASE_KEY + live.seat;

export const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map(part => part.toString(36)).join('-');

class SeatStore {
    constructor() {
        this.keeps = true;
        /** The record has been stored and is gone, as after signing out. It is then not stored again. */
        this.wiped = false;
        /** The record as it was last stored. */
        this.text = '';
        /** The order as the page has it. */
        this.shown = JSON.stringify(NO_ORDER);
        /** @type {SeatRecord} */
        this.known = {latest: {position: '', made: 0}, basis: basisOf([]), order: NO_ORDER, key: newKey()};
    }

    /** A browser may deny storage, or have no room left. What it has then must not pass for the present record. */
    fail() {
        this.keeps = false;
        try {
            localStorage.removeItem(RECORD_KEY);
        } catch {
            // It has stored nothing, then.
        }
    }

    /** As it is now, whichever tab has changed it. */
    get record() {
        try {
            const text = this.keeps ? localStorage.getItem(RECORD_KEY) : this.text;
            this.wiped = Boolean(this.text) && !text;
            if (text && text !== this.text) this.known = JSON.parse(this.text = text);
        } catch {
            this.fail();
        }
        return this.known;
    }

    /** @param {Partial<SeatRecord>} change */
    change(change) {
        this.known = {...this.record, ...change};
        if (!this.keeps || this.wiped) return;
        try {
            localStorage.setItem(RECORD_KEY, this.text = JSON.stringify(this.known));
        } catch {
            this.fail();
        }
    }

    /** Another seat has taken the place of those that this browser had at this address. */
    forgetOthers() {
        try {
            for (const key of Object.keys(localStorage)) {
                if (key.startsWith(BASE_KEY) && key !== RECORD_KEY) localStorage.removeItem(key);
            }
        } catch {
            this.fail();
        }
    }

    /** Whether the draft was made on another position than this page's, where its steps mean nothing as they are. */
    get isLeftOver() {
        const {basis, order} = this.record;
        return order.draft.length > 0 && basis.position !== live.state.position;
    }

    news() {
        const state = this.isLeftOver ? NO_ORDER : this.record.order, before = this.shown;
        this.shown = JSON.stringify(state);
        return this.shown === before ? undefined : state;
    }

    /** @param {import('./order.js').Order} order */
    save({state, draft}) {
        this.shown = JSON.stringify(state);
        this.change({order: state, basis: basisOf(draft), key: newKey()});
    }
}

export const seatStore = new SeatStore();
