// Clears the drafts as the browser signs out. The answer's Clear-Site-Data asks for that too, but WebKit may ignore it.

document.querySelector('main form')?.addEventListener('submit', () => {
    try {
        localStorage.clear();
    } catch {
        // A browser that denies storage has none.
    }
});
