#include "galaxy/service/games.h"

#include "galaxy/engine/creation.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/history.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/post.h"
#include "galaxy/service/secret.h"

static gboolean check_name_is_free(Host *host, const char *name, GError **error)
{
    g_autoptr(GPtrArray) games = store_games(host->store);

    for (guint i = 0; i < games->len; i++) {
        const HostedGame *hosted = games->pdata[i];

        if (g_ascii_strcasecmp(hosted->name, name) == 0)
            return fail(error, EX_DATAERR, "there is already a game called %s", hosted->name);
    }
    return TRUE;
}

gboolean games_parse_name(Host *host, const char *typed, Name name, GError **error)
{
    return name_parse(typed, NAME_GAME, name, error) && check_name_is_free(host, name, error);
}

static HostedGame *hosted_game_new(const char *name, const Rules *rules, const Schedule *schedule)
{
    HostedGame *hosted = g_new0(HostedGame, 1);

    name_copy(hosted->name, name);
    name_copy(hosted->ruleset, rules->name);
    hosted->rules = rules_print(rules);
    hosted->schedule = g_strdup(schedule->text);
    return hosted;
}

HostedGame *games_create(Host *host, const NewGame *wanted, GError **error)
{
    g_autoptr(Rules) rules =
        lookup_rule_set(host->config, wanted->ruleset ? wanted->ruleset : "standard", error);
    g_autoptr(Schedule) schedule = rules ? schedule_parse(rules->schedule, error) : NULL;
    int room = schedule ? galaxy_seats(rules, wanted->size, MAX(wanted->races, 2), error) : 0;

    if (!room)
        return NULL;
    HostedGame *hosted = hosted_game_new(wanted->name, rules, schedule);

    hosted->seats = MIN(wanted->races ? wanted->races : RACES_MAX, room);
    hosted->size = wanted->size;
    hosted->approval = wanted->approval;
    hosted->auto_start = wanted->auto_start;
    hosted->seed = wanted->seed ? g_strdup(wanted->seed) : secret_seed();
    hosted->salt = password_salt(hosted->name, hosted->seed);
    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "created with the %s rules", rules->name);
    return hosted;
}

static HostedGame *save_file(Host *host, const GameFile *file, const Schedule *schedule)
{
    const Game *game = file->game;
    HostedGame *hosted = hosted_game_new(game->name, game->rules, schedule);

    hosted->seats = game->race_count;
    hosted->seed = g_strdup(game->seed);
    hosted->salt = g_strdup(file->salt);
    hosted->paused = file->paused;
    hosted->paused_until = file->paused_until;
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    store_save_game(host->store, hosted);
    for (guint i = 0; i < file->seats->len; i++) {
        ((Seat *)file->seats->pdata[i])->game = hosted->id;
        store_save_seat(host->store, file->seats->pdata[i]);
    }
    store_add_position(host->store, hosted, game, host->now);
    for (guint i = 0; i < file->orders->len; i++)
        store_add_order(host->store, hosted, file->orders->pdata[i]);
    host_note(host, hosted, NO_RACE, "imported");
    return hosted;
}

static Rules *find_rules(const char *name, void *config, GError **error)
{
    return lookup_rule_set(config, name, error);
}

HostedGame *games_import(Host *host, const char *text, int *planets, GError **error)
{
    g_autofree char *seed = secret_seed();
    g_autoptr(GameFile) file = game_file_parse(text, find_rules, host->config, seed, error);

    if (!file || !check_name_is_free(host, file->game->name, error))
        return NULL;
    g_autoptr(Schedule) schedule =
        schedule_parse(file->schedule ? file->schedule : file->game->rules->schedule, error);

    if (!schedule) {
        error_prefix(error, "schedule: ");
        return NULL;
    }
    *planets = file->game->planet_count;
    return save_file(host, file, schedule);
}

char *games_export(Host *host, const HostedGame *hosted)
{
    g_autoptr(Game) game = store_load(host->store, hosted, hosted->position, AS_LEFT);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, hosted->turn + 1, G_MAXINT);

    if (host_failed(host))
        return NULL;
    return game_file_print(&(GameFile){.game = game,
                                       .salt = hosted->salt,
                                       .seats = seats,
                                       .orders = orders,
                                       .schedule = hosted->schedule,
                                       .paused = hosted->paused,
                                       .paused_until = hosted->paused_until});
}

static gboolean change(Host *host, HostedGame *hosted, JournalKind kind, const char *text,
                       GError **error)
{
    g_autoptr(Game) game = history_change(host, hosted, kind, NO_RACE, text, error);

    return game != NULL;
}

gboolean games_announce(Host *host, HostedGame *hosted, const char *text, GError **error)
{
    if (hosted->phase != GAME_RUNNING)
        host_note(host, hosted, NO_RACE, "announcement: %s", text);
    else if (!change(host, hosted, JOURNAL_ANNOUNCE, text, error))
        return FALSE;
    post_tell_all(host, hosted, message_of("announcement"),
                  message_of("The game master announces:\n\n%s\n", text));
    return TRUE;
}

gboolean games_edit(Host *host, HostedGame *hosted, const char *kind, const char *id,
                    const char *key, const char *value, GError **error)
{
    g_autofree char *text = g_strjoin("\n", kind, id, key, value, NULL);

    if (!g_utf8_validate(text, -1, NULL))
        return fail(error, EX_USAGE, "an edit must be UTF-8 text");
    return change(host, hosted, JOURNAL_EDIT, text, error);
}

gboolean games_roll_back(Host *host, HostedGame *hosted, int turn, gboolean *seed_is_known,
                         GError **error)
{
    gboolean was_over = hosted->phase == GAME_ENDED;

    if (!history_rollback(host, hosted, turn, error))
        return FALSE;
    post_tell_all(
        host, hosted, message_of("the game is rolled back"),
        message_of("The game master has rolled the game back to the moment before turn %d\n"
                   "was run. It is turn %d again, with the orders given in it. Later reports\n"
                   "are void, and so are the orders that answered them; orders stored for\n"
                   "later turns still wait. The command Z shows how you stand.\n\n%p\n",
                   turn, turn - 1, deadline_message(host, hosted)));
    g_autoptr(Game) game = was_over ? store_load_core(host->store, hosted) : NULL;

    *seed_is_known = game && game->commitment->len > 0;
    return TRUE;
}

void games_delete(Host *host, const HostedGame *hosted)
{
    store_delete_game(host->store, hosted);
    host_log(host, "%s is deleted", hosted->name);
}

gboolean games_back_up(Host *host, const char *path, GError **error)
{
    return store_backup(host->store, path, error);
}
