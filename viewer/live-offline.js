// Has the service worker keep this page, so that it opens without a connection.
import {app} from './app.js';
import {live} from './data.js';
import {session} from './live-session.js';

const WORKER_PATH = '/service-worker.js';

/** The page's policy lets it name a script only through this, which names no other. */
const workerPolicy = window.trustedTypes?.createPolicy('service-worker', {createScriptURL: () => WORKER_PATH});

async function keepPage() {
    const workers = navigator.serviceWorker;
    const isKept = workers.controller && location.pathname + location.search === live.base;
    await workers.register(workerPolicy?.createScriptURL('') ?? WORKER_PATH);
    if (!isKept) (await workers.ready).active?.postMessage(live.base);
}

// A private window may have no workers, and the page works without.
if (navigator.serviceWorker && !live.past) {
    app.addEventListener('start', () => keepPage().catch(() => {}));
    // The worker then learns the same from the server, and drops its copy.
    session.addEventListener('change', function dropPage() {
        if (!session.signedOut) return;
        navigator.serviceWorker.controller?.postMessage(live.base);
        session.removeEventListener('change', dropPage);
    });
}
