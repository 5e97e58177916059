#include "plans.h"

#include "galaxy/engine/memory.h"
#include "galaxy/engine/turn.h"
#include "galaxy/format/report.h"
#include "round_trip.h"
#include "sample_file.h"
#include "sound.h"

Game *shipless_world(void)
{
    Game *game = world_new("standard");

    game->revision = revision_latest();
    world_type(game, ALPHA, "Hauler", 9, 0, 0, 0, 1);
    world_known_type(game, ALPHA, "Drone");
    world_known_type(game, ALPHA, "Fighter");
    world_known_type(game, ALPHA, "Space_Gun");
    return game;
}

Game *ferry_world(void)
{
    Game *game = shipless_world();

    world_group(game, ALPHA, "Hauler", 10, 1);
    accepted(game, "J 1 Ferry");
    return game;
}

const char *plans_text(const Game *game, int race)
{
    g_autoptr(GString) text = g_string_new(NULL);

    FOR_EACH (const Plan, plan, game->races[race].plans)
        plan_append(&game->races[race], plan, text);
    return g_intern_string(text->str);
}

void assert_plans_read_back(const Game *game)
{
    g_autoptr(Game) copy = game_copy(game);

    for (int race = 0; race < game->race_count; race++) {
        const char *text = plans_text(game, race);
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        g_autoptr(GError) error = NULL;

        for (char **line = lines; *line; line++)
            g_assert_cmpuint(strlen(*line), <=, 60);
        g_ptr_array_set_size(copy->races[race].plans, 0);
        plans_restore(copy, race, text, &error);
        g_assert_no_error(error);
    }
    assert_same_pieces(game, copy);
}

PlanRun *run_plans(Game *game)
{
    g_autoptr(Game) replayed = game_copy(game);
    OrderLimits limits = default_context().limits;
    PlanRun *run = standing_run(game, &limits, NULL);

    FOR_EACH_IN (const PlanOrder, order, run->orders) {
        g_autofree char *published = order_public(order->journal);

        g_assert_true(plans_replay(replayed, order->race, published));
    }
    assert_same_pieces(game, replayed);
    assert_sound(game);
    return run;
}

const char *plans_written(const PlanRun *run, int race)
{
    g_autoptr(GString) text = g_string_new(NULL);

    FOR_EACH_IN (const PlanOrder, order, run->orders)
        if (order->race == race)
            g_string_append(text, order->journal);
    return g_intern_string(text->str);
}

static const char *without_plan_lines(const char *journal)
{
    g_auto(GStrv) lines = g_strsplit(journal, "\n", -1);
    g_autoptr(GString) text = g_string_new(NULL);

    for (char **line = lines; *line; line++)
        if (**line && **line != '@')
            g_string_append_printf(text, "%s\n", *line);
    return g_intern_string(text->str);
}

Played play_turn(Game *game)
{
    g_autoptr(PlanRun) run = run_plans(game);

    turn_run(game, &(TurnOptions){.news = run->news});
    game_remember(game, EVERY_RACE);
    g_autoptr(Game) stored = reloaded(game);
    g_autoptr(Game) imported = reimported(game);
    g_autoptr(Message) news = run->news[ALPHA] ? report_plan_news(run->news[ALPHA]) : message_new();
    g_autofree char *told = message_text(news, ENGLISH);

    assert_plans_read_back(game);
    assert_plans(stored, plans_text(game, ALPHA));
    assert_plans(imported, plans_text(game, ALPHA));
    return (Played){without_plan_lines(plans_written(run, ALPHA)), g_intern_string(told)};
}

void assert_has_at(const char *place, const char *text, const char *part, gboolean expected)
{
    if ((strstr(text, part) != NULL) != expected)
        g_error("%s: \"%s\" is %s in:\n%s", place, part, expected ? "missing" : "found", text);
}

const char *protocol_of_order(Game *game, const char *text)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = give_order(game, ALPHA, text, &context);

    return protocol_text(result);
}
