// The time-lapse's tabs: the standings and the technology, each with its charts, and the chronicle.
import {button, byId, el, fill, sum} from './dom.js';
import {say, sayAs} from './say.js';
import {chronicleFrom} from './timelapse-chronicle.js';
import {graph} from './timelapse-graph.js';
import {STANDING, lapse, lastIndex} from './timelapse-history.js';
import {standingsTable} from './timelapse-standings.js';

/** @typedef {{element: HTMLElement, show: (index: number, followed: number, playing: boolean) => void}} LapsePart */

/** @type {(name: keyof typeof STANDING) => (standing: LapseStanding) => number} */
const figureOf = name => standing => standing[STANDING[name]];

/** @type {(keyof typeof STANDING)[]} */
const LEVELS = ['Drive', 'Weapons', 'Shields', 'Cargo'];

/** @type {(standing: LapseStanding) => number} */
const technology = standing => sum(LEVELS, name => standing[STANDING[name]]);

/** @type {(seek: (index: number) => void, follow: (race: number) => void) => LapsePart} */
function chroniclePart(seek, follow) {
    const element = el('div', {id: 'chronicle'});
    /** @param {number} index */
    const showOnMap = index => {
        seek(index);
        for (const box of [byId('panel'), document.documentElement]) box.scrollTop = 0;
    };
    return {element, show(index, followed) {
        const scope = el('div', 'scope', followed && button(say('Show every race'), () => follow(0)),
            index < lastIndex
            && button(say('Read on to turn %s', lapse.turns[lastIndex].turn), () => seek(lastIndex)));
        fill(element, scope, chronicleFrom(index, followed, showOnMap));
    }};
}

/**
 * @param {(index: number) => void} seek @param {(race: number) => void} follow
 * @param {() => void} opened told when another tab needs to be shown a turn
 */
export function lapsePanel(seek, follow, opened) {
    const advice = () => ({element: el('p', 'hint', say('Tap a race or one of its planets to follow it.')), show() {}});
    /** @type {Record<string, LapsePart[]>} */
    const tabs = {
        Standings: [
            standingsTable(['Planets', 'Population', 'Industry', 'Votes'], figureOf('Population'), follow),
            advice(),
            graph(say('Population'), figureOf('Population'), seek),
            graph(say('Industry'), figureOf('Industry'), seek),
            graph(say('Planets'), figureOf('Planets'), seek),
        ],
        Technology: [
            standingsTable(LEVELS, technology, follow),
            advice(),
            graph(say('The four levels added up'), technology, seek),
        ],
        Chronicle: [chroniclePart(seek, follow)],
    };
    const titles = {Standings: say('Standings'), Technology: sayAs('tab', 'Technology'), Chronicle: say('Chronicle')};
    const buttons = Object.entries(titles)
        .map(([name, title]) => Object.assign(button(title, () => open(name)), {id: `tab-${name}`}));
    let parts = tabs.Standings;

    /** @param {string} name */
    function open(name) {
        parts = tabs[name];
        for (const each of buttons) each.setAttribute('aria-current', String(each.id === `tab-${name}`));
        fill(byId('panel'), parts.map(({element}) => element));
        byId('panel').scrollTop = 0;
        opened();
    }

    fill(byId('tabs'), buttons);
    return {
        open,
        /** @type {LapsePart['show']} */
        show: (...state) => parts.forEach(part => part.show(...state)),
    };
}
