#include "edit_answer.h"

#include "galaxy/engine/plan.h"

/* Fleets without groups are dropped, and those with groups stay though they are not named. An edit
 * that names others is not refused, since journals must replay. */
static Message *tell_fleets(const Race *race)
{
    Message *names = message_new();

    FOR_EACH_IN (const Name, name, race->fleets)
        say_plain(names, "%s", *name);
    Message *list = message_list(names, LIST_COMMAS);

    if (race->fleets->len == 0)
        say_plain(list, "none");
    return message_of(
        "The fleets of race %s are now %p.\n"
        "This key only sets their order. A group's key \"fleet\" makes or ends one.\n",
        race->name, list);
}

static Message *warn_of_queue(const Game *game, const Planet *planet)
{
    const Race *race = planet->owner == NO_RACE ? NULL : &game->races[planet->owner];
    const Plan *stored = race ? race_plan(race, PLAN_PLANET, planet->number) : NULL;

    if (!stored)
        return NULL;
    g_autoptr(Plan) queue = plan_copy(stored);

    queue_move_on(queue, race, planet);
    if (products_equal(plan_step(queue, 0)->product, planet->product))
        return NULL;
    return message_of("But the planet has a queue, which changes that when turn %d is run.\n"
                      "Only its player can cancel the queue, with \"@ PLANET %d\".\n",
                      game->turn + (planet->by_hand ? 2 : 1), planet->number);
}

Message *edit_answer(const Game *game, const char *kind, const char *id, const char *key,
                     const char *value)
{
    gboolean of_race = g_ascii_strcasecmp(kind, "race") == 0;
    gboolean of_planet = g_ascii_strcasecmp(kind, "planet") == 0;
    Name name;

    if (of_race && g_ascii_strcasecmp(key, "fleets") == 0 && name_tidy(id, name))
        return tell_fleets(&game->races[game_find_race(game, name)]);
    Message *answer = message_of("The %s of %s %s is now %s.\n", key, kind, id, value);

    if (of_planet && g_ascii_strcasecmp(key, "production") == 0) {
        int number = (int)g_ascii_strtoll(id + (*id == '#'), NULL, 10);

        message_add(answer, warn_of_queue(game, game_planet(game, number)));
    }
    return answer;
}
