// What the page has when galaxy-web sends it: its orders go straight to the server.
import {CHANNEL} from './channel.js';
import {live, livingRaces, report} from './data.js';
import {el} from './dom.js';
import {HOOKS} from './hooks.js';
import './live-bar.js';
import './live-hint.js';
import './live-offline.js';
import './live-order.js';
import {session} from './live-session.js';
import {seatStore} from './live-store.js';
import './live-treaties.js';

CHANNEL.store = seatStore;
CHANNEL.obstacle = () => session.obstacle();
CHANNEL.words = {
    lastStep: live.practice ? 'End the turn' : 'Submit the order',
    untilThen: `Nothing happens until you press ${live.practice ? 'End the turn' : 'Submit'}, under Order.`,
    finish: `Press “${live.practice ? 'End the turn' : 'I am done'}” below instead`,
    unkept: 'This browser keeps no draft. Submit it before you close the page.',
};

/** @type {(race: Race) => Child} */
const writingLink = ({name}) => name !== report.race && livingRaces.includes(name) && el('a',
    {className: 'write', href: `${live.base}/letters?to=${encodeURIComponent(name)}`, ariaLabel: `Write to ${name}`},
    'Write');

if (!live.practice && !live.state.stand_in) HOOKS.races.push({name: '', value: () => undefined, show: writingLink});
