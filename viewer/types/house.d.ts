/* What the house rules add to a report. Only the file house-NAME.js of a rule that a game has is in its page. */

interface TradeOrder { race: string; kind: string; partner?: string; planet?: number; ware: string; asked?: number }
interface LedgerLine extends TradeOrder { done: number; doubloons?: number; verdict: string }
interface PlanetEvent extends Site { owner: string; text: string; changes: string }

interface HouseConstants {
    market: Record<string, number>;
    upkeep: Record<'mass_cost', number>;
    /** Also read in games without the rule. */
    veterans?: Record<'rank_bonus', number>;
    paper: Record<'size_step' | 'resources' | 'rich_size' | 'rich_resources', number>;
}

interface GalaxyReport {
    market_prices: {good: Cargo; buy: number; sell: number}[];
    market_pool: {pool: number}[];
    market_account: {race: string; doubloons: number; debt: number; points: number}[];
    market_ledger: LedgerLine[];
    market_orders: TradeOrder[];
    upkeep: {race: string; taxes: number; cost: number; ships_lost: number; shortfall: number}[];
    veterans: {race: string; number: number; rank: number; experience: number}[];
    foreign_veterans: {race: string; place: number; rank: number}[];
    events: PlanetEvent[];
    paper_map: {column_byte: string; row_byte: string; cells: number; cell: number}[];
}

interface Ships { rank?: number; experience?: number }
