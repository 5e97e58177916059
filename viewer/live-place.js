// The page's data never changes, so another position takes a new page. It opens where the reader was.
import {app} from './app.js';
import {live, report} from './data.js';
import {HOOKS} from './hooks.js';
import {browsing} from './places.js';

/**
 * The browser keeps this with the tab's history. `sought` is the position that the new page was to show.
 * @typedef {Place & {seat: string, turn: number, sought: string, centre: Point, scale: number}} Bookmark
 */

/** @type {Bookmark | undefined} */
const bookmark = history.state?.bookmark?.seat === live.seat ? history.state.bookmark : undefined;

/** @type {import('./map.js').GalaxyMap['camera']} */
let shownCamera;

/** @type {(position: string) => boolean} */
export const wasSoughtInVain = position => bookmark?.sought === position && position !== live.state.position;

/** @type {(sought: string) => void} */
export function loadAnew(sought) {
    const {panel, planet} = app.choice, {x, y, scale} = shownCamera;
    history.replaceState({...history.state, bookmark: {seat: live.seat, turn: report.turn, sought, panel, planet,
        list: browsing.list, centre: {x, y}, scale}}, '');
    location.reload();
}

// A new turn opens on its news.
if (bookmark?.turn === report.turn) {
    Object.assign(app.choice, {panel: bookmark.panel, planet: bookmark.planet});
    browsing.list = bookmark.list;
}

HOOKS.map.push(map => {
    shownCamera = map.camera;
    if (!bookmark) return;
    map.look(bookmark.centre);
    map.zoom(bookmark.scale / map.camera.scale);
});
