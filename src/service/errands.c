#include "galaxy/service/errands.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/plan.h"
#include "galaxy/service/ordering.h"
#include "guards.h"
#include "roll_call.h"

static gboolean check_answers(const Receipt *trial, GError **error)
{
    FOR_EACH_IN (const Answer, answer, trial->result->answers)
        if (answer->failed)
            return fail_with(error, EX_DATAERR, message_copy(answer->remark));
    return TRUE;
}

static gboolean check_turn(Errand errand, GError **error)
{
    const HostedGame *hosted = errand.player->hosted;

    return check_phase(hosted, IF_RUNNING, error) &&
           (errand.turn == hosted->turn ||
            refuse(error, "it is now turn %d, and nothing was done; look again, and repeat it",
                   hosted->turn));
}

static gboolean give(Errand errand, const char *commands, gboolean keeps_absence, GError **error)
{
    Host *host = errand.host;
    const Player *player = errand.player;
    g_autoptr(Game) game =
        check_turn(errand, error) ? store_load_core(host->store, player->hosted) : NULL;

    if (!game)
        return FALSE;
    if (roll_call_is_leaving(player->seat, game) && !errand.stays)
        return refuse(error, "your race is leaving the game, and this would take its Q back; "
                             "confirm that you want to stay");
    const Race *race = &game->races[player->seat->race];
    const Plan *away = race_plan(race, PLAN_AWAY, NO_PLANET);
    g_autoptr(GString) text = g_string_new(commands);

    if (away && keeps_absence)
        plan_append(race, away, text);
    Submission order = {.turn = errand.turn, .text = text->str, .shown = TRUE};
    g_autoptr(Receipt) trial = login_count_request(host, player, error)
                                   ? ordering_check(host, player, order, error)
                                   : NULL;
    g_autoptr(Receipt) receipt =
        trial && check_answers(trial, error) ? ordering_give(host, player, order, error) : NULL;

    return receipt != NULL;
}

gboolean errand_cancel(Errand errand, const char *mark, GError **error)
{
    g_autoptr(Agenda) agenda =
        check_turn(errand, error) ? desk_agenda(errand.host, errand.player, error) : NULL;

    if (!agenda)
        return FALSE;
    const GArray *lists[] = {agenda->standing, agenda->stored, agenda->closed};

    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        FOR_EACH_IN (const Waiting, waiting, lists[i])
            if (g_str_equal(waiting->mark, mark))
                return give(errand, waiting->cancellation, TRUE, error);
    return refuse(error, "that has changed meanwhile, and nothing was done; look at it again");
}

gboolean errand_go_away(Errand errand, const char *turns, const char *character, GError **error)
{
    g_auto(GStrv) characters = character_names();
    int place = text_keyword(character, (const char *const *)characters);
    guint64 count;

    if (!g_ascii_string_to_unsigned(turns, 10, 1, AWAY_TURNS_MAX, &count, NULL))
        return refuse_limit(error, "you can be away for 1 to %d turns", AWAY_TURNS_MAX);
    if (place < 0)
        return refuse(error, "choose one of the computer's characters");
    g_autofree char *command = g_strdup_printf("@ AWAY %d %s\n", (int)count, characters[place]);

    return give(errand, command, FALSE, error);
}

gboolean errand_come_back(Errand errand, GError **error)
{
    if (!desk_standpoint(errand.host, errand.player).away_until)
        return refuse(error, "you are not away");
    return give(errand, "@ AWAY\n", FALSE, error);
}

gboolean errand_set_options(Errand errand, const char *const words[OPTIONS], gboolean *changed,
                            GError **error)
{
    g_autoptr(GString) commands = g_string_new(NULL);
    const char *present[OPTIONS];

    if (!desk_options(errand.host, errand.player, present, error))
        return FALSE;
    for (int option = 0; option < OPTIONS; option++) {
        const OptionForm *form = &option_forms[option];
        int place = text_keyword(words[option] ? words[option] : present[option], form->words);

        if (place < 0)
            return refuse(error, "the option %s has no such value", form->name);
        if (!g_str_equal(form->words[place], present[option]))
            g_string_append_printf(commands, "O %s %s\n", form->name, form->words[place]);
    }
    *changed = commands->len > 0;
    return !*changed || give(errand, commands->str, TRUE, error);
}

gboolean errand_renew_password(Errand errand, GError **error)
{
    return give(errand, "O PASS\n", TRUE, error);
}
