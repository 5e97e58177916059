// Keeps the order in the browser, where all tabs on one report share it.
import {address, exact, report} from './data.js';

/** Steps mean ships only in the position that they were made for, and a turn can be run again. */
function positionHash() {
    const placed = Object.entries(report).filter(([section]) => section.endsWith('_orders'));
    const position = JSON.stringify([exact, report.groups, report.planets, report.types, report.sciences, report.routes,
        placed, report.votes, report.races.map(race => race.peace), report.treaties, report.trusted]);
    let hash = 0;
    for (let i = 0; i < position.length; i++) hash = (Math.imul(hash, 31) + position.charCodeAt(i)) >>> 0;
    return hash.toString(36);
}

const SEAT_KEY = `galaxy-steps ${address} ${report.name} ${report.race} `;
const ORDER_KEY = `${SEAT_KEY}${report.turn} ${positionHash()}`;

/** A browser may deny storage to a file, or have no room left. The order then lasts only as long as the page. */
export class OrderStore {
    constructor() {
        this.seen = '';
        this.keeps = true;
    }

    /** @private @param {(storage: Storage) => string | null | void} use */
    using(use) {
        try {
            return use(localStorage) || '';
        } catch {
            this.keeps = false;
            return '';
        }
    }

    /**
     * The order, if another tab or an earlier visit has stored one that this page has not seen.
     * @returns {OrderState | undefined}
     */
    news() {
        const stored = this.keeps && this.using(storage => storage.getItem(ORDER_KEY));
        return stored && stored !== this.seen ? JSON.parse(this.seen = stored) : undefined;
    }

    /** @param {import('./order.js').Order} order */
    save({state}) {
        this.seen = JSON.stringify(state);
        this.using(storage => {
            for (const key of Object.keys(storage)) {
                if (key.startsWith(SEAT_KEY) && parseInt(key.slice(SEAT_KEY.length)) < report.turn - 1) {
                    storage.removeItem(key);
                }
            }
            storage.setItem(ORDER_KEY, this.seen);
        });
    }
}
