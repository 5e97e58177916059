/* Launching, redirecting and recalling: S. */
#include "plans.h"

#include <string.h>

/* Reads where a group, or the fleet that it stands for, is to go. */
static gboolean read_destination(Order *order, const char *word, const Group *group, int *to,
                                 GError **error)
{
    Planet *here = game_planet(order->game, group_location(group)), *planet = here;
    Name name;

    /* Launching may have cost the race its sight of the planet, and a recall must still work. */
    if (!(name_tidy(word, name) && strcmp(name, here->name) == 0) &&
        !read_planet(order, word, &planet, error))
        return planet_is_blank(here) &&
               refuse(error, "a trial does not know the name of planet %d, and %p", here->number,
                      error_steal_cause(error));
    *to = planet->number;
    if (planet != here)
        return territory_reaches(order, planet, error);
    return !group_watches(group) ||
           refuse(error, "the ships are at planet %d already; name another planet", *to);
}

static double speed_of(const Order *order, const Group *group)
{
    return group_speed(order->rules, race_type(order->race, group->type), group);
}

/* `group` has its new course, and stands for all the ships that `who` names. */
static void remark_on_course(Order *order, Message *who, const Group *group, double speed)
{
    if (group_watches(group)) {
        order_remark(order, "%p will stay at planet %d", who, group->planet);
        return;
    }

    long long turns = (long long)fmax(1, count_up(group->distance / speed));

    if (order_is_ahead(order))
        order_remark_plural(order, "%p will reach planet %d after %lld turn",
                            "%p will reach planet %d after %lld turns", turns, who, group->planet,
                            turns);
    else
        order_remark(order, "%p will reach planet %d in turn %lld", who, group->planet,
                     order->game->turn + turns);
}

static gboolean check_drive(const Order *order, const Group *group, int to, GError **error)
{
    const ShipType *type = race_type(order->race, group->type);

    return to == group_location(group) || speed_of(order, group) > 0 ||
           refuse(error, "group %d cannot move: type %s has no drive", group->number, type->name);
}

static gboolean command_send_group(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;
    int to;

    if (!read_group(order, word[1], STEERABLE, &group, error) ||
        !read_destination(order, word[2], group, &to, error) ||
        !check_drive(order, group, to, error) ||
        !read_ships(order, word[3], group, &ships, error) ||
        !roster_may_split(order, group, ships, error))
        return FALSE;
    group = roster_split(order, group, ships);
    roster_leave_fleet(order, group);
    roster_set_course(order, group, to);
    remark_on_course(order, ships_message(order, group, ships), group, speed_of(order, group));
    return TRUE;
}

static gboolean command_send_fleet(Order *order, char *const *word, GError **error)
{
    int fleet, to;

    if (!read_fleet(order, word[1], &fleet, error))
        return FALSE;

    Group *first = roster_fleet_first(order, fleet);
    const Group *absentee = roster_fleet_absentee(order, fleet);
    const Group *leader = absentee ? absentee : first;

    /* Charged before the groups are checked: a refusal takes as long as a launch. */
    if (!check_state(leader, STEERABLE, error) ||
        !read_destination(order, word[2], leader, &to, error) ||
        !order_charge(order, roster_fleet_size(order, fleet), error))
        return FALSE;
    for (const Group *group = first; group; group = roster_fleet_next(order, group))
        if (!check_state(group, STEERABLE, error) || !check_drive(order, group, to, error))
            return FALSE;

    double speed = INFINITY;

    for (Group *group = first; group; group = roster_fleet_next(order, group)) {
        roster_set_course(order, group, to);
        speed = fmin(speed, speed_of(order, group));
    }
    remark_on_course(order, message_of("fleet %s", names_at(&order->fleets, fleet)), leader, speed);
    if (race_itinerary(order->race, names_at(&order->fleets, fleet)))
        order_remark(order,
                     "its itinerary goes on afterwards, unless you cancel it with @ FLEET %s",
                     names_at(&order->fleets, fleet));
    return TRUE;
}

const Command flight_commands[] = {
    {"S GROUP PLANET [SHIPS]", 2, 3, .run = command_send_group, .subject = A_GROUP},
    {"S FLEET PLANET", 2, 2, .run = command_send_fleet, .subject = A_FLEET},
    {0},
};
