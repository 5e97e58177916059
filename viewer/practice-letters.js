// What the computer races of a practice game have written. It sends no mail, and has no other page for letters.
import {PANELS} from './app.js';
import {live} from './data.js';
import {el} from './dom.js';
import {HOOKS} from './hooks.js';
import {siblingPanels} from './panel-races.js';
import {say} from './say.js';
import {firstFew, hint, section} from './widgets.js';

const botLetters = live.letters || [], newLetters = botLetters.filter(letter => letter.unread);

/** @type {(letter: BotLetter) => Child} */
const botLetter = ({race, text}) =>
    el('article', 'card bot-letter', el('b', {}, race), el('p', {dir: 'auto'}, text.trim()));

/** @type {(title: string) => Child} */
const newLetterSection = title => section(title, newLetters.map(botLetter));

HOOKS.tidings.push(() => newLetterSection(say('Letters of this turn')));

PANELS.push({
    name: 'Letters',
    under: 'Races',
    place: 5.2,
    icon: '',
    wide: true,
    render: () => [
        siblingPanels(),
        el('div', 'narrow',
            hint(say('The computer races answer each treaty that you propose, with the next turn.')),
            newLetterSection(say('This turn')),
            section(say('Earlier'), firstFew(botLetters.filter(letter => !letter.unread), botLetter))),
    ],
});
