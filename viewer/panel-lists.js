// The report's tables.
import {PANELS, app, placeName} from './app.js';
import {ROUTE_CARGOES, TECHS, planetName, report} from './data.js';
import {button, el} from './dom.js';
import {PLANET_LISTS} from './list-planets.js';
import {SHIP_LISTS} from './list-ships.js';
import {browsing} from './places.js';
import {say} from './say.js';
import {listOf, plainColumns} from './table.js';
import {LIST_TITLES, TECH_TITLES} from './titles.js';

const routedPlanets = () => app.plan.owned.filter(planet => Object.values(planet.routes).some(Boolean));

/** @type {Record<string, (name: string) => List>} */
const LISTS = {
    ...PLANET_LISTS,
    ...SHIP_LISTS,
    Routes: name => listOf({name, rows: routedPlanets(), pick: row => app.visit(row.number), columns: [
        {name: say('From'), value: planetName},
        ...ROUTE_CARGOES.map(cargo =>
            ({name: cargo, value: (/** @type {Planet} */ {routes}) => routes[cargo] && placeName(routes[cargo])})),
    ]}),
    Sciences: name => listOf({name, rows: [...app.plan.sciences, ...report.foreign_sciences], columns: [
        ...plainColumns({[say('Science')]: 'name', [say('Race')]: 'race'}),
        ...TECHS.map(block =>
            ({name: TECH_TITLES[block], value: (/** @type {Tech} */ row) => row[block] || undefined})),
    ]}),
};

/** @type {(list: {name: string, rows: unknown[]}) => HTMLElement} */
function listChip({name, rows}) {
    const chip = button([LIST_TITLES[name], el('small', {}, ` ${rows.length}`)], () => {
        browsing.list = name;
        app.choose();
    });
    chip.setAttribute('aria-pressed', String(name === browsing.list));
    return Object.assign(chip, {id: `list-${name.replace(' ', '-')}`});
}

PANELS.push({
    name: 'Lists',
    place: 3,
    icon: 'M4 5h16v14H4zM4 10h16M4 14.5h16M10 10v9',
    wide: true,
    render() {
        const lists = Object.entries(LISTS).map(([name, make]) => ({name, ...make(LIST_TITLES[name])}))
            .filter(({name, rows}) => rows.length || name === browsing.list);
        const open = lists.find(({name}) => name === browsing.list);
        return [el('div', 'chips strip', lists.map(listChip)), open?.render()];
    },
});
