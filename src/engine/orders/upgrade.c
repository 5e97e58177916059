/* Upgrades: X. */
#include "fleet.h"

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

gboolean upgrade_is_due(const Order *order, const Group *group)
{
    double levels[TECHS];

    target_levels(order, group, ALL_BLOCKS, INFINITY, levels);
    return rises(group, levels);
}

/* What X does to one group. */
typedef struct {
    double levels[TECHS];
    double cost;  /* of a whole ship's upgrade */
    gint64 paid;  /* whole ships; with none, one ship gets a part of its upgrade */
    gint64 ships; /* that go into the yards */
    double spent;
} Refit;

/* Sets the levels to aim for. */
static Obstacle aim(const Order *order, const Group *group, int block, double limit, Refit *refit)
{
    double unlimited[TECHS];

    target_levels(order, group, block, limit, refit->levels);
    if (rises(group, refit->levels))
        return NO_OBSTACLE;
    if (block != ALL_BLOCKS && race_type(order->race, group->type)->part[block] == 0)
        return NO_SUCH_BLOCK;
    target_levels(order, group, block, INFINITY, unlimited);
    return rises(group, unlimited) ? AT_LEVEL : UP_TO_DATE;
}

/* Cuts the refit down to what the budget pays for. Returns whether any level still rises. */
static gboolean afford(const Order *order, const Group *group, gint64 asked, double budget,
                       Refit *refit)
{
    double cost =
        group_upgrade_cost(order->rules, race_type(order->race, group->type), group, refit->levels);

    refit->cost = cost;
    refit->paid = at_most(cost * asked, budget) ? asked : (gint64)count_down(budget / cost);
    refit->ships = MAX(refit->paid, 1);
    refit->spent = refit->paid ? fmin(cost * refit->paid, budget) : budget;
    if (refit->paid == 0)
        scale_down(group, budget / cost, refit->levels);
    return rises(group, refit->levels);
}

/* `group` is just the ships of the refit. */
static void dock(Order *order, Group *group, const Refit *refit)
{
    game_planet(order->game, group->planet)->spent += refit->spent;
    roster_mark(order, group);
    group->state = UPGRADE;
    memcpy(group->tech, refit->levels, sizeof refit->levels);
}

static void remark_on_yards(Order *order, Message *who, double spent, const Planet *planet)
{
    order_remark(order, "%p will stay in the yards this turn, for %.2f of planet %d's production",
                 who, round2(spent), planet->number);
}

static gboolean check_yards(const Order *order, const Planet *planet, GError **error)
{
    return planet->owner == order->self ||
           refuse(error, "planet %d is not yours; ships are upgraded only at your own planets",
                  planet->number);
}

/* ---- A group ---- */

static gboolean check_aim(const Order *order, const Group *group, int block, double limit,
                          Refit *refit, GError **error)
{
    switch (aim(order, group, block, limit, refit)) {
    case NO_SUCH_BLOCK:
        return refuse(error, "type %s has no %s block", race_type(order->race, group->type)->name,
                      block_names[block]);
    case AT_LEVEL:
        return refuse(error, "group %d has reached level %.2f; name a higher one, or none",
                      group->number, limit);
    case UP_TO_DATE:
        return refuse(error, "group %d has your present technology already; research more first",
                      group->number);
    default:
        return TRUE;
    }
}

static gboolean command_upgrade(Order *order, char *const *word, GError **error)
{
    Refit refit;
    Group *group;
    gint64 asked;
    double limit;
    int block;

    if (!read_group(order, word[1], AT_PLANET, &group, error) ||
        !read_keyword(word[2], block_names, -1, &block, error) ||
        !read_ships(order, word[3], group, &asked, error) ||
        !read_bound(order, word[4], &limit, error))
        return FALSE;

    const Planet *planet = game_planet(order->game, group->planet);

    if (!check_yards(order, planet, error) || !check_aim(order, group, block, limit, &refit, error))
        return FALSE;

    double budget = planet_production(order->game, planet);
    gboolean pays = afford(order, group, asked, budget, &refit);

    if (!roster_may_split(order, group, refit.ships, error))
        return FALSE;
    if (!pays)
        return refuse(error,
                      "planet %d has %.2f production left this turn, too little to raise a "
                      "level by 0.01; a whole ship costs %.2f",
                      planet->number, round2(budget), round2(refit.cost));
    if (refit.paid == 0)
        order_remark(order, "the production left paid for only part of one ship's upgrade");
    else if (refit.paid < asked)
        order_add_remark(order, message_counted("the production left paid for %lld of the ships",
                                                refit.paid, (long long)refit.paid));
    group = roster_split(order, group, refit.ships);
    remark_on_yards(order, ships_message(order, group, group->ships), refit.spent, planet);
    dock(order, group, &refit);
    return TRUE;
}

/* ---- A fleet ---- */

typedef struct {
    int number; /* since a split may move all the groups */
    Refit refit;
} Berth;

typedef struct {
    gint64 ships;
    int splits;
    gboolean in_part;
    double spent;
} Bill;

/* Works out each group's refit from what those before it leave of the production. */
static Bill plan_berths(const Order *order, Muster *fleet, int block, double limit, GArray *berths)
{
    Planet planet = *fleet->planet;
    Bill bill = {0};

    FOR_EACH (const Group, group, fleet->groups) {
        Berth berth = {.number = group->number};
        Obstacle obstacle = aim(order, group, block, limit, &berth.refit);

        if (obstacle == NO_OBSTACLE &&
            !afford(order, group, group->ships, planet_production(order->game, &planet),
                    &berth.refit))
            obstacle = UNPAID;
        if (!muster_admits(fleet, obstacle))
            continue;
        planet.spent += berth.refit.spent;
        bill.spent += berth.refit.spent;
        bill.ships += berth.refit.ships;
        bill.splits += berth.refit.ships < group->ships;
        bill.in_part |= berth.refit.paid == 0;
        g_array_append_val(berths, berth);
    }
    fleet->left_out[UNPAID] += bill.splits;
    return bill;
}

static gboolean command_upgrade_fleet(Order *order, char *const *word, GError **error)
{
    g_autoptr(GArray) berths = g_array_new(FALSE, FALSE, sizeof(Berth));
    g_auto(Muster) fleet = {0};
    double limit;
    int block;

    if (!muster_at_planet(order, word[1], &fleet, error) ||
        !read_keyword(word[2], block_names, -1, &block, error) ||
        !read_bound(order, word[3], &limit, error) || !check_yards(order, fleet.planet, error))
        return FALSE;

    Bill bill = plan_berths(order, &fleet, block, limit, berths);

    if (bill.ships == 0)
        return refuse(error, "fleet %s cannot be upgraded: %p", fleet.name,
                      muster_obstacles(&fleet));
    if (!roster_may_add(order, bill.splits, error))
        return FALSE;
    FOR_EACH_IN (const Berth, berth, berths) {
        Group *group = race_find_group(order->race, berth->number);

        dock(order, roster_split(order, group, berth->refit.ships), &berth->refit);
    }
    remark_on_yards(order, muster_ships(&fleet, bill.ships, NULL), bill.spent, fleet.planet);
    if (bill.in_part)
        order_remark(order, "the production left paid for only part of one ship's upgrade");
    remark_on_left_out(order, &fleet);
    return TRUE;
}

const Command upgrade_commands[] = {
    {"X GROUP DRIVE|WEAPONS|SHIELDS|CARGO|ALL [SHIPS [LEVEL]]", 2, 4, .run = command_upgrade,
     .subject = A_GROUP},
    {"X FLEET DRIVE|WEAPONS|SHIELDS|CARGO|ALL [LEVEL]", 2, 4, .run = command_upgrade_fleet,
     .subject = A_FLEET, .ships = 3},
    {0},
};
