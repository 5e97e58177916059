#include "galaxy/service/setup.h"

char *command_path(const char *name)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(self ? self : "");
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);

    return g_build_filename(absolute, name, NULL);
}

char *command_word(const char *text)
{
    return g_regex_match_simple("^[-A-Za-z0-9_./@+]+\\z", text, 0, 0) ? g_strdup(text)
                                                                      : g_shell_quote(text);
}

char *command_to_run(const char *name, const char *config)
{
    g_autofree char *path = command_path(name);
    g_autofree char *program = command_word(path);
    g_autofree char *file = command_word(config);

    return g_strdup_printf("%s -c %s", program, file);
}

char *command_for_cron(const char *config)
{
    g_autofree char *command = command_to_run("galaxy-turn", config);
    GString *line = g_string_new(command);

    /* To cron, a percent sign is a line break. */
    g_string_replace(line, "%", "\\%", 0);
    return g_string_free(g_string_prepend(line, "*/5 * * * * "), FALSE);
}
