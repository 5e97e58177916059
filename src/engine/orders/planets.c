/* The race's own planets: N and R. */
#include "order.h"

static gboolean command_name_planet(Order *order, char *const *word, GError **error)
{
    Planet *planet;
    Name name;
    int number;

    if (!read_own_planet(order, word[1], &planet, error) ||
        !name_parse(word[2], NAME_PLANET, name, error))
        return FALSE;
    if (number_parse_whole(name, &number) && number != planet->number && number >= 1 &&
        number <= order->game->planet_count)
        return refuse(error, "%s is the number of another planet; choose another name", name);

    int place = planet->number - 1, namesake = names_find(&order->planets, name);

    if (namesake != NO_PLACE && namesake != place)
        return refuse(error, "another planet is named %s; choose another name", name);
    names_rename(&order->planets, place, name);
    return TRUE;
}

static gboolean command_route(Order *order, char *const *word, GError **error)
{
    Planet *from, *to;
    int cargo;

    if (!read_own_planet(order, word[1], &from, error) ||
        !read_keyword(word[2], cargo_names, CARGOES, &cargo, error))
        return FALSE;
    int old = from->route[cargo];

    if (!word[3]) {
        if (old == NO_PLANET)
            order_remark(order, "there was no such route; to set one, name the planet it leads to");
        else
            order_remark(order, "the %s route to planet %d is cancelled", cargo_names[cargo], old);
        from->route[cargo] = NO_PLANET;
        return TRUE;
    }
    if (!read_planet(order, word[3], &to, error) || !territory_reaches(order, to, error))
        return FALSE;
    if (to == from)
        return refuse(error, "a route must lead to another planet; to cancel it, write R #%d %s",
                      from->number, cargo_names[cargo]);
    if (old != NO_PLANET && old != to->number)
        order_remark(order, "it replaces the %s route to planet %d", cargo_names[cargo], old);
    from->route[cargo] = to->number;
    return TRUE;
}

const Command planet_commands[] = {
    {"N PLANET NAME", 2, 2, .run = command_name_planet},
    {"R FROM COL|CAP|MAT|EMP [TO]", 2, 3, .run = command_route},
    {0},
};
