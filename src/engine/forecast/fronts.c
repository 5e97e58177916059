#include "fronts.h"

typedef struct {
    const View *view;
    GArray *strikes;
    guint *places; /* by planet: one more than its place in `strikes`, or 0 */
} Fronts;

static void strike_clear(void *data)
{
    Strike *strike = data;

    g_array_unref(strike->squads);
    g_clear_pointer(&strike->odds, odds_free);
}

static Strike *front_at(const Fronts *fronts, int planet)
{
    guint place = fronts->places[planet];

    return place ? &g_array_index(fronts->strikes, Strike, place - 1) : NULL;
}

static Camp bombers_of(const View *view, int owner)
{
    if (owner == NO_RACE)
        return CAMPS;
    if (owner == view->reader)
        return THEIRS;
    return view->own->whole->peace[owner] ? CAMPS : OURS;
}

static void open_front(Fronts *fronts, int planet)
{
    const SeenPlanet *seen = view_planet(fronts->view, planet);
    Strike strike = {planet, seen, .squads = g_array_new(FALSE, FALSE, sizeof(Squad)),
                     .enemy = NO_RACE,
                     .bombers = bombers_of(fronts->view, seen ? seen->owner : NO_RACE)};

    if (view_recall(fronts->view, planet, &strike.recalled)) {
        strike.seen = strike.recalled.planet;
        strike.bombers = bombers_of(fronts->view, strike.recalled.holder);
    }
    g_array_append_val(fronts->strikes, strike);
    fronts->places[planet] = fronts->strikes->len;
}

/* ---- The reader's side ---- */

static void add_own(const Fronts *fronts, const Group *group, gint64 ships, Stay stay)
{
    Strike *strike = front_at(fronts, group->planet);

    if (!strike)
        return;

    const ShipType *type = race_type(fronts->view->own->whole, group->type);
    Squad squad = squad_of_group(type, group, ships);

    squad.stay = stay;
    g_array_append_val(strike->squads, squad);
    strike->ships[OURS] += ships;
    strike->mass += (double)ships * type_mass(type);
    if (stay != FIRST_BATTLE)
        strike->power += group_bombing_power(fronts->view->rules, type, group);
}

/* Ships that a route takes away fight before they leave, and again where they arrive. */
static void add_own_ships(const Fronts *fronts, const GArray *flown)
{
    FOR_EACH_IN (const Group, group, flown) {
        const Group *now = race_find_group(fronts->view->own->whole, group->number);
        gboolean stays =
            now->state == IN_ORBIT && group->state == IN_ORBIT && now->planet == group->planet;

        if (now->state == IN_ORBIT)
            add_own(fronts, now, group->ships, stays ? BOTH_BATTLES : FIRST_BATTLE);
        if (group->state == IN_ORBIT && !stays)
            add_own(fronts, group, group->ships, SECOND_BATTLE);
    }
}

/* ---- The other side ---- */

/* A stance is secret, but a race that has just shot at the reader or bombed it has shown its own.
 */
static void find_attackers(const View *view, gboolean *attacked)
{
    FOR_EACH_IN (const Bombing, hit, view->bombings)
        attacked[hit->attacker] |= hit->owner == view->reader;
    FOR_EACH_IN (const SeenBattle, battle, view->battles) {
        const BattleGroup *groups = (const BattleGroup *)battle->groups->data;

        FOR_EACH_IN (const Shot, shot, battle->shots)
            attacked[groups[shot->shooter].race] |= groups[shot->target].race == view->reader;
    }
}

static void add_foreign(Strike *strike, Squad squad)
{
    g_array_append_val(strike->squads, squad);
    strike->ships[THEIRS] += squad.ships;
}

/* `joined` is by planet: one more than the last race that fights there. One that the reader is at
 * peace with fights only where it has guns. */
static void add_enemy(const Fronts *fronts, int index, int *joined)
{
    const KnownRace *race = &fronts->view->races[index];
    gboolean at_peace = fronts->view->own->whole->peace[index];

    FOR_EACH_IN (const SeenGroup, group, race->groups) {
        Strike *strike = front_at(fronts, group->planet);

        if (!strike || joined[group->planet] == index + 1 ||
            (at_peace && g_array_index(race->types, ShipType, group->type).guns == 0))
            continue;
        joined[group->planet] = index + 1;
        strike->unasked |= at_peace;
        strike->enemy = index;
        strike->enemies++;
    }
    FOR_EACH_IN (const SeenGroup, group, race->groups)
        if (joined[group->planet] == index + 1)
            add_foreign(front_at(fronts, group->planet), squad_of_seen(race, group));
}

/* As in add_enemy, with the races that have fought the reader since for those that just have. */
static void add_remembered_enemies(const View *view, Strike *strike)
{
    const Sighting *sighting = strike->recalled.sighting;
    const guint8 *peace = view->own->whole->peace;
    gboolean fights[RACES_MAX] = {FALSE};

    FOR_EACH_RECALLED (group, view, sighting) {
        if (fights[group->race] || !view_was_hostile(view, group->race, sighting->ships_turn) ||
            (peace[group->race] && group->type.guns == 0))
            continue;
        fights[group->race] = TRUE;
        strike->unasked |= peace[group->race];
        strike->enemy = group->race;
        strike->enemies++;
    }
    FOR_EACH_IN (const RememberedGroup, group, sighting->groups)
        if (fights[group->race])
            add_foreign(strike, squad_of_remembered(group));
}

static void add_enemies(const Fronts *fronts)
{
    const View *view = fronts->view;
    g_autofree int *joined = g_new0(int, view->planet_count + 1);
    gboolean attacked[RACES_MAX] = {FALSE};

    find_attackers(view, attacked);
    for (int race = 0; race < view->race_count; race++)
        if (race != view->reader && (attacked[race] || !view->own->whole->peace[race]))
            add_enemy(fronts, race, joined);
    FOR_EACH_IN (Strike, strike, fronts->strikes)
        if (strike->recalled.sighting)
            add_remembered_enemies(view, strike);
}

static void open_fronts(Fronts *fronts, const GArray *flown)
{
    const Race *race = fronts->view->own->whole;

    FOR_EACH_IN (const Group, group, flown)
        if (group->state == IN_ORBIT && race_type(race, group->type)->guns > 0 &&
            !front_at(fronts, group->planet))
            open_front(fronts, group->planet);
}

static StrikeList list_new(void)
{
    GArray *strikes = g_array_new(FALSE, FALSE, sizeof(Strike));

    g_array_set_clear_func(strikes, strike_clear);
    return (StrikeList){strikes, 0};
}

Strikes *fronts_find(const View *now, const GArray *flown)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Strike));
    g_autofree guint *places = g_new0(guint, now->planet_count + 1);
    Fronts fronts = {now, all, places};
    Strikes *strikes = g_new(Strikes, 1);

    *strikes = (Strikes){list_new(), list_new()};
    open_fronts(&fronts, flown);
    add_own_ships(&fronts, flown);
    add_enemies(&fronts);
    FOR_EACH_IN (Strike, strike, all)
        if (strike_has_enemy(strike))
            g_array_append_vals(strikes->seen.told, strike, 1);
        else if (!view_planet(now, strike->planet))
            g_array_append_vals(strikes->blind.told, strike, 1);
        else
            strike_clear(strike);
    return strikes;
}
