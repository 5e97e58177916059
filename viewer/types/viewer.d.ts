/* The viewer's own shapes. */

/** A planet as the order so far leaves it. Out of sight, its figures are 0. */
interface Planet extends Point {
    number: number;
    name: string;
    seen: boolean;
    owner?: string;
    size: number;
    resources: number;
    population: number;
    industry: number;
    production: string;
    /** L. */
    free: number;
    progress: number;
    stock: Record<Cargo, number>;
    routes: Routes;
}

/** What a line of the order does or, if it is refused, why. */
interface Step { line: number; command: string; text: string; outcome: 'done' | 'refused' | 'unchecked' }

/** A command that waits for a destination. */
interface Aim {
    prompt: string;
    from: Planet;
    speed?: number;
    command: (to: Planet) => string;
    replaces?: RegExp;
}

/** Falsy children are left out. */
type Child = Node | string | false | 0 | null | undefined | Child[];

interface Panel {
    name: string;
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
    /** What it is sorted and searched by. */
    value: (row: Row) => string | number | undefined;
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
}
