/* Reads the words of a command. No answer here depends on what the race cannot see. */
#include "galaxy/base/text.h"
#include "galaxy/engine/house.h"
#include "order.h"

#include <string.h>

#define DIGITS "0123456789"

/* A suggestion compares a word with every name of its kind, so an order gets only so many: they
 * stop after this many comparisons, and each counts as at least the second figure. */
enum { HINT_WORK_MAX = 5000, HINT_WORK_LEAST = 100 };

gboolean read_number(const char *word, double *value, GError **error)
{
    return number_parse(word, value) ||
           refuse(error, "\"%s\" is not a number from 0 to 1000000000, such as 12 or 3.5", word);
}

gboolean read_whole(const char *word, int *value, GError **error)
{
    const char *fraction = word + strspn(word, DIGITS);
    double number;

    /* The digits decide, not the rounded value: "0.001" is not 0, nor "1,000" clearly 1. */
    if (!number_parse(word, &number) || strpbrk(fraction, "123456789") ||
        strcmp(fraction, ",000") == 0)
        return refuse(error, "\"%s\" is not a whole number from 0 to 1000000000, in plain digits",
                      word);
    *value = (int)number;
    return TRUE;
}

gboolean read_bound(const char *word, double *bound, GError **error)
{
    *bound = INFINITY;
    if (!word)
        return TRUE;

    double value;

    if (!read_number(word, &value, error))
        return FALSE;
    if (value > 0)
        *bound = value;
    else if (strpbrk(word, "123456789"))
        return refuse(error, "%s is too small; write at least 0.01, or 0 for no limit", word);
    return TRUE;
}

gboolean read_keyword(const char *word, const char *const *keywords, int count, int *place,
                      GError **error)
{
    if (count < 0)
        count = (int)g_strv_length((char **)keywords);
    *place = text_keyword(word, keywords);
    if (*place >= 0 && *place < count)
        return TRUE;

    g_autoptr(GString) list = g_string_new(keywords[0]);

    for (int i = 1; i < count; i++)
        g_string_append(g_string_append(list, i < count - 1 ? ", " : " or "), keywords[i]);
    return refuse(error, "\"%s\" does not fit here; write %s", word, list->str);
}

/* ---- Groups ---- */

static gboolean word_is_max(const char *word)
{
    return g_ascii_strcasecmp(word, "max") == 0;
}

gboolean word_is_group(const char *word)
{
    double number;

    return word_is_max(word) || number_parse(word, &number);
}

gboolean check_state(const Group *group, int states, GError **error)
{
    if (states & 1 << group->state)
        return TRUE;
    if (group->state == LAUNCHED)
        return refuse(error, "group %d is launched; recall it first by sending it to #%d",
                      group->number, group->from);
    if (group->state == UPGRADE)
        return refuse(error, "group %d is being upgraded until the turn has run", group->number);
    return refuse(error, "group %d %s; wait until it reaches planet %d", group->number,
                  group->state == IN_SPACE ? "is in hyperspace"
                                           : "was launched before it was given",
                  group->planet);
}

gboolean read_group(Order *order, const char *word, int states, Group **group, GError **error)
{
    guint count = order->race->groups->len;
    int highest = count ? race_group(order->race, count - 1)->number : 0, number = highest;

    if (!word_is_max(word) && !read_whole(word, &number, NULL))
        return refuse(error, "\"%s\" is not a group; write its number, or max", word);
    if (count == 0)
        return refuse(error, "you have no ships");
    *group = race_find_group(order->race, number);
    if (!*group)
        return refuse(error, "you have no group %d; your highest is %d", number, highest);
    return check_state(*group, states, error);
}

gboolean read_ships(Order *order, const char *word, const Group *group, gint64 *ships,
                    GError **error)
{
    int asked = 0;

    if (word && !read_whole(word, &asked, error))
        return FALSE;
    *ships = asked == 0 ? group->ships : MIN(asked, group->ships);
    if (asked > group->ships)
        order_remark(order, "the group had only %" G_GINT64_FORMAT " of the %d ships asked for",
                     group->ships, asked);
    return TRUE;
}

/* ---- Names ---- */

/* Whether the race may be told the name at a place. */
typedef gboolean Knows(Order *order, int place);

/* The nearest name that the race knows (any, if `knows` is NULL); or NULL. */
static const char *suggest(Order *order, const Names *names, Knows *knows, const char *word)
{
    if (order->hint_work >= HINT_WORK_MAX)
        return NULL;

    g_autoptr(GPtrArray) choices = g_ptr_array_new();

    for (int place = 0; place < names_length(names); place++)
        if (*names_at(names, place) && (!knows || knows(order, place)))
            g_ptr_array_add(choices, names_at(names, place));
    order->hint_work += MAX((int)choices->len, HINT_WORK_LEAST);
    g_ptr_array_add(choices, NULL);
    return text_nearest(word, (const char *const *)choices->pdata);
}

static gboolean refuse_name(const char *what, const char *word, const char *nearest,
                            const char *advice, GError **error)
{
    if (nearest)
        return refuse(error, "%s named \"%s\"; did you mean %s?", what, word, nearest);
    return refuse(error, "%s named \"%s\"; %s", what, word, advice);
}

static gboolean planet_is_seen(Order *order, int place)
{
    return sight_covers(&order->sight, place + 1);
}

gboolean read_planet(Order *order, const char *word, Planet **planet, GError **error)
{
    int place = names_find(&order->planets, word), number;

    if (place != NO_PLACE && planet_is_seen(order, place))
        number = place + 1;
    else if (!read_whole(word + (*word == '#'), &number, NULL))
        return refuse_name("you see no planet", word,
                           suggest(order, &order->planets, planet_is_seen, word),
                           "any planet can be given by number, as in #1", error);
    if (number < 1 || number > order->game->planet_count)
        return refuse(error, "there is no planet %d; planets are numbered 1 to %d", number,
                      order->game->planet_count);
    *planet = game_planet(order->game, number);
    return TRUE;
}

gboolean read_own_planet(Order *order, const char *word, Planet **planet, GError **error)
{
    return read_planet(order, word, planet, error) &&
           ((*planet)->owner == order->self ||
            refuse(error, "planet %d is not yours", (*planet)->number));
}

static gboolean race_lives(Order *order, int race)
{
    return !order->game->races[race].dead;
}

gboolean read_living_race(Order *order, const char *word, int *race, GError **error)
{
    *race = names_find(&order->races, word);
    if (*race == NO_PLACE)
        return refuse_name("there is no race", word,
                           suggest(order, &order->races, race_lives, word), "Z s lists the races",
                           error);
    return race_lives(order, *race) ||
           refuse(error, "%s has left the game", order->game->races[*race].name);
}

gboolean read_type(Order *order, const char *word, int *type, GError **error)
{
    Names *types = order_types(order, order->self);

    *type = names_find(types, word);
    return *type != NO_PLACE ||
           refuse_name("you have no ship type", word, suggest(order, types, NULL, word),
                       "Z t lists your types", error);
}

gboolean read_science(Order *order, const char *word, int *science, GError **error)
{
    *science = names_find(&order->sciences, word);
    return *science != NO_PLACE ||
           refuse_name("you have no science", word, suggest(order, &order->sciences, NULL, word),
                       "Z S lists your sciences", error);
}

static gboolean fleet_exists(Order *order, int fleet)
{
    return roster_fleet_size(order, fleet) > 0;
}

gboolean read_fleet(Order *order, const char *word, int *fleet, GError **error)
{
    *fleet = names_find(&order->fleets, word);
    return (*fleet != NO_PLACE && fleet_exists(order, *fleet)) ||
           refuse_name("you have no fleet", word,
                       suggest(order, &order->fleets, fleet_exists, word), "Z F lists your fleets",
                       error);
}

static gboolean is_house_product(const Order *order, const char *word)
{
    int index = house_product_find(word);

    return index >= 0 && order->rules->has[house_products[index].house];
}

gboolean read_design_name(const Order *order, const char *word, NameKind kind, Name name,
                          GError **error)
{
    return name_parse(word, kind, name, error) &&
           (!is_house_product(order, name) ||
            refuse(error, "%s is a product in this game; choose another name", name));
}

gboolean read_product(Order *order, const char *word, Product *product, GError **error)
{
    Names *types = order_types(order, order->self);
    int cargo = text_keyword(word, cargo_names), tech = text_keyword(word, tech_names);

    if (cargo == CAP || cargo == MAT) {
        *product = (Product){cargo == CAP ? PRODUCT_CAP : PRODUCT_MAT, 0};
        return TRUE;
    }
    /* Before the types, which anyone can add to with a gift. */
    *product = is_house_product(order, word) ? (Product){PRODUCT_HOUSE, house_product_find(word)}
                                             : (Product){PRODUCT_TECH, tech};
    if (product->index < 0)
        *product = (Product){PRODUCT_SCIENCE, names_find(&order->sciences, word)};
    if (product->index < 0)
        *product = (Product){PRODUCT_SHIP, names_find(types, word)};
    if (product->index >= 0)
        return TRUE;
    *product = (Product){PRODUCT_HOUSE, house_product_find(word)};
    if (product->index >= 0)
        return check_house(order, house_products[product->index].house,
                           house_products[product->index].word, error);

    const char *nearest = suggest(order, types, NULL, word);
    g_autoptr(GString) advice = g_string_new("write CAP, MAT, DRIVE, WEAPONS, SHIELDS, CARGO, ");

    for (int i = 0; i < HOUSE_PRODUCTS; i++)
        if (order->rules->has[house_products[i].house])
            g_string_append_printf(advice, "%s, ", house_products[i].word);
    g_string_append(advice, "or one of your sciences or ship types");
    return refuse_name("there is no product", word,
                       nearest ? nearest : suggest(order, &order->sciences, NULL, word),
                       advice->str, error);
}
