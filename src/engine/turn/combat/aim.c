/* Whom ships fire at.
 *
 * When a side takes aim, its enemies are laid along a line, each as long as its weight. A target is
 * a point on that line. Ships destroyed later leave a gap at the end of their block, so the line
 * stays true without being touched. */
#include "combat.h"

/* A side's bounds hold until one in this many of its enemies is destroyed. A larger number makes
 * them tighter, and has it take aim more often. */
enum { AIM_LASTS = 6 };

/* So many units can be tallied in the time of a shot. */
enum { UNITS_A_STEP = 16 };

enum { CACHE_LINE = 64 };

static void tally_units(const Combat *combat, const Side *side, int from, int to, Tally *tally)
{
    for (const Unit *unit = combat->units + from; unit < combat->units + to; unit++) {
        double ships = (double)(unit->left * side->hostile[unit->side]);

        tally->ships += ships;
        tally->levels += ships * unit->level;
    }
}

static Tally tally_before(const Combat *combat, const Side *side, int unit)
{
    int block = unit / combat->block_size;
    Tally tally = side->tallies[block];

    tally_units(combat, side, block * combat->block_size, unit, &tally);
    return tally;
}

/* The weight of the enemies before a unit that is within reach, from their tally. The offset makes
 * up for the sure ones, whose weight is not power less level. */
static double weight_of(const Battery *battery, int unit, Tally tally)
{
    if (unit <= battery->weights.sure)
        return tally.ships;
    return battery->offset + battery->weights.power * tally.ships - tally.levels;
}

static void weigh_enemies(const Combat *combat, const Side *side, Battery *battery, Weights weights)
{
    Tally sure = tally_before(combat, side, weights.sure);
    Tally reached = tally_before(combat, side, weights.reach);

    battery->weights = weights;
    battery->offset = sure.ships - (weights.power * sure.ships - sure.levels);
    battery->total =
        reached.ships == sure.ships ? sure.ships : weight_of(battery, weights.reach, reached);
}

static void aim_battery(const Combat *combat, const Side *side, Battery *battery)
{
    int reach = battery->chances.reach, all = combat->unit_count;

    weigh_enemies(combat, side, battery,
                  combat->protocol ? (Weights){reach, reach, 0} : battery->chances);
    if (battery->total <= 0) {
        battery->shot_odds = battery->volley_odds = 0;
    } else if (battery->total >= (double)side->least_enemies) {
        weigh_enemies(combat, side, battery, (Weights){all, all, 0});
        battery->shot_odds = battery->volley_odds = 1;
    } else {
        battery->shot_odds = battery->total / (double)side->least_enemies;
        battery->shot_hazard = -log1p(-battery->shot_odds);
        battery->volley_odds = -expm1(-battery->shot_hazard * battery->guns);
    }
}

void aim_side(Combat *combat, int index)
{
    Side *side = &combat->sides[index];
    Tally tally = {0, 0};

    for (int block = 0; block < combat->block_count; block++) {
        int from = block * combat->block_size;

        tally_units(combat, side, from, MIN(from + combat->block_size, combat->unit_count), &tally);
        side->tallies[block + 1] = tally;
    }

    gint64 steps = combat->unit_count / UNITS_A_STEP + 1;

    combat->margin[index] = (gint32)fmin(tally.ships / AIM_LASTS, G_MAXINT32);
    side->least_enemies = (gint64)tally.ships - combat->margin[index];
    side->patience = 8 * (steps + side->end_battery - side->first_battery);
    combat->work -= steps;

    for (int i = side->first_battery; i < side->end_battery; i++) {
        Battery *battery = &combat->batteries[i];

        if (combat->units[battery->unit].left == 0)
            continue;
        clock_catch_up(combat, battery);
        aim_battery(combat, side, battery);
        clock_schedule(combat, battery);
    }
}

/* The unit of the living ship at a point on the battery's line; NO_UNIT in a gap. Without the
 * prefetching, 250 races in 100,000 groups take a third longer in `make bench-battles`. */
static int unit_at(const Combat *combat, const Side *side, const Battery *battery, double point)
{
    int size = combat->block_size, reach = battery->weights.reach, block = 0;

    for (int i = CACHE_LINE; i < combat->row; i += CACHE_LINE)
        __builtin_prefetch(&side->hostile[i]);
    for (int span = (reach + size - 1) / size; span > 1; span -= span / 2) {
        int middle = block + span / 2;

        __builtin_prefetch(&side->tallies[block + span / 4]);
        __builtin_prefetch(&side->tallies[middle + span / 4]);
        if (weight_of(battery, middle * size, side->tallies[middle]) <= point)
            block = middle;
    }
    point = MAX(0, point - weight_of(battery, block * size, side->tallies[block]));
    for (int i = block * size; i < MIN((block + 1) * size, reach); i++) {
        const Unit *unit = &combat->units[i];

        point -= (double)(unit->left * side->hostile[unit->side]) *
                 weight_in(&battery->weights, combat->units, i);
        if (point < 0)
            return i;
    }
    return NO_UNIT;
}

int aim_shot(const Combat *combat, const Battery *battery)
{
    int index = combat->units[battery->unit].side, target = NO_UNIT;
    const Side *side = &combat->sides[index];

    if (battery->shot_odds == 1) {
        while (target == NO_UNIT)
            target = unit_at(combat, side, battery, random_unit(combat->random) * battery->total);
        return target < battery->chances.reach ? target : NO_UNIT;
    }

    /* With shot_odds of the shots tried, each ship's share of all shots is weight / enemies. */
    double enemies = (double)(side->least_enemies + combat->margin[index]);
    double point = random_unit(combat->random) * battery->shot_odds * enemies;

    return point < battery->total ? unit_at(combat, side, battery, point) : NO_UNIT;
}
