/* A game's start, turns and end. */
#include "galaxy/service/turns.h"

#include "galaxy/engine/creation.h"
#include "galaxy/engine/turn.h"
#include "galaxy/format/commitment.h"
#include "guards.h"
#include "internal.h"
#include "mailing.h"
#include "secret.h"

#include <string.h>

static gboolean check_rivals(const HostedGame *hosted, GPtrArray *seats, GError **error)
{
    if (seats->len < 2)
        return refuse(error, "%s needs at least two races, and has %u", hosted->name, seats->len);
    const char *team = ((Seat *)seats->pdata[0])->team;

    FOR_EACH (const Seat, seat, seats)
        if (!*team || strcmp(seat->team, team) != 0)
            return TRUE;
    return refuse(error, "%s needs at least two teams", hosted->name);
}

static void turn_away_applicants(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) applications = store_applications(host->store, hosted);

    FOR_EACH (const Seat, application, applications) {
        post_tell(
            host, hosted, application, message_of("your application"),
            message_of(
                "The game has started without you. Send #games to see which others are open.\n"));
        store_delete_seat(host->store, application);
    }
}

gboolean turns_start(Host *host, HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_OPEN, error))
        return FALSE;
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(Rules) rules = store_rules(host->store, hosted);
    g_autofree Founder *founders = g_new0(Founder, seats->len);

    if (!rules)
        return refuse(error, "the rules of %s cannot be read", hosted->name);
    if (!check_rivals(hosted, seats, error))
        return FALSE;
    for (guint race = 0; race < seats->len; race++) {
        name_copy(founders[race].name, ((Seat *)seats->pdata[race])->name);
        name_copy(founders[race].team, ((Seat *)seats->pdata[race])->team);
    }
    g_autoptr(Game) game = galaxy_new(&(GalaxyPlan){.name = hosted->name,
                                                    .seed = hosted->seed,
                                                    .rules = rules,
                                                    .size = hosted->size,
                                                    .founders = founders,
                                                    .races = (int)seats->len},
                                      error);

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
    mailing_reports(host, hosted, game, seats);
    return TRUE;
}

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

void turns_play(Host *host, HostedGame *hosted, int margin)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (!game || store_failed(host->store))
        return;
    host_lap(host, "loading");
    bots_play(host, hosted, game, seats);
    turn_run(game, &(TurnOptions){.after_phase = host->observer.lap, .data = host->observer.data});
    hosted->turn = game->turn;
    deadline_set(host, hosted, margin);
    g_autoptr(GPtrArray) ran = ordering_run_stored(host, hosted, game, seats);

    host_lap(host, "stored orders");
    store_add_position(host->store, hosted, game, host->now);
    host_note(host, hosted, NO_RACE, "turn %d has been run", game->turn);
    FOR_EACH (const JournalEntry, entry, ran)
        store_journal(host->store, hosted, host->now, entry->kind, entry->race, entry->text);
    host_lap(host, "saving");

    /* These seats were read before the turn, so a race that has just died gets its report too. */
    mailing_reports(host, hosted, game, seats);
    if (game->ended)
        post_tell_gm(host, message_of("%s is over", game->name),
                     message_of("%p.\nEvery race gets a last report.\n", log_end(host, game)));
    host_lap(host, "reports");
}

gboolean turns_run(Host *host, HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_RUNNING, error))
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
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if (!game)
        return NULL;
    mailing_reports(host, hosted, game, seats);
    return log_end(host, game);
}
