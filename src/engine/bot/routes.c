/* The routes of a bot in its own seat. */
#include "settle.h"

/* A route takes what the order leaves behind, and lands laden ships in the turn of their arrival.
 */
static void set_route(Bot *bot, const Site *colony)
{
    const Planet *planet = colony->own;
    int old = planet->route[COL];
    gboolean full = planet->population >= planet->size;

    if (full && old != NO_PLANET && bot->sites[old].own && room_at(bot, &bot->sites[old]) > 0)
        return;
    const Site *to = full ? best_destination(bot, colony, bot->rules->speed_factor, TRUE) : NULL;

    if (to)
        bot_command(bot, "R #%d COL #%d", colony->number, to->number);
    else if (old != NO_PLANET)
        bot_command(bot, "R #%d COL", colony->number);
}

/* A player whose seat the bot took may have left routes that would carry its settlers off. */
static void cancel_other_routes(Bot *bot, const Site *colony)
{
    for (Cargo cargo = CAP; cargo < CARGOES; cargo++)
        if (colony->own->route[cargo] != NO_PLANET)
            bot_command(bot, "R #%d %s", colony->number, cargo_names[cargo]);
}

void step_routes(Bot *bot)
{
    FOR_EACH (Site, colony, bot->colonies) {
        set_route(bot, colony);
        cancel_other_routes(bot, colony);
    }
}
