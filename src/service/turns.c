/* A game's turns and end. What is slow in them is done aside: see aside.h. */
#include "galaxy/service/turns.h"

#include "attendance.h"
#include "bots.h"
#include "galaxy/engine/turn.h"
#include "galaxy/service/duties.h"
#include "galaxy/store/staging.h"
#include "guards.h"
#include "internal.h"
#include "mailing.h"
#include "memories.h"
#include "outcome.h"
#include "plans.h"
#include "stand_in.h"
#include "treaty_letters.h"

#include <string.h>

static Message *log_end(Host *host, const Game *game)
{
    g_autoptr(Message) winners = message_new();

    FOR_EACH_RACE (const Race, race, game)
        if (race->winner)
            say_plain(winners, "%s", race->name);
    Message *news = message_is_empty(winners)
                        ? message_of("%s ended in turn %d; won by nobody", game->name, game->turn)
                        : message_of("%s ended in turn %d; won by %p", game->name, game->turn,
                                     message_list(g_steal_pointer(&winners), LIST_COMMAS));
    g_autofree char *line = message_text(news, ENGLISH);

    host_log(host, "%s", line);
    return news;
}

/* A turn as far as the rules alone take it. */
typedef struct {
    GArray *attendance;    /* Mark */
    GPtrArray *bot_orders; /* JournalEntry */
    GArray *bot_words;     /* BotWords */
    int *marks;            /* from treaty_marks, before those orders */
    Pieces *left;          /* the last position after them; NULL if there are none */
    GPtrArray *plans;      /* JournalEntry: of the standing orders, which ran after that */
    Game *game;
} Played;

static void played_free(void *data)
{
    Played *played = data;

    g_array_unref(played->attendance);
    g_ptr_array_unref(played->bot_orders);
    g_array_unref(played->bot_words);
    g_free(played->marks);
    g_clear_pointer(&played->left, g_array_unref);
    g_ptr_array_unref(played->plans);
    game_free(played->game);
    g_free(played);
}

/* Takes the game over. */
static Played *play(Host *host, const HostedGame *hosted, Game *game, const GPtrArray *seats)
{
    Played played = {.game = game,
                     .attendance = attendance_take(hosted, seats, game),
                     .bot_words = bot_words_new(),
                     .marks = treaty_marks(game)};

    host_lap(host, "loading");
    played.bot_orders = bots_play(host, game, seats, played.bot_words);
    if (played.bot_orders->len) {
        played.left = pieces_of(game);
        host_lap(host, "bots");
    }
    g_autoptr(PlanRun) run = standing_run(game, &host->config->limits.order, NULL);

    host_lap(host, "standing orders");
    turn_run(game, &(TurnOptions){.news = run->news,
                                  .after_phase = host->observer.lap,
                                  .data = host->observer.data});
    played.plans = plans_entries(run, seats);
    return g_memdup2(&played, sizeof played);
}

/* Begins the aside's work with the present position and every race's memory. NULL if the store has
 * failed. */
static Game *begin_with_position(Aside *aside, const HostedGame *hosted)
{
    Store *store = aside->host->store;
    /* What this transaction has changed can be read only while it lasts. */
    g_autoptr(Game) game = store_has_changed(store, hosted->id)
                               ? memories_load_game(aside->host, hosted, EVERY_RACE)
                               : NULL;

    if (aside_begin(aside) && !game) {
        aside_enter(aside, READING);
        game = store_load(store, hosted, hosted->position, AS_LEFT);
        if (game)
            memories_read(store, hosted, game, EVERY_RACE);
        aside_leave(aside);
    }
    return store_failed(store) ? NULL : g_steal_pointer(&game);
}

/* It names all that the bots and the attendance take from a seat. */
static char *version_before(Host *host, const HostedGame *hosted, const GPtrArray *seats)
{
    g_autofree char *position = store_position_version(host->store, hosted);
    GString *version = g_string_new(position);

    FOR_EACH (const Seat, seat, seats)
        g_string_append_printf(version, "\n%s %d %d %d %d", seat->bot, seat->ordered_turn,
                               seat->finished_turn, seat->quit, seat->muted);
    return g_string_free(version, FALSE);
}

/* Returns the Aside whose result is the Played, or NULL if the store has failed. */
static Aside *prepare_turn(Host *host, const HostedGame *hosted, const GPtrArray *seats)
{
    g_autofree char *version = version_before(host, hosted, seats);
    g_autoptr(Aside) aside = aside_find(host, hosted, "turn", version);

    if (aside->result)
        return g_steal_pointer(&aside);
    Game *game = begin_with_position(aside, hosted);

    return game && aside_end(aside, play(host, hosted, game, seats), played_free)
               ? g_steal_pointer(&aside)
               : NULL;
}

/* The journal replays to the position, so its entries tell one from another. */
static char *version_after(const char *version, const GPtrArray *entries)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

    FOR_EACH (const JournalEntry, entry, entries) {
        g_checksum_update(sum, (const guchar *)&entry->race, sizeof entry->race);
        g_checksum_update(sum, (const guchar *)entry->text, (gssize)strlen(entry->text) + 1);
    }
    return g_strconcat(version, " ", g_checksum_get_string(sum), NULL);
}

/* Stored orders read and write as letters do, so they run under the lock, in each pass. */
static void finish_turn(Host *host, HostedGame *hosted, GPtrArray *seats, const Aside *turn)
{
    const Played *played = turn->result;
    g_autoptr(GPtrArray) stored = store_orders(host->store, hosted, hosted->turn, hosted->turn);
    g_autoptr(Game) copy = stored->len ? game_copy(played->game) : NULL;
    const Game *game = copy ? copy : played->game;
    g_autoptr(GArray) owed = answers_new();
    g_autoptr(GPtrArray) ran = copy ? ordering_run_stored(host, hosted, copy, seats, owed) : NULL;
    g_autofree char *version = version_after(turn->version, ran);
    /* These seats were read before the turn, so a race that has just died gets its report too. */
    g_autoptr(Aside) outcome = outcome_prepare(
        host, hosted, game, seats, &(Opening){played->game, ran, owed, played->plans}, version);

    if (!outcome)
        return;
    if (played->left)
        store_leave_position(host->store, hosted, played->left);
    outcome_keep(host, hosted, game, outcome);
    FOR_EACH (const JournalEntry, entry, played->plans)
        store_journal(host->store, hosted, host->now, entry->kind, entry->race, entry->text);
    host_note(host, hosted, NO_RACE, "turn %d has been run", game->turn);
    FOR_EACH (const JournalEntry, entry, ran)
        store_journal(host->store, hosted, host->now, entry->kind, entry->race, entry->text);
    treaty_letters_of_turn(host, hosted, game, played->marks, played->bot_words);
    if (game->ended)
        post_tell_gm(host, message_of("%s is over", game->name),
                     message_of("%p.\nEvery race gets a last report.\n", log_end(host, game)));
}

void turns_play(Host *host, HostedGame *hosted, int margin)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(Aside) turn = prepare_turn(host, hosted, seats);

    if (!turn)
        return;
    const Played *played = turn->result;

    attendance_set(host->store, hosted->position, played->attendance);
    bots_record(host, hosted, seats, played->bot_orders);
    hosted->turn = played->game->turn;
    stand_ins_expire(host, hosted);
    deadline_set(host, hosted, margin);
    finish_turn(host, hosted, seats, turn);
}

gboolean turns_check_next(const HostedGame *hosted, int turn, GError **error)
{
    if (!check_phase(hosted, IF_RUNNING, error))
        return FALSE;
    if (turn <= hosted->turn)
        return refuse(error, "turn %d of %s has been run already; the next is turn %d", turn,
                      hosted->name, hosted->turn + 1);
    return turn == hosted->turn + 1 ||
           refuse(error, "the next turn of %s is %d, not %d", hosted->name, hosted->turn + 1, turn);
}

gboolean turns_run(Host *host, HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_RUNNING, error) || !duties_check_clock(host, error))
        return FALSE;
    turns_play(host, hosted, MARGIN_OFF_SCHEDULE);
    return TRUE;
}

Message *turns_end(Host *host, HostedGame *hosted, GStrv winners, GError **error)
{
    g_autofree char *lines = g_strjoinv("\n", winners);

    if (!check_phase(hosted, IF_RUNNING, error) ||
        !history_change(host, hosted, JOURNAL_END, NO_RACE, lines, error))
        return NULL;
    g_autoptr(Game) game = memories_load_game(host, hosted, EVERY_RACE);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (!game)
        return NULL;
    mailing_reports(host, hosted, game, seats);
    return log_end(host, game);
}
