// Turns typed or pasted text into commands. The server knows a command by its first letter, so that "Attack" would
// make peace; here a line is taken only if its first word can mean nothing else.
import {CHANNEL} from './channel.js';
import {joinStanding} from './commands-standing.js';
import {report} from './data.js';
import {say, sayCounted} from './say.js';
import {COMMANDS, refuse, refuseUnclear, wordsOf} from './words.js';

/** The server's limit, unless the game master has changed it. */
const COMMAND_LENGTH = 1000;

/** The whole words that people write for a command, and that start with its letter. */
const VERBS = `ally alliance break breakoff countermand design delete export forecast give gift import join kill load
    map name option options produce production prod route send type unload vote war`.split(/\s+/);

/**
 * Of a line that is no step, what may be kept. In Q and in requests, the password follows the game's name.
 * @type {(line: string) => string}
 */
export const withoutPassword = line => line.replace(/^(\W*(?:#[a-z]+|q\S*))\s.*/i, '$1')
    .replace(new RegExp(`(\\s${report.name})\\s.*`, 'i'), '$1');

/**
 * As on the server, #end ends an order. Gives what is before it, and what is after.
 * @type {(text: string) => string[]}
 */
export function cutAtEnd(text) {
    const end = /^[^\S\n]*#end\b.*/im.exec(text);
    return end ? [text.slice(0, end.index), text.slice(end.index + end[0].length).trim()] : [text, ''];
}

/**
 * Why a pasted letter's commands are not for this page, if its first line says so.
 * @type {(text: string) => string | undefined}
 */
export function otherOccasion(text) {
    for (const [, game, rest] of text.matchAll(/^\s*#(?:order|check)\s+(\S+)(.*)/gim)) {
        const [, turn = report.turn] = /\s\S+\s+turn\s+(\d+)/i.exec(rest) || [];
        if (game.toLowerCase() !== report.name.toLowerCase()) return say('That letter is not for %s', report.name);
        if (Number(turn) !== report.turn) return say('That letter is for turn %s: mail it yourself', turn);
    }
    return undefined;
}

/**
 * The commands in a text, each on one line. Comments are none.
 * @type {(text: string) => string[]}
 */
export function commandsIn(text) {
    /** @type {string[]} */
    const commands = [];
    for (const line of text.split(/\r\n?|\n/).map(each => each.trim())) {
        const last = commands.length - 1;
        if (/^#(order\b|check\b|(?![a-z]))/i.test(line) || !/[\p{L}\p{N}]/u.test(line)) continue;
        if (/^@\s*\+/.test(line) && commands[last]?.[0] === '@') commands[last] = joinStanding(commands[last], line);
        else commands.push(line);
    }
    return commands;
}

/** @type {(first: string) => string} */
function readLetter(first) {
    const letter = first[0].toUpperCase();
    if (first[0] === '#') {
        refuseUnclear(/^#finish$/i.test(first) ? CHANNEL.words.finish
            : say('%s is no command. A request goes in a letter of its own', first));
    }
    if (letter === 'Q') refuseUnclear(say('Q holds your password, which this page never keeps. Mail it yourself'));
    if (/^\p{Script=Cyrillic}/u.test(first)) {
        refuse(say('The letter %s is Cyrillic, and a command starts with a Latin one', first[0]));
    }
    if (!COMMANDS[letter] || first[0] > '~') refuse(say('No command of this game starts with %s', [...first][0]));
    if (/[\d#,@]/.test(first.slice(1))) refuse(say('%s is no command: put spaces between the words', first));
    if (first.length > 1 && !VERBS.includes(first.toLowerCase())) {
        refuseUnclear(say('%s is no command: start with a command\'s letter alone', first));
    }
    return letter;
}

/**
 * The letter, and the words after it.
 * @type {(command: string) => string[]}
 */
export function readCommand(command) {
    if (command.length > COMMAND_LENGTH && !/^O TREATY PROPOSE /i.test(command)) {
        refuseUnclear(sayCounted('A command has at most %s character', 'A command has at most %s characters',
            COMMAND_LENGTH, COMMAND_LENGTH));
    }
    const spaced = command.replace(/^[$=@]|^z(?=[a-z@])/i, '$& '), letter = readLetter(spaced.split(/\s/)[0]);
    const words = wordsOf(spaced).slice(1), [least, most] = COMMANDS[letter];
    if (words.length < least || words.length > most) refuse(say('Wrong number of words for %s', letter));
    return [letter, ...words];
}
