/* Reads the words of a command. No answer here depends on what the race cannot see. */
#include "galaxy/base/text.h"
#include "order.h"

#include <string.h>

#define DIGITS "0123456789"

/* A suggestion compares a word with every name of its kind, so an order gets only so many: they
 * stop after this many comparisons, and each counts as at least the second figure. */
enum { COMPARISONS_MAX = 5000, COMPARISONS_LEAST = 100 };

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

    Message *choices = message_new();

    for (int i = 0; i < count; i++)
        say_plain(choices, "%s", keywords[i]);
    return refuse(error, "\"%s\" does not fit here; write %p", word,
                  message_list(choices, LIST_OR));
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

Message *state_refusal(const Group *group)
{
    switch (group->state) {
    case LAUNCHED:
        return message_of("group %d is launched; recall it first by sending it to #%d",
                          group->number, group->from);
    case UPGRADE:
        return message_of("group %d is being upgraded until the turn has run", group->number);
    case IN_SPACE:
        return message_of("group %d is in hyperspace; wait until it reaches planet %d",
                          group->number, group->planet);
    default:
        return message_of("group %d was launched before it was given; wait until it reaches "
                          "planet %d",
                          group->number, group->planet);
    }
}

gboolean check_state(const Group *group, int states, GError **error)
{
    return states & 1 << group->state || fail_with(error, EX_DATAERR, state_refusal(group));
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
        order_add_remark(order, message_plural("the group had only %lld of the %d ship asked for",
                                               "the group had only %lld of the %d ships asked for",
                                               asked, (long long)group->ships, asked));
    return TRUE;
}

/* ---- Names ---- */

/* Whether the race may be told the name at a place. */
typedef gboolean Knows(Order *order, int place);

/* The nearest name that the race knows (any, if `knows` is NULL); or NULL. */
static const char *suggest(Order *order, const Names *names, Knows *knows, const char *word)
{
    if (order->names_compared >= COMPARISONS_MAX)
        return NULL;

    g_autoptr(GPtrArray) choices = g_ptr_array_new();

    for (int place = 0; place < names_length(names); place++)
        if (*names_at(names, place) && (!knows || knows(order, place)))
            g_ptr_array_add(choices, names_at(names, place));
    order->names_compared += MAX((int)choices->len, COMPARISONS_LEAST);
    g_ptr_array_add(choices, NULL);
    return text_nearest(word, (const char *const *)choices->pdata);
}

/* The advice is for when no name is near. */
static gboolean refuse_name(Message *unknown, const char *nearest, Message *advice, GError **error)
{
    if (!nearest)
        return fail_with(error, EX_DATAERR, message_plain("%p; %p", unknown, advice));
    message_free(advice);
    return refuse(error, "%p; did you mean %s?", unknown, nearest);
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
        return refuse_name(message_of("you see no planet named \"%s\"", word),
                           suggest(order, &order->planets, planet_is_seen, word),
                           message_of("any planet can be given by number, as in #1"), error);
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
        return refuse_name(message_of("there is no race named \"%s\"", word),
                           suggest(order, &order->races, race_lives, word),
                           message_of("Z s lists the races"), error);
    return race_lives(order, *race) ||
           refuse(error, "%s has left the game", order->game->races[*race].name);
}

gboolean read_type(Order *order, const char *word, int *type, GError **error)
{
    Names *types = order_types(order, order->self);

    *type = names_find(types, word);
    return *type != NO_PLACE || refuse_name(message_of("you have no ship type named \"%s\"", word),
                                            suggest(order, types, NULL, word),
                                            message_of("Z t lists your types"), error);
}

gboolean read_science(Order *order, const char *word, int *science, GError **error)
{
    *science = names_find(&order->sciences, word);
    return *science != NO_PLACE || refuse_name(message_of("you have no science named \"%s\"", word),
                                               suggest(order, &order->sciences, NULL, word),
                                               message_of("Z S lists your sciences"), error);
}

static gboolean fleet_exists(Order *order, int fleet)
{
    return roster_fleet_size(order, fleet) > 0;
}

gboolean read_fleet(Order *order, const char *word, int *fleet, GError **error)
{
    *fleet = names_find(&order->fleets, word);
    return (*fleet != NO_PLACE && fleet_exists(order, *fleet)) ||
           refuse_name(message_of("you have no fleet named \"%s\"", word),
                       suggest(order, &order->fleets, fleet_exists, word),
                       message_of("Z F lists your fleets"), error);
}

static gboolean game_has_product(const Order *order, Product product)
{
    return product.kind != PRODUCT_NONE && order->rules->has[product_house(product)];
}

gboolean read_design_name(const Order *order, const char *word, NameKind kind, Name name,
                          GError **error)
{
    if (!name_parse(word, kind, name, error))
        return FALSE;

    Product namesake = product_of_keyword(name);

    return namesake.kind != PRODUCT_HOUSE || !game_has_product(order, namesake) ||
           refuse(error, "%s is a product in this game; choose another name", name);
}

static gboolean refuse_product(Order *order, const char *word, GError **error)
{
    const char *nearest = suggest(order, order_types(order, order->self), NULL, word);
    Message *keywords = say_plain(message_new(), "CAP, MAT, DRIVE, WEAPONS, SHIELDS, CARGO");

    for (Product product = {PRODUCT_HOUSE, 0}; product.index < HOUSE_PRODUCTS; product.index++)
        if (game_has_product(order, product))
            say_plain(keywords, "%s", product_keyword(product));
    return refuse_name(message_of("there is no product named \"%s\"", word),
                       nearest ? nearest : suggest(order, &order->sciences, NULL, word),
                       message_of("write %p, or one of your sciences or ship types",
                                  message_list(keywords, LIST_COMMAS)),
                       error);
}

gboolean read_product(Order *order, const char *word, Product *product, GError **error)
{
    Product by_keyword = *product = product_of_keyword(word);

    /* Before the types, which anyone can add to with a gift. */
    if (game_has_product(order, by_keyword))
        return TRUE;
    *product = (Product){PRODUCT_SCIENCE, names_find(&order->sciences, word)};
    if (product->index == NO_PLACE)
        *product = (Product){PRODUCT_SHIP, names_find(order_types(order, order->self), word)};
    if (product->index != NO_PLACE)
        return TRUE;
    if (by_keyword.kind == PRODUCT_NONE)
        return refuse_product(order, word, error);
    return check_house(order, product_house(by_keyword), product_keyword(by_keyword), error);
}
