/* The commands of a #gm letter, on a scratch database. Each input is undone afterwards, and the
 * outbox is never flushed. */
#include "../support/sample_file.h"
#include "fuzz.h"
#include "galaxy/front/admin.h"

#include <glib/gstdio.h>
#include <stdlib.h>

enum { LINES_MAX = 6 };

static const char config[] = "[server]\naddress = galaxy@example.org\ndatabase = galaxy.db\n"
                             "threads = 1\n"
                             "[gm]\naddress = gm@example.org\npassword = twelve-characters\n"
                             "[send]\nurl = maildir:out\n";

/* libFuzzer's hooks take no context. */
static char *folder;
static Host *host;

static char *write_file(const char *name, const char *text)
{
    char *path = g_build_filename(folder, name, NULL);

    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void remove_scratch(void)
{
    host_close(host);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        g_remove(path);
    }
    g_rmdir(folder);
}

static void prepare(const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Call) call = call_parse_line(line, &error);

    g_assert_no_error(error);
    call_run_alone(call, host, &error);
    g_assert_no_error(error);
}

int LLVMFuzzerInitialize(G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv)
{
    g_setenv("GALAXY_NOW", "2030-01-01T12:00:00Z", TRUE);
    folder = g_dir_make_tmp("galaxy-fuzz-XXXXXX", NULL);
    g_autofree char *path = write_file("galaxy.conf", config);
    g_autofree char *text = sample_text(sample_full, "ended=; winners=; races/0/groups/1/ships=5; "
                                                     "races/1/vote='Alpha'");
    g_autofree char *game = write_file("demo.json", text);
    g_autofree char *import = g_strdup_printf("import \"%s\"", game);

    host = host_open(path, NULL);
    g_assert_nonnull(host);
    g_assert_cmpint(atexit(remove_scratch), ==, 0);
    prepare(import);
    prepare("run demo");
    prepare("create open --races 3 --seed fuzz");
    prepare("add open Alpha alpha@example.org --password alphapass");
    return 0;
}

static void run_line(const char *line)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Call) call = call_parse_line(line, &error);

    g_free(admin_echo(host, line));
    assert_result_or_error(call, error);
    if (!call || call->command->flags & (SHELL_ONLY | OWN_TRANSACTIONS))
        return;
    store_begin_step(host->store);
    gboolean done = call_run(call, host, &error);

    store_end_step(host->store, done);
    if (store_failed(host->store))
        return;
    assert_result_or_error(done ? call : NULL, error);
    /* Whatever the game master has done, the journal must account for it. */
    g_assert_true(done || !g_str_equal(call->command->name, "verify") || !call->hosted ||
                  call->hosted->phase == GAME_OPEN);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GError) error = NULL;

    host_begin(host, WRITING);
    for (int i = 0; i < LINES_MAX && lines[i]; i++)
        run_line(lines[i]);
    store_abort(host->store, &error);
    g_assert_no_error(error);
    return 0;
}
