/* Judging ships, and giving them commands. */
#include "mind.h"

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

double mind_turns(const Mind *mind, const Group *group, double distance)
{
    return count_up(distance / group_speed(mind->rules, mind_type(mind, group), group));
}

void mind_say(Mind *mind, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(mind->order, format, arguments);
    va_end(arguments);
    g_string_append_c(mind->order, '\n');
}

int mind_detach(Mind *mind, Group *group, gint64 ships)
{
    guint place = (guint)(group - (Group *)mind->groups->data);

    group->ships -= ships;
    mind->split[place] += ships;
    return mind->split[place] < race_group(mind->race, place)->ships ? ++mind->last_group
                                                                     : group->number;
}

void mind_send(Mind *mind, Group *group, gint64 ships, const Site *to)
{
    mind_say(mind, "S %d #%d %" G_GINT64_FORMAT, group->number, to->number, ships);
    mind_detach(mind, group, ships);
}
