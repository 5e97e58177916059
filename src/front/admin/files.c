/* Game files and backups. */
#include "galaxy/base/text.h"
#include "galaxy/format/gamefile.h"
#include "galaxy/front/admin.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/secret.h"

static HostedGame *record_of(const GameFile *file, const Schedule *schedule)
{
    const Game *game = file->game;
    HostedGame *hosted = g_new(HostedGame, 1);

    *hosted = (HostedGame){.rules = rules_print(game->rules),
                           .seed = g_strdup(game->seed),
                           .salt = g_strdup(file->salt),
                           .seats = game->race_count,
                           .schedule = g_strdup(schedule->text),
                           .paused = file->paused,
                           .paused_until = file->paused_until};
    name_copy(hosted->name, game->name);
    name_copy(hosted->ruleset, game->rules->name);
    return hosted;
}

static gboolean store_file(Call *call, const GameFile *file, GError **error)
{
    Host *host = call->host;
    const Game *game = file->game;

    if (!admin_check_name_is_free(host, game->name, error))
        return FALSE;
    g_autoptr(Schedule) schedule =
        schedule_parse(file->schedule ? file->schedule : game->rules->schedule, error);

    if (!schedule) {
        error_prefix(error, "schedule: ");
        return FALSE;
    }
    HostedGame *hosted = call->hosted = record_of(file, schedule);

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
    call_say(call, "%s is imported at turn %d, with %d races and %d planets.", game->name,
             game->turn, game->race_count, game->planet_count);
    return call_say_deadline(call);
}

gboolean admin_import(Call *call, GError **error)
{
    g_autofree char *text = text_read_file(call->words[0], GAME_FILE_BYTES_MAX, error);
    g_autofree char *seed = secret_seed();

    if (!text)
        return FALSE;
    g_autoptr(GameFile) file = game_file_parse(text, admin_find_rules, call->host, seed, error);

    if (file && store_file(call, file, error))
        return TRUE;
    error_prefix(error, "%s: ", call->words[0]);
    return FALSE;
}

gboolean admin_export(Call *call, G_GNUC_UNUSED GError **error)
{
    Store *store = call->host->store;
    const HostedGame *hosted = call->hosted;
    g_autoptr(Game) game = store_load(store, hosted, hosted->position, AS_LEFT);
    g_autoptr(GPtrArray) seats = store_seats(store, hosted);
    g_autoptr(GPtrArray) orders = store_orders(store, hosted, hosted->turn + 1, G_MAXINT);

    if (store_failed(store))
        return FALSE;
    g_autofree char *text = game_file_print(&(GameFile){.game = game,
                                                        .salt = hosted->salt,
                                                        .seats = seats,
                                                        .orders = orders,
                                                        .schedule = hosted->schedule,
                                                        .paused = hosted->paused,
                                                        .paused_until = hosted->paused_until});

    g_string_append(call->out, text);
    return TRUE;
}

gboolean admin_backup(Call *call, GError **error)
{
    return store_backup(call->host->store, call->words[0], error);
}
