/* What an audit that has passed tells its reader. */
#include "../host.h"
#include "audit.h"
#include "galaxy/text.h"
#include "galaxy/times.h"

#include <string.h>

enum { QUOTED_LENGTH = 300 };

static void describe_play(const Transcript *transcript, const Game *last, GString *out)
{
    g_autoptr(Bulletin) bulletin = bulletin_new(last);
    g_autofree char *winners = times_winners(bulletin);
    int runs = 0, orders = 0;

    for (guint i = 0; i < transcript->stays->len; i++) {
        const Stay *stay = transcript->stays->pdata[i];

        runs += stay->arrival == BY_RUN;
        for (guint j = 0; j < stay->entries->len; j++)
            orders += ((Entry *)stay->entries->pdata[j])->kind <= ENTRY_ORDER;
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

static void describe_opening(const Transcript *transcript, GString *out)
{
    const Stay *first = transcript->stays->pdata[0];
    g_autofree char *hash = game_commitment_hash(transcript->opening);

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
    if (strcmp(transcript->server, GALAXY_VERSION) != 0)
        page_paragraph(out,
                       "Version %s wrote the record, and this is %s. Reports name their version "
                       "in their second line.",
                       transcript->server, GALAXY_VERSION);
}

static char *change_text(const Game *opening, const Entry *entry)
{
    g_autofree char *text = text_one_line(entry->text, QUOTED_LENGTH);
    const char *race = entry->race == NO_RACE ? "" : opening->races[entry->race].name;

    switch (entry->kind) {
    case ENTRY_ANNOUNCE:
        return g_strdup_printf("announced: %s", text);
    case ENTRY_RENAME:
        return g_strdup_printf("renamed %s to %s", race, text);
    case ENTRY_REMOVE:
        return g_strdup_printf("removed %s", race);
    case ENTRY_EDIT:
        return g_strdup_printf("edited: %s", text);
    case ENTRY_END:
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

static void describe_changes(const Transcript *transcript, GString *out)
{
    g_autoptr(GString) list = g_string_new(NULL);
    Stay **stays = (Stay **)transcript->stays->pdata;

    for (guint i = 0; i < transcript->stays->len; i++) {
        g_autofree char *back = g_strdup_printf("rolled back to turn %d", stays[i]->turn);

        if (stays[i]->arrival == BY_ROLLBACK)
            add_change(stays[i]->time, stays[i - 1]->turn, back, list);
        for (guint j = 0; j < stays[i]->entries->len; j++) {
            const Entry *entry = stays[i]->entries->pdata[j];
            g_autofree char *text = change_text(transcript->opening, entry);

            if (text)
                add_change(entry->time, stays[i]->turn, text, list);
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
static void describe_editions(const Transcript *transcript, GString *out)
{
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < transcript->stays->len; i++) {
        const Stay *stay = transcript->stays->pdata[i];

        if (stay->arrival != BY_ROLLBACK)
            g_array_append_val(made, stay->turn);
        for (guint j = 0; j < stay->entries->len; j++)
            if (((Entry *)stay->entries->pdata[j])->kind == ENTRY_END)
                g_array_append_val(made, stay->turn);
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

void audit_describe(const Transcript *transcript, const Game *last, GString *out)
{
    describe_play(transcript, last, out);
    describe_opening(transcript, out);
    describe_changes(transcript, out);
    g_string_append_c(out, '\n');
    describe_editions(transcript, out);
    g_string_append(out, "Now compare your own reports with those of: audit FILE RACE --turn N\n");
}
