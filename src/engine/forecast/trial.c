/* An order or a turn, run by the real code on a game made from a view. */
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/turn.h"

static Trial *trial_new(const View *view)
{
    Trial *trial = g_new0(Trial, 1);

    trial->game = game_from_view(view);
    return trial;
}

static void look(Trial *trial, int reader)
{
    trial->survey = survey_new(trial->game);
    trial->view = view_new(trial->survey, reader);
}

Trial *trial_of_order(const View *view, const char *text, OrderContext context)
{
    Trial *trial = trial_new(view);

    context.conference_exists = NULL;
    context.address_refusal = NULL;
    trial->result = order_run(trial->game, view->reader, text, &context);
    look(trial, view->reader);
    view_inherit(trial->view, view);
    return trial;
}

Trial *trial_of_turn(const View *view)
{
    Trial *trial = trial_new(view);

    turn_run(trial->game, &(TurnOptions){.peaceful = TRUE});
    look(trial, view->reader);
    return trial;
}

void trial_free(Trial *trial)
{
    order_result_free(trial->result);
    view_free(trial->view);
    survey_free(trial->survey);
    game_free(trial->game);
    g_free(trial);
}
