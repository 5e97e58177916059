// The reader's treaties, the form for a new one, and who shares sight with whom.
import {PANELS, app} from './app.js';
import {CHANNEL} from './channel.js';
import {proposalIn} from './commands-treaties.js';
import {live, livingRaces, reader, report} from './data.js';
import {el} from './dom.js';
import {siblingPanels} from './panel-races.js';
import {inWords, say, sayAs} from './say.js';
import {stepLine} from './step-line.js';
import {works} from './steps.js';
import {awaitsReader, mayNegotiate} from './treaty-book.js';
import {treatyCard} from './treaty-card.js';
import {isFormBegun, proposalForm, reopenButton, tickBox} from './treaty-form.js';
import {firstFew, hint, section} from './widgets.js';

/** A card stays where the report has it, whatever the order does to it. */
const TREATY_SHELVES = /** @type {[title: string, holds: (treaty: Treaty) => boolean][]} */ ([
    [say('For you to answer'), awaitsReader],
    [say('Waiting for others'), treaty => treaty.state === 'proposed' && !awaitsReader(treaty)],
    [sayAs('treaties', 'In force'), treaty => treaty.state === 'in_force'],
]);

/** @type {(holds: (treaty: Treaty) => boolean) => Treaty[]} */
const shelved = holds => app.plan.treaties.filter((_, i) => report.treaties && holds(report.treaties[i])).reverse();

/** @type {(name: string) => Child} */
const trustSwitch = name => tickBox(`trust-${name}`, name, app.plan.trust.has(name), trusts => {
    const earlier = app.current.draft.filter(({command}) => new RegExp(`^O TRUSTO(N|FF) ${name}$`).test(command));
    const isUndone = earlier.length && app.current.without(earlier).plan.trust.has(name) === trusts;
    // To switch off and on again must not turn a treaty's sight into one that outlasts it.
    if (isUndone) app.remove(earlier);
    else app.order(`O ${trusts ? 'TRUSTON' : 'TRUSTOFF'} ${name}`);
    // A box whose change was refused goes back.
    app.choose();
});

/** @type {(names: string[]) => string} */
function informantsText(names) {
    if (names.length > 1) {
        return sayAs('several races', 'Shared with you in this turn: the sight of %s.', inWords(names));
    }
    return names.length ? sayAs('one race', 'Shared with you in this turn: the sight of %s.', names[0])
        : say('Nobody has shared its sight with you in this turn.');
}

/** @type {(names: string[]) => string} */
function trustedText(names) {
    if (names.length > 1) return sayAs('several races', 'You share yours with %s.', inWords(names));
    return names.length ? sayAs('one race', 'You share yours with %s.', names[0]) : say('You share yours with nobody.');
}

function sharedSight() {
    const {informants = []} = report, trusted = [...app.plan.trust.keys()];
    return [
        el('p', {id: 'informants'}, informantsText(informants)),
        !mayNegotiate ? el('p', {}, trustedText(trusted)) : [
            el('fieldset', {}, el('legend', {}, say('You share yours with')),
                livingRaces.filter(name => name !== report.race).map(trustSwitch)),
            hint(say('From the next turn they see your planets, the others that you see, and the ships in orbit there. '
                + 'They never see routes, fleets, votes or standing orders.')),
        ],
    ];
}

function treatiesPanel() {
    const over = shelved(({state}) => state !== 'proposed' && state !== 'in_force');
    const drafted = app.current.draft.filter(verdict => works(verdict) && proposalIn(verdict.command));
    return [
        siblingPanels(),
        el('div', 'narrow',
            live?.state.stand_in && hint(say('As a stand-in you can read the treaties, and not act on them.')),
            !app.plan.treaties.length && hint(say('You have no treaties.')),
            TREATY_SHELVES.map(([title, holds]) => section(title, shelved(holds).map(treatyCard))),
            section(say('In your order'), drafted.map(verdict =>
                stepLine(verdict, reopenButton(verdict), hint(CHANNEL.words.untilThen)))),
            mayNegotiate && el('details', {id: 'proposing', className: 'card', open: isFormBegun()},
                el('summary', {}, say('Propose a treaty')), proposalForm()),
            section(say('Shared sight'), sharedSight()),
            section(say('No longer open'), firstFew(over, treatyCard, 3))),
    ];
}

if (reader && !reader.dead && report.treaties) {
    PANELS.push({name: 'Treaties', under: 'Races', place: 5.1, icon: '', wide: true, render: treatiesPanel,
        badge: () => (mayNegotiate ? app.plan.treaties.filter(awaitsReader).length : 0)});
}
