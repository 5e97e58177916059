#include "succession_treaties.h"

#include "galaxy/format/treaty.h"

void succession_append_withdrawals(const Game *game, int index, GString *order)
{
    const Race *race = &game->races[index];

    FOR_EACH (const Treaty, treaty, race->treaties)
        if (treaty->state == TREATY_PROPOSED && treaty_signed_by(treaty, index))
            g_string_append_printf(order, "O TREATY REFUSE %d\n", treaty->number);
    for (int other = 0; other < game->race_count; other++) {
        if (race->trust[other] != TRUST_BY_HAND)
            continue;
        g_string_append_printf(order, "O TRUSTOFF %s\n", game->races[other].name);
        if (race_promise_of_sight(race, other))
            g_string_append_printf(order, "O TRUSTON %s\n", game->races[other].name);
    }
}

Message *succession_describe_treaties(const Game *game, int index)
{
    const Race *race = &game->races[index];
    g_autofree const char **names = names_in_game(game);
    g_autoptr(Message) lines = message_new();
    g_autoptr(Message) waiting = treaties_waiting(race, names, index, game->turn);

    FOR_EACH (const Treaty, treaty, race->treaties)
        if (treaty->state == TREATY_IN_FORCE)
            say(lines, "Treaty %d, with %p, is in force.\n", treaty->number,
                treaty_others(treaty, names, index));
        else if (treaty->state == TREATY_PROPOSED && treaty_signed_by(treaty, index))
            say(lines, "Treaty %d is signed, and waits for %p.\n", treaty->number,
                treaty_unsigned(treaty, names));
    for (int other = 0; other < game->race_count; other++) {
        if (race->trust[other])
            say(lines, "The race shows %s what it sees.\n", names[other]);
        if (race->informants[other])
            say(lines, "Its last report had what %s saw.\n", names[other]);
    }
    if (message_is_empty(lines) && message_is_empty(waiting))
        return NULL;
    if (message_is_empty(waiting))
        say(waiting, "The command Z T shows your treaties.\n");
    return message_plain("\n%p%p", g_steal_pointer(&lines), g_steal_pointer(&waiting));
}
