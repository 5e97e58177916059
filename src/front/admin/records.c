/* Looking back: the logs, and reports. */
#include "galaxy/base/text.h"
#include "galaxy/front/admin.h"

#include <string.h>

enum { SERVER_LOG_LINES = 200, LINE_LENGTH = 2000 };

static void say_entry(Call *call, const JournalEntry *entry, GPtrArray *seats)
{
    static const char *const kinds[] = {"",        "stored order", "order", "announcement",
                                        "renamed", "removed",      "edit",  "ended; winners"};
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(entry->time);
    g_autofree char *time = g_date_time_format(moment, "%F %T");
    g_autofree char *text = g_strchomp(g_strdup(entry->text));
    gboolean is_order = entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER;

    g_string_append(call->out, time);
    if (entry->turn >= 0)
        g_string_append_printf(call->out, " turn %d%s", entry->turn,
                               entry->undone ? " (undone)" : "");
    if (seats && entry->race >= 0 && entry->race < (int)seats->len)
        g_string_append_printf(call->out, " %s", ((Seat *)seats->pdata[entry->race])->name);
    if (entry->kind != JOURNAL_NOTE && entry->kind < G_N_ELEMENTS(kinds))
        g_string_append_printf(call->out, " %s", kinds[entry->kind]);
    if (!is_order) {
        g_autofree char *line = text_one_line(text, LINE_LENGTH);

        call_say(call, ": %s", line);
        return;
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    call_say(call, ":");
    for (char **command = lines; *command; command++) {
        g_autofree char *line = text_one_line(*command, LINE_LENGTH);

        call_say(call, "    %s", line);
    }
}

static gboolean say_server_log(Call *call)
{
    g_autoptr(GPtrArray) entries = store_log_entries(call->host->store, SERVER_LOG_LINES);

    for (guint i = 0; i < entries->len; i++)
        say_entry(call, entries->pdata[i], NULL);
    return entries->len > 0 || call_say(call, "The server's log is empty.");
}

gboolean admin_log(Call *call, GError **error)
{
    Host *host = call->host;
    int turn = -1;

    if (!call->words[0])
        return say_server_log(call);
    if (!(call->hosted = lookup_game(host, call->words[0], error)) ||
        (call->words[1] &&
         !(call->seat = lookup_seat(host, call->hosted, call->words[1], error))) ||
        (call_option(call, "turn") &&
         !admin_number(call_option(call, "turn"), "--turn", 0, G_MAXINT, &turn, error)))
        return FALSE;
    g_autoptr(GPtrArray) seats = store_seats(host->store, call->hosted);
    g_autoptr(GPtrArray) entries = store_entries(host->store, call->hosted, 0);

    for (guint i = 0; i < entries->len; i++) {
        const JournalEntry *entry = entries->pdata[i];

        if ((!call->seat || entry->race == call->seat->race) && (turn < 0 || entry->turn == turn))
            say_entry(call, entry, seats);
    }
    return call->out->len > 0 || call_say(call, "The journal holds nothing of that.");
}

/* The position to report on, and the time to date the report. */
static Game *load_for_report(Call *call, gint64 *time, GError **error)
{
    Store *store = call->host->store;
    const char *option = call_option(call, "turn");
    Position position = {call->hosted->position, 0, call->host->now};
    int turn = 0;

    if (option && !admin_number(option, "--turn", 0, call->hosted->turn, &turn, error))
        return NULL;
    if (option && !store_find_position(store, call->hosted, turn, &position)) {
        error_set(error, EX_DATAERR, "turn %d of %s was run before the game came to this server",
                  turn, call->hosted->name);
        return NULL;
    }
    *time = position.time;
    return store_load(store, call->hosted, position.id, option ? AS_RUN : AS_LEFT);
}

gboolean admin_format(const Call *call, Format *format, GError **error)
{
    const char *option = call_option(call, "format");
    int place = option ? text_keyword(option, format_names) : FORMAT_TEXT;

    if (place < 0) {
        g_autofree char *names = g_strjoinv(" or ", (GStrv)format_names);

        return fail(error, EX_USAGE, "--format must be %s", names);
    }
    *format = place;
    return TRUE;
}

gboolean admin_report(Call *call, GError **error)
{
    Format format;
    gint64 time = 0;

    if (!admin_format(call, &format, error))
        return FALSE;
    if (g_ascii_strcasecmp(call->words[1], "GM") != 0 &&
        !(call->seat = lookup_seat(call->host, call->hosted, call->words[1], error)))
        return FALSE;
    g_autoptr(Game) game = load_for_report(call, &time, error);

    if (!game)
        return FALSE;
    int reader = call->seat ? call->seat->race : GAME_MASTER;
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_auto(ReportFile) file = {0};

    report_file_write(&file, game, view, reader, format, time, call->host->config->address);
    if (format != FORMAT_TEXT || file.text->len > ADMIN_TEXT_MAX)
        return call_give_file(call, &file);
    g_string_append(call->out, file.text->str);
    return TRUE;
}
