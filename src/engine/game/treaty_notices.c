/* A treaty that is published. */
#include "galaxy/engine/treaty.h"

void treaty_announce(Game *game, int publisher, const Treaty *treaty)
{
    const char *holder = game->races[publisher].name;
    GString *partners = g_string_new(NULL);
    Notice *notice = notices_add(game->announcements, NOTICE_TREATY);

    FOR_EACH_IN (const int, party, treaty->parties)
        if (*party != publisher)
            g_string_append_printf(partners, "%s%s", partners->len ? ", " : "",
                                   game->races[*party].name);
    name_copy(notice->race, holder);
    notice->text = g_string_free(partners, FALSE);
    notices_add(game->announcements, NOTICE_TREATY_TEXT)->text = g_strdup(treaty->text);
    FOR_EACH_IN (const TreatyEvent, event, treaty->history) {
        if (event->kind == EVENT_PUBLISHED)
            continue;
        notice = notices_add(game->announcements, NOTICE_TREATY_EVENT);
        name_copy(notice->race, event->race == NO_RACE ? "" : game->races[event->race].name);
        name_copy(notice->new_name, holder);
        notice->event = event->kind;
        notice->turn = event->turn;
        notice->planet = event->planet;
    }
}

char *treaty_text_set_off(const char *text)
{
    static const char line[] = "(?=.)(.{1,68}(?= |$)|.{68}) *\\n?|\\n";
    g_autoptr(GRegex) lines = g_regex_new(line, G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
    char *marked = g_regex_replace(lines, text, -1, 0, "| \\1\\n", 0, NULL);

    return marked ? g_strchomp(marked) : g_strdup("|");
}
