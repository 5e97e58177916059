/* Reads one step of an itinerary or a queue. */
#include "galaxy/base/text.h"
#include "plans.h"

static const struct {
    int least, most;
    const char *usage;
} forms[] = {
    [STEP_GO] = {1, 1, "GO PLANET"},
    [STEP_LOAD] = {1, 2, "LOAD COL|CAP|MAT [AMOUNT|FULL]"},
    [STEP_UNLOAD] = {0, 1, "UNLOAD [AMOUNT]"},
    [STEP_UPGRADE] = {0, 0, "UPGRADE"},
    [STEP_WAIT] = {1, 3, "WAIT TURNS"},
    [STEP_JOIN] = {1, 1, "JOIN FLEET"},
};

static gboolean is(const char *word, const char *keyword)
{
    return word && g_ascii_strcasecmp(word, keyword) == 0;
}

static gboolean refuse_form(const char *usage, GError **error)
{
    return refuse(error, "wrong number of words; write %s, and a ; between steps", usage);
}

/* "3", or "1 OF 3" for a step that has begun. Moves past those words. */
static gboolean read_count(Order *order, char *const **words, Step *step, GError **error)
{
    char *const *word = *words;
    gboolean begun = is(word[1], "OF") && word[2];

    *words += begun ? 3 : 1;
    if (word[1] && word[2] && !latin_check_twin(word[1], NULL, error))
        return FALSE;
    if (!read_whole(order, word[0], &step->left, error) ||
        !read_whole(order, word[begun ? 2 : 0], &step->count, error))
        return FALSE;
    if (step->count == 0)
        return refuse(error, "the number must be at least 1");
    return step->left <= step->count ||
           refuse(error, "%d OF %d would leave more than there were", step->left, step->count);
}

static gboolean read_amount(Order *order, const char *word, Step *step, GError **error)
{
    double bound;

    if (!read_bound(order, word, &bound, error))
        return FALSE;
    step->amount = isinf(bound) ? 0 : bound;
    return TRUE;
}

static gboolean read_loading(Order *order, char *const *word, Step *step, GError **error)
{
    int cargo;
    double amount;

    if (!read_keyword(word[0], cargo_names, STOCKS, &cargo, error))
        return FALSE;
    step->cargo = cargo;
    step->full = is(word[1], "FULL");
    if (word[1] && !step->full && !number_parse(word[1], &amount))
        return latin_check(word[1], NULL, error) &&
               refuse(error, "\"%s\" is neither an amount nor FULL; steps are parted by ;",
                      word[1]);
    return step->full || read_amount(order, word[1], step, error);
}

static gboolean read_unloading(Order *order, const char *word, Step *step, GError **error)
{
    if (word && text_keyword(word, cargo_names) >= 0)
        return refuse(error,
                      "UNLOAD puts down whatever is aboard; write it alone, or with an amount");
    return read_amount(order, word, step, error);
}

gboolean read_itinerary_step(Order *order, char *const *word, Step *step, GError **error)
{
    int kind, arguments = (int)g_strv_length((char **)word) - 1;

    if (!read_keyword(*word++, step_names, -1, &kind, error))
        return FALSE;
    if (kind == STEP_PRODUCT)
        return refuse_form("REPEAT", error);
    if (arguments < forms[kind].least || arguments > forms[kind].most)
        return refuse_form(forms[kind].usage, error);
    step->kind = kind;
    switch (step->kind) {
    case STEP_GO:
        return read_plan_planet(order, word[0], &step->planet, error);
    case STEP_LOAD:
        return read_loading(order, word, step, error);
    case STEP_UNLOAD:
        return read_unloading(order, word[0], step, error);
    case STEP_WAIT:
        return read_count(order, &word, step, error) &&
               (!word[0] || refuse_form(forms[kind].usage, error));
    case STEP_JOIN:
        return name_parse(word[0], NAME_FLEET, step->fleet, error);
    default:
        return TRUE;
    }
}

static gboolean read_ships_to_build(Order *order, char *const *word, Step *step, GError **error)
{
    if (!read_count(order, &word, step, error))
        return FALSE;
    if (!word[0] || word[1])
        return refuse_form("SHIPS TYPE", error);
    if (names_find(order_types(order, order->self), word[0]) == NO_PLACE &&
        product_of_keyword(word[0]).kind != PRODUCT_NONE)
        return refuse(
            error, "only ships take a number before them; planets in a list are parted by commas");
    step->product.kind = PRODUCT_SHIP;
    return read_type(order, word[0], &step->product.index, error);
}

/* Moves past the product's one or two words. */
static gboolean read_making(Order *order, char *const **words, Product *product, GError **error)
{
    char *const *word = *words;
    gboolean named = word[1] && (!is(word[1], "UNTIL") || !word[2] || word[3]);

    *words += 1 + (named && (is(word[0], "SHIP") || is(word[0], "SCIENCE")));
    if (*words == word + 1)
        return read_product(order, word[0], product, error);
    product->kind = is(word[0], "SHIP") ? PRODUCT_SHIP : PRODUCT_SCIENCE;
    return (is(word[0], "SHIP") ? read_type : read_science)(order, word[1], &product->index, error);
}

static gboolean read_goal(Order *order, char *const *word, Step *step, GError **error)
{
    ProductKind kind = step->product.kind;

    if (!latin_check(word[0], NULL, error))
        return FALSE;
    if (kind == PRODUCT_SHIP)
        return refuse(error,
                      "write the number of ships before their type, as in 3 %s, and a ; "
                      "between steps",
                      race_type(order->race, step->product.index)->name);
    if (kind == PRODUCT_CAP)
        return refuse(error, "CAP lasts until industry equals population; write it alone, and a ; "
                             "between steps");
    if (kind == PRODUCT_HOUSE)
        return refuse(error, "%s has no end: write it alone, as the last step",
                      product_keyword(step->product));
    if (!is(word[0], "UNTIL") || !word[1] || word[2])
        return refuse_form(kind == PRODUCT_MAT ? "MAT [UNTIL AMOUNT]" : "PRODUCT [UNTIL LEVEL]",
                           error);
    return read_number(order, word[1], &step->amount, error) &&
           (step->amount > 0 || refuse(error, "the number after UNTIL must be above 0"));
}

gboolean read_queue_step(Order *order, char *const *word, Step *step, GError **error)
{
    double number;

    step->kind = STEP_PRODUCT;
    if (word[1] && number_parse(word[0], &number))
        return read_ships_to_build(order, word, step, error);
    return read_making(order, &word, &step->product, error) &&
           (!word[0] || read_goal(order, word, step, error));
}
