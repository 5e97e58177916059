#include "succession.h"

#include "absence.h"
#include "galaxy/engine/plan.h"
#include "galaxy/service/turns.h"
#include "galaxy/store/deeds.h"
#include "galaxy/store/retries.h"
#include "internal.h"
#include "moving.h"
#include "roll_call.h"
#include "stand_in.h"
#include "stored.h"
#include "succession_treaties.h"
#include "vacancies.h"

#include <math.h>

/* No command that failed is written like this. */
#define CLEAN_START "## a clean start for a new player\n"

static gboolean is_playing(const HostedGame *hosted, const Seat *seat)
{
    return hosted->phase == GAME_RUNNING && !seat->dead;
}

gboolean succession_is_entry(const JournalEntry *entry)
{
    return entry->kind == JOURNAL_ORDER && g_str_has_prefix(entry->text, CLEAN_START);
}

/* As ordinary commands, so that every replay knows them. Being an order, they end the silence too,
 * and with it a Q. */
guint succession_clear_position(Host *host, HostedGame *hosted, int index)
{
    g_autoptr(Game) game = store_load_core(host->store, hosted);
    g_autoptr(GString) order = g_string_new(CLEAN_START);

    if (!game)
        return 0;
    const Race *race = &game->races[index];
    GError *error = NULL;

    for (guint i = 0; i < race->conferences->len; i++)
        g_string_append_printf(order, "- %s\n", g_array_index(race->conferences, Name, i));
    FOR_EACH_IN (const int, turn, race->countermands)
        if (*turn > game->turn)
            g_string_append_printf(order, "C %d\n", *turn);
    if (race->map.side > 0 && race->map.side < game->size)
        g_string_append_printf(order, "M %.0f %.0f %.0f\n", fabs(race->map.x), fabs(race->map.y),
                               ceil(game->size));
    if (race->refuses_gifts)
        g_string_append(order, "O GIFTS YES\n");
    if (race->own_protocols)
        g_string_append(order, "O PROTOCOLS ALL\n");
    if (race->shows_memory)
        g_string_append(order, "O MEMORY NO\n");
    FOR_EACH (const Plan, plan, race->plans)
        plan_append_cancellation(plan, order);
    succession_append_withdrawals(game, index, order);
    if (!history_change(host, hosted, JOURNAL_ORDER, index, order->str, &error) && error)
        store_fail(host->store, error);
    return race->plans->len;
}

Message *succession_clear(Host *host, HostedGame *hosted, Seat *seat, Successor successor)
{
    g_autoptr(Seat) fresh = seat_new("");

    club_player_changes(host, hosted, seat);
    if (seat_is_bot(seat) && successor == TO_COMPUTER)
        return NULL;
    post_withdraw(host, seat);
    moving_forget(host, seat);
    deeds_forget_seat(host->store, seat);
    store_forget_retries(host->store, seat);
    seat->packing = fresh->packing;
    seat->news = fresh->news;
    seat->html = fresh->html;
    seat->json = fresh->json;
    seat->muted = seat->quit = FALSE;
    seat->finished_turn = -1;
    /* The computer gives no second order in a turn that has had one. */
    if (successor == TO_PERSON)
        seat->ordered_turn = -1;
    if (hosted->phase == GAME_OPEN)
        return NULL;
    store_discard_orders(host->store, hosted, seat->race, 0, G_MAXINT);
    guint plans =
        is_playing(hosted, seat) ? succession_clear_position(host, hosted, seat->race) : 0;

    return plans ? message_plural("Its %u standing order is cancelled.\n",
                                  "Its %u standing orders are cancelled.\n", plans, plans)
                 : NULL;
}

static Message *describe_silence(const Game *game, const Seat *seat)
{
    const Race *race = &game->races[seat->race];
    int silence = race->silence, away = absence_turns_left(race);
    int last = game->turn + MAX(1, game->rules->silence_limit - silence);

    if (roll_call_is_leaving(seat, game))
        return message_of("The race has sent Q, and leaves the game in turn %d. Any order takes\n"
                          "that back.\n",
                          last);
    /* The last turn that the computer plays is the first of the silence. */
    if (away && !race->leaving)
        return message_of(
            "Without an order, it falls silent then, and leaves the game in turn %d.\n",
            game->turn + away + game->rules->silence_limit - 1);
    if (!silence)
        return message_of("The race has not been silent.\n");
    return message_plural("The race has been silent for %d turn. Without an order, it leaves the\n"
                          "game in turn %d.\n",
                          "The race has been silent for %d turns. Without an order, it leaves the\n"
                          "game in turn %d.\n",
                          silence, silence, last);
}

static Message *describe_stored(Host *host, const HostedGame *hosted, const Seat *seat, int lost)
{
    Message *text = stored_summary(host, hosted, seat->race);

    if (!text)
        text = message_of("No orders are stored for later turns.\n");
    if (lost)
        say_plural(text,
                   "%d stored command has been taken out: O ADDR, O PASS, O TEMPPASS, Q and\n"
                   "#finish do not outlast a new address or password.\n",
                   "%d stored commands have been taken out: O ADDR, O PASS, O TEMPPASS, Q\n"
                   "and #finish do not outlast a new address or password.\n",
                   lost, lost);
    return text;
}

Message *succession_lock_out(Host *host, const HostedGame *hosted, const Seat *seat)
{
    int lost = stored_disarm(host, hosted, seat->race, G_MAXINT);

    if (!lost && !store_count_orders(host->store, hosted, seat->race))
        return NULL;
    return message_plain("\n%p", describe_stored(host, hosted, seat, lost));
}

Message *succession_guard(Host *host, const HostedGame *hosted, Seat *seat)
{
    /* Also if it is out of the game, from which a rollback may bring it back. */
    int lost = stored_disarm(host, hosted, seat->race, G_MAXINT);
    g_autoptr(Game) game = is_playing(hosted, seat) ? store_load_core(host->store, hosted) : NULL;

    if (!game)
        return NULL;
    Message *text = message_plain("\n%p\n%p%p", describe_stored(host, hosted, seat, lost),
                                  absence_describe(game, seat->race), describe_silence(game, seat));

    guint plans = game->races[seat->race].plans->len;

    if (plans > 0)
        say_plural(text, "Its %u standing order goes on. Z @ in a #check lists it.\n",
                   "Its %u standing orders go on. Z @ in a #check lists them.\n", plans, plans);
    if (seat->finished_turn == hosted->turn)
        say(text, "Its #finish is lifted; send that again when you are ready.\n");
    /* Once the seat has forgotten a Q, a stand-in's order would take it back. */
    if (seat->quit)
        stand_ins_end(host, hosted, seat);
    /* Whoever plays it now is waited for, and may want to stay. */
    seat->finished_turn = -1;
    seat->quit = FALSE;
    deeds_forget_marks(host->store, seat);
    return say_plain(text, "%p\n%p", turns_deadline(host, hosted),
                     succession_describe_treaties(game, seat->race));
}
