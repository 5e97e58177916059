/* A seat's standpoint, and what it has sent. */
#include "galaxy/service/overview.h"

#include "absence.h"
#include "galaxy/service/correspondence.h"
#include "galaxy/service/date.h"
#include "galaxy/service/viewing.h"
#include "overview_treaties.h"
#include "roll_call.h"
#include "schedule.h"
#include "stand_in.h"
#include "stored.h"
#include "succession.h"

Standpoint overview_standpoint(Host *host, const Player *player)
{
    const HostedGame *hosted = player->hosted;
    const Seat *seat = player->seat;
    gboolean started = hosted->phase != GAME_OPEN && !seat->application;
    g_autoptr(Game) game = started ? roll_call_load(host, hosted) : NULL;

    return (Standpoint){.player = player,
                        .state = roll_call_state(hosted, seat, game),
                        .leaving = game && roll_call_is_leaving(seat, game),
                        .away_until = game ? absence_last_turn(game, seat->race) : 0,
                        .unread = correspondence_count_unread(host, player),
                        .proposals = overview_proposals(player, game)};
}

/* The lower, the more urgent. */
static int rank_of(const Standpoint *standpoint)
{
    enum { OWED, UNFINISHED, DONE, PAUSED, NOT_STARTED, DEAD, ENDED };
    const HostedGame *hosted = standpoint->player->hosted;

    if (hosted->phase != GAME_RUNNING)
        return hosted->phase == GAME_OPEN ? NOT_STARTED : ENDED;
    if (standpoint->state == SEAT_DEAD)
        return DEAD;
    if (hosted->paused)
        return PAUSED;
    if (standpoint->state == SEAT_WAITING)
        return OWED;
    return standpoint->state == SEAT_ORDERED ? UNFINISHED : DONE;
}

static gint64 deadline_of(const Standpoint *standpoint)
{
    gint64 deadline = standpoint->player->hosted->deadline;

    return deadline ? deadline : G_MAXINT64;
}

static int by_urgency(const void *a, const void *b)
{
    int ranks = rank_of(a) - rank_of(b);

    return ranks ? ranks : (deadline_of(a) > deadline_of(b)) - (deadline_of(a) < deadline_of(b));
}

GArray *overview_standpoints(Host *host, const GPtrArray *players)
{
    GArray *standpoints = g_array_new(FALSE, FALSE, sizeof(Standpoint));

    FOR_EACH (const Player, player, players) {
        Standpoint standpoint = overview_standpoint(host, player);

        g_array_append_val(standpoints, standpoint);
    }
    g_array_sort(standpoints, by_urgency);
    return standpoints;
}

Message *overview_date(const HostedGame *hosted, gint64 time)
{
    g_autoptr(Schedule) schedule = schedule_parse(hosted->schedule, NULL);

    return date_message(time, schedule ? schedule->zone : NULL);
}

GArray *overview_turns(Host *host, const Player *player)
{
    GArray *positions = store_positions(host->store, player->hosted);
    int last = viewing_last_turn(host, player);

    while (positions->len && g_array_index(positions, Position, positions->len - 1).turn > last)
        g_array_set_size(positions, positions->len - 1);
    return positions;
}

/* ---- The orders of this turn ---- */

static void given_order_clear(void *data)
{
    GivenOrder *order = data;

    g_free(order->commands);
    g_free(order->failures);
}

/* In the journal, a command that failed is a comment. */
static GivenOrder given_order_of(const Player *player, const JournalEntry *entry)
{
    GString *commands = g_string_new(NULL), *failures = g_string_new(NULL);
    int stored_for = stored_turn_of(entry);
    g_autofree char *text =
        stand_in_screen(player->stand_in, stand_in_signature(entry->text), entry->text);
    g_auto(GStrv) lines = g_strsplit(stored_for ? "" : text, "\n", -1);

    for (char **line = lines; *line && **line; line++)
        if (g_str_has_prefix(*line, "# "))
            g_string_append_printf(failures, "%s\n", *line + strlen("# "));
        else if (!g_str_has_prefix(*line, "## "))
            g_string_append_printf(commands, "%s\n", *line);
    return (GivenOrder){.time = entry->time,
                        .from_store = entry->kind == JOURNAL_STORED_ORDER,
                        .stored_for = stored_for,
                        .commands = g_string_free(commands, FALSE),
                        .failures = g_string_free(failures, FALSE)};
}

GArray *overview_orders_given(Host *host, const Player *player)
{
    const HostedGame *hosted = player->hosted;
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(GivenOrder));
    g_autoptr(GPtrArray) entries =
        hosted->position ? store_entries(host->store, hosted, hosted->position) : NULL;

    g_array_set_clear_func(orders, given_order_clear);
    FOR_EACH (const JournalEntry, entry, entries) {
        if (entry->race != player->seat->race)
            continue;
        if (succession_is_entry(entry)) {
            g_array_set_size(orders, 0);
        } else if (entry->kind == JOURNAL_ORDER || entry->kind == JOURNAL_STORED_ORDER) {
            GivenOrder order = given_order_of(player, entry);

            g_array_append_val(orders, order);
        }
    }
    return orders;
}
