#include "galaxy/service/review.h"

#include "absence.h"
#include "galaxy/base/worded.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/stand_ins.h"
#include "guards.h"
#include "internal.h"
#include "roll_call.h"
#include "roster.h"
#include "stored.h"

static void seat_status_clear(void *status)
{
    seat_free(((SeatStatus *)status)->seat);
    g_ptr_array_unref(((SeatStatus *)status)->stand_ins);
}

GArray *review_seats(Host *host, const HostedGame *hosted)
{
    g_autoptr(Game) game = hosted->phase == GAME_OPEN ? NULL : roll_call_load(host, hosted);
    g_autoptr(GPtrArray) seats = roster_everybody(host, hosted);
    GArray *statuses = g_array_new(FALSE, FALSE, sizeof(SeatStatus));

    g_array_set_clear_func(statuses, seat_status_clear);
    while (seats->len) {
        Seat *seat = g_ptr_array_steal_index(seats, 0);
        const Race *race = game ? &game->races[statuses->len] : NULL;
        SeatStatus status = {.seat = seat,
                             .state = roll_call_state(hosted, seat, game),
                             .stand_ins = stand_ins_of(host, seat)};

        if (race) {
            status.silence = race->silence;
            status.away = absence_turns_left(race);
            status.stored_orders = store_count_orders(host->store, hosted, seat->race);
        }
        g_array_append_val(statuses, status);
    }
    return statuses;
}

GPtrArray *review_log(Host *host, int count)
{
    return store_log_entries(host->store, count);
}

GPtrArray *review_journal(Host *host, const HostedGame *hosted, const Seat *seat, int turn)
{
    GPtrArray *entries = store_entries(host->store, hosted, 0);

    stored_show_waiting(host, hosted, entries);
    for (guint i = entries->len; i-- > 0;) {
        JournalEntry *entry = entries->pdata[i];

        /* Like the bots' orders, they are shown in the turn that they are for. */
        entry->turn -= entry->kind == JOURNAL_PLANS || entry->kind == JOURNAL_PLAN_NEWS;
        if (entry->kind == JOURNAL_PLAN_NEWS) {
            g_autofree char *all = entry->text;

            entry->text = worded_in(all, ENGLISH);
        }
        if ((seat && entry->race != seat->race) || (turn != NO_TURN && entry->turn != turn))
            g_ptr_array_remove_index(entries, i);
    }
    return entries;
}
