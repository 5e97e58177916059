// The places where a house rule's file adds to the viewer, beside PANELS and COMMANDS.

export const HOOKS = {
    /** @type {(() => Child)[]} sections of the Turn tab */
    turn: [],
    /** @type {((planet: Planet) => Child)[]} sections of a planet's details */
    planet: [],
    /** @type {((design: Design) => Child)[]} remarks in the designer */
    design: [],
    /** @type {{name: string, value: (ships: Ships) => string}[]} a column of groups, and words on each */
    ships: [],
    /** @type {{word: string, label: string, output: (production: number) => string}[]} what planets can make */
    products: [],
};
