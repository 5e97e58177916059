/* The race's own planets: N, P and R. */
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

static gboolean command_produce(Order *order, char *const *word, GError **error)
{
    Product product = {PRODUCT_SHIP, 0};
    Planet *planet;

    if (word[3] && g_ascii_strcasecmp(word[2], "SHIP") != 0)
        return refuse(error,
                      "wrong number of words; write P PLANET PRODUCT, or P PLANET SHIP TYPE");
    if (!read_own_planet(order, word[1], &planet, error) ||
        !(word[3] ? read_type(order, word[3], &product.index, error)
                  : read_product(order, word[2], &product, error)))
        return FALSE;

    double progress = planet->progress;

    territory_set_product(order, planet, product);
    if (round2(progress) > 0 && planet->progress == 0)
        order_remark(order, "the %.2f of production in an unfinished ship is lost",
                     round2(progress));
    return TRUE;
}

static gboolean command_route(Order *order, char *const *word, GError **error)
{
    Planet *from, *to;
    int cargo;

    if (!read_own_planet(order, word[1], &from, error) ||
        !read_keyword(word[2], cargo_names, CARGOES, &cargo, error))
        return FALSE;
    if (!word[3]) {
        from->route[cargo] = NO_PLANET;
        return TRUE;
    }
    if (!read_planet(order, word[3], &to, error) || !territory_reaches(order, to, error))
        return FALSE;
    if (to == from)
        return refuse(error, "a route must lead to another planet; to cancel it, write R #%d %s",
                      from->number, cargo_names[cargo]);
    from->route[cargo] = to->number;
    return TRUE;
}

const Command planet_commands[] = {
    {"N PLANET NAME", 2, 2, .run = command_name_planet},
    {"P PLANET [SHIP] PRODUCT", 2, 3, .run = command_produce},
    {"R FROM COL|CAP|MAT|EMP [TO]", 2, 3, .run = command_route},
    {0},
};
