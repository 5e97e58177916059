/* What an audit that has passed tells its reader. */
#include "audit_verdict.h"

#include "galaxy/base/text.h"
#include "galaxy/format/times.h"
#include "galaxy/front/program.h"
#include "galaxy/service/audit.h"
#include "galaxy/service/date.h"

#include <string.h>

enum { QUOTED_LENGTH = 300 };

static void paragraph(Message *text, GString *out)
{
    times_paragraph(text, ENGLISH, out);
}

static void describe_play(const Record *record, const Game *last, GString *out)
{
    g_autoptr(Bulletin) bulletin = bulletin_new(last);
    Message *winners = words_winners(bulletin);
    int runs = 0, orders = 0;

    FOR_EACH (const RecordedTurn, recorded, record->turns) {
        runs += recorded->arrival == BY_RUN;
        FOR_EACH (const JournalEntry, entry, recorded->entries)
            orders += entry->kind <= JOURNAL_ORDER;
    }
    Message *ending = winners
                          ? message_of("The game ended in turn %d, won by %p.", last->turn, winners)
                          : message_of("The game ended in turn %d, with no winner.", last->turn);

    paragraph(
        message_of("The record of %s is sound: %p and %p replay to the recorded positions. %p",
                   last->name, words_count(runs, "%p turn", "%p turns"),
                   words_count(orders, "%p order", "%p orders"), ending),
        out);
}

static void describe_opening(const Record *record, GString *out)
{
    const RecordedTurn *first = record->turns->pdata[0];
    g_autofree char *hash = game_commitment_hash(record->opening);

    if (first->arrival == BY_IMPORT) {
        Message *text =
            message_of("NOT CHECKED: the game was imported in turn %d, and its position "
                       "then is taken on trust.",
                       first->turn);

        paragraph(hash ? text : message_of("%p It has no hash.", text), out);
    }
    if (hash) {
        Message *text =
            first->arrival == BY_START
                ? message_of("The opening position is the galaxy that the seed creates. "
                             "It, the seed and the rules are what this hash stands for.")
                : message_of("The seed and the rules are what this hash stands for.");

        paragraph(message_of("%p Your report of turn 0 must have the same one:\n%s", text, hash),
                  out);
    }
    if (strcmp(record->server, GALAXY_VERSION) != 0)
        paragraph(message_of("Version %s wrote the record, and this is %s. Reports name their "
                             "version in their second line.",
                             record->server, GALAXY_VERSION),
                  out);
}

/* NULL if the entry is not the game master's. `text` is its text, made fit to quote. */
static Message *change_of(const Game *opening, const JournalEntry *entry, const char *text)
{
    const char *race = entry->race == NO_RACE ? "" : opening->races[entry->race].name;

    switch (entry->kind) {
    case JOURNAL_ANNOUNCE:
        return message_of("announced: %s", text);
    case JOURNAL_RENAME:
        return message_of("renamed %s to %s", race, text);
    case JOURNAL_REMOVE:
        return message_of("removed %s", race);
    case JOURNAL_EDIT:
        return message_of("edited: %s", text);
    case JOURNAL_END:
        return *text ? message_of("ended the game, as won by %s", text)
                     : message_of("ended the game");
    case JOURNAL_RESTORE:
        return message_of("made the backup from which the game was later restored");
    default:
        return NULL;
    }
}

static void add_change(gint64 time, int turn, Message *change, Message *list)
{
    say(list, "  %p, turn %d: %p\n", date_message(time, NULL), turn, change);
}

static void describe_changes(const Record *record, GString *out)
{
    g_autoptr(Message) verdict = message_new();
    g_autoptr(Message) list = message_new();
    RecordedTurn **turns = (RecordedTurn **)record->turns->pdata;
    gboolean withheld = FALSE;

    for (guint i = 0; i < record->turns->len; i++) {
        if (turns[i]->arrival == BY_ROLLBACK)
            add_change(turns[i]->time, turns[i - 1]->turn,
                       message_of("rolled back to turn %d", turns[i]->turn), list);
        FOR_EACH (const JournalEntry, entry, turns[i]->entries) {
            g_autofree char *text = text_one_line(entry->text, QUOTED_LENGTH);
            Message *change = change_of(record->opening, entry, text);

            if (change)
                add_change(entry->time, turns[i]->turn, change, list);
            withheld |= change && strstr(text, WITHHELD);
        }
    }
    if (message_is_empty(list))
        say(verdict, "The game master changed nothing.\n");
    else
        say(verdict, "What the game master did:\n%p", g_steal_pointer(&list));
    if (withheld)
        say(verdict, "\nWhere the reports had an address or a password, the record has %s.\n",
            WITHHELD);
    message_append(say_plain(verdict, "\n"), ENGLISH, out);
}

static Message *restore_words(const Restore *restore)
{
    Message *state = restore->turn < 0 ? message_of("before its start")
                                       : message_of("in turn %d", restore->turn);

    return message_of("The game was restored, or moved, from a backup made %p. Reports and "
                      "replies dated between %p and %p may be of play that was lost with the "
                      "server, and then differ from the replay.",
                      state, date_message(restore->from, NULL), date_message(restore->until, NULL));
}

/* Nothing can prove a restore, so this says what it excuses, and no more. */
static void describe_restores(const Record *record, GString *out)
{
    g_autoptr(GArray) restores = audit_restores(record);

    FOR_EACH_IN (const Restore, restore, restores)
        paragraph(message_of("NOT CHECKED: %p", restore_words(restore)), out);
    if (restores->len)
        paragraph(message_of("That is the game master's word, and like a rollback it lets a turn "
                             "be played twice. If reports were lost, you should have been told at "
                             "the time. Every report dated outside those times must still match."),
                  out);
}

void audit_warn_of_restores(const Record *record, int turn)
{
    g_autoptr(GArray) restores = audit_restores(record);

    FOR_EACH_IN (const Restore, restore, restores) {
        g_autoptr(Message) words = restore_words(restore);
        g_autofree char *line = message_text(words, ENGLISH);

        if (turn < 0 || turn > restore->turn)
            program_warn(line);
    }
}

/* The turns whose reports were made more than once. */
static void describe_editions(const Record *record, GString *out)
{
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(Message) list = message_new();

    FOR_EACH (const RecordedTurn, recorded, record->turns) {
        if (recorded->arrival != BY_ROLLBACK)
            g_array_append_val(made, recorded->turn);
        FOR_EACH (const JournalEntry, entry, recorded->entries)
            if (entry->kind == JOURNAL_END)
                g_array_append_val(made, recorded->turn);
    }
    g_array_sort(made, compare_ints);
    for (guint first = 0, end = 0; first < made->len; first = end) {
        int turn = g_array_index(made, int, first);

        while (end < made->len && g_array_index(made, int, end) == turn)
            end++;
        if (end - first > 1)
            say(list, "turn %d (%u)", turn, end - first);
    }
    if (!message_is_empty(list))
        paragraph(
            message_of("Reports in several editions: %p. You get the last, unless --edition 1 "
                       "or another asks for an earlier one.",
                       message_list(g_steal_pointer(&list), LIST_COMMAS)),
            out);
}

void audit_describe(const Record *record, const Game *last, GString *out)
{
    g_autoptr(Message) advice =
        message_of("Now compare your own reports with those of: audit FILE RACE --turn N\n");

    describe_play(record, last, out);
    describe_opening(record, out);
    describe_changes(record, out);
    describe_restores(record, out);
    describe_editions(record, out);
    message_append(advice, ENGLISH, out);
}
