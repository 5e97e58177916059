#include "galaxy/service/play.h"

#include "galaxy/engine/creation.h"
#include "galaxy/engine/turn.h"
#include "galaxy/format/commitment.h"
#include "galaxy/service/bots.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/desk.h"
#include "galaxy/service/reports.h"
#include "galaxy/service/secret.h"

#include <string.h>

gboolean play_check_running(const HostedGame *hosted, GError **error)
{
    return hosted->phase == GAME_RUNNING ||
           fail(error, EX_DATAERR, "%s %s", hosted->name,
                hosted->phase == GAME_OPEN ? "has not started" : "is over");
}

static gboolean check_rivals(const HostedGame *hosted, GPtrArray *seats, GError **error)
{
    if (seats->len < 2)
        return fail(error, EX_DATAERR, "%s needs at least two races, and has %u", hosted->name,
                    seats->len);
    const char *team = ((Seat *)seats->pdata[0])->team;

    for (guint i = 0; i < seats->len; i++)
        if (!*team || strcmp(((Seat *)seats->pdata[i])->team, team) != 0)
            return TRUE;
    return fail(error, EX_DATAERR, "%s needs at least two teams", hosted->name);
}

static void turn_away_applicants(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) applications = store_applications(host->store, hosted);

    for (guint i = 0; i < applications->len; i++) {
        host_tell(host, hosted, applications->pdata[i], "your application",
                  "The game has started without you. Send #games to see which others are open.\n");
        store_delete_seat(host->store, applications->pdata[i]);
    }
}

gboolean play_start(Host *host, HostedGame *hosted, GError **error)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(Rules) rules = store_rules(host->store, hosted);
    g_autofree Founder *founders = g_new0(Founder, seats->len);

    if (!rules)
        return fail(error, EX_DATAERR, "the rules of %s cannot be read", hosted->name);
    if (!check_rivals(hosted, seats, error))
        return FALSE;
    for (guint race = 0; race < seats->len; race++) {
        name_copy(founders[race].name, ((Seat *)seats->pdata[race])->name);
        name_copy(founders[race].team, ((Seat *)seats->pdata[race])->team);
    }
    g_autoptr(Game) game =
        galaxy_create(hosted->name, rules, hosted->seed, hosted->size, founders, seats->len, error);

    if (!game)
        return FALSE;
    g_autofree char *salt = secret_seed();

    commitment_make(game, hosted->rules, salt);
    for (guint race = 0; race < seats->len; race++) {
        ((Seat *)seats->pdata[race])->race = race;
        store_save_seat(host->store, seats->pdata[race]);
    }
    turn_away_applicants(host, hosted);
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    store_add_position(host->store, hosted, game, host->now);
    host_note(host, hosted, NO_RACE, "the game has started");
    reports_send(host, hosted, game, seats, host->now);
    return TRUE;
}

typedef struct {
    int race;
    OrderResult *result;
} Ran;

static void clear_ran(void *ran)
{
    order_result_free(((Ran *)ran)->result);
}

/* Of a race's stored orders for one turn, so many get their Z or F answered. */
enum { STATES_A_TURN = 3 };

static void run_orders_of(Host *host, const HostedGame *hosted, Game *game, Seat *seat,
                          GPtrArray *orders, GArray *ran)
{
    Errand errand = {.kind = JOURNAL_STORED_ORDER, .fellows = -1};
    int states = 0;

    for (guint i = 0; i < orders->len; i++)
        errand.fellows += ((StoredOrder *)orders->pdata[i])->race == seat->race;
    for (guint i = 0; i < orders->len; i++) {
        errand.order = orders->pdata[i];
        if (errand.order->race != seat->race)
            continue;
        errand.brief = states >= STATES_A_TURN;
        Ran one = {seat->race, desk_run(host, hosted, game, seat, &errand)};

        if (one.result)
            g_array_append_val(ran, one);
        if (!one.result || one.result->quit)
            return;
        states += order_asks_for_state(one.result);
    }
}

/* Returns what was Ran, to be journalled once the new position exists. */
static GArray *run_stored_orders(Host *host, const HostedGame *hosted, Game *game, GPtrArray *seats)
{
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, game->turn, game->turn);
    g_autofree int *races = turn_order_of_races(game);
    GArray *ran = g_array_new(FALSE, FALSE, sizeof(Ran));

    g_array_set_clear_func(ran, clear_ran);
    for (int i = 0; i < game->race_count && !game->ended; i++)
        if (!game->races[races[i]].dead)
            run_orders_of(host, hosted, game, seats->pdata[races[i]], orders, ran);
    return ran;
}

static void tell_gm_of_end(Host *host, const Game *game)
{
    g_autofree char *news = play_log_end(host, game);
    g_autofree char *subject = g_strdup_printf("%s is over", game->name);
    g_autofree char *text = g_strdup_printf("%s.\nEvery race gets a last report.\n", news);

    host_tell_gm(host, subject, text);
}

static void lap(const char *phase, void *host)
{
    host_lap(host, phase);
}

void play_turn(Host *host, HostedGame *hosted, int margin)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (!game || store_failed(host->store))
        return;
    host_lap(host, "loading");
    bots_play(host, hosted, game, seats);
    turn_run(game, &(TurnOptions){.after_phase = lap, .data = host});
    hosted->turn = game->turn;
    deadline_set(host, hosted, margin);
    g_autoptr(GArray) ran = run_stored_orders(host, hosted, game, seats);

    host_lap(host, "stored orders");
    store_add_position(host->store, hosted, game, host->now);
    host_note(host, hosted, NO_RACE, "turn %d has been run", game->turn);
    for (guint i = 0; i < ran->len; i++) {
        const Ran *one = &g_array_index(ran, Ran, i);

        store_journal(host->store, hosted, host->now, JOURNAL_STORED_ORDER, one->race,
                      one->result->journal->str);
    }
    host_lap(host, "saving");

    /* These seats were read before the turn, so a race that has just died gets its report too. */
    for (guint i = seats->len; i-- > 0 && !game->ended;)
        if (((Seat *)seats->pdata[i])->dead)
            g_ptr_array_remove_index(seats, i);
    reports_send(host, hosted, game, seats, host->now);
    if (game->ended)
        tell_gm_of_end(host, game);
    host_lap(host, "reports");
}

char *play_log_end(Host *host, const Game *game)
{
    g_autoptr(GString) winners = g_string_new(NULL);

    for (int race = 0; race < game->race_count; race++)
        if (game->races[race].winner)
            g_string_append_printf(winners, "%s%s", winners->len ? ", " : "",
                                   game->races[race].name);
    g_autofree char *news = g_strdup_printf("%s ended in turn %d; won by %s", game->name,
                                            game->turn, winners->len ? winners->str : "nobody");

    host_log(host, "%s", news);
    return g_steal_pointer(&news);
}
