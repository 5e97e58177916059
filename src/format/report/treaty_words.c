#include "galaxy/format/treaty.h"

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

Message *words_quoted(const char *text)
{
    g_autofree char *lines = treaty_text_set_off(text);

    return message_plain("%s\n", lines);
}
