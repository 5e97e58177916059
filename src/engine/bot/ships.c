/* Judging ships, and giving them commands. */
#include "galaxy/engine/names.h"
#include "steps.h"

Role type_role(const ShipType *type)
{
    if (type->part[DRIVE] == 0)
        return SENTRIES;
    return type->guns > 0 ? WARSHIPS : type->part[CARGO] > 0 ? SETTLERS : SCOUTS;
}

Role group_role(const Bot *bot, const Group *group)
{
    if (race_has_chore_for(bot->race, PLAN_SETTLE, group))
        return SETTLERS;
    if (race_has_chore_for(bot->race, PLAN_SCOUT, group))
        return SCOUTS;
    return bot->mandate == CHORES ? SENTRIES : type_role(bot_type(bot, group));
}

guint8 *find_kept_fleets(const Race *race)
{
    guint8 *kept = g_malloc0(race->fleets->len + 1);
    Names fleets = names_of_array(race->fleets);

    FOR_EACH_IN (const Group, group, race->groups)
        if (group->by_hand && group->fleet != NO_FLEET)
            kept[group->fleet] = TRUE;
    FOR_EACH (const Plan, plan, race->plans) {
        const char *named[] = {plan->kind == PLAN_FLEET ? plan->name : "",
                               plan_last_step(plan)->fleet};

        for (gsize i = 0; i < G_N_ELEMENTS(named); i++) {
            int fleet = names_find(&fleets, named[i]);

            if (fleet != NO_PLACE)
                kept[fleet] = TRUE;
        }
    }
    names_clear(&fleets);
    return kept;
}

gboolean group_is_spoken_for(const Bot *bot, const Group *group)
{
    return bot->mandate != OWN_SEAT &&
           (group->by_hand || group->rally ||
            (group->fleet != NO_FLEET && bot->kept_fleets[group->fleet]));
}

gboolean planet_is_spoken_for(const Bot *bot, const Planet *planet)
{
    return bot->mandate != OWN_SEAT &&
           (planet->by_hand || race_plan(bot->race, PLAN_PLANET, planet->number));
}

double ship_strength(const ShipType *type, const double *tech)
{
    return type_block_mass(type, WEAPONS) * tech[WEAPONS] + type->part[SHIELDS] * tech[SHIELDS];
}

double laden_speed(const Bot *bot, Group group)
{
    group.load = group_capacity(bot->rules, bot_type(bot, &group), &group);
    return group_speed(bot->rules, bot_type(bot, &group), &group);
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
