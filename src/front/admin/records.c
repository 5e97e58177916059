/* Looking back: the logs, and reports. */
#include "galaxy/base/text.h"
#include "galaxy/service/date.h"
#include "galaxy/service/keepsakes.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/review.h"
#include "handlers.h"

enum { SERVER_LOG_LINES = 200, LINE_LENGTH = 2000 };

/* A treaty's text is broken where it has a line break. */
static void say_command(Call *call, const char *command)
{
    g_auto(GStrv) parts = g_strsplit(command, "\\n", strcasestr(command, " PROPOSE ") ? -1 : 1);

    for (char **part = parts; *part; part++) {
        g_autofree char *line = text_one_line(*part, LINE_LENGTH);

        call_say(call, "    %s%s", part == parts ? "" : "  | ", line);
    }
}

static void say_entry(Call *call, const JournalEntry *entry, GPtrArray *seats)
{
    static const char *const kinds[] = {[JOURNAL_STORED_ORDER] = "stored order",
                                        [JOURNAL_ORDER] = "order",
                                        [JOURNAL_ANNOUNCE] = "announcement",
                                        [JOURNAL_RENAME] = "renamed",
                                        [JOURNAL_REMOVE] = "removed",
                                        [JOURNAL_EDIT] = "edit",
                                        [JOURNAL_END] = "ended; winners",
                                        [JOURNAL_PLANS] = "standing orders",
                                        [JOURNAL_PLAN_NEWS] = "was told"};
    g_autofree char *text = g_strchomp(g_strdup(entry->text));
    gboolean has_lines = entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER ||
                         entry->kind == JOURNAL_PLANS || entry->kind == JOURNAL_PLAN_NEWS;

    call_show(call, date_in_figures(entry->time, "%F %T"));
    if (entry->turn >= 0)
        g_string_append_printf(call->out, " turn %d%s", entry->turn,
                               entry->undone ? " (undone)" : "");
    if (seats && entry->race >= 0 && entry->race < (int)seats->len)
        g_string_append_printf(call->out, " %s", ((Seat *)seats->pdata[entry->race])->name);
    if (entry->kind < G_N_ELEMENTS(kinds) && kinds[entry->kind])
        g_string_append_printf(call->out, " %s", kinds[entry->kind]);
    if (!has_lines) {
        g_autofree char *line = text_one_line(text, LINE_LENGTH);

        call_say(call, ": %s", line);
        return;
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    call_say(call, ":");
    for (char **command = lines; *command; command++)
        say_command(call, *command);
}

static gboolean say_server_log(Call *call)
{
    g_autoptr(GPtrArray) entries = review_log(call->host, SERVER_LOG_LINES);

    FOR_EACH (const JournalEntry, entry, entries)
        say_entry(call, entry, NULL);
    return entries->len > 0 || call_say(call, "The server's log is empty.");
}

gboolean admin_log(Call *call, GError **error)
{
    int turn = NO_TURN;

    if (!call->words[0])
        return say_server_log(call);
    g_autoptr(HostedGame) hosted = lookup_game(call->host, call->words[0], error);
    g_autoptr(Seat) seat = NULL;

    if (!hosted ||
        (call->words[1] && !(seat = lookup_seat(call->host, hosted, call->words[1], error))) ||
        !call_number(call, "turn", 0, G_MAXINT, &turn, error))
        return FALSE;
    g_autoptr(GPtrArray) seats = lookup_seats(call->host, hosted);
    g_autoptr(GPtrArray) entries = review_journal(call->host, hosted, seat, turn);

    FOR_EACH (const JournalEntry, entry, entries)
        say_entry(call, entry, seats);
    return entries->len > 0 || call_say(call, "The journal holds nothing of that.");
}

/* By mail, a file is attached unless it is short text; the call then takes it over. */
static gboolean give_file(Call *call, ReportFile *file)
{
    if (!call->files || (g_str_equal(file->type, "text/plain") && file->text->len <= GM_TEXT_MAX)) {
        g_string_append(call->out, file->text->str);
        return TRUE;
    }
    g_ptr_array_add(call->files, g_memdup2(file, sizeof *file));
    file->text = NULL;
    return call_say(call, "%s is attached.", file->name);
}

gboolean admin_report(Call *call, GError **error)
{
    ReportQuery query = {.race =
                             g_ascii_strcasecmp(call->words[1], "GM") == 0 ? NULL : call->words[1],
                         .turn = call_option(call, "turn"),
                         .format = call_option(call, "format"),
                         .language = call_language(call, error)};
    g_auto(ReportFile) file = {0};

    return query.language && review_report(call->host, call->hosted, query, &file, error) &&
           give_file(call, &file);
}

gboolean admin_timelapse(Call *call, GError **error)
{
    g_auto(ReportFile) file = {0};

    return review_timelapse(call->host, call->hosted, &file, error) && give_file(call, &file);
}

gboolean admin_publish(Call *call, GError **error)
{
    return call_show(call, keepsakes_publish(call->host, call->hosted, error));
}
