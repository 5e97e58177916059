// On every page.

/** After this long without an answer, a tap is meant as another try. */
const ANSWER_WAIT_MS = 8000;

let sentAt = -Infinity;

// A second tap on a form's button sends nothing. It would find its code used, and hide the first answer.
addEventListener('submit', event => {
    if (event.timeStamp - sentAt < ANSWER_WAIT_MS) event.preventDefault();
    else sentAt = event.timeStamp;
});
addEventListener('pageshow', ({persisted}) => persisted && (sentAt = -Infinity));

// A mailed link has its code in the fragment, which a redirection keeps only if the form's address has it.
const languages = document.querySelector('footer .languages form');
if (languages instanceof HTMLFormElement) {
    const {action} = languages;
    languages.addEventListener('submit', () => (languages.action = action + location.hash));
}
