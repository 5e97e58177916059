#include "galaxy/service/adjustments.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/bot.h"
#include "galaxy/engine/plan.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/ordering.h"
#include "galaxy/service/stand_ins.h"
#include "guards.h"
#include "moving.h"
#include "proof_codes.h"
#include "roll_call.h"

static gboolean check_answers(const Receipt *trial, GError **error)
{
    FOR_EACH_IN (const Answer, answer, trial->result->answers)
        if (answer->failed)
            return fail_with(error, EX_DATAERR, message_copy(answer->remark));
    return TRUE;
}

static gboolean check_turn(Adjustment adjustment, GError **error)
{
    const HostedGame *hosted = adjustment.player->hosted;

    return check_phase(hosted, IF_RUNNING, error) &&
           (adjustment.turn == hosted->turn ||
            refuse(error, "it is now turn %d, and nothing was done; look again, and repeat it",
                   hosted->turn));
}

static gboolean check_stays(Adjustment adjustment, const Game *game, GError **error)
{
    return adjustment.stays || !roll_call_is_leaving(adjustment.player->seat, game) ||
           refuse(error, "your race is leaving the game, and this would take its Q back; "
                         "confirm that you want to stay");
}

gboolean adjustment_check_stays(Adjustment adjustment, GError **error)
{
    const HostedGame *hosted = adjustment.player->hosted;
    g_autoptr(Game) game = check_phase(hosted, IF_RUNNING, error)
                               ? store_load_core(adjustment.host->store, hosted)
                               : NULL;

    return game && check_stays(adjustment, game, error);
}

static gboolean give(Adjustment adjustment, const char *commands, gboolean keeps_absence,
                     GError **error)
{
    Host *host = adjustment.host;
    const Player *player = adjustment.player;
    g_autoptr(Game) game =
        check_turn(adjustment, error) ? store_load_core(host->store, player->hosted) : NULL;

    if (!game || !check_stays(adjustment, game, error))
        return FALSE;
    const Race *race = &game->races[player->seat->race];
    const Plan *away = race_plan(race, PLAN_AWAY, NO_PLANET);
    g_autoptr(GString) text = g_string_new(commands);

    if (away && keeps_absence)
        plan_append(race, away, text);
    Submission order = {.turn = adjustment.turn, .text = text->str, .shown = TRUE};
    g_autoptr(Receipt) trial = login_count_request(host, player, error)
                                   ? ordering_check(host, player, order, error)
                                   : NULL;
    g_autoptr(Receipt) receipt =
        trial && check_answers(trial, error) ? ordering_give(host, player, order, error) : NULL;

    return receipt != NULL;
}

gboolean adjustment_cancel(Adjustment adjustment, const char *mark, GError **error)
{
    g_autoptr(Agenda) agenda = check_turn(adjustment, error)
                                   ? overview_agenda(adjustment.host, adjustment.player, error)
                                   : NULL;

    if (!agenda)
        return FALSE;
    const GArray *lists[] = {agenda->standing, agenda->stored, agenda->closed};

    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        FOR_EACH_IN (const Waiting, waiting, lists[i])
            if (g_str_equal(waiting->mark, mark))
                return give(adjustment, waiting->cancellation, TRUE, error);
    return refuse(error, "that has changed meanwhile, and nothing was done; look at it again");
}

gboolean adjustment_go_away(Adjustment adjustment, const char *turns, const char *character,
                            GError **error)
{
    g_auto(GStrv) characters = character_names();
    int place = text_keyword(character, (const char *const *)characters);
    guint64 count;

    if (!g_ascii_string_to_unsigned(turns, 10, 1, AWAY_TURNS_MAX, &count, NULL))
        return refuse_limit(error, "you can be away for 1 to %d turns", AWAY_TURNS_MAX);
    if (place < 0)
        return refuse(error, "choose one of the computer's characters");
    g_autofree char *command = g_strdup_printf("@ AWAY %d %s\n", (int)count, characters[place]);

    return give(adjustment, command, FALSE, error);
}

gboolean adjustment_come_back(Adjustment adjustment, GError **error)
{
    if (!overview_standpoint(adjustment.host, adjustment.player).away_until)
        return refuse(error, "you are not away");
    return give(adjustment, "@ AWAY\n", FALSE, error);
}

gboolean adjustment_set_options(Adjustment adjustment, const char *const words[OPTIONS],
                                const Language *language, gboolean *changed, GError **error)
{
    g_autoptr(GString) commands = g_string_new(NULL);
    const char *present[OPTIONS];

    if (!overview_options(adjustment.host, adjustment.player, present, error))
        return FALSE;
    for (int option = 0; option < OPTIONS; option++) {
        const OptionForm *form = &option_forms[option];
        int place = text_keyword(words[option] ? words[option] : present[option], form->words);

        if (place < 0)
            return refuse(error, "the option %s has no such value", form->name);
        if (!g_str_equal(form->words[place], present[option]))
            g_string_append_printf(commands, "O %s %s\n", form->name, form->words[place]);
    }
    if (language && language != adjustment.player->seat->language) {
        g_autofree char *code = g_ascii_strup(language->code, -1);

        g_string_append_printf(commands, "O LANG %s\n", code);
    }
    *changed = commands->len > 0;
    return !*changed || give(adjustment, commands->str, TRUE, error);
}

gboolean adjustment_renew_password(Adjustment adjustment, GError **error)
{
    return give(adjustment, "O PASS\n", TRUE, error);
}

/* A check does not ask the host about an address, so that is done here. */
static gboolean append_address(Host *host, const char *typed, GString *command, GError **error)
{
    g_autofree char *address = proof_parse_address(typed, error);
    Message *refusal = address ? moving_refusal(host, address) : NULL;

    if (refusal)
        return fail_with(error, EX_DATAERR, refusal);
    if (address)
        g_string_append_printf(command, " %s", address);
    return address != NULL;
}

gboolean adjustment_add_stand_in(Adjustment adjustment, const char *turns, const char *address,
                                 GError **error)
{
    guint64 count = STAND_IN_TURNS;

    if (!stand_in_check_owner(adjustment.player, error))
        return FALSE;
    if (*turns && !g_ascii_string_to_unsigned(turns, 10, 1, STAND_IN_TURNS_MAX, &count, NULL))
        return refuse_limit(error, "a stand-in's password is for 1 to %d turns",
                            STAND_IN_TURNS_MAX);
    g_autoptr(GString) command = g_string_new(NULL);

    g_string_printf(command, "O TEMPPASS %d", (int)count);
    return (!*address || append_address(adjustment.host, address, command, error)) &&
           give(adjustment, g_string_append_c(command, '\n')->str, TRUE, error);
}

gboolean adjustment_end_stand_ins(Adjustment adjustment, GError **error)
{
    return give(adjustment, "O TEMPPASS REMOVEALL\n", TRUE, error);
}

/* ---- Treaties and trust ---- */

static gboolean check_mark(Adjustment adjustment, int number, const char *mark, GError **error)
{
    g_autoptr(Game) game = store_load_core(adjustment.host->store, adjustment.player->hosted);
    const Treaty *treaty =
        game ? race_treaty(&game->races[adjustment.player->seat->race], number) : NULL;
    g_autofree char *present = treaty ? overview_treaty_mark(treaty) : NULL;

    return g_strcmp0(present, mark) == 0 ||
           refuse(error, "that has changed meanwhile, and nothing was done; look at it again");
}

int adjustment_treat(Adjustment adjustment, const char *deed, const char *number, const char *mark,
                     GError **error)
{
    static const char *const deeds[] = {"SIGN", "REFUSE", "WARN", "BREAK", "PUBLISH", NULL};
    int place = text_keyword(deed, deeds), treaty = 0;

    if (place < 0)
        return refuse(error,
                      "what can be done to a treaty is sign, refuse, warn, break or publish");
    if (!lookup_number(number, "number", 1, G_MAXINT, &treaty, error) ||
        !check_turn(adjustment, error) || (mark && !check_mark(adjustment, treaty, mark, error)))
        return 0;
    g_autofree char *command = g_strdup_printf("O TREATY %s %d\n", deeds[place], treaty);

    return give(adjustment, command, TRUE, error) ? treaty : 0;
}

gboolean adjustment_trust(Adjustment adjustment, const char *race, gboolean trusts, GError **error)
{
    Name name;

    if (!name_tidy(race, name))
        return refuse(error, "choose a race");
    g_autofree char *command = g_strdup_printf("O %s %s\n", trusts ? "TRUSTON" : "TRUSTOFF", name);

    return give(adjustment, command, TRUE, error);
}
