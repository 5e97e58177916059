// A strip for a hint, which is there on every tab and covers nothing.
import {byId, el, fill} from './dom.js';

const hintStrip = el('div', {id: 'hint', role: 'status'});

/**
 * With nothing, the strip goes. A span takes the room that the buttons leave.
 * @type {(...children: Child[]) => void}
 */
export const showHint = (...children) => fill(hintStrip, children);

byId('viewer').before(hintStrip);
