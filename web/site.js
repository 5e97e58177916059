// On every page: a second tap on a form's button sends nothing. It would find its code used, and hide the first answer.

/** After this long without an answer, a tap is meant as another try. */
const ANSWER_WAIT_MS = 8000;

let sentAt = -Infinity;

addEventListener('submit', event => {
    if (event.timeStamp - sentAt < ANSWER_WAIT_MS) event.preventDefault();
    else sentAt = event.timeStamp;
});
addEventListener('pageshow', ({persisted}) => persisted && (sentAt = -Infinity));
