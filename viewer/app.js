// What the reader is doing: the order, and what is chosen. Each change is announced.
import {CHANNEL} from './channel.js';
import {mayOrder, planetName} from './data.js';
import {whole} from './dom.js';
import {NO_ORDER, Order} from './order.js';
import {say, sayCounted} from './say.js';
import {works} from './steps.js';
import {commandsIn, otherOccasion} from './typing.js';

const STEPS_MAX = 2000;

/** @typedef {{panel: string, planet?: number, group?: number, pending?: Pending}} Choice */

/** @type {(order: Order) => number} */
const failures = order => order.draft.filter(verdict => !works(verdict)).length;

/** @type {(added: Verdict[]) => string} */
function summaryOf(added) {
    const more = added.length - 1;
    const told = more > 1
        ? [added[0].text, sayCounted('Likewise %s more step', 'Likewise %s more steps', more, whole(more))]
        : added.map(verdict => verdict.text);
    return [...told, ...new Set(added.flatMap(verdict => verdict.warning || []))].join('. ');
}

/** @type {(count: number) => string} */
const spoiltText = count =>
    sayCounted('%s other step can no longer work', '%s other steps can no longer work', count, whole(count));

/** @type {(added: number, failed: number) => string} */
const addedText = (added, failed) => (failed
    ? sayCounted('Added %s step, of which %s cannot work', 'Added %s steps, of which %s cannot work', added, added,
            failed)
    : sayCounted('Added %s step', 'Added %s steps', added, added));

/**
 * Its events: "start" once the page is drawn, "plan" and "choice" when those have changed, and "notice" when there is
 * something to tell.
 */
class App extends EventTarget {
    constructor() {
        super();
        this.current = new Order(NO_ORDER);
        /** @type {OrderState[]} what Undo goes back to */
        this.earlier = [];
        /** @type {Choice} */
        this.choice = {panel: 'Turn'};
        /** @type {Notice} */
        this.notice = {text: ''};
    }

    get plan() {
        return this.current.plan;
    }

    /** Takes up the order of an earlier visit. To be called once the house rules have added their commands. */
    restore() {
        this.current = new Order((mayOrder && CHANNEL.store.news()) || NO_ORDER);
        if (CHANNEL.obstacle()) this.choice.panel = 'Order';
        for (const event of ['storage', 'focus', 'pageshow']) addEventListener(event, () => this.catchUp());
    }

    /** Takes up what another tab has done, and returns whether there was any such thing. */
    catchUp() {
        const state = mayOrder && CHANNEL.store.news();
        if (!state) return false;
        this.earlier = [];
        this.show(new Order(state));
        this.notify({text: say('The order was changed in another tab')});
        return true;
    }

    /** @param {Partial<Choice>} change a pending command that it does not name is given up */
    choose(change = {}) {
        Object.assign(this.choice, {pending: undefined}, change);
        this.dispatchEvent(new Event('choice'));
    }

    /** @param {number} planet @param {number} [group] */
    visit(planet, group) {
        this.choose({panel: 'Planet', planet, group});
    }

    /** @param {Notice} notice */
    notify(notice) {
        this.notice = notice;
        this.dispatchEvent(new Event('notice'));
    }

    /**
     * The open group stays open, whatever its number becomes.
     * @private @param {Order} order
     */
    show(order) {
        const handle = this.plan.group(this.choice.group || 0)?.handle, open = order.plan.handles.get(handle || '');
        this.current = order;
        this.choice.group = open?.ships ? open.number : undefined;
        this.dispatchEvent(new Event('plan'));
        this.choose();
    }

    /** @param {Order} order */
    keep(order) {
        CHANNEL.store.save(order);
        this.show(order);
    }

    /** Whether the draft that the reader is looking at may be changed; if not, tells why. */
    isOpen() {
        if (this.catchUp()) return false;
        const obstacle = CHANNEL.obstacle();
        if (!obstacle) return true;
        this.choose({panel: 'Order'});
        this.notify({text: obstacle, refused: true});
        return false;
    }

    /** @private @param {Order} order @param {string} text the notice's @param {number} expected failures more */
    edit(order, text, expected = 0) {
        const spoilt = failures(order) - failures(this.current) - expected;
        this.earlier.push(this.current.state);
        this.keep(order);
        this.notify({
            text: spoilt > 0 ? `${text}. ${spoiltText(spoilt)}` : text,
            refused: spoilt > 0 || expected > 0,
            action: {label: say('Undo'), run: () => this.undo()},
        });
    }

    undo() {
        const state = this.isOpen() && this.earlier.pop();
        if (state) this.keep(new Order(state));
    }

    /** @param {Verdict[]} verdicts of the draft */
    remove(verdicts) {
        if (!this.isOpen()) return;
        const text = sayCounted('Removed %s step', 'Removed %s steps', verdicts.length, whole(verdicts.length));
        this.edit(this.current.without(verdicts), text, -verdicts.filter(verdict => !works(verdict)).length);
    }

    /**
     * What would become of commands, a line each.
     * @param {string} text @param {{typed?: boolean, replaces?: RegExp}} [options]
     */
    trying(text, options = {}) {
        const commands = commandsIn(text), order = this.current.adding(commands, options);
        return {order, added: order.draft.slice(order.draft.length - commands.length)};
    }

    /** @param {string} commands */
    allows(commands) {
        return mayOrder && this.trying(commands).added.every(works);
    }

    /**
     * Adds what a tap stands for, whole or not at all, and returns whether it has.
     * @param {string} commands @param {RegExp} [replaces] earlier steps that it matches go
     */
    order(commands, replaces) {
        if (!this.isOpen()) return false;
        const {order, added} = this.trying(commands, {replaces}), failure = added.find(verdict => !works(verdict));
        if (failure) this.notify({text: failure.text, refused: true});
        else this.edit(order, summaryOf(added));
        return !failure;
    }

    /**
     * Adds typed lines, also those that cannot work, and returns whether it has.
     * @param {string} text
     */
    type(text) {
        if (!this.isOpen()) return false;
        const isTooLong = commandsIn(text).length + this.current.state.draft.length > STEPS_MAX;
        const obstacle = isTooLong ? sayCounted('A draft has at most %s step', 'A draft has at most %s steps',
            STEPS_MAX, whole(STEPS_MAX)) : otherOccasion(text);
        if (obstacle) {
            this.notify({text: obstacle, refused: true});
            return false;
        }
        const {order, added} = this.trying(text, {typed: true}), failed = added.filter(each => !works(each));
        if (added.length) {
            this.edit(order, added.length > 1 ? addedText(added.length, failed.length) : added[0].text, failed.length);
        } else {
            this.notify({text: say('That holds no command. The page writes #order and #end itself')});
        }
        return true;
    }

    /** @param {number} planet one that was tapped: the destination if one is awaited */
    pick(planet) {
        const {pending} = this.choice;
        if (pending?.take) pending.take(this.plan.planet(planet));
        else if (pending?.command) this.order(pending.command(this.plan.planet(planet)), pending.replaces);
        else this.visit(planet);
    }
}

export const app = new App();

/** @type {(number: number) => string} */
export const placeName = number => planetName(app.plan.planet(number));

/**
 * The tabs, which the panels' files add.
 * @type {Panel[]}
 */
export const PANELS = [];

/** @type {(tab: string) => Panel[]} */
export const panelsOfTab = tab => PANELS.filter(({name, under}) => (under || name) === tab);
