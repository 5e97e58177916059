/* How the games stand: in short lines for a phone, or as JSON. */
#include "galaxy/front/admin.h"
#include "galaxy/service/deadline.h"

#include <jansson.h>
#include <stdlib.h>

static const char *phase_name(const HostedGame *hosted)
{
    static const char *const names[] = {"open", "running", "ended"};

    return hosted->phase == GAME_RUNNING && hosted->paused ? "paused" : names[hosted->phase];
}

static int count_living(GPtrArray *seats)
{
    int living = 0;

    for (guint i = 0; i < seats->len; i++)
        living += !((Seat *)seats->pdata[i])->dead;
    return living;
}

static json_t *time_json(gint64 time)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time);
    g_autofree char *text = g_date_time_format_iso8601(moment);

    return time ? json_string(text) : json_null();
}

static json_t *game_json(const HostedGame *hosted)
{
    gboolean ticking = hosted->phase == GAME_RUNNING && !hosted->paused;

    return json_pack("{ss ss ss so ss so so}", "name", hosted->name, "ruleset", hosted->ruleset,
                     "state", phase_name(hosted), "turn",
                     hosted->phase == GAME_OPEN ? json_null() : json_integer(hosted->turn),
                     "schedule", hosted->schedule, "deadline",
                     time_json(ticking ? hosted->deadline : 0), "paused_until",
                     time_json(hosted->paused_until));
}

static gboolean say_json(Call *call, json_t *json)
{
    char *text = json_dumps(json, JSON_INDENT(2));

    call_say(call, "%s", text);
    free(text);
    json_decref(json);
    return TRUE;
}

static void say_game(Call *call, const HostedGame *hosted, GPtrArray *seats)
{
    g_autofree char *deadline = deadline_text(call->host, hosted);

    if (hosted->phase == GAME_OPEN)
        call_say(call, "%s: open, %s rules", hosted->name, hosted->ruleset);
    else
        call_say(call, "%s: %s, turn %d, %s rules", hosted->name, phase_name(hosted), hosted->turn,
                 hosted->ruleset);
    if (hosted->phase == GAME_OPEN && hosted->seats < RACES_MAX)
        call_say(call, "  Races: %u of %d", seats->len, hosted->seats);
    else
        call_say(call, "  Races: %d", count_living(seats));
    if (hosted->phase != GAME_ENDED)
        call_say(call, "  Schedule: %s", hosted->schedule);
    if (hosted->phase == GAME_RUNNING)
        call_say(call, "  %s", deadline);
}

gboolean admin_games(Call *call, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GPtrArray) games = store_games(call->host->store);
    json_t *list = call_option(call, "json") ? json_array() : NULL;

    for (guint i = 0; i < games->len; i++) {
        g_autoptr(GPtrArray) seats = store_seats(call->host->store, games->pdata[i]);

        if (list) {
            json_array_append_new(list, game_json(games->pdata[i]));
            json_object_set_new(json_array_get(list, i), "race_count",
                                json_integer(count_living(seats)));
        } else {
            say_game(call, games->pdata[i], seats);
        }
    }
    if (list)
        return say_json(call, list);
    return games->len > 0 || call_say(call, "There are no games. 'create GAME' opens one.");
}

/* The headings under which status lists races, and their names in JSON. */
typedef enum {
    APPLIED,
    SEATED,
    WAITING,
    ORDERED,
    FINISHED,
    COMPUTER,
    WON,
    PLAYED,
    DEAD,
    HEADINGS
} Heading;

static const struct {
    const char *heading, *key;
} headings[HEADINGS] = {
    {"Waiting for approval", "applied"},
    {"Seats", "seated"},
    {"No order yet", "waiting"},
    {"Orders in", "ordered"},
    {"Finished", "finished"},
    {"Played by the computer", "bot"},
    {"Winners", "won"},
    {"Played to the end", "played"},
    {"Out of the game", "dead"},
};

/* `race` is NULL before the start. */
static Heading heading_of(const HostedGame *hosted, const Seat *seat, const Race *race)
{
    if (!race)
        return seat->application ? APPLIED : SEATED;
    if (race->dead)
        return DEAD;
    if (hosted->phase == GAME_ENDED)
        return race->winner ? WON : PLAYED;
    if (seat_is_bot(seat))
        return COMPUTER;
    if (seat->finished_turn == hosted->turn)
        return FINISHED;
    return seat->ordered_turn == hosted->turn ? ORDERED : WAITING;
}

static void describe_seat(const Call *call, const Seat *seat, const Race *race, GString *text)
{
    int stored = race ? store_count_orders(call->host->store, call->hosted, seat->race) : 0;

    g_string_append_printf(text, "  %s", seat->name);
    if (*seat->team)
        g_string_append_printf(text, ", team %s", seat->team);
    if (race && !race->dead && race->silence && !seat_is_bot(seat))
        g_string_append_printf(text, ", silent %d", race->silence);
    if (stored)
        g_string_append_printf(text, ", %d stored", stored);
    if (seat->muted)
        g_string_append(text, ", muted");
    if (seat_is_bot(seat))
        g_string_append_printf(text, ", %s bot\n", seat->bot);
    else
        g_string_append_printf(text, "\n    %s\n", seat->address);
}

static json_t *seat_json(const Call *call, const Seat *seat, const Race *race)
{
    return json_pack("{ss ss? ss? ss si si sb ss?}", "name", seat->name, "address", seat->address,
                     "team", *seat->team ? seat->team : NULL, "state",
                     headings[heading_of(call->hosted, seat, race)].key, "silence",
                     race ? race->silence : 0, "stored_orders",
                     race ? store_count_orders(call->host->store, call->hosted, seat->race) : 0,
                     "muted", seat->muted, "bot", seat_is_bot(seat) ? seat->bot : NULL);
}

static void say_races(Call *call, const Game *game, GPtrArray *seats, Heading heading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 0;

    for (guint i = 0; i < seats->len; i++) {
        const Race *race = game ? &game->races[i] : NULL;

        if (heading_of(call->hosted, seats->pdata[i], race) == heading) {
            describe_seat(call, seats->pdata[i], race, text);
            count++;
        }
    }
    if (count)
        g_string_append_printf(call->out, "\n%s (%d):\n%s", headings[heading].heading, count,
                               text->str);
}

gboolean admin_status(Call *call, G_GNUC_UNUSED GError **error)
{
    Store *store = call->host->store;
    g_autoptr(Game) game =
        call->hosted->phase == GAME_OPEN ? NULL : store_load_core(store, call->hosted);
    g_autoptr(GPtrArray) seats = store_seats(store, call->hosted);

    if (!call_option(call, "json"))
        say_game(call, call->hosted, seats);
    g_ptr_array_extend_and_steal(seats, store_applications(store, call->hosted));
    if (call_option(call, "json")) {
        json_t *json = game_json(call->hosted), *races = json_array();

        for (guint i = 0; i < seats->len; i++)
            json_array_append_new(races,
                                  seat_json(call, seats->pdata[i], game ? &game->races[i] : NULL));
        json_object_set_new(json, "races", races);
        return say_json(call, json);
    }
    for (Heading heading = 0; heading < HEADINGS; heading++)
        say_races(call, game, seats, heading);
    return TRUE;
}
