// Decisions about treaties: a proposal that waits for the reader, and what a partner has just done against one.
import {drawAfterTap} from './after-tap.js';
import {app} from './app.js';
import {report} from './data.js';
import {DECISION_SOURCES} from './decisions.js';
import {awaitsReader, listed, mayNegotiate, otherParties} from './treaty-book.js';
import {isBreach} from './treaty-card.js';
import {lapseText, termsInWords} from './treaty-words.js';

/** @type {(treaty: Treaty) => void} */
function openTreaty({number}) {
    app.choose({panel: 'Treaties'});
    drawAfterTap(() => document.getElementById(`treaty-${number}`)?.scrollIntoView());
}

/** @type {(event: TreatyEvent) => boolean} */
const isFreshBlow = event => event.turn === report.turn && event.race !== report.race
    && (isBreach(event) || event.event === 'broken' || event.event === 'warned');

/** @type {(before: Treaty, now: Treaty) => Decision[]} */
function treatyDecisions(before, now) {
    const {number, proposer, history} = before, blows = history.filter(isFreshBlow);
    const common = {subject: number, weight: -number, open: () => openTreaty(now)};
    if (blows.length) {
        return [{...common, kind: 'breach', title: `Treaty ${number} with ${listed(otherParties(before))}`,
            lines: blows.map(({text}) => text), done: Boolean(now.deeds)}];
    }
    if (!mayNegotiate || !awaitsReader(before)) return [];
    return [{...common, kind: 'proposal', title: `${proposer} proposes treaty ${number}`,
        lines: [termsInWords(before).join(' '), lapseText(before)], done: !awaitsReader(now)}];
}

DECISION_SOURCES.push(plan =>
    (report.treaties || []).flatMap((treaty, i) => treatyDecisions(treaty, plan.treaties[i])));
