// The page's standing with the server: whether its position is still the present one, and the submission, which runs
// once however often it is sent.
import {app} from './app.js';
import {live, mayOrder} from './data.js';
import {loadAnew, wasSoughtInVain} from './live-place.js';
import {forgottenReceipt, receiptOf, refusalReceipt, undoneReceipt} from './live-receipt.js';
import {askServer, guardedPath} from './live-server.js';
import {newKey, seatStore} from './live-store.js';
import {NO_ORDER, Order} from './order.js';
import {typingObstacle} from './panel-order.js';
import {say} from './say.js';
import {linesOf, works} from './steps.js';

const RETRY_FIRST_MS = 2000, RETRY_MOST_MS = 60000, LOOK_EVERY_MS = 60000;

/** @type {(verdict: Verdict) => Told} */
const toldOf = ({text, command, step}) => ({text, command: command || step.label || ''});

/** @type {(verdicts: Verdict[]) => string} */
export const orderText = verdicts => verdicts.flatMap(linesOf).map(line => `${line}\n`).join('');

/**
 * Whether a refusal proves that a submission has never run. The server looks at the key before it judges an order, but
 * after it has judged who asks. Even the first try may be a second: a browser repeats a post by itself.
 * @type {(reply: Reply<unknown>) => boolean}
 */
const isFinal = ({status, code}) => [400, 409, 413].includes(status) || code === 'too_many' || code === 'banned';

/** Its event "change" says that there may be something else to show. */
class Session extends EventTarget {
    constructor() {
        super();
        /** The newest that the server has told. */
        this.state = live.state;
        this.reachable = true;
        this.signedOut = false;
        /** A submission of this tab's is on its way. */
        this.sending = false;
        /** The next page is being loaded. */
        this.leaving = false;
        /** Why the last try has settled nothing. */
        this.trouble = '';
        this.retryTimer = 0;
    }

    /** Whether a newer position than the page's is known. */
    get isBehind() {
        const {position, made} = seatStore.record.latest;
        return position !== live.state.position && made > live.made;
    }

    /** Whether something has happened to a treaty since the page was made. Its position may be the same. */
    get hasTreatyNews() {
        return (this.state.treaties?.events || 0) > (live.state.treaties?.events || 0);
    }

    /** What the Order tab is about. */
    get phase() {
        if (this.leaving) return 'leaving';
        if (seatStore.record.submission) return 'unsettled';
        return this.isBehind ? 'behind' : seatStore.isLeftOver ? 'leftOver' : 'open';
    }

    obstacle() {
        return {
            leaving: say('Your new position is being loaded'),
            unsettled: say('The draft stays as it is until the server has answered'),
            behind: say('This page is out of date'),
            leftOver: say('First say what becomes of your earlier draft'),
            open: '',
        }[mayOrder ? this.phase : 'open'];
    }

    changed() {
        this.dispatchEvent(new Event('change'));
    }

    /**
     * @template Body
     * @param {string} path @param {string} [text] @param {string} [key]
     */
    async ask(path, text, key) {
        /** @type {Reply<Body>} */
        const reply = await askServer(path, text, key);
        this.reachable = reply.status > 0 && reply.status < 500;
        if (reply.body || reply.status === 401) this.signedOut = !reply.body;
        this.changed();
        return reply;
    }

    /** @param {string} position */
    reload(position = seatStore.record.latest.position) {
        this.leaving = true;
        this.changed();
        loadAnew(position);
    }

    /** @private @param {SeatState} state */
    learn(state) {
        const {latest} = seatStore.record, {position} = state;
        this.state = state;
        if (position === latest.position) return;
        seatStore.change({latest: {position, made: Math.max(latest.made, live.made) + 1}});
    }

    /** Loads the newer position, unless that would lose something or has just failed. */
    followServer() {
        const {latest, receipt} = seatStore.record;
        const loses = typingObstacle() || (!seatStore.keeps && (app.current.state.draft.length || receipt));
        if (this.phase === 'behind' && !loses && !wasSoughtInVain(latest.position)) this.reload();
        this.changed();
    }

    /** Asks where the seat stands, and returns whether the server has told. */
    async look() {
        const {latest: {made}, key} = seatStore.record;
        /** @type {Reply<SeatState>} */
        const {body} = await this.ask('state');
        // The answer may be older than what has been learnt meanwhile.
        if (body && seatStore.record.latest.made === made && seatStore.record.key === key) this.learn(body);
        this.changed();
        return Boolean(body);
    }

    /** For when the reader comes back to the page. */
    async refresh() {
        if (this.leaving) return;
        const {submission} = seatStore.record;
        if (seatStore.wiped) this.reload();
        else if (submission) await this.send();
        else if (await this.look()) this.followServer();
    }

    /**
     * Gives the server the draft, if there is one.
     * @param {Verb} verb
     */
    async submit(verb) {
        const {key} = seatStore.record;
        // Without a connection a submission would only freeze the draft.
        if (!(this.reachable && navigator.onLine) && !await this.look() && !this.signedOut) {
            return app.notify({text: say('The server cannot be reached, so nothing was submitted'), refused: true});
        }
        if (!app.isOpen() || seatStore.record.key !== key) return;
        const draft = verb === 'unfinish' ? [] : app.current.draft, sent = draft.filter(works);
        const {turn, position} = live.state;
        seatStore.change({receipt: undefined, submission: {verb, key, turn, position, text: orderText(sent), tries: 0,
            steps: sent.map(toldOf), leftOut: draft.filter(verdict => !works(verdict)).map(toldOf)}});
        await this.send();
    }

    /** Sends the stored submission, again if need be, until its outcome is known. */
    async send() {
        const {submission} = seatStore.record;
        if (!submission || this.sending) return;
        clearTimeout(this.retryTimer);
        seatStore.change({submission: {...submission, tries: submission.tries + 1}});
        this.sending = true;
        this.changed();
        /** @type {Reply<OrderAnswer>} */
        const reply = await this.ask(guardedPath(submission.verb, submission), submission.text, submission.key);
        const stored = seatStore.record.submission;
        this.sending = false;
        this.trouble = '';
        if (stored?.key !== submission.key) await this.refresh();
        else if (reply.body) await this.settleRun(stored, receiptOf(stored, reply.body), reply.body.state);
        else if (reply.code === 'key_used') await this.settleRun(stored, forgottenReceipt(stored));
        else if (reply.code === 'rolled_back') await this.settleRun(stored, undoneReceipt(stored.steps));
        else if (isFinal(reply)) await this.settleRefused(stored, reply);
        else this.retryLater(stored, reply);
        this.changed();
    }

    /** @private @param {Submission} submission @param {Reply<unknown>} reply */
    retryLater({tries}, {message}) {
        const wait = Math.min(RETRY_FIRST_MS * 2 ** (tries - 1), RETRY_MOST_MS);
        this.trouble = message;
        if (!this.signedOut) this.retryTimer = setTimeout(() => this.send(), wait);
    }

    /**
     * A repeated answer tells the state of its own time.
     * @private @param {Submission} submission @param {Receipt} receipt @param {SeatState} [state]
     */
    async settleRun({verb, position, text, tries}, receipt, state) {
        const isShown = position !== live.state.position;
        seatStore.change({submission: undefined, receipt, key: newKey(), ...verb !== 'unfinish' && {order: NO_ORDER}});
        if (state && !isShown) this.learn(state);
        // A receipt that is not stored would not outlast the page.
        if (seatStore.keeps && (this.isBehind || (text && !isShown))) return this.reload();
        app.earlier = [];
        const order = seatStore.news();
        if (order) app.keep(new Order(order));
        if (tries > 1) await this.refresh();
    }

    /** @private @param {Submission} submission @param {Reply<unknown>} reply */
    async settleRefused(submission, reply) {
        seatStore.change({submission: undefined, receipt: refusalReceipt(submission, reply), key: newKey()});
        await this.refresh();
    }

    start() {
        const refresh = () => document.hidden || this.refresh();
        for (const event of ['focus', 'online']) addEventListener(event, refresh);
        addEventListener('pageshow', ({persisted}) => persisted && refresh());
        document.addEventListener('visibilitychange', refresh);
        addEventListener('storage', () => this.changed());
        // A page that is being read is not replaced unasked.
        setInterval(() => document.hidden || this.look(), LOOK_EVERY_MS);
        this.refresh();
    }
}

export const session = new Session();

if (!live.past) {
    seatStore.forgetOthers();
    if (seatStore.record.latest.made < live.made) {
        seatStore.change({latest: {position: live.state.position, made: live.made}});
    }
    app.addEventListener('start', () => session.start());
}
