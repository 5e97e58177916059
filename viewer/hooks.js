// The places where a house rule's file, or the served page's, adds to the viewer, beside PANELS and COMMANDS.

export const HOOKS = {
    /** @type {(() => Child)[]} sections of the Turn tab */
    turn: [],
    /** @type {(() => Child)[]} those that come right after its decisions */
    tidings: [],
    /** @type {((planet: Planet) => Child)[]} sections of a planet's details */
    planet: [],
    /** @type {((name: string, groups: Group[]) => Child)[]} what a fleet's card adds, in orbit or in flight */
    fleet: [],
    /** @type {((group: Group) => Child)[]} what an open card of one of the reader's groups adds */
    group: [],
    /** @type {((design: Design) => Child)[]} remarks in the designer */
    design: [],
    /** @type {Column<Race>[]} columns of the standings, after the stance */
    races: [],
    /** @type {((map: import('./map.js').GalaxyMap) => void)[]} they get the map once it shows the reader's planets */
    map: [],
    /** @type {(() => string | false | undefined)[]} what to know before the order goes */
    mailing: [],
    /** @type {((plan: Plan) => void)[]} they warn of what shows only once all steps have run */
    review: [],
    /** @type {{name: string, value: (ships: Ships) => string, order?: (ships: Ships) => number}[]} groups' columns */
    ships: [],
    /**
     * What planets can make: the order's word, the report's, and the reader's.
     * @type {{word: string, label: string, title: string, output: (production: number) => string}[]}
     */
    products: [],
};
