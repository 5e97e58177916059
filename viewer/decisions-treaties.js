// Decisions about treaties: a proposal that waits for the reader, and what a partner has just done against one.
// Other news of treaties only informs.
import {drawAfterTap} from './after-tap.js';
import {app} from './app.js';
import {mayOrder, report} from './data.js';
import {DECISION_SOURCES} from './decisions.js';
import {HOOKS} from './hooks.js';
import {say} from './say.js';
import {awaitsReader, mayNegotiate} from './treaty-book.js';
import {isBreach} from './treaty-card.js';
import {lapseText, termsInWords, treatyTitle} from './treaty-words.js';
import {firstFew, section, story} from './widgets.js';

/** @type {(treaty: Treaty) => void} */
function openTreaty({number}) {
    app.choose({panel: 'Treaties'});
    drawAfterTap(() => document.getElementById(`treaty-${number}`)?.scrollIntoView());
}

/**
 * What another race has ordered since the last report bears that report's turn.
 * @type {(event: TreatyEvent) => boolean}
 */
const isFreshEvent = event => event.race !== report.race
    && event.turn >= report.turn - (isBreach(event) || ['lapsed', 'expired'].includes(event.event) ? 0 : 1);

/** @type {(event: TreatyEvent) => boolean} */
const isFreshBlow = event => isFreshEvent(event) && (isBreach(event) || ['broken', 'warned'].includes(event.event));

/** @type {(before: Treaty, now: Treaty) => Decision[]} */
function treatyDecisions(before, now) {
    const {number, proposer, history} = before, blows = history.filter(isFreshBlow);
    const common = {subject: number, weight: -number, open: () => openTreaty(now)};
    if (blows.length) {
        return [{...common, kind: 'breach', title: treatyTitle(before),
            lines: blows.map(({text}) => text), done: Boolean(now.deeds)}];
    }
    if (!mayNegotiate || !awaitsReader(before)) return [];
    return [{...common, kind: 'proposal', title: say('%s proposes treaty %s', proposer, number),
        lines: [termsInWords(before).join(' '), lapseText(before)], done: !awaitsReader(now)}];
}

DECISION_SOURCES.push(plan =>
    (report.treaties || []).flatMap((treaty, i) => treatyDecisions(treaty, plan.treaties[i])));

HOOKS.tidings.push(() => {
    const told = (report.treaties || []).filter(treaty =>
        treaty.history.some(isFreshEvent) && !treatyDecisions(treaty, treaty).length);
    return mayOrder && section(say('Treaties'), firstFew(told, treaty => story(treatyTitle(treaty),
        treaty.history.filter(isFreshEvent).map(({turn, text}) => say('Turn %s: %s', turn, text)),
        () => openTreaty(treaty))));
});
