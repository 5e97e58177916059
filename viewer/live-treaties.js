// In the served page, a proposal is a step of the draft.
import {app} from './app.js';
import {CHANNEL} from './channel.js';
import {proposalCommand} from './commands-treaties.js';
import {button, el} from './dom.js';
import {say} from './say.js';

CHANNEL.proposing = ({read, clear}) => {
    const add = () => {
        const proposal = read();
        if (!proposal || !app.order(proposalCommand(proposal))) return;
        clear();
        app.choose({panel: 'Order'});
    };
    const control = Object.assign(button(say('Add to the order'), add, 'primary'), {id: 'propose'});
    return {controls: el('div', 'actions', control)};
};
