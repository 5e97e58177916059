/* Reads the names in a command. No answer here depends on what the race cannot see. */
#include "galaxy/base/text.h"
#include "order.h"

/* A suggestion compares a word with every name of its kind, so an order gets only so many: they
 * stop after this many comparisons, and each counts as at least the second figure. */
enum { COMPARISONS_MAX = 5000, COMPARISONS_LEAST = 100 };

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
    g_autofree char *twin = latin_twin(word);

    return text_nearest(twin ? twin : word, (const char *const *)choices->pdata);
}

static gboolean check_letters(const char *word, const char *nearest, GError **error)
{
    return latin_check(word, (const char *const[]){nearest, NULL}, error);
}

static gboolean planet_is_seen(Order *order, int place)
{
    return sight_covers(&order->sight, place + 1);
}

/* A number is near any short word, and no help. */
static gboolean planet_is_seen_by_name(Order *order, int place)
{
    int number;

    return planet_is_seen(order, place) &&
           !number_parse_digits(names_at(&order->planets, place), &number);
}

static gboolean refuse_planet(Order *order, const char *word, GError **error)
{
    const char *nearest = suggest(order, &order->planets, planet_is_seen_by_name, word);

    if (!latin_check_numero(word, error) || !check_letters(word, nearest, error))
        return FALSE;
    if (nearest)
        return refuse(error, "you see no planet named \"%s\"; did you mean %s?", word, nearest);
    return refuse(
        error, "you see no planet named \"%s\"; any planet can be given by number, as in #1", word);
}

gboolean read_planet(Order *order, const char *word, Planet **planet, GError **error)
{
    int place = names_find(&order->planets, word), number;

    if (place != NO_PLACE && planet_is_seen(order, place))
        number = place + 1;
    else if (!number_parse_whole(planet_numeral(word), &number))
        return refuse_planet(order, word, error);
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
    if (*race != NO_PLACE)
        return race_lives(order, *race) ||
               refuse(error, "%s has left the game", order->game->races[*race].name);

    const char *nearest = suggest(order, &order->races, race_lives, word);

    if (!check_letters(word, nearest, error))
        return FALSE;
    if (nearest)
        return refuse(error, "there is no race named \"%s\"; did you mean %s?", word, nearest);
    return refuse(error, "there is no race named \"%s\"; Z s lists the races", word);
}

gboolean read_type(Order *order, const char *word, int *type, GError **error)
{
    Names *types = order_types(order, order->self);

    *type = names_find(types, word);
    if (*type != NO_PLACE)
        return TRUE;

    const char *nearest = suggest(order, types, NULL, word);

    if (!check_letters(word, nearest, error))
        return FALSE;
    if (nearest)
        return refuse(error, "you have no ship type named \"%s\"; did you mean %s?", word, nearest);
    return refuse(error, "you have no ship type named \"%s\"; Z t lists your types", word);
}

gboolean read_science(Order *order, const char *word, int *science, GError **error)
{
    *science = names_find(&order->sciences, word);
    if (*science != NO_PLACE)
        return TRUE;

    const char *nearest = suggest(order, &order->sciences, NULL, word);

    if (!check_letters(word, nearest, error))
        return FALSE;
    if (nearest)
        return refuse(error, "you have no science named \"%s\"; did you mean %s?", word, nearest);
    return refuse(error, "you have no science named \"%s\"; Z S lists your sciences", word);
}

static gboolean fleet_exists(Order *order, int fleet)
{
    return roster_fleet_size(order, fleet) > 0;
}

gboolean read_fleet(Order *order, const char *word, int *fleet, GError **error)
{
    *fleet = roster_find_fleet(order, word);
    if (*fleet != NO_FLEET)
        return TRUE;

    const char *nearest = suggest(order, &order->fleets, fleet_exists, word);

    if (!latin_check(word, (const char *const[]){*max_keyword, nearest, NULL}, error))
        return FALSE;
    if (nearest)
        return refuse(error, "you have no fleet named \"%s\"; did you mean %s?", word, nearest);
    return refuse(error, "you have no fleet named \"%s\"; Z F lists your fleets", word);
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

    if (!nearest)
        nearest = suggest(order, &order->sciences, NULL, word);
    g_autofree char *twin = latin_twin(word);
    const char *keyword = twin ? product_keyword(product_of_keyword(twin)) : NULL;

    if (!check_letters(word, keyword ? keyword : nearest, error))
        return FALSE;
    if (nearest)
        return refuse(error, "there is no product named \"%s\"; did you mean %s?", word, nearest);

    Message *keywords = say_plain(message_new(), "CAP, MAT, DRIVE, WEAPONS, SHIELDS, CARGO");

    for (Product product = {PRODUCT_HOUSE, 0}; product.index < HOUSE_PRODUCTS; product.index++)
        if (game_has_product(order, product))
            say_plain(keywords, "%s", product_keyword(product));
    return refuse(
        error, "there is no product named \"%s\"; write %p, or one of your sciences or ship types",
        word, message_list(keywords, LIST_COMMAS));
}

/* A product as a report shows it, such as Capital or Navy_Research; else PRODUCT_NONE. */
static Product product_of_label(Order *order, const char *word)
{
    g_autofree char *name = g_strdelimit(g_strdup(word), " ", '_');
    char *last = strrchr(name, '_');
    int stock = text_keyword(name, (const char *const[]){"Capital", "Materials", NULL});

    if (stock >= 0)
        return (Product){stock ? PRODUCT_MAT : PRODUCT_CAP, 0};
    if (!last || g_ascii_strcasecmp(last, "_Research") != 0)
        return (Product){PRODUCT_NONE, 0};
    *last = '\0';

    int tech = text_keyword(name, tech_names), science = names_find(&order->sciences, name);

    if (tech >= 0)
        return (Product){PRODUCT_TECH, tech};
    return science == NO_PLACE ? (Product){PRODUCT_NONE, 0} : (Product){PRODUCT_SCIENCE, science};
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
    *product = product_of_label(order, word);
    if (by_keyword.kind == PRODUCT_NONE)
        return product->kind != PRODUCT_NONE || refuse_product(order, word, error);
    return check_house(order, product_house(by_keyword), product_keyword(by_keyword), error);
}
