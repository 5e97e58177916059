/* Volleys, shots and their results. */
#include "combat.h"

static void aim_all_sides(Combat *combat)
{
    for (int side = 0; side < combat->side_count; side++)
        aim_side(combat, side);
}

/* Takes one ship from the margins of its enemies, and tells whether any has run out. */
static gboolean reduce_margins(gint32 *restrict margin, const gint8 *restrict hostile, int row)
{
    gint32 signs[LANES] = {0}, sign = 0;

    for (const gint8 *end = hostile + row; hostile < end; hostile += LANES, margin += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            margin[lane] -= hostile[lane];
            signs[lane] |= margin[lane];
        }
    }
    for (int lane = 0; lane < LANES; lane++)
        sign |= signs[lane];
    return sign < 0;
}

static void destroy_ship(Combat *combat, Unit *unit)
{
    clock_lose_ship(combat, unit);
    unit->left--;
    if (!reduce_margins(combat->margin, combat->sides[unit->side].hostile, combat->row))
        return;
    for (int side = 0; side < combat->side_count; side++)
        if (combat->margin[side] < 0)
            aim_side(combat, side);
}

static void record(Combat *combat, Shot shot)
{
    if (combat->protocol->shots->len < combat->protocol_lines) {
        g_array_append_val(combat->protocol->shots, shot);
        return;
    }
    /* From here on, misses do not matter. */
    combat->protocol->cut = TRUE;
    combat->protocol = NULL;
    aim_all_sides(combat);
}

/* Returns whether the shot mattered. */
static gboolean try_shot(Combat *combat, const Battery *battery)
{
    int target = aim_shot(combat, battery);

    if (target == NO_UNIT)
        return FALSE;

    /* As much of the chance as went into the draw of the target has been passed already. */
    Unit *unit = &combat->units[target];
    const Unit *shooter = &combat->units[battery->unit];
    double chance = weight_in(&battery->chances, combat->units, target);
    double passed = weight_in(&battery->weights, combat->units, target);
    gboolean destroyed = chance == passed || random_unit(combat->random) < chance;

    if (destroyed && combat->listener)
        combat->listener(shooter->place, unit->place, shooter->left, combat->listener_data);
    if (destroyed)
        destroy_ship(combat, unit);
    if (!combat->protocol)
        return destroyed;
    record(combat, (Shot){shooter->place, unit->place, destroyed});
    return TRUE;
}

/* How many guns come before the first that has a shot to try, given that one has. */
static double guns_before_first(const Combat *combat, const Battery *battery)
{
    if (battery->shot_odds == 1 || battery->guns == 1)
        return 0;

    double hazard = -log1p(-random_unit(combat->random) * battery->volley_odds);

    return fmin(floor(hazard / battery->shot_hazard), battery->guns - 1);
}

static double guns_before_next(const Combat *combat, const Battery *battery)
{
    if (battery->shot_odds == 1)
        return 0;
    return floor(random_exponential(combat->random) / battery->shot_hazard);
}

static void fire_volley(Combat *combat, const Battery *battery)
{
    int side = combat->units[battery->unit].side;
    double guns = battery->guns - guns_before_first(combat, battery);

    while (guns > 0) {
        combat->work--;
        if (!try_shot(combat, battery) && --combat->sides[side].patience < 0)
            aim_side(combat, side);
        if (--guns == 0 || battery->shot_odds == 0 || combat->work < 0)
            return;
        guns -= guns_before_next(combat, battery);
    }
}

gboolean combat_fight(Combat *combat, Random *random, gint64 *left, Battle *protocol, gint64 *work)
{
    const Battery *battery;

    combat->random = random;
    combat->protocol = protocol;
    combat->work = work ? *work : G_MAXINT64;
    for (Unit *unit = combat->units; unit < combat->units + combat->unit_count; unit++)
        unit->left = combat->ships[unit->place];
    clock_start(combat);
    aim_all_sides(combat);

    while (combat->work >= 0 && (battery = clock_next(combat)))
        fire_volley(combat, battery);

    memcpy(left, combat->ships, combat->place_count * sizeof *left);
    for (const Unit *unit = combat->units; unit < combat->units + combat->unit_count; unit++)
        left[unit->place] = unit->left;
    if (work)
        *work = MAX(combat->work, 0);
    return combat->work >= 0;
}
