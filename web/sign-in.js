// The page that a mailed link opens. The fragment, which no request carries, is the token, a dot and the address.
// It stays in the address bar, so that "open in browser" still works from a mail app.

const field = /** @type {HTMLInputElement} */ (document.querySelector('input[name=link]'));
const label = /** @type {HTMLElement} */ (field.closest('label'));
const whose = /** @type {HTMLElement} */ (document.getElementById('whose'));

/**
 * Empty if the link is cut short. The server refuses a link that names another address than its own.
 * @type {(fragment: string) => string}
 */
function addressIn(fragment) {
    try {
        return decodeURIComponent(/^#\w+\.(.+)$/.exec(fragment)?.[1] ?? '');
    } catch {
        return '';
    }
}

function readLink() {
    const address = addressIn(location.hash);
    field.value = address && location.hash;
    label.hidden = Boolean(address);
    whose.hidden = !address;
    /** @type {HTMLElement} */ (whose.querySelector('b')).textContent = address;
}

readLink();
addEventListener('hashchange', readLink);
