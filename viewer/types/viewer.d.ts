/* The viewer's own shapes. */

/** A planet as the order so far leaves it. */
interface Planet extends Point {
    number: number;
    name: string;
    /** These two say in which of its lists the report has it. The game master owns all that is inhabited. */
    seen: boolean;
    own: boolean;
    owner?: string;
    size: number;
    resources: number;
    population: number;
    industry: number;
    production: string;
    /** L: the production that is still free this turn. */
    free: number;
    progress: number;
    stock: Record<Cargo, number>;
    routes: Routes;
}

type Plan = import('../plan.js').Plan;

/** Falsy children are left out. */
type Child = Node | string | false | 0 | null | undefined | Child[];

interface Panel {
    name: string;
    /** It has no tab of its own, and is reached from this one's. */
    under?: string;
    /** Among the tabs. */
    place: number;
    /** An SVG path in a square of 24. */
    icon: string;
    /** It takes room from the map. */
    wide?: boolean;
    /** On a phone it hides the map, as a wide one does. */
    tall?: boolean;
    badge?: () => number;
    render: () => Child;
}

interface Column<Row> {
    name: string;
    /** What it is searched by, and sorted by unless it has an `order`. */
    value: (row: Row) => string | number | undefined;
    order?: (row: Row) => number | undefined;
    /** Its first sorting has the least number on top. */
    rising?: boolean;
    show?: (row: Row) => Child;
    /** Numbers have two decimals unless they are counts. */
    count?: boolean;
}

interface TableOptions<Row> {
    /** A table keeps its sorting and search under this name. */
    name: string;
    columns: Column<Row>[];
    rows: Row[];
    search?: boolean;
    pick?: (row: Row) => void;
    /** When and by whom a row that is only remembered was last seen. */
    dated?: (row: Row) => Partial<Dated>;
    /** A word or two that a row bears under its first cell, with a stripe. */
    flag?: (row: Row) => string | undefined;
}

/** One of the Lists tab's. Only the open one is rendered. */
interface List { rows: unknown[]; render: () => Child }

/** Where the reader is. Browsers keep it in their history. */
interface Place { panel: string; planet?: number; list: string }

/* A report's mass is of one ship. The order does not keep it up to date, and a type that it adds has none. */
interface Group { mass: number }
interface ForeignGroup { mass: number }
interface ShipType { mass?: number }
