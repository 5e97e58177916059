/* What the race remembers: docs/report.schema.json. */

/** The report that last showed it: an informant's if there is a `source`, and else the reader's. */
interface Dated { turn: number; source?: string }

interface RememberedPlanet extends ReportedPlanet, Dated { name: string; size: number; resources: number }

/** Its type's name may mean another design now. */
interface RememberedGroup extends ForeignGroup, Dated { mass: number }

/** `tech` has the highest levels seen. */
interface RememberedType extends ShipType, Dated { mass: number; tech: Tech }

interface GalaxyReport {
    remembered_planets: RememberedPlanet[];
    remembered_groups: RememberedGroup[];
    remembered_types: RememberedType[];
}
