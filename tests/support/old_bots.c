/* The release imports the position and runs the turn. Its journal then has the orders. */
#include "old_bots.h"

#include "galaxy/engine/orders.h"
#include "galaxy/format/released.h"

#include <glib/gstdio.h>
#include <jansson.h>
#include <sqlite3.h>
#include <stdlib.h>

/* Every seat is a bot's, and the game master's letters stay in the folder. */
static const char configuration[] =
    "[server]\naddress = galaxy@example.org\nthreads = 1\n"
    "[gm]\naddress = gm@example.org\npassword = never-used-by-mail\n"
    "[send]\nurl = maildir:out\n";

struct OldHost {
    char *program, *folder;
    char *config, *database, *file;
};

OldHost *old_host_new(void)
{
    const char *release = g_getenv("GALAXY_RELEASE");
    OldHost *host = g_new0(OldHost, 1);

    host->program = g_build_filename(release ? release : "$GALAXY_RELEASE", "galaxy-admin", NULL);
    if (!g_file_test(host->program, G_FILE_TEST_IS_EXECUTABLE)) {
        g_printerr("The old bots need %s, which is missing.\n", host->program);
        exit(EXIT_FAILURE);
    }
    host->folder = g_dir_make_tmp("old-bots-XXXXXX", NULL);
    g_assert_nonnull(host->folder);
    host->config = g_build_filename(host->folder, "galaxy.conf", NULL);
    host->database = g_build_filename(host->folder, "galaxy.db", NULL);
    host->file = g_build_filename(host->folder, "game.json", NULL);
    return host;
}

static void empty_folder(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);

        empty_folder(inner);
        g_remove(inner);
    }
}

void old_host_free(OldHost *host)
{
    g_rmdir(host->folder);
    g_free(host->program);
    g_free(host->folder);
    g_free(host->config);
    g_free(host->database);
    g_free(host->file);
    g_free(host);
}

static void admin(const OldHost *host, const char *command, const char *word)
{
    const char *argv[] = {host->program, "-c", host->config, command, word, NULL};
    g_autoptr(GError) error = NULL;
    int status = 0;

    /* With the descriptors left open, GLib spawns it without copying this process. */
    if (g_spawn_sync(NULL, (char **)argv, NULL,
                     G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, NULL,
                     NULL, &status, &error))
        g_spawn_check_wait_status(status, &error);
    g_assert_no_error(error);
}

/* A bot that has ordered in this turn is not asked again. */
static void write_position(const OldHost *host, const Game *game, const char *const *characters)
{
    json_t *json = released_position(game);
    g_autofree char *rules = rules_print(game->rules);

    for (int race = 0; race < game->race_count; race++) {
        json_t *seat = json_array_get(json_object_get(json, "races"), race);

        json_object_set_new(seat, "bot",
                            json_string(characters[race] ? characters[race] : "raider"));
        if (!characters[race])
            json_object_set_new(seat, "ordered_turn", json_integer(game->turn));
    }
    json_object_set_new(json, "rules",
                        json_pack("{ss ss}", "name", game->rules->name, "text", rules));
    json_object_set_new(json, "schedule", json_string("none"));
    g_assert_cmpint(json_dump_file(json, host->file, JSON_COMPACT), ==, 0);
    json_decref(json);
}

/* Its log command would print the same, but starting a program takes longer than the turn. */
static void read_journal(const OldHost *host, char **orders)
{
    sqlite3 *database = NULL;
    sqlite3_stmt *rows = NULL;

    g_assert_cmpint(sqlite3_open(host->database, &database), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_prepare_v2(database, "SELECT race, text FROM journal WHERE race >= 0",
                                       -1, &rows, NULL),
                    ==, SQLITE_OK);
    while (sqlite3_step(rows) == SQLITE_ROW)
        orders[sqlite3_column_int(rows, 0)] =
            order_redact((const char *)sqlite3_column_text(rows, 1), NULL);
    sqlite3_finalize(rows);
    sqlite3_close(database);
}

void old_host_orders(OldHost *host, const Game *game, const char *const *characters, char **orders)
{
    g_assert_true(g_file_set_contents_full(host->config, configuration, -1,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    write_position(host, game, characters);
    admin(host, "import", host->file);
    admin(host, "run", game->name);
    read_journal(host, orders);
    empty_folder(host->folder);
}
