#include "galaxy/format/treaty.h"

#include "galaxy/base/text.h"

#include <string.h>

enum { QUOTED_WIDTH = 70 };

const char **names_in_view(const View *view)
{
    const char **names = g_new(const char *, view->race_count);

    for (int race = 0; race < view->race_count; race++)
        names[race] = view->races[race].name;
    return names;
}

const char **names_in_game(const Game *game)
{
    const char **names = g_new(const char *, game->race_count);

    for (int race = 0; race < game->race_count; race++)
        names[race] = game->races[race].name;
    return names;
}

Message *treaty_others(const Treaty *treaty, const char *const *names, int but)
{
    Message *list = message_new();

    FOR_EACH_IN (const int, party, treaty->parties)
        if (*party != but)
            say_plain(list, "%s", names[*party]);
    return message_list(list, LIST_AND);
}

Message *treaty_unsigned(const Treaty *treaty, const char *const *names)
{
    Message *list = message_new();

    FOR_EACH_IN (const int, party, treaty->parties)
        if (!treaty_signed_by(treaty, *party))
            say_plain(list, "%s", names[*party]);
    return message_list(list, LIST_AND);
}

Message *treaty_event_told(const TreatyEvent *event, const char *const *names, int holder)
{
    return treaty_event_message(event->kind, event->race == NO_RACE ? NULL : names[event->race],
                                names[holder], event->planet);
}

/* A mail program that wrapped a longer line would leave its tail without the mark. */
static void quote_line(const char *line, Message *quoted)
{
    do {
        const char *end = line, *blank = NULL;

        for (int width = 0; *end && width < QUOTED_WIDTH; width++) {
            end = g_utf8_next_char(end);
            blank = *end == ' ' ? end : blank;
        }
        end = *end && blank ? blank : end;
        say_plain(quoted, "|%s%.*s\n", end > line ? " " : "", (int)(end - line), line);
        line = end + strspn(end, " ");
    } while (*line);
}

Message *words_quoted(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Message *quoted = message_new();

    for (char **line = lines; *line; line++) {
        g_autofree char *plain = g_strchomp(text_one_line(*line, G_MAXINT));

        quote_line(plain, quoted);
    }
    return quoted;
}
