/* Judging ships, and giving them commands. */
#include "steps.h"

Role type_role(const ShipType *type)
{
    if (type->part[DRIVE] == 0)
        return SENTRIES;
    return type->guns > 0 ? WARSHIPS : type->part[CARGO] > 0 ? SETTLERS : SCOUTS;
}

static gboolean is_under(const Bot *bot, PlanKind kind, const Group *group)
{
    const Plan *plan = race_plan(bot->race, kind, NO_PLANET);

    return plan && group->fleet == NO_FLEET &&
           plan_has_product(plan, (Product){PRODUCT_SHIP, group->type});
}

Role group_role(const Bot *bot, const Group *group)
{
    if (is_under(bot, PLAN_SETTLE, group))
        return SETTLERS;
    if (is_under(bot, PLAN_SCOUT, group))
        return SCOUTS;
    return bot->mandate == CHORES ? SENTRIES : type_role(bot_type(bot, group));
}

gboolean group_is_spoken_for(const Bot *bot, const Group *group)
{
    const Race *race = bot->race;

    return bot->mandate != OWN_SEAT &&
           (group->by_hand || group->rally ||
            (group->fleet != NO_FLEET &&
             race_itinerary(race, g_array_index(race->fleets, Name, group->fleet))));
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
