// The standings, the distance to victory, and the commands for peace, war and votes.
import {PANELS, app, panelsOfTab} from './app.js';
import {TECHS, colourOf, livingRaces, mayOrder, races, reader, report, rules} from './data.js';
import {button, el, fixed, round2, sum, whole} from './dom.js';
import {SLACK, votesToWin} from './formulas.js';
import {HOOKS} from './hooks.js';
import {raceBadge} from './map-races.js';
import {say, sayAs, sayCounted} from './say.js';
import {RACE_MARKS} from './scene.js';
import {plainColumns, table} from './table.js';
import {PANEL_TITLES, TECH_TITLES} from './titles.js';
import {field, hint, menu, meter, section} from './widgets.js';

const SHARE_PARTS = [
    sayAs('numerator', 'one'), sayAs('numerator', 'two'), sayAs('numerator', 'three'), sayAs('numerator', 'four'),
    sayAs('numerator', 'five'), sayAs('numerator', 'six'), sayAs('numerator', 'seven'), sayAs('numerator', 'eight'),
];

/** @type {((parts: number, word: string) => string)[]} */
const SHARE_WHOLES = [
    () => say('one half'),
    (parts, word) => sayCounted('%s third', '%s thirds', parts, word),
    (parts, word) => sayCounted('%s quarter', '%s quarters', parts, word),
    (parts, word) => sayCounted('%s fifth', '%s fifths', parts, word),
    (parts, word) => sayCounted('%s sixth', '%s sixths', parts, word),
    (parts, word) => sayCounted('%s seventh', '%s sevenths', parts, word),
    (parts, word) => sayCounted('%s eighth', '%s eighths', parts, word),
    (parts, word) => sayCounted('%s ninth', '%s ninths', parts, word),
];

/**
 * In words if it is a simple fraction, which a percentage might have to round.
 * @type {(share: number) => string}
 */
function shareText(share) {
    const place = SHARE_WHOLES.findIndex((_, i) => Math.abs(share * (i + 2) - Math.round(share * (i + 2))) < SLACK);
    const parts = Math.round(share * (place + 2));
    if (place < 0 || !parts || share === 1) return `${Number((100 * share).toFixed(6))}%`;
    return SHARE_WHOLES[place](parts, SHARE_PARTS[parts - 1]);
}

function winnersText() {
    const winners = report.winners.join(', '), team = rules.teams && races.get(report.winners[0])?.team;
    if (team) return say('The game is over: team %s (%s) won.', team, winners);
    if (report.winners.length > 1) return sayAs('several races', 'The game is over: %s won.', winners);
    return winners ? sayAs('one race', 'The game is over: %s won.', winners) : say('The game is over: nobody won.');
}

/** Who has won an ended game, and whether the reader is dead. */
export const gameVerdict = () => [
    report.ended && el('p', 'verdict', winnersText()),
    reader?.dead && el('p', 'verdict', say('Your race has left the game.')),
];

/** @type {(side: Standing, isOwn: boolean) => string} */
function votesNeededText({name, votes}, isOwn) {
    const missing = round2(votesToWin - votes);
    if (missing <= 0) return '';
    if (!isOwn) return say('%s leads, and needs %s more votes.', name, fixed(missing));
    return rules.teams ? say('Your team needs %s more votes.', fixed(missing))
        : say('You need %s more votes.', fixed(missing));
}

function thresholdText() {
    const figures = [shareText(rules.victory_share), fixed(report.total_votes)];
    if (rules.teams) {
        return report.ended ? say('Victory took %s of all %s votes for a team.', ...figures)
            : say('Victory takes %s of all %s votes for a team.', ...figures);
    }
    if (!rules.alliances) {
        return report.ended ? say('Victory took %s of all %s votes.', ...figures)
            : say('Victory takes %s of all %s votes.', ...figures);
    }
    return report.ended
        ? say('Victory took %s of all %s votes, for one race or for races that vote for each other in a ring.',
                ...figures)
        : say('Victory takes %s of all %s votes, for one race or for races that vote for each other in a ring.',
                ...figures);
}

/**
 * The leaders and the reader, against the votes that win. The dead do not compete.
 * @type {(leaders: number) => Child}
 */
export function victory(leaders) {
    const sides = rules.teams ? report.teams.filter(team => team.races) : report.races.filter(race => !race.dead);
    const ranked = sides.sort((a, b) => b.votes - a.votes);
    const own = reader?.dead ? undefined : ranked.find(({name}) => name === (rules.teams ? reader?.team : report.race));
    if (!votesToWin || !ranked.length) return !report.ended && hint(say('No votes have been counted yet.'));
    const people = rules.population_per_vote;
    return [
        ranked.filter((side, i) => i < leaders || side === own).map(side => meter(side.name,
            report.ended ? sayAs('with decimals', '%s votes', fixed(side.votes))
                : say('%s of %s', fixed(side.votes), fixed(votesToWin)),
            side.votes / votesToWin, side === own ? '' : 'var(--map-unknown)')),
        hint([!report.ended && votesNeededText(own || ranked[0], Boolean(own)), thresholdText(),
            sayCounted('A vote is %s people.', 'A vote is %s people.', people, whole(people))]
            .filter(Boolean).join(' ')),
    ];
}

const standings = [...report.races].sort((a, b) => Number(a.dead) - Number(b.dead) || b.population - a.population);

/** @type {Column<Standing>[]} */
const STANDING_COLUMNS = [
    {name: say('Votes'), value: row => row.votes},
    {name: say('Planets'), value: row => row.planets, count: true},
    {name: say('Population'), value: row => row.population},
    {name: sayAs('short', 'Industry'), value: row => row.industry},
    ...TECHS.map(block => ({name: TECH_TITLES[block], value: (/** @type {Standing} */ row) => row.tech[block]})),
];

/** @type {(race: Race) => string | undefined} */
function stanceOf({name, dead}) {
    if (dead || !reader || name === report.race) return undefined;
    return app.plan.peace.has(name) ? say('Peace') : say('War');
}

/** @type {(race: Race) => Child} */
function stanceSwitch(race) {
    const stance = stanceOf(race), peace = app.plan.peace.has(race.name);
    if (!stance || !mayOrder) return stance;
    const change = () => app.order(`${peace ? 'W' : 'A'} ${race.name}`, new RegExp(`^[AW] ${race.name}$`));
    return Object.assign(button(stance, change, peace ? 'peace' : 'war'),
        {id: `stance-${race.name}`, title: peace ? say('Declare war') : say('Declare peace')});
}

/** @type {(dead: boolean, won: boolean) => Child} */
const fateTag = (dead, won) => (dead || won)
    && [el('span', 'tag race-tag',
        dead ? sayAs('a race or team', 'dead') : `★ ${sayAs('a race or team', 'won')}`), ' '];

/** @type {(team: GalaxyReport['teams'][0]) => Child} */
const teamLabel = team =>
    [fateTag(!team.races, report.winners.some(name => races.get(name)?.team === team.name)), team.name];

/** @type {(race: Race) => Child} */
function raceLabel({name, dead}) {
    const mark = /** @type {RaceMark} */ (RACE_MARKS.get(name)), badge = raceBadge({...mark, colour: colourOf(name)});
    const label = name === report.race ? el('b', {}, say('%s (you)', name)) : name;
    return [badge, fateTag(dead, report.winners.includes(name)), el('span', dead ? 'dead-race' : '', label)];
}

const voting = () => field(say('Your %s votes go to', fixed(sum(report.votes, row => row.votes))),
    menu('vote', livingRaces.map(name => [name]), app.plan.vote || '', name => app.order(`V ${name}`, /^V /)));

/** The ways between the panels of this tab. */
export function siblingPanels() {
    const panels = panelsOfTab('Races');
    return panels.length > 1 && el('div', 'chips siblings', panels.map(({name, badge}) => {
        const count = badge?.() || 0;
        const chip = button([PANEL_TITLES[name], count && el('span', 'badge', String(count))],
            () => app.choose({panel: name}));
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
            section(report.ended ? say('The last count') : say('Victory'), victory(3),
                mayOrder && !rules.teams && voting())),
        rules.teams && section(say('Teams'), table({name: say('Teams'), rows: report.teams, columns: [
            {name: sayAs('of races', 'Team'), value: row => row.name, show: teamLabel},
            {name: say('Living races'), value: row => row.races, count: true},
            ...STANDING_COLUMNS,
        ]})),
        section(say('Standings'), table({name: say('Races'), rows: standings, search: standings.length > 20, columns: [
            {name: say('Race'), value: row => row.name, show: raceLabel},
            ...reader ? [{name: say('Stance'), value: stanceOf, show: stanceSwitch}] : [],
            ...HOOKS.races,
            ...rules.teams ? plainColumns({[sayAs('of races', 'Team')]: 'team'}) : [],
            ...STANDING_COLUMNS,
        ]})),
    ],
});
