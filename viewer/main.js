// The page's frame: the heading, the tabs, the open panel and the notice.
import {startChart} from './chart.js';
import {reader, report} from './data.js';
import {PANELS, desk} from './desk.js';
import {button, byId, el, fill, icon} from './dom.js';
import {watchTheme} from './theme.js';

let shownPlace = '';

const hideNotice = () => fill(byId('notice'));

function showTabs() {
    fill(byId('tabs'), PANELS.map(({name, icon: path, badge}) => {
        const count = badge?.() || 0;
        const tab = button([icon(path), name, count && el('span', 'badge', count > 99 ? '99+' : String(count))],
            () => desk.choose({panel: name}));
        return Object.assign(tab, {id: `tab-${name}`, ariaCurrent: String(name === desk.choice.panel)});
    }));
}

/** A panel that is drawn again keeps its scrolling and its focus, and the notice stays. */
function showPanel() {
    const {panel: name, planet, aim} = desk.choice, panel = PANELS.find(each => each.name === name) || PANELS[0];
    const box = byId('panel'), place = `${name} ${planet} ${Boolean(aim)}`, focused = document.activeElement?.id;
    const scrollTop = place === shownPlace ? box.scrollTop : 0;
    document.body.classList.toggle('mapless', Boolean(panel.wide || panel.tall));
    document.body.classList.toggle('wide', Boolean(panel.wide));
    showTabs();
    fill(box, panel.render());
    box.scrollTop = scrollTop;
    box.querySelector('.open')?.scrollIntoView({block: 'nearest'});
    if (focused) document.getElementById(focused)?.focus({preventScroll: true});
    if (place !== shownPlace) hideNotice();
    shownPlace = place;
}

function showNotice() {
    const {text, refused, undo} = desk.notice, box = byId('notice');
    box.classList.toggle('refused', Boolean(refused));
    fill(box, el('span', {}, `${text}.`), undo && button('Undo', undo),
        Object.assign(button('✕', hideNotice, 'quiet'), {ariaLabel: 'Close'}));
}

desk.restore();
byId('waiting').remove();
byId('viewer').hidden = false;
byId('race').textContent = reader ? reader.name : 'Game master';
byId('game').textContent = `${report.name} · turn ${report.turn}`;
byId('grip').onclick = () => document.body.classList.toggle('tall');
desk.addEventListener('choice', () => desk.choice.aim && document.body.classList.remove('tall'));
desk.addEventListener('choice', showPanel);
desk.addEventListener('notice', showNotice);
desk.addEventListener('plan', () => {
    hideNotice();
    showTabs();
});
showPanel();
watchTheme(byId('theme'), startChart());
