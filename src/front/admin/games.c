/* A game as a whole, from its creation to its deletion. */
#include "galaxy/service/games.h"

#include "galaxy/base/text.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/service/history.h"
#include "galaxy/service/play.h"
#include "handlers.h"

static gboolean read_new_game(const Call *call, NewGame *wanted, GError **error)
{
    *wanted = (NewGame){.ruleset = call_option(call, "rules"),
                        .seed = call_option(call, "seed"),
                        .approval = call_option(call, "approval") != NULL,
                        .auto_start = call_option(call, "auto-start") != NULL};
    if (!games_parse_name(call->host, call->words[0], wanted->name, error) ||
        !call_number(call, "races", 2, RACES_MAX, &wanted->races, error) ||
        !call_number(call, "size", 1, SIDE_MAX, &wanted->size, error))
        return FALSE;
    if (wanted->auto_start && !wanted->races)
        return fail(error, EX_USAGE, "--auto-start needs --races N, to know when the game is full");
    if (wanted->seed && (!*wanted->seed || !g_utf8_validate(wanted->seed, -1, NULL)))
        return fail(error, EX_USAGE, "--seed must be UTF-8 text, and not empty");
    return TRUE;
}

gboolean admin_create(Call *call, GError **error)
{
    NewGame wanted;
    g_autoptr(HostedGame) hosted =
        read_new_game(call, &wanted, error) ? games_create(call->host, &wanted, error) : NULL;

    return hosted && call_say(call,
                              "%s is open, with the %s rules.\nSchedule: %s\n"
                              "Players join by mailing \"#join %s\" to %s.",
                              hosted->name, hosted->ruleset, hosted->schedule, hosted->name,
                              call->host->config->address);
}

gboolean admin_start(Call *call, GError **error)
{
    return play_start(call->host, call->hosted, error) &&
           call_say(call, "%s has started, and the reports of turn 0 are on their way.",
                    call->hosted->name) &&
           call_say_deadline(call);
}

gboolean admin_end(Call *call, GError **error)
{
    Message *news = play_end(call->host, call->hosted, call->words + 1, error);

    return news && call_say(call, "%p.\nThe last reports are on their way.", news);
}

gboolean admin_delete(Call *call, G_GNUC_UNUSED GError **error)
{
    games_delete(call->host, call->hosted);
    return call_say(call, "%s is deleted.", call->hosted->name);
}

gboolean admin_rollback(Call *call, GError **error)
{
    gboolean seed_is_known;
    int turn;

    if (!admin_number(call->words[1], "TURN", 0, G_MAXINT, &turn, error) ||
        !games_roll_back(call->host, call->hosted, turn, &seed_is_known, error))
        return FALSE;
    call_say(call, "%s is back before turn %d, and the players have been told.", call->hosted->name,
             turn);
    if (seed_is_known)
        call_say(call, "Its last reports revealed the seed, from which a player can work out the "
                       "whole map.");
    return call_say_deadline(call);
}

gboolean admin_edit(Call *call, GError **error)
{
    const char *kind = call->words[1], *id = call->words[2], *key = call->words[3];
    g_autofree char *value = g_strjoinv(" ", call->words + 4);

    return games_edit(call->host, call->hosted, kind, id, key, value, error) &&
           call_say(call, "The %s of %s %s is now %s.", key, kind, id, value);
}

gboolean admin_verify(Call *call, GError **error)
{
    int turns;

    return history_verify(call->host, call->hosted, &turns, error) &&
           call_show(call, message_plural(
                               "%s is sound: %d turn and every order replay to what is stored.\n",
                               "%s is sound: %d turns and every order replay to what is stored.\n",
                               turns, call->hosted->name, turns));
}

gboolean admin_import(Call *call, GError **error)
{
    g_autofree char *text = text_read_file(call->words[0], GAME_FILE_BYTES_MAX, error);
    int planets;

    if (!text)
        return FALSE;
    const HostedGame *hosted = call->hosted = games_import(call->host, text, &planets, error);

    if (!hosted) {
        error_prefix(error, "%s: ", call->words[0]);
        return FALSE;
    }
    call_say(call, "%s is imported at turn %d, with %d races and %d planets.", hosted->name,
             hosted->turn, hosted->seats, planets);
    return call_say_deadline(call);
}

gboolean admin_export(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autofree char *text = games_export(call->host, call->hosted);

    if (text)
        g_string_append(call->out, text);
    return text != NULL;
}

gboolean admin_backup(Call *call, GError **error)
{
    return games_back_up(call->host, call->words[0], error);
}
