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
import {say, sayAs} from './say.js';

CHANNEL.store = seatStore;
CHANNEL.obstacle = () => session.obstacle();
CHANNEL.words = {
    lastStep: live.practice ? say('End the turn') : say('Submit the order'),
    untilThen: say('Nothing happens until you press %s, under Order.',
        live.practice ? say('End the turn') : sayAs('an order', 'Submit')),
    finish: say('Press “%s” below instead', live.practice ? say('End the turn') : say('I am done')),
    unkept: say('This browser keeps no draft. Submit it before you close the page.'),
};

/** @type {(race: Race) => Child} */
const writingLink = ({name}) => name !== report.race && livingRaces.includes(name) && el('a',
    {className: 'write', href: `${live.base}/letters?to=${encodeURIComponent(name)}`,
        ariaLabel: say('Write to %s', name)},
    say('Write'));

if (!live.practice && !live.state.stand_in) HOOKS.races.push({name: '', value: () => undefined, show: writingLink});
