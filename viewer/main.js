// The page's frame: the heading, the tabs and the open panel.
import {drawAfterTap} from './after-tap.js';
import {PANELS, app, panelsOfTab} from './app.js';
import {reader, report} from './data.js';
import {button, byId, el, fill, icon, sum} from './dom.js';
import {labelControl} from './map-controls.js';
import {hideNotice} from './notice.js';
import {PanelBox, keepingFocus} from './panel-view.js';
import {Trail} from './places.js';
import {startMap} from './report-map.js';
import {say} from './say.js';
import {watchTheme} from './theme.js';
import {PANEL_TITLES} from './titles.js';

function showTabs() {
    fill(byId('tabs'), PANELS.filter(({under}) => !under).map(({name, icon: path}) => {
        const panels = panelsOfTab(name), count = sum(panels, ({badge}) => badge?.() || 0);
        const badged = count && el('span', 'badge', count > 99 ? '99+' : String(count));
        const tab = button([icon(path), PANEL_TITLES[name], badged], () => app.choose({panel: name}));
        tab.setAttribute('aria-current', String(panels.some(panel => panel.name === app.choice.panel)));
        return Object.assign(tab, {id: `tab-${name}`});
    }));
}

/**
 * How the panel was left: at each depth of the history, and last at each place.
 * @type {Map<number | string, import('./panel-view.js').PanelView>}
 */
const leftViews = new Map();
const panelBox = new PanelBox(byId('panel'));

/** @type {{key: string, depth: number, planet?: number, group?: number}} */
let onShow = {key: '', depth: -1};

/** @type {(trail: Trail) => void} */
function showWayBack({visit: {back}}) {
    const label = app.choice.pending ? say('Cancel') : back;
    document.body.classList.toggle('returnable', Boolean(label));
    fill(byId('back-to'), label);
    byId('back').title = app.choice.pending ? say('Cancel') : say('Back to %s', label || '');
}

/**
 * A panel is as the reader left it, unless it is the card of a newly chosen planet or a new list of destinations.
 * @type {(trail: Trail) => void}
 */
function showPanel(trail) {
    const {panel: name, planet, group, pending} = app.choice;
    const panel = PANELS.find(each => each.name === name) || PANELS[0], before = onShow, left = panelBox.view();
    leftViews.set(before.key, left).set(before.depth, left);
    trail.follow();
    const {key, returning, depth} = trail, moved = key !== before.key;
    const fresh = moved && (pending || planet !== before.planet);
    onShow = {key, depth, planet, group};

    document.body.classList.toggle('mapless', Boolean(panel.wide || panel.tall) && !pending);
    document.body.classList.toggle('wide', Boolean(panel.wide));
    showWayBack(trail);
    keepingFocus(byId('viewer'), () => {
        showTabs();
        fill(panelBox.box, panel.render());
        panelBox.restore(returning ? leftViews.get(depth) : fresh ? undefined : leftViews.get(key));
    });
    if (!returning && (fresh || group !== before.group)) {
        // Of a card that is taller than the panel, the head.
        for (const part of ['.open', '.open > *']) panelBox.box.querySelector(part)?.scrollIntoView({block: 'nearest'});
    }
    if (moved) hideNotice();
}

PANELS.sort((a, b) => a.place - b.place);
app.restore();
byId('viewer').hidden = false;
byId('race').textContent = reader ? reader.name : say('Game master');
byId('game').textContent = say('%s · turn %s', report.name, report.turn);
labelControl('back', say('Back'), '');
labelControl('grip', say('More or less room for the map'), '');
byId('grip').onclick = () => document.body.classList.toggle('tall');
app.addEventListener('choice', () => app.choice.pending && document.body.classList.remove('tall'));
const readersTrail = new Trail();
byId('back').onclick = () => history.back();
const showChosen = () => showPanel(readersTrail);
app.addEventListener('choice', () => drawAfterTap(showChosen));
showChosen();
watchTheme(byId('theme'), startMap());
byId('waiting').remove();
app.dispatchEvent(new Event('start'));
