/* A text of many lines as one word of O TREATY PROPOSE, and back. */
#include "galaxy/base/text.h"
#include "galaxy/engine/treaty.h"

#include <string.h>

#define PROPOSE "O TREATY PROPOSE "

/* What a command's word cannot hold, and the letters that stand for it after a backslash. */
static const char awkward[] = "\n\"\\", stand_ins[] = "nq\\";

char *treaty_proposal_command(const char *const *races, const char *text)
{
    g_autofree char *joined = g_strjoinv(",", (GStrv)races);
    g_autofree char *list = g_strdelimit(text_one_line(joined, G_MAXINT), "\" ", '_');
    GString *command = g_string_new(PROPOSE);

    g_string_append_printf(command, "%s \"", *list ? list : ",");
    for (const char *at = text; *at; at++) {
        const char *special = strchr(awkward, *at);

        if (special)
            g_string_append_c(g_string_append_c(command, '\\'), stand_ins[special - awkward]);
        else if (*at != '\r')
            g_string_append_c(command, g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    return g_string_free(g_string_append_c(command, '"'), FALSE);
}

gboolean line_proposes_treaty(const char *line)
{
    return g_ascii_strncasecmp(line, PROPOSE, strlen(PROPOSE)) == 0;
}

char *treaty_proposed_text(const char *word)
{
    g_autoptr(GString) raw = g_string_new(NULL);

    for (const char *at = word; *at; at++) {
        const char *letter = *at == '\\' && at[1] ? strchr(stand_ins, at[1]) : NULL;

        g_string_append_c(raw, letter ? awkward[letter - stand_ins] : *at);
        at += letter != NULL;
    }
    g_auto(GStrv) lines = g_strsplit(raw->str, "\n", -1);

    for (char **line = lines; *line; line++) {
        g_autofree char *typed = *line;

        *line = g_strchomp(text_one_line(typed, G_MAXINT));
    }
    return g_strstrip(g_strjoinv("\n", lines));
}
