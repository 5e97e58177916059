/* How the games stand: in short lines for a phone, or as JSON. */
#include "galaxy/service/delay.h"
#include "galaxy/service/games.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/review.h"
#include "galaxy/service/turns.h"
#include "handlers.h"
#include "json.h"

static const char *phase_name(const HostedGame *hosted)
{
    static const char *const names[] = {"open", "running", "ended"};

    return hosted->phase == GAME_RUNNING && hosted->paused ? "paused" : names[hosted->phase];
}

static int count_living(const Call *call, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = lookup_seats(call->host, hosted);
    int living = 0;

    FOR_EACH (const Seat, seat, seats)
        living += !seat->dead;
    return living;
}

/* NULL unless its turn is delayed, and it is known why. */
static char *cause_of_delay(const Call *call, const HostedGame *hosted)
{
    if (!turns_is_delayed(call->host, hosted))
        return NULL;
    g_auto(Delay) delay = delay_find(call->host, hosted);

    return delay.cause ? message_text(delay.cause, ENGLISH) : NULL;
}

static json_t *game_json(const Call *call, const HostedGame *hosted)
{
    g_autofree char *description = games_description(call->host, hosted->name);
    g_autofree char *cause = cause_of_delay(call, hosted);
    gboolean ticking = hosted->phase == GAME_RUNNING && !hosted->paused;

    return json_pack("{ss ss ss so ss so so ss? sb ss?}", "name", hosted->name, "ruleset",
                     hosted->ruleset, "state", phase_name(hosted), "turn",
                     hosted->phase == GAME_OPEN ? json_null() : json_integer(hosted->turn),
                     "schedule", hosted->schedule, "deadline",
                     time_json(ticking ? hosted->deadline : 0), "paused_until",
                     time_json(hosted->paused_until), "description", description, "delayed",
                     turns_is_delayed(call->host, hosted), "delay_cause", cause);
}

static void say_game(Call *call, const HostedGame *hosted)
{
    g_autoptr(Message) deadline = turns_deadline(call->host, hosted);
    g_autofree char *cause = cause_of_delay(call, hosted);
    int living = count_living(call, hosted);

    if (hosted->phase == GAME_OPEN)
        call_say(call, "%s: open, %s rules", hosted->name, hosted->ruleset);
    else
        call_say(call, "%s: %s, turn %d, %s rules", hosted->name, phase_name(hosted), hosted->turn,
                 hosted->ruleset);
    call_show(call, games_blurb(call->host, hosted->name));
    if (hosted->phase == GAME_OPEN && hosted->seats < RACES_MAX)
        call_say(call, "  Races: %d of %d", living, hosted->seats);
    else
        call_say(call, "  Races: %d", living);
    if (hosted->phase != GAME_ENDED)
        call_say(call, "  Schedule: %s", hosted->schedule);
    if (hosted->phase == GAME_RUNNING)
        call_say(call, "  %p", g_steal_pointer(&deadline));
    if (cause)
        call_say(call, "  Cause: %s", cause);
}

gboolean admin_games(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GPtrArray) games = lookup_games(call->host);

    if (!call_option(call, "json")) {
        FOR_EACH (const HostedGame, hosted, games)
            say_game(call, hosted);
        return games->len > 0 || call_say(call, "There are no games. 'create GAME' opens one.");
    }
    json_t *list = json_array();

    FOR_EACH (const HostedGame, hosted, games) {
        json_t *game = game_json(call, hosted);

        json_object_set_new(game, "race_count", json_integer(count_living(call, hosted)));
        json_array_append_new(list, game);
    }
    return say_json(call, list);
}

static const struct {
    const char *heading, *key;
} states[SEAT_STATES] = {
    [SEAT_APPLIED] = {"Waiting for approval", "applied"},
    [SEAT_TAKEN] = {"Seats", "seated"},
    [SEAT_WAITING] = {"No order yet", "waiting"},
    [SEAT_ORDERED] = {"Orders in", "ordered"},
    [SEAT_FINISHED] = {"Finished", "finished"},
    [SEAT_EXCUSED] = {"Leaving, or with nothing left", "excused"},
    [SEAT_AWAY] = {"Away, and played by the computer", "away"},
    [SEAT_COMPUTER] = {"Played by the computer", "bot"},
    [SEAT_WON] = {"Winners", "won"},
    [SEAT_PLAYED] = {"Played to the end", "played"},
    [SEAT_DEAD] = {"Out of the game", "dead"},
};

static void describe_seat(const SeatStatus *status, GString *text)
{
    const Seat *seat = status->seat;

    g_string_append_printf(text, "  %s", seat->name);
    if (*seat->team)
        g_string_append_printf(text, ", team %s", seat->team);
    if (status->away && (status->state == SEAT_AWAY || status->state == SEAT_FINISHED))
        g_string_append_printf(text, ", away %d more turn%s", status->away,
                               status->away == 1 ? "" : "s");
    else if (status->silence && status->state != SEAT_DEAD && !seat_is_bot(seat))
        g_string_append_printf(text, ", silent %d", status->silence);
    if (status->stored_orders)
        g_string_append_printf(text, ", %d stored", status->stored_orders);
    if (seat->muted)
        g_string_append(text, ", muted");
    if (seat_is_bot(seat))
        g_string_append_printf(text, ", %s bot\n", seat->bot);
    else
        g_string_append_printf(text, "\n    %s\n", seat->address);
    FOR_EACH (const StandIn, stand_in, status->stand_ins) {
        g_string_append_printf(text, "    stand-in %lld, up to turn %d", (long long)stand_in->id,
                               stand_in->last_turn);
        if (stand_in->address)
            g_string_append_printf(text, ": %s%s", stand_in->address,
                                   stand_in->confirmed ? "" : ", not confirmed");
        g_string_append_c(text, '\n');
    }
}

static void say_seats(Call *call, const GArray *seats, SeatState state)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;

    FOR_EACH_IN (const SeatStatus, status, seats)
        if (status->state == state) {
            describe_seat(status, text);
            count++;
        }
    if (count)
        g_string_append_printf(call->out, "\n%s (%d):\n%s", states[state].heading, count,
                               text->str);
}

/* NULL if it has none. */
static json_t *stand_ins_json(const SeatStatus *status)
{
    json_t *list = status->stand_ins->len ? json_array() : NULL;

    FOR_EACH (const StandIn, stand_in, status->stand_ins)
        json_array_append_new(list, json_pack("{sI si ss? sb}", "number", (json_int_t)stand_in->id,
                                              "last_turn", stand_in->last_turn, "address",
                                              stand_in->address, "confirmed", stand_in->confirmed));
    return list;
}

static json_t *seat_json(const SeatStatus *status)
{
    const Seat *seat = status->seat;

    return json_pack("{ss ss? ss? ss si si sb ss? so*}", "name", seat->name, "address",
                     seat->address, "team", *seat->team ? seat->team : NULL, "state",
                     states[status->state].key, "silence", status->silence, "stored_orders",
                     status->stored_orders, "muted", seat->muted, "bot",
                     seat_is_bot(seat) ? seat->bot : NULL, "stand_ins", stand_ins_json(status));
}

gboolean admin_status(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) seats = review_seats(call->host, call->hosted);

    if (!call_option(call, "json")) {
        say_game(call, call->hosted);
        for (SeatState state = 0; state < SEAT_STATES; state++)
            say_seats(call, seats, state);
        return TRUE;
    }
    json_t *game = game_json(call, call->hosted), *races = json_array();

    FOR_EACH_IN (const SeatStatus, status, seats)
        json_array_append_new(races, seat_json(status));
    json_object_set_new(game, "races", races);
    return say_json(call, game);
}
