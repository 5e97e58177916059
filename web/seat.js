// What a script adds to a player's pages, all of which work without it.

/** The page's language, with the customs of the browser's own region if it has the same. */
function timeLocale() {
    const own = new Intl.DateTimeFormat().resolvedOptions().locale, page = document.documentElement.lang;
    return `${own}-`.startsWith(`${page}-`) ? own : page;
}

/** @param {Date} date */
function localTime(date) {
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
    return date.toLocaleString(timeLocale(),
        {weekday: 'short', day: 'numeric', month: 'short', year, hour: 'numeric', minute: '2-digit'});
}

function showLocalTimes() {
    for (const time of document.querySelectorAll('time')) {
        time.title = time.textContent ?? '';
        time.textContent = localTime(new Date(time.dateTime));
    }
    for (const line of document.querySelectorAll('small')) {
        if (!line.dataset.time) continue;
        line.textContent = (line.textContent ?? '').replace('{time}', localTime(new Date(line.dataset.time)));
        line.hidden = false;
    }
}

/** Letters count as read once their page has been shown. If the server cannot be told, the button stays. */
async function markRead() {
    const form = document.querySelector('.mark-read form');
    if (!(form instanceof HTMLFormElement) || document.hidden || form.hidden) return;
    const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    form.hidden = true;
    const reply = await fetch(form.action, {method: 'POST', body, redirect: 'manual'}).catch(() => null);
    form.hidden = reply?.type === 'opaqueredirect';
}

showLocalTimes();
markRead();
document.addEventListener('visibilitychange', markRead);
