/* What planets make: P, for one planet, a list of them or all. */
#include "plans.h"

#include <string.h>

/* So many of a list's planets are named in its answer. */
enum { PLANETS_NAMED = 10 };

typedef gboolean PlanetTaker(Order *order, const char *word, GArray *planets, GError **error);

static gboolean take_own(Order *order, const char *word, GArray *planets, GError **error)
{
    Planet *planet;

    if (g_ascii_strcasecmp(word, "all") == 0 && !read_planet(order, word, &planet, NULL))
        return refuse(error, "for all your planets, write * as in P * CAP");
    if (!read_own_planet(order, word, &planet, error))
        return FALSE;
    g_array_append_val(planets, planet->number);
    return TRUE;
}

static gboolean take_possible(Order *order, const char *word, GArray *planets G_GNUC_UNUSED,
                              GError **error)
{
    return vet_planet(order, word, error);
}

/* Commas part planets only in a word that is no planet as a whole: "Far,Away" is Far_Away. */
static gboolean take_word(Order *order, const char *word, PlanetTaker *take, GArray *planets,
                          GError **error)
{
    Planet *planet;

    if (g_str_equal(word, "*"))
        return refuse(error, "* is all your planets, and only the product may follow it, in one "
                             "word, as in P * Drive_Research");
    if (!strchr(word, ',') || read_planet(order, word, &planet, NULL))
        return take(order, word, planets, error);

    g_auto(GStrv) parts = g_strsplit(word, ",", -1);

    for (char **part = parts; *part; part++)
        if (**part && !take(order, *part, planets, error))
            return FALSE;
    return TRUE;
}

/* The place of the first word after the planets. */
static int end_of_planets(char *const *word)
{
    int last = (int)g_strv_length((char **)word) - 1;

    return last > 2 && g_ascii_strcasecmp(word[last - 1], "SHIP") == 0 ? last - 1 : last;
}

/* In "P 1 Heavy Cruiser" the second word was hardly meant for a planet. */
static gboolean refuse_list(GError **error)
{
    Message *cause = error_steal_cause(error);

    return refuse(error, "%p; the product comes last, in one word, after the planets", cause);
}

static gboolean take_planets(Order *order, char *const *word, PlanetTaker *take, GArray *planets,
                             GError **error)
{
    for (int i = 1, end = end_of_planets(word); i < end; i++)
        if (!take_word(order, word[i], take, planets, error))
            return i > 1 && refuse_list(error);
    return TRUE;
}

static gboolean read_last_words(Order *order, char *const *word, Product *product, GError **error)
{
    char *const *last = word + end_of_planets(word);

    *product = (Product){PRODUCT_SHIP, 0};
    return last[1] ? read_type(order, last[1], &product->index, error)
                   : read_product(order, last[0], product, error);
}

static gboolean means_all(char *const *word)
{
    return end_of_planets(word) == 2 && g_str_equal(word[1], "*");
}

/* Leaves each planet once, in the order of their numbers. */
static void drop_repeats(GArray *planets)
{
    int *numbers = (int *)planets->data;
    guint kept = 0;

    g_array_sort(planets, compare_ints);
    for (guint i = 0; i < planets->len; i++)
        if (kept == 0 || numbers[i] != numbers[kept - 1])
            numbers[kept++] = numbers[i];
    g_array_set_size(planets, kept);
}

gboolean read_own_planets(Order *order, const char *word, GArray *planets, GError **error)
{
    if (!(g_str_equal(word, "*") ? territory_list(order, planets, error)
                                 : take_word(order, word, take_own, planets, error)))
        return FALSE;
    drop_repeats(planets);
    return planets->len > 0 || refuse(error, "that names no planet of yours");
}

static void remark_on_list(Order *order, const GArray *planets)
{
    Message *numbers = message_new();
    ProductLabel label;

    planet_product_label(order->game, game_planet(order->game, *(const int *)planets->data), label);
    for (guint i = 0; i < MIN(planets->len, PLANETS_NAMED); i++)
        say_plain(numbers, "%d", g_array_index(planets, int, i));
    if (planets->len > PLANETS_NAMED)
        say_counted(numbers, "%u more", planets->len - PLANETS_NAMED, planets->len - PLANETS_NAMED);
    numbers = message_list(numbers, LIST_AND);
    if (planets->len == 1)
        order_remark(order, "planet %p now makes %s", numbers, label);
    else
        order_remark(order, "planets %p now make %s", numbers, label);
}

static void set_products(Order *order, const GArray *planets, Product product)
{
    double lost = 0;
    int ships = 0, queues = 0;

    FOR_EACH_IN (const int, number, planets) {
        Planet *planet = game_planet(order->game, *number);
        double progress = planet->progress;

        territory_set_product(order, planet, product);
        planet->by_hand |= !order->by_plan;
        queues += race_plan(order->race, PLAN_PLANET, planet->number) != NULL;
        if (round2(progress) > 0 && planet->progress == 0) {
            lost += progress;
            ships++;
        }
    }
    if (ships == 1)
        order_remark(order, "the %.2f of production in an unfinished ship is lost", round2(lost));
    else if (ships > 1)
        order_add_remark(order,
                         message_counted("the %.2f of production in %d unfinished ships is lost",
                                         ships, round2(lost), ships));
    if (queues > 0)
        order_remark(order, "where a planet has a queue, this lasts one turn; to cancel the queue, "
                            "write @ PLANET and its number");
}

static void remark_on_namesake(Order *order, const char *word, Product product)
{
    Names *types = order_types(order, order->self);
    int type = product.kind == PRODUCT_SHIP ? NO_PLACE : names_find(types, word);

    if (type != NO_PLACE)
        order_remark(order, "this builds no ships; for your type of that name, write SHIP %s",
                     names_at(types, type));
}

static gboolean command_produce(Order *order, char *const *word, GError **error)
{
    g_autoptr(GArray) planets = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean all = means_all(word);
    Product product;

    if (!(all ? territory_list(order, planets, error)
              : take_planets(order, word, take_own, planets, error)) ||
        !read_last_words(order, word, &product, error))
        return FALSE;
    if (planets->len == 0)
        return all ? refuse(error, "you have no planets")
                   : refuse(error, "name a planet before the product");

    gboolean listed = all || planets->len > 1;

    drop_repeats(planets);
    set_products(order, planets, product);
    if (listed)
        remark_on_list(order, planets);
    remark_on_namesake(order, word[end_of_planets(word)], product);
    return TRUE;
}

static gboolean vet_produce(Order *order, char *const *word, GError **error)
{
    Product product;

    return (means_all(word) || take_planets(order, word, take_possible, NULL, error)) &&
           read_last_words(order, word, &product, error);
}

const Command production_commands[] = {
    {"P PLANET [SHIP] PRODUCT", 2, ANY_NUMBER, .run = command_produce, .vet = vet_produce},
    {0},
};
