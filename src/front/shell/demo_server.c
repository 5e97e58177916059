#include "demo.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/setup.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <unistd.h>

gboolean demo_is_in(const char *folder)
{
    g_autofree char *story = g_build_filename(folder, DEMO_STORY, NULL);
    g_autofree char *letter = g_build_filename(folder, "sent", DEMO_RACE "-0.eml", NULL);

    return g_file_test(story, G_FILE_TEST_EXISTS) && g_file_test(letter, G_FILE_TEST_EXISTS);
}

char *demo_folder(const char *wanted, GError **error)
{
    if (!wanted) {
        g_autofree char *made = g_dir_make_tmp("galaxy-demo-XXXXXX", error);

        return made ? g_canonicalize_filename(made, NULL) : NULL;
    }
    if (g_mkdir_with_parents(wanted, 0700) != 0)
        return fail_null(error, EX_CANTCREAT, "%s: %s", wanted, g_strerror(errno));
    g_autoptr(GDir) folder = g_dir_open(wanted, 0, error);

    if (folder && g_dir_read_name(folder))
        return fail_null(error, EX_CANTCREAT, "%s is not empty; name a new folder, or none",
                         wanted);
    return folder ? g_canonicalize_filename(wanted, NULL) : NULL;
}

static void read_from(void *path)
{
    if (path && dup2(open(path, O_RDONLY | O_CLOEXEC), STDIN_FILENO) < 0)
        _exit(EX_NOINPUT);
}

char *demo_run(const char *folder, const char *command, const char *input, GError **error)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autofree char *program = command_path(words[0]);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *output = NULL;
    int status;

    g_strv_builder_add_many(builder, program, "-c", DEMO_CONFIG, NULL);
    g_strv_builder_addv(builder, (const char **)words + 1);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    if (g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, read_from, (char *)input, &output, NULL,
                     &status, error) &&
        g_spawn_check_wait_status(status, error))
        return g_steal_pointer(&output);
    error_prefix(error, "%s: ", command);
    return NULL;
}

gboolean demo_send(const char *folder, const char *name, const char *from, const char *text,
                   GError **error)
{
    g_autofree char *sent = g_build_filename(folder, "sent", NULL);
    g_autofree char *path = g_strdup_printf("%s/%s.eml", sent, name);
    g_autofree char *letter = g_strdup_printf(
        "From: %s\nTo: " DEMO_SERVER "\nSubject: GALAXY PLUS\nMessage-ID: <%s@example.org>\n\n%s",
        from, name, text);

    if (g_mkdir_with_parents(sent, 0700) != 0)
        return fail(error, EX_CANTCREAT, "%s: %s", sent, g_strerror(errno));
    if (!g_file_set_contents(path, letter, -1, error))
        return FALSE;
    g_autofree char *output = demo_run(folder, "galaxyd", path, error);

    return output != NULL;
}

char *demo_newest_letter(const char *folder, const char *to, GError **error)
{
    g_autofree char *maildir = g_build_filename(folder, "out", NULL);

    return maildir_newest_text(maildir, to, error);
}

Snapshot *demo_snapshot(const char *folder, const char *race, GError **error)
{
    g_autofree char *config = g_build_filename(folder, DEMO_CONFIG, NULL);
    g_autoptr(Host) host = host_open(config, error);

    if (!host)
        return NULL;
    host_begin(host, READING);
    g_autoptr(HostedGame) hosted = lookup_game(host, "demo", error);
    g_autoptr(Snapshot) snapshot = hosted ? snapshot_load_race(host, hosted, race, error) : NULL;

    return host_finish(host, snapshot != NULL, error) ? g_steal_pointer(&snapshot) : NULL;
}

static gboolean save_output(const char *folder, const char *command, const char *name,
                            GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *output = demo_run(folder, command, NULL, error);

    return output && g_file_set_contents(path, output, -1, error);
}

gboolean demo_save_reports(const char *folder, GError **error)
{
    return save_output(folder, "galaxy-admin report demo " DEMO_RACE, DEMO_REPORT, error) &&
           save_output(folder, "galaxy-admin report demo " DEMO_RACE " --format html", DEMO_VIEWER,
                       error);
}

/* A port of the loopback address that nothing uses now, or 0. */
static int free_port(GError **error)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (probe < 0 || bind(probe, (struct sockaddr *)&address, size) != 0 ||
        getsockname(probe, (struct sockaddr *)&address, &size) != 0)
        error_set(error, EX_OSERR, "no port of 127.0.0.1 is to be had: %s", g_strerror(errno));
    if (probe >= 0)
        close(probe);
    return ntohs(address.sin_port);
}

gboolean demo_open_up(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, DEMO_CONFIG, NULL);
    g_autofree char *text = NULL;
    int port = free_port(error);

    if (!port || !g_file_get_contents(path, &text, NULL, error))
        return FALSE;
    g_autofree char *opened =
        g_strdup_printf("%s\n[web]\nurl = http://127.0.0.1:%d\nlisten = 127.0.0.1:%d\n"
                        "\n[limits]\nrace_letters = 1000000\n",
                        text, port, port);

    return g_file_set_contents(path, opened, -1, error);
}
