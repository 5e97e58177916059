// The first tab: what needs a decision, the worst first, and below it what only informs.
import {PANELS, app} from './app.js';
import {TECHS, livingRaces, mayOrder, news, reader, report, siteName} from './data.js';
import './decisions-neglect.js';
import './decisions-standing.js';
import {hitReader, hurtReader} from './decisions-threats.js';
import {openDecision, openNextDecision, stillAhead, wasOpened} from './decisions-tour.js';
import './decisions-treaties.js';
import {DECISION_KINDS, decisionsOf, isUndecided} from './decisions.js';
import {button, el, fixed, groupBy, sum, whole} from './dom.js';
import {HOOKS} from './hooks.js';
import {battleVerdict, battles, bombingEntry, bombings} from './panel-battles.js';
import {gameVerdict, victory} from './panel-races.js';
import {say, sayAs, sayCounted} from './say.js';
import {findStanding} from './standing-book.js';
import {TECH_TITLES} from './titles.js';
import {figures, firstFew, hint, section, story} from './widgets.js';

function standingFigures() {
    const ships = whole(sum(report.groups, group => group.ships));
    if (!reader) {
        return figures([
            [say('Living races'), whole(livingRaces.length)],
            [sayAs('so many planets', 'Inhabited'), whole(report.planets.length),
                sayCounted('of %s planet', 'of %s planets', report.planet_count, whole(report.planet_count))],
            [say('Ships'), ships],
        ]);
    }
    const {planets, population, industry, tech} = reader;
    const place = 1 + report.races.filter(race => race.population > population).length;
    return !reader.dead && [
        figures([
            [say('Population'), fixed(population), say('place %s of %s', place, livingRaces.length)],
            [say('Industry'), fixed(industry)],
        ]),
        figures([
            [say('Planets'), whole(planets), say('of %s', whole(report.planet_count))],
            [say('Ships'), ships,
                sayCounted('%s group', '%s groups', report.groups.length, whole(report.groups.length))],
        ]),
        figures(TECHS.map(name => [TECH_TITLES[name], fixed(tech[name])])),
    ];
}

/** @type {(decision: Decision) => Child} */
function decisionEntry(decision) {
    const {kind, title, lines, done} = decision, state = done ? 'done' : wasOpened(decision) ? 'opened' : '';
    return story(done ? `✓ ${title}` : title, lines, () => openDecision(decision),
        `decision ${DECISION_KINDS[kind].tone} ${state}`);
}

function decisionList() {
    const decisions = decisionsOf(app.plan), ahead = stillAhead(decisions).length;
    const open = decisions.filter(isUndecided).length;
    const label = ahead ? sayAs('decision', 'Next') : say('To the order');
    return el('div', {id: 'decisions'},
        el('div', 'agenda',
            el('h1', {}, open ? sayCounted('%s to decide', '%s to decide', open, whole(open))
                : say('Nothing to decide')),
            open && Object.assign(button(label, openNextDecision, 'primary'), {id: 'next'})),
        findStanding(app.plan, {kind: 'AWAY'})
        && hint(say('The computer plays for you, so idle ships are left to it.')),
        [...groupBy(decisions, decision => decision.kind)].map(([kind, some]) =>
            section(DECISION_KINDS[kind].heading, firstFew(some, decisionEntry, 3))));
}

/** The fighting that is not among the decisions. */
function otherFighting() {
    const [fights, hits] = [battles.filter(battle => !mayOrder || !hurtReader(battle)),
        bombings.filter(bombing => !mayOrder || !hitReader(bombing))];
    return [
        section(say('Battles'), firstFew(fights, battle =>
            story(siteName(battle), [battleVerdict(battle)], () => app.visit(battle.planet)), 3)),
        section(say('Bombings'), firstFew(hits, bombingEntry, 3)),
    ];
}

PANELS.push({
    name: 'Turn',
    place: 1,
    icon: 'M4 5h13v14H6a2 2 0 0 1-2-2zM17 9h3v8a2 2 0 0 1-2 2h-1M7 9h7M7 12h7M7 15h4',
    render: () => [
        gameVerdict(),
        mayOrder && decisionList(),
        HOOKS.tidings.map(render => render()),
        section(sayAs('heading', 'Broadcast'),
            report.broadcast.length && el('p', 'broadcast', report.broadcast.join('\n'))),
        section(reader ? say('Your race') : say('The galaxy'), standingFigures()),
        section(say('What your standing orders did'), firstFew(news.done, line => hint(line), 4)),
        otherFighting(),
        HOOKS.turn.map(render => render()),
        !report.ended && section(say('Victory'), victory(3)),
    ],
});
