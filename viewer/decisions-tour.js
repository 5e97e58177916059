// Leads through the decisions one after another, with a bar that stays in reach on the other tabs.
import {app} from './app.js';
import {decisionsOf, isUndecided} from './decisions.js';
import {button, byId, el, fill} from './dom.js';
import {say, sayAs} from './say.js';

/** @type {(decision: Decision) => string} */
const decisionKey = ({kind, subject}) => `${kind} ${subject}`;

/** @type {{current?: Decision, opened: Set<string>}} */
const tour = {opened: new Set()};
const tourBar = el('div', {id: 'tour', hidden: true});

/** @type {(decision: Decision) => boolean} */
export const wasOpened = decision => tour.opened.has(decisionKey(decision));

/** @type {(decisions: Decision[]) => Decision[]} */
export const stillAhead = decisions => decisions.filter(decision => isUndecided(decision) && !wasOpened(decision));

/** @type {(decision: Decision) => void} */
export function openDecision(decision) {
    tour.current = decision;
    tour.opened.add(decisionKey(decision));
    decision.open();
}

/** Opens the worst decision that has not been opened or, after the last, the order. */
export function openNextDecision() {
    const [next] = stillAhead(decisionsOf(app.plan));
    if (next) return openDecision(next);
    tour.current = undefined;
    app.choose({panel: 'Order'});
}

function leaveTour() {
    tour.current = undefined;
    showTour();
}

function showTour() {
    const {current} = tour, {panel, pending} = app.choice;
    tourBar.hidden = !current || Boolean(pending) || panel === 'Turn' || panel === 'Order';
    document.body.classList.toggle('touring', !tourBar.hidden);
    if (!current || tourBar.hidden) return;
    const decisions = decisionsOf(app.plan), ahead = stillAhead(decisions).length;
    const isOpen = decisions.some(decision => decisionKey(decision) === decisionKey(current) && !decision.done);
    const hadFocus = document.activeElement?.id === 'tour-next';
    fill(tourBar,
        Object.assign(button('✕', leaveTour, 'quiet'), {ariaLabel: say('Close')}),
        el('span', {}, el('b', {}, isOpen ? current.title : `✓ ${current.title}`),
            el('span', 'hint', ahead ? say('%s more', ahead) : say('This is the last'))),
        Object.assign(button(ahead ? sayAs('decision', 'Next') : say('To the order'), openNextDecision, 'primary'),
            {id: 'tour-next'}));
    if (hadFocus) byId('tour-next').focus();
}

byId('viewer').append(tourBar);
app.addEventListener('choice', showTour);
