/* An order or a turn, run by the real code on a game made from a view. */
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/standing.h"
#include "galaxy/engine/turn.h"
#include "numbering.h"

static Trial *trial_new(Game *game, int reader, OrderResult *result)
{
    Trial *trial = g_new(Trial, 1);
    Survey *survey = survey_new(game);

    *trial = (Trial){game, survey, view_new(survey, reader), result, NULL, NULL};
    return trial;
}

Trial *trial_of_order(const View *view, const char *text, OrderContext context)
{
    Game *game = game_from_view(view);

    context.conference_exists = NULL;
    context.address_refusal = NULL;
    Trial *trial = trial_new(game, view->reader, order_run(game, view->reader, text, &context));

    view_inherit(trial->view, view);
    return trial;
}

Trial *trial_of_plans(const View *view)
{
    Game *game = game_from_view(view);
    g_autoptr(PlanRun) run = standing_run(game, NULL, view);
    Trial *trial = trial_new(game, view->reader, NULL);

    trial->news = g_steal_pointer(&run->news[view->reader]);
    view_inherit(trial->view, view);
    return trial;
}

typedef struct {
    Race *race;
    Numbering *numbering;
    GArray *flown;
} Watch;

static void after_phase(const char *name, void *data)
{
    Watch *watch = data;

    if (g_str_equal(name, "launch"))
        numbering_pool(watch->numbering);
    else if (g_str_equal(name, "route loading"))
        numbering_deal(watch->numbering);
    else if (g_str_equal(name, "flight"))
        watch->flown = g_array_copy(watch->race->groups);
}

Trial *trial_of_turn(const View *view)
{
    Game *game = game_from_view(view);
    Watch watch = {&game->races[view->reader], numbering_begin(game, view->reader), NULL};

    turn_run(game,
             &(TurnOptions){
                 .peaceful = TRUE, .apart = TRUE, .after_phase = after_phase, .data = &watch});
    numbering_end(watch.numbering);
    Trial *trial = trial_new(game, view->reader, NULL);

    trial->flown = watch.flown;
    return trial;
}

void trial_free(Trial *trial)
{
    order_result_free(trial->result);
    g_clear_pointer(&trial->flown, g_array_unref);
    g_clear_pointer(&trial->news, plan_news_free);
    view_free(trial->view);
    survey_free(trial->survey);
    game_free(trial->game);
    g_free(trial);
}
