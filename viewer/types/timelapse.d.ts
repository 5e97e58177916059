/* The data in the time-lapse's page. Races and planets are counted from 1, and race 0 is none. */

type LapseStanding = [planets: number, population: number, industry: number, ...tech: number[]];

/** A turn as its orders left it. */
interface LapseTurn {
    turn: number;
    standings: LapseStanding[];
    /** The planets that differ from the turn before; in the first turn, all. */
    changes: [planet: number, owner: number, size: number, name: string][];
    battles: [planet: number, shipsLost: number][];
    bombings: [planet: number, attacker: number, owner: number, wiped: number][];
    /** The heaviest groups that are launched or in flight. */
    flights: [race: number, from: number, to: number, distance: number, speed: number, mass: number][];
}

interface Lapse {
    name: string;
    size: number;
    ended: boolean;
    races: [name: string, winner: number][];
    positions: [x: number, y: number][];
    turns: LapseTurn[];
}
