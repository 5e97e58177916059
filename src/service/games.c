#include "galaxy/service/games.h"

#include "galaxy/base/language.h"
#include "galaxy/engine/creation.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/format/memory.h"
#include "galaxy/service/lookup.h"
#include "galaxy/store/attendance.h"
#include "galaxy/store/description.h"
#include "galaxy/store/stand_ins.h"
#include "games_description.h"
#include "guards.h"
#include "internal.h"
#include "keeping.h"
#include "memories.h"
#include "schedule.h"
#include "secret.h"

static gboolean check_name_is_free(Host *host, const char *name, GError **error)
{
    g_autoptr(GPtrArray) games = store_games(host->store);

    FOR_EACH (const HostedGame, hosted, games)
        if (g_ascii_strcasecmp(hosted->name, name) == 0)
            return refuse(error, "there is already a game called %s", hosted->name);
    return TRUE;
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

static gboolean check_options(const NewGame *wanted, int *races, int *size, GError **error)
{
    if (!lookup_number(wanted->races, "--races", 2, RACES_MAX, races, error) ||
        !lookup_number(wanted->size, "--size", 1, SIDE_MAX, size, error))
        return FALSE;
    if (wanted->auto_start && !wanted->races)
        return fail(error, EX_USAGE, "--auto-start needs --races N, to know when the game is full");
    if (wanted->seed && (!*wanted->seed || !g_utf8_validate(wanted->seed, -1, NULL)))
        return fail(error, EX_USAGE, "--seed must be UTF-8 text, and not empty");
    return TRUE;
}

static gboolean read_language(const char *typed, const Language **language, GError **error)
{
    gboolean none = !typed || g_ascii_strcasecmp(typed, "none") == 0;

    *language = none ? NULL : language_read(typed, error);
    return none || *language;
}

Message *games_set_language(Host *host, HostedGame *hosted, const char *typed, GError **error)
{
    if (!read_language(typed, &hosted->language, error))
        return NULL;
    const char *code = hosted->language ? hosted->language->code : host->config->language;

    store_save_game(host->store, hosted);
    host_note(host, hosted, NO_RACE, "the language is %s",
              hosted->language ? code : "the server's");
    return message_of("Players of %s who have chosen no language get %s.\n", hosted->name, code);
}

HostedGame *games_create(Host *host, const NewGame *wanted, GError **error)
{
    const Language *language;
    int races = 0, size = 0;
    Name name;

    if (!name_parse(wanted->name, NAME_GAME, name, error) ||
        !check_name_is_free(host, name, error) || !check_options(wanted, &races, &size, error) ||
        !read_language(wanted->language, &language, error))
        return NULL;
    g_autoptr(Rules) rules =
        config_rule_set(host->config, wanted->ruleset ? wanted->ruleset : "standard", error);
    g_autoptr(Schedule) schedule = rules ? schedule_parse(rules->schedule, error) : NULL;
    int room = schedule ? galaxy_seats(rules, size, MAX(races, 2), error) : 0;
    g_autofree char *description = NULL;

    if (!room || !description_parse(host, wanted->description, &description, error))
        return NULL;
    HostedGame *hosted = hosted_game_new(name, rules, schedule);

    hosted->seats = MIN(races ? races : RACES_MAX, room);
    hosted->size = size;
    hosted->language = language;
    hosted->approval = wanted->approval;
    hosted->auto_start = wanted->auto_start;
    hosted->seed = wanted->seed ? g_strdup(wanted->seed) : secret_seed();
    hosted->salt = password_salt(hosted->name, hosted->seed);
    store_save_game(host->store, hosted);
    store_set_description(host->store, hosted, description);
    host_note(host, hosted, NO_RACE, "created with the %s rules", rules->name);
    return hosted;
}

static HostedGame *save_file(Host *host, const GameFile *file, const Schedule *schedule)
{
    const Game *game = file->game;
    HostedGame *hosted = hosted_game_new(game->name, game->rules, schedule);
    g_autoptr(GPtrArray) memories = memories_of(game);

    hosted->seats = game->race_count;
    hosted->seed = g_strdup(game->seed);
    hosted->salt = g_strdup(file->salt);
    hosted->language = file->language;
    hosted->paused = file->paused;
    hosted->paused_until = file->paused_until;
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    store_save_game(host->store, hosted);
    FOR_EACH (Seat, seat, file->seats) {
        seat->game = hosted->id;
        store_save_seat(host->store, seat);
    }
    store_add_position(host->store, hosted, game, host->now);
    store_keep_memories(host->store, hosted, memories);
    FOR_EACH (StandIn, stand_in, file->stand_ins)
        store_add_stand_in(host->store, file->seats->pdata[stand_in->race], stand_in);
    FOR_EACH (StoredOrder, order, file->orders) {
        if (order->stand_in)
            order->stand_in = ((StandIn *)file->stand_ins->pdata[order->stand_in - 1])->id;
        store_add_order(host->store, hosted, order);
    }
    host_note(host, hosted, NO_RACE, "imported");
    return hosted;
}

static Rules *find_rules(const char *name, void *config, GError **error)
{
    return config_rule_set(config, name, error);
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
    g_autofree char *description = NULL;

    if (!description_parse(host, file->description, &description, error))
        return NULL;
    HostedGame *hosted = save_file(host, file, schedule);

    store_set_description(host->store, hosted, description);
    *planets = file->game->planet_count;
    return hosted;
}

char *games_export(Host *host, const HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_STARTED, error))
        return NULL;
    g_autoptr(Game) game = memories_load_game(host, hosted, EVERY_RACE);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(GPtrArray) orders = store_orders(host->store, hosted, hosted->turn + 1, G_MAXINT);
    g_autoptr(GPtrArray) stand_ins = store_stand_ins(host->store, hosted);
    g_autofree char *description = games_description(host, hosted->name);

    if (store_failed(host->store))
        return NULL;
    memories_prepare_export(game);
    return game_file_print(&(GameFile){.game = game,
                                       .salt = hosted->salt,
                                       .seats = seats,
                                       .orders = orders,
                                       .stand_ins = stand_ins,
                                       .description = description,
                                       .language = hosted->language,
                                       .schedule = hosted->schedule,
                                       .paused = hosted->paused,
                                       .paused_until = hosted->paused_until});
}

static Message *announce(Host *host, HostedGame *hosted, const char *text)
{
    if (hosted->phase == GAME_RUNNING)
        history_change(host, hosted, JOURNAL_ANNOUNCE, NO_RACE, text, NULL);
    else
        host_note(host, hosted, NO_RACE, "announcement: %s", text);
    post_tell_all(host, hosted, message_of("announcement"),
                  message_add(message_of("The game master announces:\n\n%s\n", text),
                              keeping_announced(host, hosted, text)));
    return message_of("Announced in %s: %s\n", hosted->name, text);
}

Message *games_announce(Host *host, const char *game, const char *typed, GError **error)
{
    g_autofree char *text = checked_gm_text(host, typed, error);

    if (!text)
        return NULL;
    if (game) {
        g_autoptr(HostedGame) hosted = lookup_game(host, game, error);

        return hosted ? announce(host, hosted, text) : NULL;
    }
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(Message) news = message_new();

    FOR_EACH (HostedGame, hosted, games)
        if (hosted->phase != GAME_ENDED)
            message_add(news, announce(host, hosted, text));
    if (message_is_empty(news))
        return fail_null(error, EX_DATAERR, "no game is open or running");
    return g_steal_pointer(&news);
}

void games_delete(Host *host, const HostedGame *hosted)
{
    if (hosted->phase != GAME_ENDED)
        outbox_withdraw_turns(host->store, hosted);
    attendance_keep_sums(host->store, hosted);
    store_delete_game(host->store, hosted);
    host_log(host, "%s is deleted", hosted->name);
}

gboolean games_back_up(Host *host, const char *path, GError **error)
{
    return store_backup(host->store, path, host_clock(), error);
}
