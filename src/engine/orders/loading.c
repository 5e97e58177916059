/* Taking goods aboard: L. */
#include "cargo.h"
#include "fleet.h"

static double capacity_of(const Order *order, const Group *group)
{
    return group_capacity(order->rules, race_type(order->race, group->type), group);
}

static Obstacle loading_obstacle(const Order *order, const Group *group, Cargo cargo)
{
    double capacity = capacity_of(order, group);

    if (capacity == 0)
        return NO_HOLD;
    if (group->state == UPGRADE)
        return IN_THE_YARDS;
    if (group->cargo != EMP && group->cargo != cargo)
        return OTHER_CARGO;
    return at_most(capacity, group->load) ? HOLD_FULL : NO_OBSTACLE;
}

static gboolean check_port(const Order *order, const Planet *planet, GError **error)
{
    return !is_foreign(order, planet) ||
           refuse(error, "planet %d is another race's; load at your own or an uninhabited one",
                  planet->number);
}

static gboolean check_stock(const Planet *planet, Cargo cargo, GError **error)
{
    if (planet_is_blank(planet))
        return refuse_blank(planet, error);
    return !at_most(planet->stock[cargo], 0) ||
           refuse(error, "planet %d has no %s", planet->number, cargo_names[cargo]);
}

static gboolean check_loading(const Order *order, const Group *group, Cargo cargo, GError **error)
{
    const Planet *planet = game_planet(order->game, group->planet);
    Obstacle obstacle = loading_obstacle(order, group, cargo);

    if (obstacle == NO_HOLD)
        return refuse(error, "group %d cannot carry cargo: type %s has no hold", group->number,
                      race_type(order->race, group->type)->name);
    if (!check_port(order, planet, error))
        return FALSE;
    if (obstacle == OTHER_CARGO)
        return refuse(error, "group %d carries %s; unload that first", group->number,
                      cargo_names[group->cargo]);
    if (obstacle == HOLD_FULL)
        return refuse(error, "group %d is full", group->number);
    return check_stock(planet, cargo, error);
}

/* Takes from the planet what is asked for, as far as it is there and has room. Returns that. */
static double take_stock(Order *order, Planet *planet, Cargo cargo, double asked, double room)
{
    double *stock = &planet->stock[cargo], amount = fmin(asked, fmin(room, *stock));

    *stock = at_most(*stock, amount) ? 0 : *stock - amount;
    if (falls_short(amount, isinf(asked) ? room : asked))
        order_remark(order, "only %.2f %s loaded", round2(amount), cargo_names[cargo]);
    else
        order_remark(order, "%.2f %s loaded", round2(amount), cargo_names[cargo]);
    return amount;
}

static double room_in(const Order *order, const Group *group)
{
    return (capacity_of(order, group) - group->load) * group->ships;
}

static void stow(Order *order, Group *group, Cargo cargo, double amount)
{
    roster_mark(order, group);
    group->cargo = cargo;
    group->load = at_most(room_in(order, group), amount) ? capacity_of(order, group)
                                                         : group->load + amount / group->ships;
}

static gboolean command_load(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;
    double asked;
    int cargo;

    if (!read_group(order, word[1], ORBITING, &group, error) ||
        !read_keyword(word[2], cargo_names, STOCKS, &cargo, error) ||
        !read_ships(order, word[3], group, &ships, error) ||
        !read_bound(order, word[4], &asked, error) || !check_loading(order, group, cargo, error) ||
        !roster_may_split(order, group, ships, error))
        return FALSE;

    Planet *planet = game_planet(order->game, group->planet);

    group = roster_split(order, group, ships);
    stow(order, group, cargo, take_stock(order, planet, cargo, asked, room_in(order, group)));
    return TRUE;
}

static gboolean command_load_fleet(Order *order, char *const *word, GError **error)
{
    g_auto(Muster) fleet = {0};
    double asked, room = 0;
    int cargo;

    if (!muster_at_planet(order, word[1], &fleet, error) ||
        !read_keyword(word[2], cargo_names, STOCKS, &cargo, error) ||
        !read_bound(order, word[3], &asked, error) || !check_port(order, fleet.planet, error))
        return FALSE;
    FOR_EACH (const Group, group, fleet.groups)
        if (muster_admits(&fleet, loading_obstacle(order, group, cargo)))
            room += room_in(order, group);
    if (room == 0)
        return refuse(error, "fleet %s has no room for %s: %p", fleet.name, cargo_names[cargo],
                      muster_obstacles(&fleet));
    if (!check_stock(fleet.planet, cargo, error))
        return FALSE;

    /* Filling one group after another would slow the fleet to the pace of a full ship. */
    double share = take_stock(order, fleet.planet, cargo, asked, room) / room;

    FOR_EACH (Group, group, fleet.groups)
        if (loading_obstacle(order, group, cargo) == NO_OBSTACLE)
            stow(order, group, cargo, share * room_in(order, group));
    remark_on_left_out(order, &fleet);
    return TRUE;
}

const Command loading_commands[] = {
    {"L GROUP COL|CAP|MAT [SHIPS [AMOUNT]]", 2, 4, .run = command_load, .subject = A_GROUP},
    {"L FLEET COL|CAP|MAT [AMOUNT]", 2, 4, .run = command_load_fleet, .subject = A_FLEET,
     .ships = 3},
    {0},
};
