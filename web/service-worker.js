// Keeps the last page of each game, for when the server cannot be reached. See docs/viewer.md.

const PAGES = 'pages';
const GAME_PAGE = /^\/(play\/[^/]+|practice)$/;

/** After these posts the browser may have other seats than it had. */
const SEATS_CHANGE = /^\/(sign-in|sign-out|practice\/new)(\/|$)/;

/** A connection this slow is as good as none. */
const PATIENCE_MS = 10000;

/** How often the pages have been dropped. An answer that was on its way meanwhile is not kept. */
let droppings = 0;

/** @type {() => Promise<boolean>} */
function dropPages() {
    droppings++;
    return caches.delete(PAGES);
}

/** @type {(response: Response) => boolean} */
const isTrouble = response => response.status >= 500 || response.status === 429;

/**
 * Fetches a game's page, and keeps it. If the server will not give it to this browser, the kept one goes too.
 * @type {(request: Request, event: ExtendableEvent) => Promise<Response>}
 */
async function fetchPage(request, event) {
    const before = droppings, response = await fetch(request), path = new URL(request.url).pathname;
    if (!isTrouble(response) && droppings === before) {
        const copy = response.ok && response.clone();
        event.waitUntil(caches.open(PAGES).then(pages => (copy ? pages.put(path, copy) : pages.delete(path))));
    }
    return response;
}

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function gamePage(event, path) {
    const fresh = fetchPage(event.request, event);
    const patience = new Promise(resolve => setTimeout(resolve, PATIENCE_MS));
    event.waitUntil(fresh.catch(() => {}));
    const response = await Promise.race([fresh, patience]).catch(() => {});
    if (response && !isTrouble(response)) return response;
    return await caches.match(path, {cacheName: PAGES}) || fresh;
}

/**
 * The home screen's icon opens the list of games. Without a connection it leads to the game that was kept last.
 * @type {(request: Request) => Promise<Response>}
 */
const startPage = request => fetch(request).catch(async failure => {
    const last = (await (await caches.open(PAGES)).keys()).pop();
    if (!last) throw failure;
    return Response.redirect(last.url);
});

self.addEventListener('fetch', event => {
    const {request} = event, {pathname: path, search} = new URL(request.url);
    if (request.method === 'POST' && SEATS_CHANGE.test(path)) event.waitUntil(dropPages());
    if (request.method !== 'GET' || request.mode !== 'navigate' || search) return;
    if (GAME_PAGE.test(path)) event.respondWith(gamePage(event, path));
    else if (path === '/play') event.respondWith(startPage(request));
});

// A page that came past this worker names its path.
self.addEventListener('message', event => GAME_PAGE.test(event.data)
    && event.waitUntil(fetchPage(new Request(event.data, {redirect: 'manual'}), event).catch(() => {})));

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', event => event.waitUntil(self.clients.claim()));
