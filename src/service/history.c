#include "galaxy/service/history.h"

#include "edit_answer.h"
#include "galaxy/engine/master.h"
#include "galaxy/engine/orders.h"
#include "galaxy/format/gamefile.h"
#include "guards.h"
#include "internal.h"
#include "stored.h"
#include "treaty_letters.h"

static gboolean apply_edit(Game **game, GStrv lines, GError **error)
{
    if (g_strv_length(lines) != 4)
        return refuse(error, "an edit's words may not hold line breaks");
    Game *edited = game_edit(*game, lines[0], lines[1], lines[2], lines[3], error);

    if (!edited)
        return FALSE;
    game_free(*game);
    *game = edited;
    return TRUE;
}

gboolean history_apply(Game **game, JournalKind kind, int race, const char *text, GError **error)
{
    gboolean of_a_race = kind == JOURNAL_ORDER || kind == JOURNAL_STORED_ORDER ||
                         kind == JOURNAL_PLANS || kind == JOURNAL_PLAN_NEWS ||
                         kind == JOURNAL_RENAME || kind == JOURNAL_REMOVE;
    g_auto(GStrv) lines = of_a_race ? NULL : g_strsplit(text, "\n", -1);

    if (of_a_race && (race < 0 || race >= (*game)->race_count))
        return refuse(error, "an entry names no race");
    switch (kind) {
    case JOURNAL_ORDER:
    case JOURNAL_STORED_ORDER:
        return order_replay(*game, race, text) ||
               refuse(error, "an order of %s no longer works", (*game)->races[race].name);
    case JOURNAL_PLANS:
        return plans_replay(*game, race, text) ||
               refuse(error, "what the standing orders of %s wrote no longer works",
                      (*game)->races[race].name);
    case JOURNAL_ANNOUNCE:
        master_announce(*game, text);
        return TRUE;
    case JOURNAL_RENAME:
        master_rename(*game, race, text);
        return TRUE;
    case JOURNAL_REMOVE:
        master_remove(*game, race);
        return TRUE;
    case JOURNAL_EDIT:
        return apply_edit(game, lines, error);
    case JOURNAL_END:
        return master_end(*game, lines, error);
    default:
        return TRUE;
    }
}

gboolean history_change(Host *host, HostedGame *hosted, JournalKind kind, int race,
                        const char *text, GError **error)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);
    g_autofree int *marks = game ? treaty_marks(game) : NULL;

    if (!game || !history_apply(&game, kind, race, text, error))
        return FALSE;
    g_autoptr(GPtrArray) before = store_seats(host->store, hosted);

    store_change_position(host->store, hosted, game);
    store_journal(host->store, hosted, host->now, kind, race, text);
    stored_follow_names(host, hosted, before);
    treaty_letters_of_change(host, hosted, game, marks, kind == JOURNAL_ORDER ? race : NO_RACE);
    return TRUE;
}

Message *history_edit(Host *host, HostedGame *hosted, const char *kind, const char *id,
                      const char *key, const char *value, GError **error)
{
    g_autofree char *text = g_strjoin("\n", kind, id, key, value, NULL);

    if (!check_phase(hosted, IF_RUNNING, error))
        return NULL;
    if (!g_utf8_validate(text, -1, NULL))
        return fail_null(error, EX_USAGE, "an edit must be UTF-8 text");
    if (!history_change(host, hosted, JOURNAL_EDIT, NO_RACE, text, error))
        return NULL;
    g_autoptr(Game) game = store_load_core(host->store, hosted);

    return game ? edit_answer(game, kind, id, key, value) : NULL;
}
