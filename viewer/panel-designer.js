// The ship designer.
import {PANELS, app} from './app.js';
import {mayOrder, planetName, reader, techOf} from './data.js';
import {shotChances} from './designer-chances.js';
import {brief, button, el, fill, fixed, parseDecimal, round2, whole} from './dom.js';
import {designFault, floor2, shipCost, shipFigures, shipsMade} from './formulas.js';
import {designText} from './group-card.js';
import {HOOKS} from './hooks.js';
import {firstShips} from './panel-planet.js';
import {say, sayAs, sayCounted} from './say.js';
import {shipPicture} from './ship-picture.js';
import {field, figures, hint, menu, nameInput} from './widgets.js';

/** @type {[keyof Design, string][]} */
const PARTS = [
    ['drive', sayAs('part of a ship', 'Drive')],
    ['guns', say('Guns')],
    ['weapons', sayAs('part of a ship', 'Weapons')],
    ['shields', sayAs('part of a ship', 'Shields')],
    ['cargo', say('Hold')],
];

/** @type {Record<string, Design>} */
const PRESETS = {
    Scout: {drive: 1, guns: 0, weapons: 0, shields: 0, cargo: 0},
    Settler: {drive: 6, guns: 0, weapons: 0, shields: 0, cargo: 3},
    Freighter: {drive: 30, guns: 0, weapons: 0, shields: 0, cargo: 19.5},
    Frigate: {drive: 16, guns: 3, weapons: 4, shields: 9, cargo: 0},
    Cruiser: {drive: 45, guns: 1, weapons: 24, shields: 30, cargo: 0},
};

/** @type {Record<string, string>} A type's name is in Latin letters, so only the button is translated. */
export const PRESET_TITLES = {
    Scout: sayAs('ready design', 'Scout'),
    Settler: sayAs('ready design', 'Settler'),
    Freighter: sayAs('ready design', 'Freighter'),
    Frigate: sayAs('ready design', 'Frigate'),
    Cruiser: sayAs('ready design', 'Cruiser'),
};

const designer = {name: 'Settler', design: {...PRESETS.Settler}, yard: 0};
const designTech = reader?.tech || techOf(() => 1);

/** @type {(type: Design & {name: string}) => void} */
export function openInDesigner({name, drive, guns, weapons, shields, cargo}) {
    Object.assign(designer, {name, design: {drive, guns, weapons, shields, cargo}});
    app.choose({panel: 'Design'});
}

/** @type {(design: Design, planet: Planet) => string} */
function finishingText(design, planet) {
    const {ships, turn} = firstShips(design, planet), name = planetName(planet);
    if (ships) {
        return sayCounted('%s would finish %s ship next turn.', '%s would finish %s ships next turn.', ships,
            name, whole(ships));
    }
    return isFinite(turn) ? say('%s would finish the first ship on turn %s.', name, turn)
        : say('%s would finish no ship, for want of materials.', name);
}

/** @type {(design: Design, yard?: Planet) => Child} */
function designFigures(design, yard) {
    const empty = shipFigures(design, designTech), full = shipFigures(design, designTech, empty.capacity);
    const planet = yard && app.plan.withProduct(yard, app.plan.type(designer.name) ? designer.name : '');
    // Rounded down, so that 0.999 does not promise a ship every turn.
    const rate = planet ? floor2(shipsMade(design, {...planet, progress: 0})) : 0;
    /** @type {(value: number) => string | undefined} */
    const loaded = value => (empty.capacity && value ? sayAs('with a full hold', '%s full', fixed(value)) : undefined);
    return [
        figures([
            [say('Mass'), fixed(empty.mass), loaded(full.mass)],
            [say('Speed'), fixed(empty.speed), loaded(full.speed)],
            [sayAs('short', 'Defence'), fixed(empty.defence), loaded(full.defence)],
            [sayAs('short', 'Capacity'), fixed(empty.capacity)],
        ]),
        figures([
            [say('Attack'), fixed(empty.attack),
                design.guns > 1 ? `× ${sayCounted('%s gun', '%s guns', design.guns, design.guns)}` : undefined],
            [sayAs('power, short', 'Bombing'), fixed(empty.bombing)],
            [sayAs('of a ship', 'Cost'), fixed(shipCost(design)), '+ MAT'],
            [say('Ships a turn'), planet ? fixed(rate) : '–'],
        ]),
        planet && hint(finishingText(design, planet)),
        HOOKS.design.map(render => render(design)),
    ];
}

/** @type {(yard?: Planet) => void} */
function orderDesign(yard) {
    const {name, design} = designer, known = app.plan.type(name);
    const isNew = !known || designText(known) !== designText(design);
    const word = /^[\w-]+$/.test(name) ? name : `"${name}"`;
    const lines = [(isNew || !yard) && `D ${word} ${designText(design)}`, yard && `P #${yard.number} SHIP ${word}`];
    app.order(lines.filter(Boolean).join('\n'), yard && new RegExp(`^P #${yard.number} `));
}

function renderDesigner() {
    const yards = reader ? [...app.plan.owned].sort((a, b) => b.free - a.free) : [];
    const yard = yards.find(planet => planet.number === designer.yard) || yards[0], {design} = designer;
    const picture = el('div', 'picture'), results = el('div', {id: 'design-figures'}), odds = el('div');
    const name = nameInput('design-name', say('Name'), designer.name);
    const update = () => {
        const fault = designFault(design);
        fill(picture, !fault && shipPicture(design));
        fill(results, fault ? el('p', 'fault', `${fault}.`) : designFigures(design, yard));
        fill(odds, !fault && reader && shotChances(design, designTech));
    };
    const inputs = PARTS.map(([part, label]) => {
        const input = el('input', {id: `design-${part}`, inputMode: 'decimal', value: brief(design[part]), oninput() {
            design[part] = round2(parseDecimal(input.value));
            update();
        }});
        return field(label, input);
    });
    const chooseYard = (/** @type {string} */ number) => {
        designer.yard = Number(number);
        app.choose();
    };
    const yardNames = yards.map(planet => [`${planet.number}`, planetName(planet)]);

    name.oninput = () => (designer.name = name.value);
    update();
    return [
        el('div', 'chips', Object.entries(PRESETS).map(([key, preset]) =>
            button(PRESET_TITLES[key], () => openInDesigner({...preset, name: key})))),
        picture,
        el('div', 'parts blocks', inputs),
        results,
        el('div', 'pair', mayOrder && field(say('Name'), name),
            yard && field(say('Built at'), menu('design-yard', yardNames, `${yard.number}`, chooseYard))),
        mayOrder && el('div', 'actions',
            yard && button(say('Design and build'), () => orderDesign(yard), 'primary'),
            button(say('Design only'), () => orderDesign())),
        odds,
    ];
}

PANELS.push({
    name: 'Design',
    place: 6,
    icon: 'M12 2c4 3 5 8 4 14H8C7 10 8 5 12 2zM8 12l-4 5v3l4-3M16 12l4 5v3l-4-3M12 19v3M12 8v2',
    tall: true,
    render: renderDesigner,
});
