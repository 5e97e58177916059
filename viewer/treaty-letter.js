// In the file, a proposal is a #treaty letter of its own: a mail program would break a command as long as its text.
import {app} from './app.js';
import {CHANNEL} from './channel.js';
import {report} from './data.js';
import {button, el} from './dom.js';
import {letterHandover} from './letter-form.js';
import {say} from './say.js';
import {hint} from './widgets.js';

/** @type {(proposal: Proposal, password: string) => string} */
const treatyLetter = ({races, text}, password) =>
    `#treaty ${report.name} ${password || 'PASSWORD'} ${races.join(' ') || 'RACE'}\n${text}\n#end\n`;

/** What the server would take for the end of the letter, or for another request. */
const BREAKS_LETTER = /^[^\S\n]*(#[a-z].*|--[^\S\n]*$)/im;

/** @type {(proposal: Proposal | undefined) => boolean} */
function isMailable(proposal) {
    const line = BREAKS_LETTER.exec(proposal?.text || '')?.[1];
    if (line) {
        app.notify({text: say('A line such as “%s” would end the letter. Write it otherwise', line), refused: true});
    }
    return Boolean(proposal) && !line;
}

CHANNEL.proposing = ({peek, read, clear}) => {
    const {password, box, update} = letterHandover({
        text: typed => treatyLetter(peek(), typed),
        isReady: () => isMailable(read()),
    });
    return {update, controls: [
        hint(say('A proposal is a letter of its own, and no part of your order. The reply has the treaty\'s number.')),
        password, box, el('div', 'actions', button(say('Empty the form'), clear, 'quiet')),
    ]};
};
