// A practice game's hints, in the strip above the map; and the ways on from it.
import {app} from './app.js';
import {mayOrder, report} from './data.js';
import {button, byId, el} from './dom.js';
import {HOOKS} from './hooks.js';
import {showHint} from './live-hint.js';
import {session} from './live-session.js';
import {nextHint} from './practice-lessons.js';
import './practice-letters.js';
import {say} from './say.js';
import {hint, section} from './widgets.js';

const HINTS_KEY = 'galaxy-hints';

/** What has been read belongs to one galaxy, which a planet's place tells from the next. */
function storedHints() {
    const {x, y} = app.plan.planet(1);
    const fresh = {galaxy: `${x} ${y}`, read: /** @type {string[]} */ ([]), hidden: false};
    try {
        const stored = /** @type {typeof fresh} */ (JSON.parse(localStorage.getItem(HINTS_KEY) || '{}'));
        return stored.galaxy === fresh.galaxy ? stored : fresh;
    } catch {
        return fresh;
    }
}

const hinting = storedHints();

/** @type {(change: Partial<typeof hinting>) => void} */
function changeHints(change) {
    Object.assign(hinting, change);
    try {
        localStorage.setItem(HINTS_KEY, JSON.stringify(hinting));
    } catch {
        // The change then lasts as long as the page.
    }
    app.choose({pending: app.choice.pending});
}

/** @type {(href: string, label: string, className?: string) => HTMLElement} */
const practiceLink = (href, label, className = '') => el('a', {href, className: `button ${className}`}, label);

/** @type {(shown: import('./practice-colony.js').Hint) => boolean} */
const isAtHintedPlace = ({place}) => !place || (!app.choice.pending
    && Object.entries(place).every(([key, value]) => Reflect.get(app.choice, key) === value));

/**
 * Another planet or group has controls of the same names, which are not meant.
 * @type {(shown: import('./practice-colony.js').Hint) => HTMLElement | undefined}
 */
function hintedControl(shown) {
    const {control = ''} = shown;
    if (!control || !(control.startsWith('tab-') || isAtHintedPlace(shown))) return undefined;
    return document.getElementById(control) || [...byId('panel').querySelectorAll('button')]
        .find(each => (each.querySelector('.title') || each).textContent === control);
}

/** @type {(shown: import('./practice-colony.js').Hint) => void} */
function showHintedPlace(shown) {
    if (!isAtHintedPlace(shown)) app.choose(shown.place);
    hintedControl(nextHint(hinting.read) || shown)?.scrollIntoView({block: 'center'});
}

/**
 * It needs no unmarking, since the panel and the tabs are drawn anew before each hint.
 * @type {(control?: HTMLElement) => void}
 */
function markHinted(control) {
    control?.classList.add('hinted');
    Object.assign(control?.style || {}, {outline: '3px solid var(--map-launch)', outlineOffset: '-2px'});
}

function hideHints() {
    changeHints({hidden: true});
    app.notify({text: say('The hints are hidden. “Show hints” on the Turn tab brings them back')});
}

/** @type {(shown: import('./practice-colony.js').Hint) => Child} */
function hintButton(shown) {
    const {key, place} = shown;
    return key && !place ? button(say('OK'), () => changeHints({read: [...hinting.read, key]}), 'primary')
        : button(say('Show'), () => showHintedPlace(shown));
}

/** @type {(text: string, action: Child) => void} */
const fillHint = (text, action) => showHint(el('span', {}, text), action,
    Object.assign(button('✕', hideHints, 'quiet'), {ariaLabel: say('Hide the hints')}));

function drawHint() {
    // The Order tab then says what to do.
    if (session.obstacle()) return;
    const shown = mayOrder && !hinting.hidden && nextHint(hinting.read);
    const club = practiceLink('/', say('Games'), 'primary');
    markHinted(shown ? hintedControl(shown) : undefined);
    if (shown) {
        fillHint(shown.text, hintButton(shown));
    } else if (!mayOrder && (report.ended || !app.plan.owned.length)) {
        showHint(el('span', {}, say('This practice game is over. Now join one against people.')), club);
    } else if (mayOrder && !hinting.hidden) {
        fillHint(say('You know the basics. Play on, or join a game against people.'), club);
    } else {
        showHint();
    }
}

HOOKS.turn.push(() => section(say('Practice game'),
    hint(say('It lasts up to turn 100, and is deleted after a week without an order.')),
    el('div', 'actions',
        mayOrder && hinting.hidden && button(say('Show hints'), () => changeHints({hidden: false})),
        practiceLink('/', say('Open games')),
        practiceLink('/practice/new', say('Start afresh…')))));

// A hint points into the panel, so it follows each drawing of that. The panel is first drawn once all files have run.
new MutationObserver(drawHint).observe(byId('panel'), {childList: true});
