/* Upgrades: X. */
#include "order.h"

#include <string.h>

enum { ALL_BLOCKS = TECHS };

static const char *const block_names[] = {"DRIVE", "WEAPONS", "SHIELDS", "CARGO", "ALL", NULL};

static gboolean rises(const Group *group, const double *levels)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        if (at_most(group->tech[tech] + 0.01, levels[tech]))
            return TRUE;
    return FALSE;
}

/* The levels that a full upgrade would give. */
static void target_levels(const Order *order, const Group *group, int block, double limit,
                          double *levels)
{
    const ShipType *type = race_type(order->race, group->type);

    for (int tech = 0; tech < TECHS; tech++) {
        levels[tech] = group->tech[tech];
        if (type->part[tech] > 0 && (block == ALL_BLOCKS || block == tech))
            levels[tech] = fmax(levels[tech], fmin(round2(order->race->tech[tech]), limit));
    }
}

/* Lowers the levels to those that a share of their cost pays for. */
static void scale_down(const Group *group, double share, double *levels)
{
    for (Tech tech = 0; tech < TECHS; tech++) {
        double present = group->tech[tech];

        if (levels[tech] > present)
            levels[tech] =
                fmax(present, floor2(present / (1 - share * (1 - present / levels[tech]))));
    }
}

static gboolean refuse_no_rise(const Order *order, const Group *group, int block, double limit,
                               GError **error)
{
    const ShipType *type = race_type(order->race, group->type);
    double unlimited[TECHS];

    if (block != ALL_BLOCKS && type->part[block] == 0)
        return refuse(error, "type %s has no %s block", type->name, block_names[block]);
    target_levels(order, group, block, INFINITY, unlimited);
    if (rises(group, unlimited))
        return refuse(error, "group %d has reached level %.2f; name a higher one, or none",
                      group->number, limit);
    return refuse(error, "group %d has your present technology already; research more first",
                  group->number);
}

static gboolean command_upgrade(Order *order, char *const *word, GError **error)
{
    double limit, levels[TECHS];
    Group *group;
    gint64 asked;
    int block;

    if (!read_group(order, word[1], AT_PLANET, &group, error) ||
        !read_keyword(word[2], block_names, -1, &block, error) ||
        !read_ships(order, word[3], group, &asked, error) ||
        !read_bound(order, word[4], &limit, error))
        return FALSE;

    Planet *planet = game_planet(order->game, group->planet);

    if (planet->owner != order->self)
        return refuse(error, "planet %d is not yours; ships are upgraded only at your own planets",
                      planet->number);
    target_levels(order, group, block, limit, levels);
    if (!rises(group, levels))
        return refuse_no_rise(order, group, block, limit, error);

    double budget = planet_production(order->game, planet);
    double cost =
        group_upgrade_cost(order->rules, race_type(order->race, group->type), group, levels);
    gint64 ships = at_most(cost * asked, budget) ? asked : (gint64)count_down(budget / cost);

    if (!roster_may_split(order, group, MAX(ships, 1), error))
        return FALSE;
    if (ships == 0) {
        scale_down(group, budget / cost, levels);
        if (!rises(group, levels))
            return refuse(error,
                          "planet %d has %.2f production left this turn, too little to raise a "
                          "level by 0.01; a whole ship costs %.2f",
                          planet->number, round2(budget), round2(cost));
        order_remark(order, "the production left paid for only part of one ship's upgrade");
    } else if (ships < asked) {
        order_add_remark(order, message_counted("the production left paid for %lld of the ships",
                                                ships, (long long)ships));
    }

    double spent = ships ? fmin(cost * ships, budget) : budget;

    planet->spent += spent;
    group = roster_split(order, group, MAX(ships, 1));
    order_remark(order, "%p will stay in the yards this turn, for %.2f of planet %d's production",
                 ships_message(order, group, group->ships), round2(spent), planet->number);
    roster_mark(order, group);
    group->state = UPGRADE;
    memcpy(group->tech, levels, sizeof levels);
    return TRUE;
}

const Command upgrade_commands[] = {
    {"X GROUP DRIVE|WEAPONS|SHIELDS|CARGO|ALL [SHIPS [LEVEL]]", 2, 4, .run = command_upgrade},
    {0},
};
