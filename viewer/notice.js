// The banner that tells what a tap has done or why it has not, or asks before one that destroys.
import {app} from './app.js';
import {button, byId, el, fill} from './dom.js';
import {say} from './say.js';

export const hideNotice = () => fill(byId('notice'));

function showNotice() {
    const {text, refused, action, question} = app.notice, box = byId('notice');
    box.classList.toggle('refused', Boolean(refused));
    fill(box, el('span', {}, `${text}${question ? '?' : '.'}`),
        action && button(action.label, action.run, question ? 'grave' : ''),
        question ? button(say('No'), hideNotice)
            : Object.assign(button('✕', hideNotice, 'quiet'), {ariaLabel: say('Close')}));
}

app.addEventListener('notice', showNotice);
app.addEventListener('plan', hideNotice);
app.addEventListener('choice', () => app.notice.question && hideNotice());
