/* A practice game's host and races, and its turns. */
#include "practice_game.h"

#include "galaxy/service/games.h"
#include "galaxy/service/practice.h"
#include "galaxy/service/seats.h"
#include "galaxy/service/turns.h"
#include "practice_folder.h"

#include <glib/gstdio.h>

#define GAME "Practice"

enum { DISK_BYTES = 8 << 20 };

/* It has nothing of the server's: no way to send or to alert, and none of its files. */
static const char settings[] = "[server]\n"
                               "address = server@practice.invalid\n"
                               "threads = 1\n"
                               "[gm]\n"
                               "address = master@practice.invalid\n"
                               "password = nobody-can-write-here\n"
                               "[limits]\n"
                               "commands = 500\n"
                               "race_letters = 600\n"
                               "stored_orders = 0\n"
                               "turns_ahead = 0\n"
                               "types = 100\n"
                               "sciences = 100\n"
                               "fleets = 100\n"
                               "conferences = 0\n"
                               "merges = 10\n"
                               "groups = 1000\n"
                               "simulation_steps = 1000000\n";

static const NewSeat races[] = {
    {.race = "Humans", .address = "player@practice.invalid"},
    {.race = "Otters", .bot = TRUE},
    {.race = "Beavers", .bot = TRUE},
    {.race = "Moles", .bot = TRUE},
};

Host *practice_game_open(const Config *server, const char *folder, Lock *lock, GError **error)
{
    g_autoptr(Lock) held = lock;
    g_autofree char *path = g_build_filename(folder, "galaxy.conf", NULL);
    Config *config = config_parse(settings, path, error);

    if (!config)
        return NULL;
    config->lock_wait = server->lock_wait;
    return host_open_practice(config, g_steal_pointer(&held), error);
}

/* Its news is for a game master. */
static gboolean is_done(Message *news)
{
    g_autoptr(Message) unread = news;

    return unread != NULL;
}

static gboolean create(Host *host, PracticeLevel level, GError **error)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_autofree char *seed = practice_galaxy_seed(rules, G_N_ELEMENTS(races));
    g_autoptr(HostedGame) hosted = games_create(host, &(NewGame){GAME, .seed = seed}, error);

    if (!hosted || !is_done(turns_set_schedule(host, hosted, "none", error)))
        return FALSE;
    FOR_EACH_OF (const NewSeat, race, races, G_N_ELEMENTS(races)) {
        NewSeat wanted = *race;

        if (race->bot && level == PRACTICE_HARD)
            wanted.level = "hard";
        if (!is_done(seats_add(host, hosted, &wanted, error)))
            return FALSE;
    }
    return turns_start(host, hosted, error);
}

gboolean practice_game_create(Host *host, PracticeWish wish, GError **error)
{
    host->asker = wish.language;
    host_begin(host, WRITING);
    return host_finish(host, create(host, wish.level, error), error);
}

Player *practice_player(Host *host)
{
    g_autoptr(HostedGame) hosted = store_find_game(host->store, GAME);
    Seat *seat = hosted ? store_seat_by_name(host->store, hosted, races[0].race) : NULL;

    if (!seat) {
        store_fail(host->store,
                   error_new(EX_IOERR, message_of("%s has lost its game", host->config->database)));
        return NULL;
    }
    return g_memdup2(&(Player){.hosted = g_steal_pointer(&hosted), .seat = seat}, sizeof(Player));
}

gboolean practice_check_room(Host *host, GError **error)
{
    g_autofree char *log = g_strconcat(host->config->database, "-wal", NULL);
    GStatBuf database = {0}, written = {0};

    g_stat(host->config->database, &database);
    g_stat(log, &written);
    return database.st_size + written.st_size < DISK_BYTES ||
           refuse(error, "this practice game has grown too large to go on; start a new one");
}

void practice_go_on(Host *host)
{
    g_autoptr(Player) player = practice_player(host);
    g_autofree char *folder = g_path_get_dirname(host->config->database);
    char *nobody[] = {NULL};
    GError *error = NULL;

    if (!player)
        return;
    HostedGame *hosted = player->hosted;

    if (folder_mark(folder, MARK_PLAYED, &error) && player->seat->finished_turn == hosted->turn &&
        turns_run(host, hosted, &error) && hosted->turn >= PRACTICE_TURNS &&
        hosted->phase == GAME_RUNNING)
        is_done(turns_end(host, hosted, nobody, &error));
    if (error)
        store_fail(host->store, error);
}
