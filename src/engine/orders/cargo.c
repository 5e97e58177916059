/* Moving goods between ships and planets: L, U and K. */
#include "order.h"

/* Only in a trial, after a recall to a planet that was out of sight. */
static gboolean refuse_blank(const Planet *planet, GError **error)
{
    return refuse(error, "a trial cannot tell whether this works: you do not see planet %d now",
                  planet->number);
}

static gboolean is_foreign(const Order *order, const Planet *planet)
{
    return planet->owner != order->self && planet->owner != NO_RACE;
}

/* Not by so little that both figures would read the same. */
static gboolean falls_short(double amount, double wanted)
{
    return round2(amount) < round2(wanted);
}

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

static gboolean check_loading(const Order *order, const Group *group, Cargo cargo, GError **error)
{
    const ShipType *type = race_type(order->race, group->type);
    const Planet *planet = game_planet(order->game, group->planet);
    double capacity = group_capacity(order->rules, type, group);

    if (capacity == 0)
        return refuse(error, "group %d cannot carry cargo: type %s has no hold", group->number,
                      type->name);
    if (is_foreign(order, planet))
        return refuse(error, "planet %d is another race's; load at your own or an uninhabited one",
                      planet->number);
    if (group->cargo != EMP && group->cargo != cargo)
        return refuse(error, "group %d carries %s; unload that first", group->number,
                      cargo_names[group->cargo]);
    if (at_most(capacity, group->load))
        return refuse(error, "group %d is full", group->number);
    if (planet_is_blank(planet))
        return refuse_blank(planet, error);
    if (at_most(planet->stock[cargo], 0))
        return refuse(error, "planet %d has no %s", planet->number, cargo_names[cargo]);
    return TRUE;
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

    double *stock = &game_planet(order->game, group->planet)->stock[cargo];
    double capacity = group_capacity(order->rules, race_type(order->race, group->type), group);
    double room = (capacity - group->load) * ships, amount = fmin(asked, fmin(room, *stock));

    group = roster_split(order, group, ships);
    roster_mark(order, group);
    group->cargo = cargo;
    group->load = at_most(room, amount) ? capacity : group->load + amount / ships;
    *stock = at_most(*stock, amount) ? 0 : *stock - amount;
    if (falls_short(amount, isinf(asked) ? room : asked))
        order_remark(order, "only %.2f %s loaded", round2(amount), cargo_names[cargo]);
    else
        order_remark(order, "%.2f %s loaded", round2(amount), cargo_names[cargo]);
    return TRUE;
}

static gboolean check_unloading(const Order *order, const Group *group, GError **error)
{
    const Planet *planet = game_planet(order->game, group->planet);

    if (group->cargo == EMP)
        return refuse(error, "group %d carries nothing", group->number);
    if (planet_takes(planet, order->self, group->cargo))
        return TRUE;
    if (planet_is_blank(planet))
        return refuse_blank(planet, error);
    if (planet->owner == NO_RACE)
        return refuse(error, "planet %d has size 0, so nobody can live there", planet->number);
    return refuse(error,
                  "planet %d is another race's; colonists land on your own or an uninhabited one",
                  planet->number);
}

static gboolean command_unload(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;
    double asked;

    if (!read_group(order, word[1], ORBITING, &group, error) ||
        !read_ships(order, word[2], group, &ships, error) ||
        !read_bound(order, word[3], &asked, error) || !check_unloading(order, group, error) ||
        !roster_may_split(order, group, ships, error))
        return FALSE;

    Cargo cargo = group->cargo;
    double aboard = group->load * ships, amount = at_most(aboard, asked) ? aboard : asked;

    group = roster_split(order, group, ships);
    roster_mark(order, group);
    group->load = (aboard - amount) / ships;
    if (group->load == 0)
        group->cargo = EMP;
    if (!isinf(asked) && falls_short(amount, asked))
        order_remark(order, "only %.2f %s unloaded", round2(amount), cargo_names[cargo]);
    else
        order_remark(order, "%.2f %s unloaded", round2(amount), cargo_names[cargo]);
    territory_unload(order, game_planet(order->game, group->planet), cargo, amount);
    remark_on_owner(order, game_planet(order->game, group->planet));
    return TRUE;
}

static gboolean command_scrap(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;

    if (!read_group(order, word[1], ORBITING, &group, error) ||
        !read_ships(order, word[2], group, &ships, error))
        return FALSE;

    Planet *planet = game_planet(order->game, group->planet);
    double mass = type_mass(race_type(order->race, group->type)) * ships;

    order_remark(order, "you scrapped %p at planet %d, for %.2f MAT",
                 ships_message(order, group, ships), planet->number, round2(mass));
    if (group->cargo != EMP && planet_takes(planet, order->self, group->cargo))
        territory_unload(order, planet, group->cargo, group->load * ships);
    else if (group->cargo != EMP && planet_is_blank(planet))
        order_remark(order, "a trial cannot tell whether the colonists would land");
    else if (group->cargo != EMP)
        order_remark(order, "%.2f COL could not land and are lost", round2(group->load * ships));
    remark_on_owner(order, planet);
    planet->stock[MAT] += mass;
    roster_remove(order, group, ships);
    return TRUE;
}

const Command cargo_commands[] = {
    {"K GROUP [SHIPS]", 1, 2, .run = command_scrap},
    {"L GROUP COL|CAP|MAT [SHIPS [AMOUNT]]", 2, 4, .run = command_load},
    {"U GROUP [SHIPS [AMOUNT]]", 1, 3, .run = command_unload},
    {0},
};
