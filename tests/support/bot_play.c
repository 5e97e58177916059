#include "bot_play.h"

#include "galaxy/engine/memory.h"
#include "galaxy/engine/turn.h"
#include "ordering.h"
#include "sound.h"

char *order_of_bot(const Game *game, int race, const char *name)
{
    g_autoptr(Character) character = character_builtin(name, NULL);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, race);

    return bot_order(view, character, NULL);
}

void obey_bot(Game *game, int race, const char *character)
{
    g_autofree char *order = order_of_bot(game, race, character);
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = order_run(game, race, order, &context);

    if (result->errors)
        g_error("%s", protocol_text(result));
    assert_sound(game);
}

void let_bot_play(Game *game, const char *character, int turns)
{
    for (int turn = 0; turn < turns && !game->ended; turn++) {
        game_remember(game, ALPHA);
        obey_bot(game, ALPHA, character);
        game->races[BETA].silence = game->races[GAMMA].silence = 0;
        turn_run(game, NULL);
    }
}

gint64 bound_for(const Game *game, const char *type, int planet)
{
    const Race *race = &game->races[ALPHA];
    gint64 ships = 0;

    for (guint i = 0; i < race->groups->len; i++) {
        const Group *group = race_group(race, i);

        if (group->planet == planet && g_str_equal(race_type(race, group->type)->name, type))
            ships += group->ships;
    }
    return ships;
}

void add_for_each_character(GStrv characters, const char *name, GTestDataFunc test)
{
    for (; *characters; characters++) {
        g_autofree char *path = g_strdup_printf("/bot/%s/%s", name, *characters);

        g_test_add_data_func(path, *characters, test);
    }
}
