/* Reads the words of an @ command as a plan. */
#include "galaxy/base/text.h"
#include "galaxy/engine/bot.h"
#include "plans.h"

#include <string.h>

#define USUAL_STAND_IN "builder"

/* So much of a step is quoted in an error. */
enum { QUOTED_LENGTH = 40 };

gboolean read_plan_planet(Order *order, const char *word, int *planet, GError **error)
{
    Planet *named;

    if (number_parse_digits(word, planet) && *planet >= 1 && *planet <= order->game->planet_count)
        return TRUE;
    if (!read_planet(order, word, &named, error))
        return FALSE;
    *planet = named->number;
    return TRUE;
}

/* The words of each step, with a NULL after them. No step is empty. */
static GPtrArray *cut_at_semicolons(char *const *words)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);

    for (char *const *word = words; *word; word++)
        for (const char *at = *word; *at;) {
            gsize length = strcspn(at, ";");

            if (length > 0)
                g_ptr_array_add(parts, g_strndup(at, length));
            else if (parts->len > 0 && parts->pdata[parts->len - 1])
                g_ptr_array_add(parts, NULL);
            at += MAX(length, 1);
        }
    if (parts->len > 0 && parts->pdata[parts->len - 1])
        g_ptr_array_add(parts, NULL);
    return parts;
}

static gboolean check_room(const Plan *plan, GError **error)
{
    return plan->steps->len < PLAN_STEPS_MAX ||
           refuse_limit(error, "a standing order may have at most %d steps", PLAN_STEPS_MAX);
}

/* Whether anything can come after the steps so far. */
static gboolean check_follows(const Order *order, const Plan *plan, GError **error)
{
    const Step *last = plan->steps->len ? plan_last_step(plan) : NULL;

    if (plan->repeat)
        return refuse(error, "nothing may follow REPEAT");
    if (last && last->kind == STEP_JOIN)
        return refuse(error, "nothing may follow JOIN, which makes the fleet part of the other");
    if (!last || last->kind != STEP_PRODUCT || step_has_an_end(last))
        return TRUE;

    g_autoptr(GString) endless = g_string_new(NULL);

    if (last->product.kind == PRODUCT_SHIP)
        return refuse(error, "it would never be reached; say how many ships come first, as in 3 %s",
                      race_type(order->race, last->product.index)->name);
    step_append(order->race, last, endless);
    if (last->product.kind == PRODUCT_HOUSE)
        return refuse(error, "it would never be reached: %s has no end, and must come last",
                      endless->str);
    return refuse(error, "it would never be reached; give the step before an end, as in %s UNTIL 4",
                  endless->str);
}

static gboolean add_step(Order *order, Plan *plan, char *const *word, GError **error)
{
    Step step = {0};

    if (!check_follows(order, plan, error))
        return FALSE;
    if (!word[1] && g_ascii_strcasecmp(word[0], "REPEAT") == 0) {
        plan->repeat = TRUE;
        return plan->steps->len > 0 || refuse(error, "there is nothing to repeat");
    }
    if (!(plan->kind == PLAN_FLEET ? read_itinerary_step : read_queue_step)(order, word, &step,
                                                                            error) ||
        !check_room(plan, error))
        return FALSE;
    g_array_append_val(plan->steps, step);
    return TRUE;
}

static gboolean read_steps(Order *order, Plan *plan, char *const *words, GError **error)
{
    g_autoptr(GPtrArray) parts = cut_at_semicolons(words);

    for (guint first = 0; first < parts->len;) {
        char **word = (char **)parts->pdata + first;

        first += g_strv_length(word) + 1;
        if (add_step(order, plan, word, error))
            continue;
        g_autofree char *typed = g_strjoinv(" ", word);
        g_autofree char *shown = text_one_line(typed, QUOTED_LENGTH);

        error_prefix(error, "step \"%s\": ", shown);
        return FALSE;
    }
    return TRUE;
}

static gboolean read_itinerary(Order *order, Plan *plan, char *const *word, GError **error)
{
    if (!word[0])
        return refuse(error, "name the fleet, as in @ FLEET Ferry GO 1; LOAD COL; GO 17; UNLOAD");
    return name_parse(word[0], NAME_FLEET, plan->name, error) &&
           read_steps(order, plan, word + 1, error);
}

static gboolean read_queue(Order *order, Plan *plan, char *const *word, GError **error)
{
    if (!word[0])
        return refuse(error, "name the planet, as in @ PLANET 5 CAP; 3 Cruiser; WEAPONS");
    return read_steps(order, plan, word + 1, error);
}

static gboolean read_rally(Order *order, Plan *plan, char *const *word, GError **error)
{
    Step go = {.kind = STEP_GO}, join = {.kind = STEP_JOIN};

    if (!word[0] || g_strv_length((char **)word) > 3)
        return refuse(error, "wrong number of words; write @ RALLY FROM [TO [FLEET]]");
    if (!word[1])
        return TRUE;
    if (!read_plan_planet(order, word[1], &go.planet, error) ||
        (word[2] && !name_parse(word[2], NAME_FLEET, join.fleet, error)))
        return FALSE;
    g_array_append_val(plan->steps, go);
    if (word[2])
        g_array_append_val(plan->steps, join);
    return TRUE;
}

static gboolean add_type(Order *order, Plan *plan, const char *word, GError **error)
{
    Step step = {.kind = STEP_PRODUCT, .product.kind = PRODUCT_SHIP};

    if (!read_type(order, word, &step.product.index, error) || !check_room(plan, error))
        return FALSE;

    const ShipType *type = race_type(order->race, step.product.index);

    if (type->part[DRIVE] == 0)
        return refuse(error, "type %s cannot move: it has no drive", type->name);
    if (plan->kind == PLAN_SETTLE && type->part[CARGO] == 0)
        return refuse(error, "type %s cannot carry colonists: it has no hold", type->name);
    g_array_append_val(plan->steps, step);
    return TRUE;
}

static gboolean read_types(Order *order, Plan *plan, char *const *words, GError **error)
{
    g_autoptr(GPtrArray) parts = cut_at_semicolons(words);

    for (guint i = 0; i < parts->len; i++)
        if (parts->pdata[i] && !add_type(order, plan, parts->pdata[i], error))
            return FALSE;
    return TRUE;
}

/* A replay takes any name, since a later release may have other characters. */
static gboolean read_character(const Order *order, const char *word, Name name, GError **error)
{
    if (!order->context)
        return name_parse(word, NAME_PLANET, name, error);

    g_auto(GStrv) names = character_names();
    int place;

    if (!read_keyword(word, (const char *const *)names, -1, &place, error))
        return FALSE;
    name_copy(name, names[place]);
    return TRUE;
}

static gboolean read_absence(Order *order, Plan *plan, char *const *word, GError **error)
{
    Step wait = {.kind = STEP_WAIT};

    order->names_absence = TRUE;
    if (!word[0])
        return TRUE;
    if (word[1] && word[2])
        return refuse(error, "wrong number of words; write @ AWAY [TURNS [CHARACTER]]");
    if (!read_whole(order, word[0], &wait.count, error))
        return FALSE;
    if (wait.count < 1 || wait.count > AWAY_TURNS_MAX)
        return refuse_limit(error, "the computer plays a race for 1 to %d turns", AWAY_TURNS_MAX);
    wait.left = wait.count;
    g_array_append_val(plan->steps, wait);
    return read_character(order, word[1] ? word[1] : USUAL_STAND_IN, plan->name, error);
}

static gboolean (*const readers[PLAN_KINDS])(Order *, Plan *, char *const *, GError **) = {
    [PLAN_FLEET] = read_itinerary, [PLAN_PLANET] = read_queue, [PLAN_RALLY] = read_rally,
    [PLAN_SETTLE] = read_types,    [PLAN_SCOUT] = read_types,  [PLAN_AWAY] = read_absence,
};

/* Makes one word of "31, 20", and parts the first from a ; or : that touches it. */
static GStrv tidy_subject(char *const *word, gboolean is_list)
{
    g_autoptr(GStrvBuilder) tidy = g_strv_builder_new();
    g_autoptr(GString) subject = g_string_new(*word++);

    while (is_list && *word && !strpbrk(subject->str, ";:") &&
           (g_str_has_suffix(subject->str, ",") || **word == ','))
        g_string_append(subject, *word++);
    g_auto(GStrv) halves = g_strsplit_set(subject->str, ";:", 2);

    g_strv_builder_add(tidy, halves[0] ? halves[0] : "");
    if (halves[0] && halves[1] && *halves[1])
        g_strv_builder_add(tidy, halves[1]);
    g_strv_builder_addv(tidy, (const char **)word);
    return g_strv_builder_end(tidy);
}

Plan *read_plan(Order *order, char *const *word, char **planets, GError **error)
{
    int kind;

    *planets = NULL;
    if (*word[1] == '+')
        return fail_null(error, EX_DATAERR,
                         "@ + adds to the @ line right above it, and there is none; send the "
                         "whole standing order again");
    if (!read_keyword(word[1], plan_names, -1, &kind, error))
        return NULL;
    g_autoptr(Plan) plan = plan_new(kind);
    g_auto(GStrv) tidy =
        kind <= PLAN_RALLY && word[2] ? tidy_subject(word + 2, kind != PLAN_FLEET) : NULL;

    if (!readers[kind](order, plan, tidy ? tidy : word + 2, error))
        return NULL;
    if (tidy && kind != PLAN_FLEET)
        *planets = g_strdup(tidy[0]);
    return g_steal_pointer(&plan);
}
