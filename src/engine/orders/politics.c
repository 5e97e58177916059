/* Peace, war, votes and leaving: A, W, V and Q. */
#include "galaxy/base/text.h"
#include "galaxy/engine/treaty.h"
#include "plans.h"

#include <string.h>

static Message *stance_message(const char *race, gboolean peace, gboolean changed)
{
    if (!changed)
        return peace ? message_of("you were at peace with %s already", race)
                     : message_of("you were at war with %s already", race);
    return peace ? message_of("you are now at peace with %s, which binds only you", race)
                 : message_of("you are now at war with %s", race);
}

/* Of one race, or with the order's own of any. */
static void remark_on_promised_peace(Order *order, int race)
{
    FOR_EACH (const Treaty, treaty, order->race->treaties)
        if (treaty->state == TREATY_IN_FORCE && treaty->terms.peace &&
            treaty_has_party(treaty, race)) {
            order_remark(order, "your treaty %d promises peace, so a shot or a bomb is a breach",
                         treaty->number);
            return;
        }
}

static gboolean declare(Order *order, const char *word, gboolean peace, GError **error)
{
    int race;

    if (!read_living_race(order, word, &race, error))
        return FALSE;
    if (race != order->self) {
        order_add_remark(order, stance_message(order->game->races[race].name, peace,
                                               order->race->peace[race] != peace));
        order->race->peace[race] = peace;
        if (!peace)
            remark_on_promised_peace(order, race);
        return TRUE;
    }
    for (race = 0; race < order->game->race_count; race++)
        if (race != order->self && !order->game->races[race].dead)
            order->race->peace[race] = peace;
    order_add_remark(order, peace ? message_of("you are now at peace with every race")
                                  : message_of("you are now at war with every race"));
    if (!peace)
        remark_on_promised_peace(order, order->self);
    return TRUE;
}

static gboolean command_peace(Order *order, char *const *word, GError **error)
{
    return declare(order, word[1], TRUE, error);
}

static gboolean command_war(Order *order, char *const *word, GError **error)
{
    return declare(order, word[1], FALSE, error);
}

static gboolean command_vote(Order *order, char *const *word, GError **error)
{
    int race;

    if (order->rules->teams)
        return refuse(error, "there is no voting in a team game: your votes count for your team");
    if (!read_living_race(order, word[1], &race, error))
        return FALSE;
    order->race->vote = race;
    order_add_remark(
        order, race == order->self
                   ? message_of("you now vote for yourself")
                   : message_of("all your votes now go to %s; F warns if that would end the game",
                                order->game->races[race].name));
    return TRUE;
}

/* A name that holds the password has been blanked along with it, and cannot be compared. */
static gboolean word_names(const char *word, const char *name)
{
    Name tidy;

    return strstr(word, BLANK) || (name_tidy(word, tidy) && strcmp(tidy, name) == 0);
}

static gboolean command_quit(Order *order, char *const *word, GError **error)
{
    const char *const names[] = {order->game->name, order->race->name, NULL};

    if (!latin_check_twin(word[1], names, error) || !latin_check_twin(word[2], names, error))
        return FALSE;
    if (!word_names(word[1], order->game->name) || !word_names(word[2], order->race->name) ||
        strcmp(word[3], BLANK) != 0)
        return refuse(error, "to leave the game, write Q %s %s and your exact password",
                      order->game->name, order->race->name);
    order->race->silence = MAX(order->rules->silence_limit - TURNS_TO_QUIT, 0);
    order->race->leaving = order->game->revision >= REVISION_TELLING;
    order->result->quit = TRUE;

    int turns = order->rules->silence_limit - order->race->silence;

    order_add_remark(order,
                     message_plural("your race leaves in %d turn, unless you send another order",
                                    "your race leaves in %d turns, unless you send another order",
                                    turns, turns));
    order_remark(order, "any orders that you had stored are discarded for good");
    if (book_cancel(order, &(Plan){.kind = PLAN_AWAY}))
        order_remark(order, "@ AWAY is cancelled");
    return TRUE;
}

const Command politics_commands[] = {
    {"A RACE", 1, 1, .run = command_peace, .timeless = TRUE, .race = 1},
    {"Q GAME RACE PASSWORD", 3, 3, .run = command_quit, .timeless = TRUE, .race = 2, .password = 3},
    {"V RACE", 1, 1, .run = command_vote, .timeless = TRUE, .race = 1},
    {"W RACE", 1, 1, .run = command_war, .timeless = TRUE, .race = 1},
    {0},
};
