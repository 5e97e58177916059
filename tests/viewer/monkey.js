// Makes drafts at random, through the page's own controls. test_differential.py adds this file to the page's module.
/* global app, linesOf, works, wordsOf, tradesOf, handOver */
/* global findGroup, planFor, readShips, runStep, COMMANDS, NO_ORDER, Order */

class Monkey {
    constructor(seed, lines) {
        this.seed = seed;
        this.lines = lines;
        this.faults = [];
        this.acts = {};
        this.disturbed = false;
    }

    below(bound) {
        this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
        return Math.floor(this.seed / 2 ** 32 * bound);
    }

    among(items) {
        return [...items][this.below(items.length)];
    }

    press(selector) {
        const target = this.among(document.querySelectorAll(selector));
        target?.click();
        return target;
    }

    enter(input, value) {
        input.value = value;
        input.dispatchEvent(new Event('input'));
    }

    /** Fills the fields of a part of the panel, presses one of its buttons, and answers what that asks. */
    use(part) {
        for (const input of document.querySelectorAll(`${part} input:not([type=checkbox], [type=search])`)) {
            const numbers = input.id === 'ships' ? [input.max, 1, 1 + this.below(input.max)] : ['', 1, 7.5, 300];
            this.enter(input, this.among(/name|fleet/.test(input.id) ? ['Red', 'Blue', 'Far Away', '7'] : numbers));
        }
        const menu = this.below(3) || this.among(document.querySelectorAll(`${part} select`));
        if (menu?.options) {
            menu.selectedIndex = this.below(menu.options.length);
            menu.dispatchEvent(new Event('change'));
        }
        this.press(`${part} :is(.actions, td, section) > button:not(.entry, .more)`);
        if (app.choice.pending) app.pick(1 + this.below(app.plan.planets.length));
        this.press('#notice .grave');
    }

    tapGroup() {
        const group = this.among(app.plan.groups.slice(this.below(2) ? 0 : -3));
        if (group) app.visit(group.from || group.planet, group.number);
        this.use('#panel .open');
    }

    tapPlanet() {
        app.visit(this.among(app.plan.owned).number);
        this.use('#panel');
    }

    tapTab() {
        this.press('#tab-Races, #tab-Design, #tab-Market');
        this.use('#panel');
    }

    tapTreaty() {
        this.press('#tab-Races');
        this.press('#panel-Treaties');
        this.press('.treaty .actions button, [id^=trust-]');
        this.press('#confirm-deed');
    }

    type() {
        this.press('#tab-Order');
        this.enter(document.getElementById('order'), this.lines.splice(0, 1 + this.below(8)).join('\n'));
        this.press('#add');
    }

    /** What each step that works is about. A merge makes equal ships of any origin one group. */
    subjects() {
        const merges = app.plan.verdicts.some(({command}) => command === 'J');
        return new Map(app.current.draft.filter(verdict => works(verdict) && verdict.step.of).map(({step, text}) =>
            [step.id, [merges ? 0 : app.plan.handles.get(step.of).origin,
                /[UX]/.test(step.letter) ? '' : /(\d+) ×/.exec(text)[1]]]));
    }

    remove() {
        const before = this.subjects();
        this.press('#tab-Order');
        this.press('#draft .remove');
        for (const [id, [origin, ships]] of this.subjects()) {
            const [was = 0, count = ships] = before.get(id) || [];
            if ((was && origin && was !== origin) || count !== ships) this.faults.push(`step ${id} has other ships`);
        }
    }

    undo() {
        this.press('#tab-Order');
        this.press('#undo');
    }

    clearAndUndo() {
        this.press('#tab-Order');
        const before = document.getElementById('letter').textContent;
        if (this.press('#clear')) this.press('#undo');
        if (document.getElementById('letter').textContent !== before) this.faults.push('undo lost something');
    }

    /** Each command, read as the server will read it, must mean the ships that its step is about. */
    checkNumbers() {
        const plan = planFor([...app.current.state.sent, []]);
        for (const verdict of app.current.draft) {
            const {step} = verdict, words = wordsOf(verdict.command).slice(1);
            if (step.of && works(verdict)) {
                const group = findGroup(plan, words[0]);
                const ships = readShips(words[COMMANDS[step.letter][3].count], group);
                if (group !== plan.handles.get(step.of) || ships !== step.ships) this.faults.push(verdict.command);
            }
            runStep(plan, step);
        }
    }

    /** The draft's commands with their outcomes, and the page's letter. */
    letter() {
        this.checkNumbers();
        this.press('#tab-Order');
        const steps = app.current.draft.filter(({outcome, step}) =>
            outcome !== 'broken' && !(step.fault && this.disturbed));
        return {
            text: document.getElementById('letter').textContent,
            lines: steps.flatMap(verdict => linesOf(verdict).map(line => [line, works(verdict)])),
            broken: app.current.draft.filter(({outcome, step}) => outcome === 'broken' && !step.fault).length,
        };
    }

    play() {
        const acts = ['tapGroup', 'tapGroup', 'tapGroup', 'tapGroup', 'tapGroup', 'tapPlanet', 'tapTab', 'type', 'type',
            'type', 'remove', 'remove', 'undo', 'clearAndUndo', 'tapTreaty'];
        const letters = [];
        for (let left = 3 + this.below(14); left > 0; left--) {
            const act = this.among(acts), before = app.current;
            this[act]();
            if (app.current !== before) this.acts[act] = (this.acts[act] || 0) + 1;
            this.disturbed = this.disturbed || act === 'remove' || act === 'undo';
            if (this.below(25)) continue;
            letters.push(this.letter());
            handOver();
            this.press('#went');
        }
        return [...letters, this.letter()];
    }
}

function picture() {
    const {plan} = app;
    return {
        groups: plan.groups.map(group => ({...group, mass: plan.figures(group).mass})),
        planets: plan.planets,
        types: [...plan.types.values()],
        sciences: plan.sciences,
        peace: [...plan.peace],
        vote: plan.vote,
        treaties: plan.treaties,
        trusted: [...plan.trust.keys()].sort(),
        standing: plan.standing,
        trades: typeof tradesOf === 'undefined' ? [] : tradesOf(plan).map(trade => ({...trade, verdict: undefined})),
    };
}

window.makeDrafts = drafts => JSON.stringify(drafts.map(([seed, lines]) => {
    const monkey = new Monkey(seed, lines);
    app.earlier = [];
    app.keep(new Order(NO_ORDER));
    const letters = monkey.play();
    return {letters, picture: picture(), faults: monkey.faults, acts: monkey.acts};
}));
