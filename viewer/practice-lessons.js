// Which hint comes next. Each lesson looks at the plan, so none depends on what was tapped before.
import {app, placeName} from './app.js';
import {planetName, reader, report, rules} from './data.js';
import {fixed, whole} from './dom.js';
import {cardPlace, colonyHint, designHint, hasColony, homeWorld, isBeingBuilt, isSettler} from './practice-colony.js';
import {isColonyComing} from './practice-colony.js';
import {productLabel, productName} from './products.js';
import {say, sayCounted} from './say.js';
import {findStanding} from './standing-book.js';
import {PANEL_TITLES} from './titles.js';

/** @typedef {import('./practice-colony.js').Hint} Hint */
/** @typedef {() => Hint | false | undefined} Lesson */

const HINTED_TURNS = 5;

/** @type {(design: Design) => boolean} */
const isScout = design => design.drive > 0 && !design.cargo && !design.guns;

/** @type {(isOfSort: (design: Design) => boolean) => Group[]} */
const groupsOfSort = isOfSort => app.plan.groups.filter(group => isOfSort(app.plan.design(group)) && !group.fleet);

const isAtStart = () => !report.turn && !app.plan.types.size;

/** @type {Lesson} */
const mapLesson = () => isAtStart() && {
    key: 'map',
    text: say('On the map, the green planets are yours and the grey ones unexplored. Drag to look round.'),
};

/** @type {Lesson} */
function homeLesson() {
    const home = homeWorld(), isOpen = app.choice.panel === 'Planet' && app.choice.planet === home.number;
    return isAtStart() && {
        key: 'home',
        ...isOpen
            ? {text: say('Your home world. Like every planet, it makes one thing a turn: ships, say, or research.')}
            : {text: say('Tap %s, your largest planet.', planetName(home)),
                    place: {panel: 'Planet', planet: home.number}},
    };
}

/** @type {Lesson} */
function scoutingLesson() {
    const scouts = groupsOfSort(isScout);
    // Until then the home world is needed for colony ships.
    if (!isColonyComing() || findStanding(app.plan, {kind: 'SCOUT'})) return undefined;
    if (!scouts.length) {
        return !isBeingBuilt(isScout) && designHint('Scout', say('Scouts show what other planets hold.'));
    }
    return scouts.every(group => !group.from && app.plan.planet(group.planet).own) && {
        text: say('Open your %s ships at %s and switch on “%s”.', scouts[0].type, placeName(scouts[0].planet),
            say('Scout unseen planets')),
        place: cardPlace(scouts[0]),
        control: say('Scout unseen planets'),
    };
}

/** @type {Lesson} */
function researchLesson() {
    const home = homeWorld(), type = app.plan.type(home.production);
    return type && isScout(type) && groupsOfSort(isScout).length > 0 && {
        text: say('Enough scouts. Under “%s” at %s, choose “%s”: new ships will be faster.', say('Makes'),
            planetName(home), productName(productLabel({product: 'DRIVE'}))),
        place: {panel: 'Planet', planet: home.number},
        control: 'production',
    };
}

/** @type {Lesson} */
function settlingLesson() {
    const group = groupsOfSort(isSettler).find(each => !each.from);
    return report.turn >= 3 && hasColony() && group && !findStanding(app.plan, {kind: 'SETTLE'}) && {
        text: say('For more colonies, open your %s ships at %s and switch on “%s”.', group.type,
            placeName(group.planet), say('Settle planets with room')),
        place: cardPlace(group),
        control: say('Settle planets with room'),
    };
}

/** @type {Lesson} */
const colonisedLesson = () => hasColony() && report.turn < HINTED_TURNS && {
    key: 'colony',
    text: say('Your first colony! Its people will multiply, and it starts by making capital, which becomes industry.'),
};

/**
 * A drive and a gun each have a mass of at least 1.
 * @type {Lesson}
 */
const visitorsLesson = () => report.incoming_groups.length > 0
    && report.incoming_groups.every(({mass}) => mass < 2) && {
    key: 'visitors',
    text: say('The red lines are other races\' ships, coming your way. These are scouts, too light to have a gun.'),
};

/** @type {Lesson} */
const technologyLesson = () => report.turn >= 3 && reader && reader.tech.drive > 1 && {
    key: 'technology',
    text: say('Research has raised your Drive to %s. Planets can also research Weapons, Shields and Cargo.',
        fixed(reader.tech.drive)),
};

/** @type {Lesson} */
const victoryLesson = () => report.turn >= HINTED_TURNS - 1 && {
    key: 'victory',
    text: sayCounted('Every %s people are a vote, and two thirds of all votes win. “%s” keeps count.',
        'Every %s people are a vote, and two thirds of all votes win. “%s” keeps count.',
        rules.population_per_vote, whole(rules.population_per_vote), PANEL_TITLES.Races),
    control: 'tab-Races',
};

/** @type {Lesson} */
const warLesson = () => report.turn >= HINTED_TURNS - 1 && {
    key: 'war',
    text: say('You start at war with all: armed ships of yours would fire and bomb by themselves. Make peace under '
        + '“%s”.', PANEL_TITLES.Races),
    control: 'tab-Races',
};

function whyToEnd() {
    if (app.plan.groups.some(group => group.from)) return say('Ships fly when the turn runs.');
    return app.plan.owned.some(planet => app.plan.type(planet.production))
        ? say('Ships are built when the turn runs.') : say('That is all for this turn.');
}

/** @type {Lesson} */
const endingLesson = () => ({
    text: app.choice.panel === 'Order'
        ? say('Tap “%s”. Your steps are carried out, and the other races move too.', say('End the turn'))
        : `${whyToEnd()} ${say('Open the “%s” tab to end it.', PANEL_TITLES.Order)}`,
    place: {panel: 'Order'},
    control: app.choice.panel === 'Order' ? say('End the turn') : 'tab-Order',
});

/**
 * Whoever has no colony yet is led on past the first turns.
 * @type {(read: string[]) => Hint | undefined}
 */
export function nextHint(read) {
    const early = report.turn < HINTED_TURNS;
    const lessons = [
        mapLesson, homeLesson, colonyHint, colonisedLesson,
        ...early ? [visitorsLesson, scoutingLesson, researchLesson, technologyLesson, settlingLesson] : [],
        victoryLesson, warLesson,
        ...early || !hasColony() ? [endingLesson] : [],
    ];
    if (!app.plan.owned.length) return undefined;
    return lessons.map(lesson => lesson() || undefined).find(hint => hint && !read.includes(hint.key || ''));
}
