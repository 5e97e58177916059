/* Repeating a line of a letter without giving a password away. */
#include "galaxy/service/lookup.h"
#include "handlers.h"

#include <string.h>

/* How many words of a `password` line are known to be something else than the password. */
static int harmless_in_password(Host *host, GStrv words)
{
    g_autoptr(HostedGame) hosted = words[1] ? lookup_game(host, words[1], NULL) : NULL;
    g_autoptr(Seat) seat = hosted && words[2] ? lookup_seat(host, hosted, words[2], NULL) : NULL;

    return 1 + (hosted != NULL) + (seat != NULL);
}

/* Likewise of an `add` line: those up to the address, or up to an option before it. */
static int harmless_in_add(GStrv words)
{
    int count = 1;

    while (count < 3 && words[count] && g_ascii_isalnum(*words[count]))
        count++;
    return count + (words[count] && strchr(words[count], '@'));
}

/* Likewise of any other line: those up to an option or a key of `edit` that names a password. */
static int harmless_in_others(const AdminCommand *command, GStrv words)
{
    for (int i = 1; words[i] && !admin_takes_text(command); i++)
        if (strcasestr(words[i], "password"))
            return i;
    return G_MAXINT;
}

char *admin_echo(Host *host, const char *line)
{
    const AdminCommand *command = admin_command_of_line(line);
    g_autofree char *start_of_line = g_strndup(line, GM_TEXT_MAX);
    g_auto(GStrv) words = g_regex_split_simple(" +", start_of_line, G_REGEX_RAW, 0);
    /* An unknown command may be a mistyped `password`. */
    guint shown = !command                         ? 1
                  : command->run == admin_password ? harmless_in_password(host, words)
                  : command->run == admin_add      ? harmless_in_add(words)
                                                   : harmless_in_others(command, words);

    if (shown >= g_strv_length(words))
        return g_steal_pointer(&start_of_line);
    g_autoptr(GString) start = g_string_new(NULL);

    for (guint i = 0; i < shown; i++)
        g_string_append_printf(start, "%s ", words[i]);
    return g_strconcat(start->str, "...", NULL);
}
