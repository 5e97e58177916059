// Where the reader has been. Each place is an entry in the browser's history, so Back and Forward lead there.
import {app, placeName} from './app.js';
import {LIST_TITLES, PANEL_TITLES} from './titles.js';

/** What belongs to a place beside `app.choice`. */
export const browsing = {list: 'Planets'};

/**
 * `depth` counts the page's entries before it, and `back` names the place of the last of them. An entry that was made
 * for a destination is `spare`: once that is chosen or given up, it repeats the one before, until a new place takes it.
 * @typedef {Place & {depth: number, back?: string, spare?: boolean}} Visit
 */

/** @returns {Place} */
const placeNow = () => ({panel: app.choice.panel, planet: app.choice.planet, list: browsing.list});

/** @type {(place: Place) => string} */
const placeTitle = ({panel, planet, list}) =>
    (panel === 'Planet' && planet ? placeName(planet) : panel === 'Lists' ? LIST_TITLES[list] : PANEL_TITLES[panel]);

/** @type {(place: Place) => string} */
const placeKey = ({panel, planet, list}) => `${panel} ${panel === 'Planet' ? planet : panel === 'Lists' ? list : ''}`;

export class Trail {
    constructor() {
        // A page that is loaded again may open on the place that it had come from.
        const place = placeNow(), back = history.state?.back === placeTitle(place) ? undefined : history.state?.back;
        /** @type {Visit} */
        this.visit = {...place, depth: history.state?.depth || 0, back};
        /** True while the choice is being set from the history. */
        this.returning = false;
        /** @type {(number | undefined)[]} the open group at each depth */
        this.groups = [];
        this.store('replaceState');
        addEventListener('popstate', event => event.state && this.returnTo(event.state));
    }

    /** Equal for two visits to one place. */
    get key() {
        return app.choice.pending ? 'destination' : placeKey(this.visit);
    }

    /** Equal for a visit and a return to it. */
    get depth() {
        return this.visit.depth - Number(Boolean(this.visit.spare) && !app.choice.pending);
    }

    /** To be called after each choice. */
    follow() {
        const {visit} = this, place = placeNow(), moved = placeKey(place) !== placeKey(visit);
        const spare = Boolean(app.choice.pending) && !moved;
        if (!this.returning && (moved || (spare && !visit.spare))) {
            const back = moved ? placeTitle(visit) : visit.back;
            this.visit = {...place, depth: visit.depth + (visit.spare ? 0 : 1), back, spare};
            this.store(visit.spare ? 'replaceState' : 'pushState');
        }
        this.groups[this.depth] = app.choice.group;
    }

    /**
     * Safari refuses too many changes in a short time; the page then works without the entry.
     * @private @param {'pushState' | 'replaceState'} change
     */
    store(change) {
        try {
            history[change](this.visit, '');
        } catch (error) {
            if (!(error instanceof DOMException)) throw error;
        }
    }

    /** @private @param {Visit} visit */
    returnTo(visit) {
        const {panel, planet, list, depth} = visit, left = this.visit, {pending, group} = app.choice;
        const repeated = Boolean(left.spare) && depth === left.depth - 1;
        this.visit = visit;
        if (repeated && !pending && depth) return history.back();
        this.returning = !repeated;
        browsing.list = list;
        app.choose({panel, planet, group: repeated ? group : this.groups[depth]});
        this.returning = false;
    }
}
