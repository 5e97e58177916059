/* Leaving goods and scrap on a planet: U and K. */
#include "cargo.h"
#include "fleet.h"

/* Of a planet that has been left goods. */
static void remark_on_owner(Order *order, const Planet *planet)
{
    if (is_foreign(order, planet))
        order_remark(order, "planet %d and what lies there belong to %s", planet->number,
                     order->game->races[planet->owner].name);
    else if (planet->owner == NO_RACE && !planet_is_blank(planet))
        order_remark(order, "planet %d is nobody's, so anybody may take what lies there",
                     planet->number);
}

/* Puts down an amount of each cargo. */
static void put_down(Order *order, Planet *planet, const double goods[STOCKS])
{
    for (Cargo cargo = 0; cargo < STOCKS; cargo++)
        if (goods[cargo] > 0)
            territory_unload(order, planet, cargo, goods[cargo]);
}

/* ---- U ---- */

/* Of a group that has cargo. */
static Obstacle unloading_obstacle(const Order *order, const Group *group)
{
    if (group->state == UPGRADE)
        return IN_THE_YARDS;
    return planet_takes(game_planet(order->game, group->planet), order->self, group->cargo)
               ? NO_OBSTACLE
               : NO_LANDING;
}

static gboolean refuse_landing(const Planet *planet, GError **error)
{
    if (planet_is_blank(planet))
        return refuse_blank(planet, error);
    if (planet->owner == NO_RACE)
        return refuse(error, "planet %d has size 0, so nobody can live there", planet->number);
    return refuse(error,
                  "planet %d is another race's; colonists land on your own or an uninhabited one",
                  planet->number);
}

static gboolean check_unloading(const Order *order, const Group *group, GError **error)
{
    if (group->cargo == EMP)
        return refuse(error, "group %d carries nothing", group->number);
    return unloading_obstacle(order, group) == NO_OBSTACLE ||
           refuse_landing(game_planet(order->game, group->planet), error);
}

/* Takes at most `asked` out of the holds and adds it to `goods`. Returns how much that was. */
static double take_out(Order *order, Group *group, double asked, double goods[STOCKS])
{
    double aboard = group->load * group->ships, amount = at_most(aboard, asked) ? aboard : asked;

    roster_mark(order, group);
    goods[group->cargo] += amount;
    group->load = (aboard - amount) / group->ships;
    if (group->load == 0)
        group->cargo = EMP;
    return amount;
}

static void unload_goods(Order *order, Planet *planet, const double goods[STOCKS], double asked)
{
    if (!isinf(asked) && falls_short(goods[COL] + goods[CAP] + goods[MAT], asked))
        order_remark(order, "only %p unloaded", goods_message(goods));
    else
        order_remark(order, "%p unloaded", goods_message(goods));
    put_down(order, planet, goods);
}

static gboolean command_unload(Order *order, char *const *word, GError **error)
{
    double asked, goods[STOCKS] = {0};
    Group *group;
    gint64 ships;

    if (!read_group(order, word[1], ORBITING, &group, error) ||
        !read_ships(order, word[2], group, &ships, error) ||
        !read_bound(order, word[3], &asked, error) || !check_unloading(order, group, error) ||
        !roster_may_split(order, group, ships, error))
        return FALSE;

    Planet *planet = game_planet(order->game, group->planet);

    take_out(order, roster_split(order, group, ships), asked, goods);
    unload_goods(order, planet, goods, asked);
    remark_on_owner(order, planet);
    return TRUE;
}

static gboolean refuse_fleet_unloading(const Muster *fleet, GError **error)
{
    if (fleet->left_out[IN_THE_YARDS])
        return refuse(error, "fleet %s cannot unload: %p", fleet->name, muster_obstacles(fleet));
    if (fleet->left_out[NO_LANDING])
        return refuse_landing(fleet->planet, error);
    return refuse(error, "fleet %s carries nothing", fleet->name);
}

static gboolean command_unload_fleet(Order *order, char *const *word, GError **error)
{
    g_auto(Muster) fleet = {0};
    double asked, taken = 0, goods[STOCKS] = {0};

    if (!muster_at_planet(order, word[1], &fleet, error) ||
        !read_bound(order, word[2], &asked, error))
        return FALSE;
    FOR_EACH (Group, group, fleet.groups)
        if (group->cargo != EMP && muster_admits(&fleet, unloading_obstacle(order, group)) &&
            !at_most(asked, taken))
            taken += take_out(order, group, asked - taken, goods);
    if (taken == 0)
        return refuse_fleet_unloading(&fleet, error);
    unload_goods(order, fleet.planet, goods, asked);
    remark_on_owner(order, fleet.planet);
    remark_on_left_out(order, &fleet);
    return TRUE;
}

/* ---- K ---- */

typedef struct {
    gint64 ships;
    double mass;
    double goods[STOCKS];
} Scrap;

static void dismantle(const Order *order, const Group *group, gint64 ships, Scrap *scrap)
{
    scrap->ships += ships;
    scrap->mass += type_mass(race_type(order->race, group->type)) * ships;
    if (group->cargo != EMP)
        scrap->goods[group->cargo] += group->load * ships;
}

static void leave_scrap(Order *order, Planet *planet, Message *what, Scrap scrap)
{
    order_remark(order, "you scrapped %p at planet %d, for %.2f MAT", what, planet->number,
                 round2(scrap.mass));
    if (scrap.goods[COL] > 0 && !planet_takes(planet, order->self, COL)) {
        if (planet_is_blank(planet))
            order_remark(order, "a trial cannot tell whether the colonists would land");
        else
            order_remark(order, "%.2f COL could not land and are lost", round2(scrap.goods[COL]));
        scrap.goods[COL] = 0;
    }
    put_down(order, planet, scrap.goods);
    remark_on_owner(order, planet);
    planet->stock[MAT] += scrap.mass;
}

static gboolean command_scrap(Order *order, char *const *word, GError **error)
{
    Scrap scrap = {0};
    Group *group;
    gint64 ships;

    if (!read_group(order, word[1], ORBITING, &group, error) ||
        !read_ships(order, word[2], group, &ships, error))
        return FALSE;
    dismantle(order, group, ships, &scrap);
    leave_scrap(order, game_planet(order->game, group->planet), ships_message(order, group, ships),
                scrap);
    roster_remove(order, group, ships);
    return TRUE;
}

static gboolean command_scrap_fleet(Order *order, char *const *word, GError **error)
{
    g_auto(Muster) fleet = {0};
    Scrap scrap = {0};

    if (!muster_at_planet(order, word[1], &fleet, error))
        return FALSE;
    FOR_EACH (Group, group, fleet.groups) {
        if (!muster_admits(&fleet, group->state == UPGRADE ? IN_THE_YARDS : NO_OBSTACLE))
            continue;
        dismantle(order, group, group->ships, &scrap);
        roster_remove(order, group, group->ships);
    }
    if (scrap.ships == 0)
        return refuse(error, "fleet %s is being upgraded until the turn has run", fleet.name);
    leave_scrap(order, fleet.planet, muster_ships(&fleet, scrap.ships, scrap.goods), scrap);
    remark_on_left_out(order, &fleet);
    return TRUE;
}

const Command cargo_commands[] = {
    {"K GROUP [SHIPS]", 1, 2, .run = command_scrap, .subject = A_GROUP},
    {"K FLEET", 1, 2, .run = command_scrap_fleet, .subject = A_FLEET, .ships = 2},
    {"U GROUP [SHIPS [AMOUNT]]", 1, 3, .run = command_unload, .subject = A_GROUP},
    {"U FLEET [AMOUNT]", 1, 3, .run = command_unload_fleet, .subject = A_FLEET, .ships = 2},
    {0},
};
