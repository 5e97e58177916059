/* #simulate: the odds of a battle, from what the race sees now. */
#include "galaxy/engine/simulate.h"

#include "exchange.h"
#include "galaxy/base/text.h"
#include "galaxy/service/play.h"

void request_simulate(Exchange *exchange)
{
    Host *host = exchange->host;
    const HostedGame *hosted = exchange->hosted;
    g_autoptr(GError) cause = NULL;

    if (hosted->phase == GAME_OPEN && !play_check_running(hosted, &cause)) {
        exchange_refuse(exchange, "%s", cause->message);
        return;
    }
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);

    if (!game)
        return;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, exchange->seat->race);
    g_autoptr(GString) text = g_string_new(exchange->request->body), answer = g_string_new(NULL);

    /* Before a refusal can cut a line, and a password with it, in two. */
    text_blank(text, exchange->password);
    g_autoptr(Message) odds =
        simulate(view->rules, view, text->str, host->config->limits.simulation_steps, &cause);

    if (odds)
        message_append(odds, ENGLISH, answer);
    if (odds)
        exchange_answer(exchange, "odds of a battle", "%s", answer->str);
    else
        exchange_answer(exchange, "#simulate refused",
                        "Error: %s\n\n"
                        "Describe a battle like this. #help has all the forms.\n\n"
                        "  group 3\n  fleet Guard\n  vs\n  at 17\n  10 4 2 2 4 0 tech 1.5\n\n"
                        "That is your group 3 and fleet Guard against the enemies at planet\n"
                        "17, and ten more ships of the design 4 2 2 4 0.\n",
                        cause->message);
}
