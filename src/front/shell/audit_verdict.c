/* What an audit that has passed tells its reader. */
#include "audit_verdict.h"

#include "galaxy/base/text.h"
#include "galaxy/format/times.h"
#include "galaxy/service/host.h"

#include <string.h>

enum { QUOTED_LENGTH = 300 };

static void describe_play(const Record *record, const Game *last, GString *out)
{
    g_autoptr(Bulletin) bulletin = bulletin_new(last);
    g_autofree char *winners = times_winners(bulletin);
    int runs = 0, orders = 0;

    for (guint i = 0; i < record->turns->len; i++) {
        const RecordedTurn *recorded = record->turns->pdata[i];

        runs += recorded->arrival == BY_RUN;
        for (guint j = 0; j < recorded->entries->len; j++)
            orders += ((JournalEntry *)recorded->entries->pdata[j])->kind <= JOURNAL_ORDER;
    }
    g_autofree char *turns = times_count(runs, "turn");
    g_autofree char *given = times_count(orders, "order");

    page_paragraph(
        out,
        "The record of %s is sound: %s and %s replay to the recorded positions. The game "
        "ended in turn %d, %s%s.",
        last->name, turns, given, last->turn, winners ? "won by " : "with no winner",
        winners ? winners : "");
}

static void describe_opening(const Record *record, GString *out)
{
    const RecordedTurn *first = record->turns->pdata[0];
    g_autofree char *hash = game_commitment_hash(record->opening);

    if (first->arrival == BY_IMPORT)
        page_paragraph(out,
                       "NOT CHECKED: the game was imported in turn %d, and its position then is "
                       "taken on trust.%s",
                       first->turn, hash ? "" : " It has no hash.");
    if (hash)
        page_paragraph(out, "%s Your report of turn 0 must have the same one:\n%s",
                       first->arrival == BY_START
                           ? "The opening position is the galaxy that the seed creates. It, the "
                             "seed and the rules are what this hash stands for."
                           : "The seed and the rules are what this hash stands for.",
                       hash);
    if (strcmp(record->server, GALAXY_VERSION) != 0)
        page_paragraph(out,
                       "Version %s wrote the record, and this is %s. Reports name their version "
                       "in their second line.",
                       record->server, GALAXY_VERSION);
}

static char *change_text(const Game *opening, const JournalEntry *entry)
{
    g_autofree char *text = text_one_line(entry->text, QUOTED_LENGTH);
    const char *race = entry->race == NO_RACE ? "" : opening->races[entry->race].name;

    switch (entry->kind) {
    case JOURNAL_ANNOUNCE:
        return g_strdup_printf("announced: %s", text);
    case JOURNAL_RENAME:
        return g_strdup_printf("renamed %s to %s", race, text);
    case JOURNAL_REMOVE:
        return g_strdup_printf("removed %s", race);
    case JOURNAL_EDIT:
        return g_strdup_printf("edited: %s", text);
    case JOURNAL_END:
        return g_strdup_printf("ended the game%s%s", *text ? ", as won by " : "", text);
    default:
        return NULL;
    }
}

static void add_change(gint64 time, int turn, const char *text, GString *out)
{
    g_autofree char *when = host_time_text(time, NULL);

    g_string_append_printf(out, "  %s, turn %d: %s\n", when, turn, text);
}

static void describe_changes(const Record *record, GString *out)
{
    g_autoptr(GString) list = g_string_new(NULL);
    RecordedTurn **turns = (RecordedTurn **)record->turns->pdata;

    for (guint i = 0; i < record->turns->len; i++) {
        g_autofree char *back = g_strdup_printf("rolled back to turn %d", turns[i]->turn);

        if (turns[i]->arrival == BY_ROLLBACK)
            add_change(turns[i]->time, turns[i - 1]->turn, back, list);
        for (guint j = 0; j < turns[i]->entries->len; j++) {
            const JournalEntry *entry = turns[i]->entries->pdata[j];
            g_autofree char *text = change_text(record->opening, entry);

            if (text)
                add_change(entry->time, turns[i]->turn, text, list);
        }
    }
    if (list->len == 0)
        g_string_append(out, "The game master changed nothing.\n");
    else
        g_string_append_printf(out, "What the game master did:\n%s", list->str);
    if (strstr(list->str, WITHHELD))
        g_string_append(out,
                        "\nWhere the reports had an address or a password, the record has " WITHHELD
                        ".\n");
}

static int compare_turns(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* The turns whose reports were made more than once. */
static void describe_editions(const Record *record, GString *out)
{
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < record->turns->len; i++) {
        const RecordedTurn *recorded = record->turns->pdata[i];

        if (recorded->arrival != BY_ROLLBACK)
            g_array_append_val(made, recorded->turn);
        for (guint j = 0; j < recorded->entries->len; j++)
            if (((JournalEntry *)recorded->entries->pdata[j])->kind == JOURNAL_END)
                g_array_append_val(made, recorded->turn);
    }
    g_array_sort(made, compare_turns);
    for (guint first = 0, end = 0; first < made->len; first = end) {
        int turn = g_array_index(made, int, first);

        while (end < made->len && g_array_index(made, int, end) == turn)
            end++;
        if (end - first > 1)
            g_string_append_printf(list, "%sturn %d (%u)", list->len ? ", " : "", turn,
                                   end - first);
    }
    if (list->len)
        page_paragraph(out,
                       "Reports in several editions: %s. You get the last, unless --edition 1 "
                       "or another asks for an earlier one.",
                       list->str);
}

void audit_describe(const Record *record, const Game *last, GString *out)
{
    describe_play(record, last, out);
    describe_opening(record, out);
    describe_changes(record, out);
    g_string_append_c(out, '\n');
    describe_editions(record, out);
    g_string_append(out, "Now compare your own reports with those of: audit FILE RACE --turn N\n");
}
