// When the turn runs, in the reader's own time.
import {counted} from './dom.js';

/** @type {(seconds: number) => string} */
function timeLeftText(seconds) {
    const minutes = Math.floor(seconds / 60), hours = Math.floor(minutes / 60);
    if (minutes < 1) return 'any moment now';
    return `in ${hours >= 48 ? counted(Math.floor(hours / 24), 'day') : hours >= 2 ? `${hours} h` : `${minutes} min`}`;
}

/** @type {(state: SeatState) => string} */
export function deadlineText({deadline, paused}) {
    if (!deadline) return paused ? 'The game is paused' : 'No deadline is set';
    const when = new Date(1000 * deadline).toLocaleString(undefined,
        {weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit'});
    return `Due ${when} · ${timeLeftText(deadline - Date.now() / 1000)}`;
}
