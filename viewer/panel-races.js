// The standings, the distance to victory, and the commands for peace, war and votes.
import {PANELS, app, panelsOfTab} from './app.js';
import {TECHS, colourOf, livingRaces, mayOrder, races, reader, report, rules} from './data.js';
import {button, capitalised, el, fixed, round2, sum, whole} from './dom.js';
import {SLACK, votesToWin} from './formulas.js';
import {HOOKS} from './hooks.js';
import {raceBadge} from './map-races.js';
import {RACE_MARKS} from './scene.js';
import {plainColumns, table} from './table.js';
import {field, hint, menu, meter, section} from './widgets.js';

const SHARE_PARTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const SHARE_WHOLES = ['half', 'third', 'quarter', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

/**
 * In words if it is a simple fraction, which a percentage might have to round.
 * @type {(share: number) => string}
 */
function shareText(share) {
    const place = SHARE_WHOLES.findIndex((_, i) => Math.abs(share * (i + 2) - Math.round(share * (i + 2))) < SLACK);
    const parts = Math.round(share * (place + 2));
    if (place < 0 || !parts || share === 1) return `${Number((100 * share).toFixed(6))}%`;
    return `${SHARE_PARTS[parts - 1]} ${SHARE_WHOLES[place]}${parts > 1 ? 's' : ''}`;
}

/** Who has won an ended game, and whether the reader is dead. */
export function gameVerdict() {
    const winners = report.winners.join(', '), team = rules.teams && races.get(report.winners[0])?.team;
    return [
        report.ended && el('p', 'verdict',
            `The game is over: ${team ? `team ${team} (${winners})` : winners || 'nobody'} won.`),
        reader?.dead && el('p', 'verdict', 'Your race has left the game.'),
    ];
}

/** @type {(side: Standing, isOwn: boolean) => string} */
function votesNeededText({name, votes}, isOwn) {
    const missing = round2(votesToWin - votes);
    const who = !isOwn ? `${name} leads, and needs` : rules.teams ? 'Your team needs' : 'You need';
    return missing > 0 ? `${who} ${fixed(missing)} more votes. ` : '';
}

/**
 * The leaders and the reader, against the votes that win. The dead do not compete.
 * @type {(leaders: number) => Child}
 */
export function victory(leaders) {
    const sides = rules.teams ? report.teams.filter(team => team.races) : report.races.filter(race => !race.dead);
    const ranked = sides.sort((a, b) => b.votes - a.votes);
    const own = reader?.dead ? undefined : ranked.find(({name}) => name === (rules.teams ? reader?.team : report.race));
    if (!votesToWin || !ranked.length) return !report.ended && hint('No votes have been counted yet.');
    const ways = rules.teams ? ' for a team'
        : rules.alliances ? ', for one race or for races that vote for each other in a ring' : '';
    return [
        ranked.filter((side, i) => i < leaders || side === own).map(side => meter(side.name,
            report.ended ? `${fixed(side.votes)} votes` : `${fixed(side.votes)} of ${fixed(votesToWin)}`,
            side.votes / votesToWin, side === own ? '' : 'var(--map-unknown)')),
        hint(!report.ended && votesNeededText(own || ranked[0], Boolean(own)),
            `Victory ${report.ended ? 'took' : 'takes'} ${shareText(rules.victory_share)} of all `,
            `${fixed(report.total_votes)} votes${ways}. A vote is ${whole(rules.population_per_vote)} people.`),
    ];
}

const standings = [...report.races].sort((a, b) => Number(a.dead) - Number(b.dead) || b.population - a.population);

/** @type {Column<Standing>[]} */
const STANDING_COLUMNS = [
    {name: 'Votes', value: row => row.votes},
    {name: 'Planets', value: row => row.planets, count: true},
    {name: 'Population', value: row => row.population},
    {name: 'Industry', value: row => row.industry},
    ...TECHS.map(block => ({name: capitalised(block), value: (/** @type {Standing} */ row) => row.tech[block]})),
];

/** @type {(race: Race) => string | undefined} */
const stanceOf = ({name, dead}) =>
    (dead || !reader || name === report.race ? undefined : app.plan.peace.has(name) ? 'Peace' : 'War');

/** @type {(race: Race) => Child} */
function stanceSwitch(race) {
    const stance = stanceOf(race), peace = stance === 'Peace';
    if (!stance || !mayOrder) return stance;
    const change = () => app.order(`${peace ? 'W' : 'A'} ${race.name}`, new RegExp(`^[AW] ${race.name}$`));
    return Object.assign(button(stance, change, peace ? 'peace' : 'war'),
        {id: `stance-${race.name}`, title: `Declare ${peace ? 'war' : 'peace'}`});
}

/** @type {(dead: boolean, won: boolean) => Child} */
const fateTag = (dead, won) => (dead || won) && [el('span', 'tag race-tag', dead ? 'dead' : '★ won'), ' '];

/** @type {(team: GalaxyReport['teams'][0]) => Child} */
const teamLabel = team =>
    [fateTag(!team.races, report.winners.some(name => races.get(name)?.team === team.name)), team.name];

/** @type {(race: Race) => Child} */
function raceLabel({name, dead}) {
    const mark = /** @type {RaceMark} */ (RACE_MARKS.get(name)), badge = raceBadge({...mark, colour: colourOf(name)});
    const label = name === report.race ? el('b', {}, `${name} (you)`) : name;
    return [badge, fateTag(dead, report.winners.includes(name)), el('span', dead ? 'dead-race' : '', label)];
}

const voting = () => field(`Your ${fixed(sum(report.votes, row => row.votes))} votes go to`,
    menu('vote', livingRaces.map(name => [name]), app.plan.vote || '', name => app.order(`V ${name}`, /^V /)));

/** The ways between the panels of this tab. */
export function siblingPanels() {
    const panels = panelsOfTab('Races');
    return panels.length > 1 && el('div', 'chips siblings', panels.map(({name, badge}) => {
        const count = badge?.() || 0;
        const chip = button([name, count && el('span', 'badge', String(count))], () => app.choose({panel: name}));
        chip.setAttribute('aria-pressed', String(name === app.choice.panel));
        return Object.assign(chip, {id: `panel-${name}`});
    }));
}

PANELS.push({
    name: 'Races',
    place: 5,
    icon: 'M3 20v-7h6M9 20V6h6v14M15 11h6v9H3',
    wide: true,
    render: () => [
        siblingPanels(),
        gameVerdict(),
        el('div', 'narrow',
            section(report.ended ? 'The last count' : 'Victory', victory(3), mayOrder && !rules.teams && voting())),
        rules.teams && section('Teams', table({name: 'Teams', rows: report.teams, columns: [
            {name: 'Team', value: row => row.name, show: teamLabel},
            {name: 'Living races', value: row => row.races, count: true},
            ...STANDING_COLUMNS,
        ]})),
        section('Standings', table({name: 'Races', rows: standings, search: standings.length > 20, columns: [
            {name: 'Race', value: row => row.name, show: raceLabel},
            ...reader ? [{name: 'Stance', value: stanceOf, show: stanceSwitch}] : [],
            ...HOOKS.races,
            ...rules.teams ? plainColumns({Team: 'team'}) : [],
            ...STANDING_COLUMNS,
        ]})),
    ],
});
