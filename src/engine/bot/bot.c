/* The steps of a bot's turn. */
#include "steps.h"

typedef void BotStep(Bot *bot);

/* For each mandate, and ending with NULL. */
static BotStep *const *const steps[] = {
    [OWN_SEAT] =
        (BotStep *const[]){step_measure_race, step_politics, step_sites, step_foes,
                           step_measure_war, step_scout, step_fight, step_gather, step_keep_deals,
                           step_settle, step_routes, step_trade, step_produce, step_give_up, NULL},
    [CARETAKER] =
        (BotStep *const[]){step_measure_race, step_sites, step_foes, step_measure_war, step_scout,
                           step_fight, step_gather, step_settle, step_trade, step_produce, NULL},
    [CHORES] = (BotStep *const[]){step_sites, step_foes, step_explore, step_settle, NULL},
};

/* The map makes games differ, and the bot's own stocks keep others from foreseeing its
 * draws. Only whole numbers go in, so that the last digits of a sum do not matter. */
static Random random_of(const View *view)
{
    double stocks = 0;

    FOR_EACH_IN (const Planet, planet, view->own->whole_planets)
        stocks += planet->progress + planet->stock[COL] + planet->stock[CAP];
    g_autofree char *key = g_strdup_printf("%.0f %.0f %.0f", view_position(view, 1).x * 100,
                                           view_position(view, 1).y * 100, stocks);

    return random_stream(key, view->turn, "bot", view->reader);
}

static char *write_order(const View *view, Mandate mandate, const Character *character,
                         GArray *letters)
{
    const Race *race = view->own->whole;
    g_autofree guint8 *peace = g_memdup2(race->peace, view->race_count);
    g_autoptr(GArray) types = g_array_copy(race->types);
    g_autoptr(GArray) groups = g_array_copy(race->groups);
    g_autoptr(GArray) planets = g_array_copy(view->own->whole_planets);
    g_autofree gint64 *split = g_new0(gint64, groups->len);
    g_autofree guint8 *kept_fleets = find_kept_fleets(race);
    Bot bot = {.view = view,
               .rules = view->rules,
               .mandate = mandate,
               .character = character,
               .race = race,
               .random = random_of(view),
               .order = g_string_new(NULL),
               .letters = letters,
               .quarry = NO_RACE,
               .peace = peace,
               .types = types,
               .groups = groups,
               .split = split,
               .kept_fleets = kept_fleets,
               .last_group = race->last_group,
               .planets = planets};

    for (BotStep *const *step = steps[mandate]; *step; step++) {
        bot.effort = 0;
        (*step)(&bot);
    }
    sites_clear(&bot);
    return g_string_free(bot.order, FALSE);
}

char *bot_order(const View *view, const Character *character, GArray *letters)
{
    return write_order(view, OWN_SEAT, character, letters);
}

char *bot_caretaker(const View *view, const Character *character)
{
    return write_order(view, CARETAKER, character, NULL);
}

char *bot_chores(const View *view)
{
    return write_order(view, CHORES, NULL, NULL);
}
