/* Dividing and joining groups: B and J. */
#include "fleet.h"

static gboolean command_break_off(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;

    if (!read_group(order, word[1], AT_PLANET, &group, error) ||
        !read_ships(order, word[2], group, &ships, error) ||
        !roster_may_split(order, group, ships, error))
        return FALSE;
    if (ships == group->ships && group->fleet == NO_FLEET)
        order_remark(order, "nothing changed: group %d is in no fleet", group->number);
    roster_leave_fleet(order, roster_split(order, group, ships));
    return TRUE;
}

static gboolean command_disband(Order *order, char *const *word, GError **error)
{
    g_auto(Muster) fleet = {0};

    if (!muster_at_planet(order, word[1], &fleet, error))
        return FALSE;
    FOR_EACH (Group, group, fleet.groups)
        roster_set_fleet(order, group, NO_FLEET);
    order_remark_plural(order, "fleet %s is disbanded; its %u group stays at planet %d",
                        "fleet %s is disbanded; its %u groups stay at planet %d", fleet.groups->len,
                        fleet.name, fleet.groups->len, fleet.planet->number);
    return TRUE;
}

static gboolean command_merge(Order *order, char *const *word, GError **error)
{
    /* A letter signed "John" must not renumber the groups. */
    if (word[0][1] && g_ascii_strcasecmp(word[0], "join") != 0)
        return refuse(error, "\"%s\" is no command; to merge your groups, write J alone", word[0]);
    if (!order_charge(order, ALL_GROUPS, error))
        return FALSE;
    roster_merge(order);
    order_remark_plural(order, "you now have %u group, numbered anew",
                        "you now have %u groups, all numbered anew", order->race->groups->len,
                        order->race->groups->len);
    return TRUE;
}

static gboolean check_fleet_at(Order *order, int fleet, int planet, GError **error)
{
    if (!check_fleet_stays(order, fleet, error))
        return FALSE;

    int location = roster_fleet_first(order, fleet)->planet;

    return location == planet ||
           refuse(error, "fleet %s is at planet %d; ships at planet %d cannot join it",
                  names_at(&order->fleets, fleet), location, planet);
}

static gboolean command_join_fleet(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;
    Name name;

    if (!read_group(order, word[1], AT_PLANET, &group, error) ||
        !name_parse(word[2], NAME_FLEET, name, error) ||
        !read_ships(order, word[3], group, &ships, error) ||
        !roster_may_split(order, group, ships, error))
        return FALSE;

    int fleet = roster_find_fleet(order, name);

    if (fleet != NO_FLEET) {
        if (!check_fleet_at(order, fleet, group->planet, error))
            return FALSE;
    } else {
        if (roster_fleet_count(order) >= order->limits.fleets)
            return refuse_limit(error, "a race may have at most %d fleets; join one that you have",
                                order->limits.fleets);
        fleet = roster_add_fleet(order, name);
    }
    group = roster_split(order, group, ships);
    if (group->fleet != fleet)
        roster_leave_fleet(order, group);
    if (roster_fleet_size(order, fleet) == 0)
        order_remark(order, "new fleet %s", name);
    roster_set_fleet(order, group, fleet);
    return TRUE;
}

static gboolean command_unite_fleets(Order *order, char *const *word, GError **error)
{
    int from, to;

    if (!read_fleet(order, word[1], &from, error) || !read_fleet(order, word[2], &to, error) ||
        !check_fleet_stays(order, from, error) ||
        !check_fleet_at(order, to, roster_fleet_first(order, from)->planet, error))
        return FALSE;
    if (from == to)
        return TRUE;
    if (!order_charge(order, roster_fleet_size(order, from), error))
        return FALSE;
    while (roster_fleet_size(order, from) > 0)
        roster_set_fleet(order, roster_fleet_first(order, from), to);
    order_remark(order, "fleet %s is now part of %s", names_at(&order->fleets, from),
                 names_at(&order->fleets, to));
    return TRUE;
}

const Command group_commands[] = {
    {"B GROUP [SHIPS]", 1, 2, .run = command_break_off, .subject = A_GROUP},
    {"B FLEET", 1, 2, .run = command_disband, .subject = A_FLEET, .ships = 2},
    {"J", 0, 0, .run = command_merge},
    {"J GROUP FLEET [SHIPS]", 2, 3, .run = command_join_fleet, .subject = A_GROUP},
    {"J FLEET1 FLEET2", 2, 2, .run = command_unite_fleets, .subject = A_FLEET},
    {0},
};
