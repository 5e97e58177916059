// The commands that change nothing in the picture. Whether their words are right is left to the server.
import {say} from './say.js';
import {COMMANDS} from './words.js';

/** @type {[letter: string, least: number, most: number, does: string][]} */
const UNPICTURED = [
    ['C', 0, 1, say('List or discard stored orders')],
    ['F', 0, 0, say('Ask for a forecast')],
    ['M', 3, 3, say('Move the text report\'s map')],
    ['O', 1, 3, say('Set an option')],
    ['Z', 0, 1, say('Ask for a part of the report')],
    ['+', 1, 1, say('Join a conference')],
    ['-', 1, 1, say('Leave a conference')],
];

for (const [letter, least, most, does] of UNPICTURED) {
    COMMANDS[letter] = [least, most, plan => {
        plan.doubt();
        return does;
    }];
}
