/* Judging ships, and giving them commands. */
#include "steps.h"

Role type_role(const ShipType *type)
{
    if (type->part[DRIVE] == 0)
        return SENTRIES;
    return type->guns > 0 ? WARSHIPS : type->part[CARGO] > 0 ? SETTLERS : SCOUTS;
}

double ship_strength(const ShipType *type, const double *tech)
{
    return type_block_mass(type, WEAPONS) * tech[WEAPONS] + type->part[SHIELDS] * tech[SHIELDS];
}

double bot_turns(const Bot *bot, const Group *group, double distance)
{
    return count_up(distance / group_speed(bot->rules, bot_type(bot, group), group));
}

void bot_command(Bot *bot, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(bot->order, format, arguments);
    va_end(arguments);
    g_string_append_c(bot->order, '\n');
}

int bot_detach(Bot *bot, Group *group, gint64 ships)
{
    guint place = (guint)(group - (Group *)bot->groups->data);

    group->ships -= ships;
    bot->split[place] += ships;
    return bot->split[place] < race_group(bot->race, place)->ships ? ++bot->last_group
                                                                   : group->number;
}

void bot_send(Bot *bot, Group *group, gint64 ships, const Site *to)
{
    bot_command(bot, "S %d #%d %" G_GINT64_FORMAT, group->number, to->number, ships);
    bot_detach(bot, group, ships);
}
