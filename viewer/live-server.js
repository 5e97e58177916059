// Asks the server that has sent the page.
import {live} from './data.js';
import {say} from './say.js';

/** A practice turn is run within its request. */
const ANSWER_PATIENCE_MS = 30000;

const NO_ANSWER = say('The server cannot be reached');

/**
 * Never throws. A message is a sentence without its full stop.
 * @template Body
 * @param {string} path below the seat's @param {string} [text] makes it a post @param {string} [key]
 * @returns {Promise<Reply<Body>>}
 */
export async function askServer(path, text, key) {
    const giveUp = new AbortController(), timer = setTimeout(() => giveUp.abort(), ANSWER_PATIENCE_MS);
    try {
        const response = await fetch(`${live.base}/${path}`, {signal: giveUp.signal, redirect: 'error', body: text,
            method: text === undefined ? 'GET' : 'POST', headers: key ? {'Idempotency-Key': key} : {}});
        // A proxy says this in a page of its own.
        if (response.status === 413) {
            return {status: 413, message: say('That is more text than the server takes at once')};
        }
        const body = await response.json(), {status} = response, {code, message} = body;
        if (response.ok) return {status, body, message: ''};
        return {status, code, message: message[0].toUpperCase() + message.slice(1),
            retryAfter: Number(response.headers.get('Retry-After'))};
    } catch {
        return {status: 0, message: NO_ANSWER};
    } finally {
        clearTimeout(timer);
    }
}

/**
 * The path of a request that must not run on any other position.
 * @type {(verb: string, on: {turn: number, position: string}) => string}
 */
export const guardedPath = (verb, {turn, position}) => `${verb}?turn=${turn}&position=${encodeURIComponent(position)}`;
