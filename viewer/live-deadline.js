// When the turn runs, in the reader's own time.
import {whole} from './dom.js';
import {readerLanguage, say, sayCounted} from './say.js';

/** @type {(seconds: number) => string} */
function timeLeftText(seconds) {
    const minutes = Math.floor(seconds / 60), hours = Math.floor(minutes / 60), days = Math.floor(hours / 24);
    if (minutes < 1) return say('any moment now');
    if (hours >= 48) return sayCounted('in %s day', 'in %s days', days, whole(days));
    return hours >= 2 ? say('in %s h', hours) : say('in %s min', minutes);
}

/** @type {(state: SeatState) => string} */
export function deadlineText({deadline, paused}) {
    if (!deadline) return paused ? say('The game is paused') : say('No deadline is set');
    // Readers of many countries have the English page, and their browsers know their custom.
    const when = new Date(1000 * deadline).toLocaleString(readerLanguage === 'en' ? undefined : readerLanguage,
        {weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit'});
    return say('Due %s · %s', when, timeLeftText(deadline - Date.now() / 1000));
}
