// A table of the time-lapse's standings: each team, and under it its races.
import {el, fill, fixed} from './dom.js';
import {raceBadge} from './map-races.js';
import {say, sayAs} from './say.js';
import {STANDING, lapse, lastIndex, markOf} from './timelapse-history.js';
import {TECH_TITLES} from './titles.js';

/** @type {Record<keyof typeof STANDING, string>} */
const STANDING_TITLES = {
    Planets: say('Planets'),
    Population: say('Population'),
    Industry: sayAs('short', 'Industry'),
    Votes: say('Votes'),
    Drive: TECH_TITLES.drive,
    Weapons: TECH_TITLES.weapons,
    Shields: TECH_TITLES.shields,
    Cargo: TECH_TITLES.cargo,
};

/**
 * @param {(keyof typeof STANDING)[]} columns
 * @param {(standing: LapseStanding) => number} measure the rows go by this
 * @param {(race: number) => void} follow told of a press on a race
 */
export function standingsTable(columns, measure, follow) {
    const body = el('tbody');

    /** @param {Child} title @param {string} className @param {(turn: LapseTurn) => LapseStanding} standingIn */
    function line(title, className, standingIn) {
        const cells = columns.map(() => el('td', 'number')), fate = el('span', 'fate');
        const row = el('tr', className, el('th', {scope: 'row'}, title, fate), cells);
        /** @param {LapseTurn} turn @param {boolean} [won] */
        const show = (turn, won) => {
            const standing = standingIn(turn);
            columns.forEach((name, i) =>
                fill(cells[i], (name === 'Planets' ? String : fixed)(standing[STANDING[name]])));
            fill(fate, won ? sayAs('a race or team', 'won')
                : standing[8] ? sayAs('a race or team', 'out of the game') : '');
        };
        return {row, show, standingIn};
    }

    const races = lapse.races.map(([name, winner, team], i) => {
        const toggle = el('button', 'quiet', raceBadge(markOf(i + 1)), name);
        const own = line(toggle, 'race', turn => turn.standings[i]);
        own.row.onclick = () => follow(i + 1);
        return {...own, toggle, winner, team};
    });
    const teams = lapse.teams.map((name, i) =>
        ({...line(say('Team %s', name), 'team', turn => turn.teams[i]), team: i + 1}));

    /** @param {LapseTurn} turn */
    function arrange(turn) {
        /** @type {<Line extends ReturnType<typeof line>>(lines: Line[]) => Line[]} */
        const ranked = lines => [...lines].sort((a, b) => measure(b.standingIn(turn)) - measure(a.standingIn(turn)));
        const members = (/** @type {number} */ team) => ranked(races.filter(race => race.team === team));
        const rows = [...ranked(teams).flatMap(each => [each, ...members(each.team)]), ...members(0)]
            .map(({row}) => row);
        // A row that is put in again loses the focus.
        if (rows.some((row, i) => row !== body.children[i])) fill(body, rows);
    }

    return {
        element: el('div', 'standings', el('table', {}, el('thead', {}, el('tr', {},
            el('th', {scope: 'col'}, say('Race')),
            columns.map(name => el('th', {scope: 'col', className: 'number'}, STANDING_TITLES[name])))), body)),
        /**
         * The rows keep their order while it plays, so that they can be pressed.
         * @param {number} index @param {number} followed @param {boolean} playing
         */
        show(index, followed, playing) {
            const turn = lapse.turns[index];
            for (const team of teams) team.show(turn);
            races.forEach(({show, toggle, winner}, i) => {
                show(turn, Boolean(winner) && index === lastIndex);
                toggle.setAttribute('aria-pressed', String(followed === i + 1));
            });
            if (!playing || !body.children.length) arrange(turn);
        },
    };
}
