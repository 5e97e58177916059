#include "galaxy/engine/master.h"

#include "galaxy/base/error.h"

void master_announce(Game *game, const char *text)
{
    notices_add_text(game->announcements, text);
}

void master_rename(Game *game, int race, const char *name)
{
    Notice *notice = notices_add(game->announcements, NOTICE_RENAMING);

    name_copy(notice->race, game->races[race].name);
    name_copy(notice->new_name, name);
    name_copy(game->races[race].name, name);
}

void master_remove(Game *game, int race)
{
    game_remove_race(game, race, game->announcements);
}

gboolean master_end(Game *game, char *const *winners, GError **error)
{
    for (; *winners; winners++) {
        int race = game_find_race(game, *winners);

        if (race == NO_RACE || game->races[race].dead)
            return refuse(error, "%s has no living race called %s", game->name, *winners);
        game->races[race].winner = TRUE;
    }
    game->ended = TRUE;
    notices_add(game->announcements, NOTICE_ENDING);
    return TRUE;
}
