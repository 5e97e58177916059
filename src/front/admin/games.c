/* A game as a whole, from its creation to its deletion, and its turns. */
#include "galaxy/service/games.h"
#include "galaxy/base/text.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/service/history.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/turns.h"
#include "handlers.h"

static gboolean say_deadline(Call *call)
{
    return call_say(call, "%p", turns_deadline(call->host, call->hosted));
}

gboolean admin_create(Call *call, GError **error)
{
    NewGame wanted = {.name = call->words[0],
                      .ruleset = call_option(call, "rules"),
                      .seed = call_option(call, "seed"),
                      .description = call_option(call, "description"),
                      .language = call_option(call, "language"),
                      .races = call_option(call, "races"),
                      .size = call_option(call, "size"),
                      .approval = call_option(call, "approval") != NULL,
                      .auto_start = call_option(call, "auto-start") != NULL};
    g_autoptr(HostedGame) hosted = games_create(call->host, &wanted, error);

    return hosted && call_say(call,
                              "%s is open, with the %s rules.\nSchedule: %s\n"
                              "Players join by mailing \"#join %s\" to %s.",
                              hosted->name, hosted->ruleset, hosted->schedule, hosted->name,
                              call->host->config->address);
}

gboolean admin_start(Call *call, GError **error)
{
    return turns_start(call->host, call->hosted, error) &&
           call_say(call, "%s has started, and the reports of turn 0 are on their way.",
                    call->hosted->name) &&
           say_deadline(call);
}

gboolean admin_end(Call *call, GError **error)
{
    Message *news = turns_end(call->host, call->hosted, call->words + 1, error);

    return news && call_say(call, "%p.\nThe last reports are on their way.", news);
}

gboolean admin_describe(Call *call, GError **error)
{
    g_autofree char *text = g_strjoinv(" ", call->words + 1);

    if (!games_describe(call->host, call->hosted, text, error))
        return FALSE;
    Message *blurb = games_blurb(call->host, call->hosted->name);

    return blurb ? call_show(call, message_of("%s is described so:\n%p", call->hosted->name, blurb))
                 : call_say(call, "%s has no description now.", call->hosted->name);
}

gboolean admin_language(Call *call, GError **error)
{
    return call_show(call, games_set_language(call->host, call->hosted, call->words[1], error));
}

gboolean admin_delete(Call *call, GError **error)
{
    do {
        g_clear_pointer(&call->hosted, hosted_game_free);
        host_begin_pass(call->host);
        call->hosted = lookup_game(call->host, call->words[0], error);
        if (call->hosted)
            games_delete(call->host, call->hosted);
    } while (host_repeat(call->host, error));
    return host_finish(call->host, call->hosted != NULL, error) &&
           call_say(call, "%s is deleted.", call->words[0]);
}

gboolean admin_rollback(Call *call, GError **error)
{
    return call_show(call, history_roll_back(call->host, call->hosted, call->words[1], error)) &&
           say_deadline(call);
}

gboolean admin_edit(Call *call, GError **error)
{
    const char *kind = call->words[1], *id = call->words[2], *key = call->words[3];
    g_autofree char *value = g_strjoinv(" ", call->words + 4);

    return call_show(call, history_edit(call->host, call->hosted, kind, id, key, value, error));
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
    return say_deadline(call);
}

gboolean admin_export(Call *call, GError **error)
{
    return call_print(call, games_export(call->host, call->hosted, error));
}

gboolean admin_backup(Call *call, GError **error)
{
    return games_back_up(call->host, call->words[0], error);
}

gboolean admin_schedule(Call *call, GError **error)
{
    g_autofree char *schedule = g_strjoinv(" ", call->words + 1);

    return call_show(call, turns_set_schedule(call->host, call->hosted, schedule, error));
}

static gboolean names_all(const Call *call)
{
    return g_ascii_strcasecmp(call->words[0], "all") == 0;
}

gboolean admin_pause(Call *call, GError **error)
{
    g_autofree char *until = g_strjoinv(" ", call->words + 1);

    if (names_all(call))
        return call_show(call, games_pause_all(call->host, until, error));
    call->hosted = lookup_game(call->host, call->words[0], error);
    return call->hosted && call_show(call, turns_pause(call->host, call->hosted, until, error));
}

gboolean admin_resume(Call *call, GError **error)
{
    if (names_all(call))
        return call_show(call, games_resume_all(call->host, error));
    call->hosted = lookup_game(call->host, call->words[0], error);
    return call->hosted && call_show(call, turns_resume(call->host, call->hosted, error));
}

gboolean admin_run(Call *call, GError **error)
{
    int turn = call->hosted->turn + 1;

    return lookup_number(call->words[1], "TURN", 0, G_MAXINT, &turn, error) &&
           turns_check_next(call->hosted, turn, error) &&
           turns_run(call->host, call->hosted, error) &&
           call_say(call, "Turn %d of %s has been run.", call->hosted->turn, call->hosted->name) &&
           say_deadline(call);
}
