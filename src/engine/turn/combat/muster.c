/* Who is whose enemy, and whose guns can hurt whom. */
#include "combat.h"

/* Blocks grow until all sides' tallies are few enough to stay in the cache, but no further than
 * makes searching a block the slower part. */
enum { CACHED_TALLIES = 1024, BLOCK_MAX = 48 };

/* A race that has ships In_Orbit. */
typedef struct {
    int race;
    int from, to; /* its places in the orbit */
    gboolean armed;
} Party;

static gboolean at_war(const Game *game, int race, int other)
{
    return race != other && !game->races[race].peace[other];
}

/* This rules out most planets without a look at their groups. */
static gboolean anyone_at_war(const Game *game, Orbit orbit)
{
    int races[RACES_MAX], count = 0;

    for (int place = 0; place < orbit.count; place = orbit_next_race(orbit, place)) {
        int race = orbit.at[place].race;

        for (int i = 0; i < count; i++)
            if (at_war(game, race, races[i]) || at_war(game, races[i], race))
                return TRUE;
        races[count++] = race;
    }
    return FALSE;
}

static int list_parties(const Game *game, Orbit orbit, Party *parties)
{
    int count = 0;

    for (int from = 0, to; from < orbit.count; from = to) {
        gboolean present = FALSE, armed = FALSE;

        to = orbit_next_race(orbit, from);
        for (int place = from; place < to; place++) {
            if (orbit_group(game, orbit, place)->state == IN_ORBIT) {
                present = TRUE;
                armed |= orbit_type(game, orbit, place)->guns > 0;
            }
        }
        if (present)
            parties[count++] = (Party){orbit.at[from].race, from, to, armed};
    }
    return count;
}

static gboolean attacks(const Game *game, const Party *a, const Party *b)
{
    return a->armed && at_war(game, a->race, b->race);
}

static gboolean are_enemies(const Game *game, const Party *a, const Party *b)
{
    return attacks(game, a, b) || attacks(game, b, a);
}

/* Keeps the parties that have an enemy, and returns their number. */
static int drop_bystanders(const Game *game, Party *parties, int count)
{
    int kept = 0;

    /* Only bystanders are overwritten, and they are nobody's enemy. */
    for (int i = 0; i < count; i++) {
        int other = 0;

        while (other < count && !are_enemies(game, &parties[i], &parties[other]))
            other++;
        if (other < count)
            parties[kept++] = parties[i];
    }
    return kept;
}

/* The chance to destroy is one half, plus the attack less the defence on this scale. */
static double level_of(const Rules *rules, double strength)
{
    return strength > 0 ? log(strength) / log(rules->odds_base) / 2 : 0;
}

static int weakest_first(const void *first, const void *second, void *by_place)
{
    const double *defences = by_place;
    int a = ((const Unit *)first)->place, b = ((const Unit *)second)->place;

    if (defences[a] != defences[b])
        return defences[a] < defences[b] ? -1 : 1;
    return a - b;
}

/* Returns the defence at each place in the orbit. */
static double *add_units(Combat *combat, const Game *game, Orbit orbit, const Party *parties)
{
    double *defences = g_new0(double, orbit.count);

    for (int side = 0; side < combat->side_count; side++) {
        for (int place = parties[side].from; place < parties[side].to; place++) {
            const Group *group = orbit_group(game, orbit, place);

            if (group->state != IN_ORBIT)
                continue;
            defences[place] = group_defence(game->rules, orbit_type(game, orbit, place), group);
            combat->involved[place] = TRUE;
            combat->units[combat->unit_count++] = (Unit){
                .level = level_of(game->rules, defences[place]), .side = side, .place = place};
        }
    }
    qsort_r(combat->units, combat->unit_count, sizeof(Unit), weakest_first, defences);
    return defences;
}

/* The number of units against which an attack has at least this chance. */
static int units_within(const Combat *combat, const Rules *rules, const double *defences,
                        double attack, double chance)
{
    int low = 0, high = combat->unit_count;

    while (low < high) {
        int middle = (low + high) / 2;

        if (chance_to_destroy(rules, attack, defences[combat->units[middle].place]) >= chance)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int weakest_enemy(const Combat *combat, const Side *side)
{
    int unit = 0;

    while (!side->hostile[combat->units[unit].side])
        unit++;
    return unit;
}

/* Gives a battery to each unit that has a chance against some enemy. */
static void add_batteries(Combat *combat, const Game *game, Orbit orbit, const Party *parties,
                          const double *defences)
{
    const Rules *rules = game->rules;
    g_autofree int *unit_at = g_new0(int, orbit.count);

    for (int unit = 0; unit < combat->unit_count; unit++)
        unit_at[combat->units[unit].place] = unit;
    for (int index = 0; index < combat->side_count; index++) {
        Side *side = &combat->sides[index];
        double weakest = defences[combat->units[weakest_enemy(combat, side)].place];

        side->first_battery = combat->battery_count;
        for (int place = parties[index].from; place < parties[index].to; place++) {
            const ShipType *type = orbit_type(game, orbit, place);
            double attack = group_attack(rules, type, orbit_group(game, orbit, place));

            if (!combat->involved[place] || type->guns == 0 ||
                chance_to_destroy(rules, attack, weakest) == 0)
                continue;
            combat->batteries[combat->battery_count++] = (Battery){
                .unit = unit_at[place],
                .guns = type->guns,
                .stage = RANKS - orbit_group(game, orbit, place)->rank,
                .chances = {.sure = units_within(combat, rules, defences, attack, 1),
                            .reach = units_within(combat, rules, defences, attack, G_MINDOUBLE),
                            .power = level_of(rules, attack) + 0.5},
            };
        }
        side->end_battery = combat->battery_count;
    }
}

/* Leaves out the stages before the highest rank present and after the lowest. */
static void count_stages(Combat *combat)
{
    int first = RANKS;

    for (int i = 0; i < combat->battery_count; i++)
        first = MIN(first, combat->batteries[i].stage);
    for (int i = 0; i < combat->battery_count; i++) {
        combat->batteries[i].stage -= first;
        combat->stages = MAX(combat->stages, combat->batteries[i].stage + 1);
    }
}

static void add_sides(Combat *combat, const Game *game, const Party *parties)
{
    gsize count = combat->side_count;

    combat->row = (combat->side_count + LANES - 1) / LANES * LANES;
    combat->block_size = (int)MIN(count * combat->unit_count / CACHED_TALLIES + 1, BLOCK_MAX);
    combat->block_count = (combat->unit_count + combat->block_size - 1) / combat->block_size;
    combat->sides = g_new0(Side, count);
    combat->hostile = g_new0(gint8, count * combat->row);
    combat->tallies = g_new0(Tally, count * (combat->block_count + 1));
    combat->margin = g_new0(gint32, combat->row);
    for (gsize side = 0; side < count; side++) {
        gint8 *hostile = combat->hostile + side * combat->row;

        for (gsize other = 0; other < count; other++)
            hostile[other] = are_enemies(game, &parties[side], &parties[other]);
        combat->sides[side].hostile = hostile;
        combat->sides[side].tallies = combat->tallies + side * (combat->block_count + 1);
    }
}

Combat *combat_new(const Game *game, Orbit orbit)
{
    if (!anyone_at_war(game, orbit))
        return NULL;

    Party parties[RACES_MAX];
    int side_count = drop_bystanders(game, parties, list_parties(game, orbit, parties));

    if (side_count == 0)
        return NULL;

    g_autoptr(Combat) combat = g_new0(Combat, 1);

    combat->side_count = side_count;
    combat->place_count = orbit.count;
    combat->protocol_lines = game->rules->protocol_lines;
    combat->ships = g_new(gint64, orbit.count);
    combat->involved = g_new0(gboolean, orbit.count);
    combat->units = g_new0(Unit, orbit.count);
    combat->batteries = g_new(Battery, orbit.count);
    for (int place = 0; place < orbit.count; place++)
        combat->ships[place] = orbit_group(game, orbit, place)->ships;

    g_autofree double *defences = add_units(combat, game, orbit, parties);

    add_sides(combat, game, parties);
    add_batteries(combat, game, orbit, parties, defences);
    count_stages(combat);
    combat->agenda = g_new(Appointment, 2 * (gsize)combat->battery_count);
    return combat->battery_count > 0 ? g_steal_pointer(&combat) : NULL;
}

gboolean combat_involves(const Combat *combat, int place)
{
    return combat->involved[place];
}

void combat_on_kill(Combat *combat, KillListener *listener, void *data)
{
    combat->listener = listener;
    combat->listener_data = data;
}

void combat_free(Combat *combat)
{
    g_free(combat->ships);
    g_free(combat->involved);
    g_free(combat->units);
    g_free(combat->batteries);
    g_free(combat->sides);
    g_free(combat->hostile);
    g_free(combat->tallies);
    g_free(combat->margin);
    g_free(combat->agenda);
    g_free(combat);
}
