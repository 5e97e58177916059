// Puts the code of a letter's link into the form. Only the button sends it, since mail scanners follow links.
// The code stays in the address bar, so that "open in browser" still works from a mail app.

/** @returns {void} */
function takeCode() {
    const field = document.querySelector('input[name=code]');
    if (!(field instanceof HTMLInputElement) || !location.hash) return;
    field.value = location.hash.slice(1);
}

addEventListener('hashchange', takeCode);
takeCode();
