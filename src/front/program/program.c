#include "galaxy/front/program.h"

#include "galaxy/service/delivery.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void program_warn(const char *line)
{
    fprintf(stderr, "%s: %s\n", g_get_prgname(), line);
}

int program_complain(const GError *error)
{
    program_warn(error->message);
    return error_status(error);
}

int program_misused(const char *cause)
{
    fprintf(stderr, "%s: %s; see '%s --help'\n", g_get_prgname(), cause, g_get_prgname());
    return EX_USAGE;
}

/* Everybody on the machine can read a command line, and the game master's may hold a password. */
static void hide_arguments(char **argv)
{
    while (*argv && !strcasestr(*argv, "password"))
        argv++;
    for (; *argv; argv++)
        memset(*argv, 0, strlen(*argv));
}

/* GLib's help has an ellipsis, which it prints as "?" in a program that sets no locale. */
static void print_in_ascii(const char *text)
{
    g_autoptr(GString) ascii = g_string_new(text);

    g_string_replace(ascii, "\u2026", "...", 0);
    fputs(ascii->str, stdout);
}

GStrv program_start(char **argv, const char *usage, const char *summary, const char *details,
                    const GOptionEntry *options, char **config)
{
    gboolean version = FALSE;
    const GOptionEntry common[] = {
        {"config", 'c', 0, G_OPTION_ARG_FILENAME, config,
         "The configuration; else $GALAXY_CONFIG, ~/.config/galaxy/galaxy.conf or /etc/galaxy.conf",
         "FILE"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, "Show the version", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = g_strdupv(argv);

    hide_arguments(argv + 1);
    umask(077);
    signal(SIGPIPE, SIG_IGN);
    g_set_print_handler(print_in_ascii);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, details);
    g_option_context_add_main_entries(context, common, NULL);
    if (options)
        g_option_context_add_main_entries(context, options, NULL);
    else
        g_option_context_set_strict_posix(context, TRUE);
    if (!g_option_context_parse_strv(context, &words, &error))
        exit(program_misused(error->message));
    if (version) {
        printf("%s %s, a host for Galaxy PLUS 1.7\n", g_get_prgname(), GALAXY_VERSION);
        exit(EX_OK);
    }
    return g_strdupv(words + 1);
}

static void show_warning(const char *line, G_GNUC_UNUSED void *data)
{
    program_warn(line);
}

static void show_progress(guint done, guint all, G_GNUC_UNUSED void *data)
{
    fprintf(stderr, "\rReports: %u of %u%s", done, all, done == all ? "\n" : "");
}

static Host *observed(Host *host)
{
    if (host)
        host->observer = (Observer){.warning = show_warning,
                                    .progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    return host;
}

Host *program_open(const char *config, GError **error)
{
    return observed(host_open(config, error));
}

Host *program_open_with(Config *config, GError **error)
{
    return observed(host_open_with(config, error));
}

gboolean program_flush(Host *host)
{
    g_autoptr(GError) error = NULL;

    if (!delivery_flush(host, &error))
        program_complain(error);
    return !error;
}
