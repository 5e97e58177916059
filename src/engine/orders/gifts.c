/* Giving ships away: G. */
#include "fleet.h"

static gboolean read_receiver(Order *order, const char *word, int *receiver, GError **error)
{
    if (!read_living_race(order, word, receiver, error))
        return FALSE;

    const Race *race = &order->game->races[*receiver];

    if (*receiver == order->self)
        return refuse(error, "these ships are yours already; name another race");
    if (order->rules->teams && race->team != order->race->team)
        return refuse(error, "%s is not in your team; ships can be given only to team mates",
                      race->name);
    return !race->refuses_gifts || refuse(error, "%s accepts no gifts of ships", race->name);
}

static gboolean name_is_taken(Order *order, const ShipType *type, int receiver)
{
    int place = names_find(order_types(order, receiver), type->name);

    return place != NO_PLACE &&
           !type_same_design(type, race_type(&order->game->races[receiver], place));
}

/* The place of a design among the receiver's types, which gain it if need be. */
static int share_type(Order *order, const ShipType *type, int receiver)
{
    Race *race = &order->game->races[receiver];
    Names *types = order_types(order, receiver);
    int place = names_find(types, type->name);

    if (place == NO_PLACE) {
        race_add_type(race, type);
        place = names_appended(types);
        race->types_received += order->game->revision >= REVISION_TELLING;
    }
    return place;
}

/* Adds a group to what one of the two races knows to have passed between them in this turn. */
static void note_gift(GArray *gifts, Gift group)
{
    FOR_EACH_IN (Gift, gift, gifts) {
        if (gift->turn != group.turn || gift->giver != group.giver ||
            gift->receiver != group.receiver)
            continue;

        Gift sum = group.most_mass > gift->most_mass ? group : *gift;

        sum.groups = gift->groups + 1;
        sum.ships = gift->ships + group.ships;
        sum.mass = gift->mass + group.mass;
        *gift = sum;
        return;
    }
    g_array_append_val(gifts, group);
}

static void tell_of_gift(Order *order, const Group *group, gint64 ships, int receiver)
{
    const ShipType *type = race_type(order->race, group->type);
    Race *race = &order->game->races[receiver];
    Gift gift = {.turn = order->game->turn,
                 .giver = order->self,
                 .receiver = receiver,
                 .groups = 1,
                 .ships = ships,
                 .mass = type_mass(type) * (double)ships,
                 .planet = group->planet};

    if (order->game->revision < REVISION_TELLING)
        return;
    name_copy(gift.type, type->name);
    gift.most_mass = gift.mass;
    note_gift(order->race->gifts, gift);
    note_gift(race->gifts, gift);
}

/* The group may be gone afterwards. */
static void hand_over(Order *order, Group *group, gint64 ships, int receiver)
{
    Group gift = *group;

    gift.ships = ships;
    gift.type = share_type(order, race_type(order->race, group->type), receiver);
    gift.fleet = NO_FLEET;
    gift.by_hand = FALSE;
    gift.rally = NO_PLANET;
    if (gift.state == LAUNCHED)
        gift.state = TRANSFER_STATUS;
    tell_of_gift(order, group, ships, receiver);
    roster_deliver(order, receiver, &gift);
    roster_remove(order, group, ships);
}

static gboolean check_gifts(const Order *order, GError **error)
{
    return order->rules->gifts ||
           refuse(error, "ships cannot be given away under the %s rules", order->rules->name);
}

static gboolean command_give(Order *order, char *const *word, GError **error)
{
    Group *group;
    gint64 ships;
    int receiver;

    if (!check_gifts(order, error) || !read_group(order, word[1], NOT_UPGRADING, &group, error) ||
        !read_receiver(order, word[2], &receiver, error) ||
        !read_ships(order, word[3], group, &ships, error) || !roster_may_deliver(order, 1, error))
        return FALSE;

    const ShipType *design = race_type(order->race, group->type);
    const char *name = order->game->races[receiver].name;

    if (name_is_taken(order, design, receiver))
        return refuse(error, "%s has a different design named %s; rename yours with T first", name,
                      design->name);
    order_remark(order, "you gave %p to %s", ships_message(order, group, ships), name);
    hand_over(order, group, ships, receiver);
    return TRUE;
}

/* ---- A fleet ---- */

typedef struct {
    gint64 ships;
    double goods[STOCKS];
    double soonest, latest; /* turns of flight, of launched ships; 0 if there are none */
} Given;

static void count_given(const Order *order, const Group *group, Given *given)
{
    double speed = group_speed(order->rules, race_type(order->race, group->type), group);

    given->ships += group->ships;
    if (group->cargo != EMP)
        given->goods[group->cargo] += group->load * group->ships;
    if (group->state != LAUNCHED || speed == 0)
        return;

    double turns = fmax(1, count_up(group->distance / speed));

    given->soonest = given->soonest ? fmin(given->soonest, turns) : turns;
    given->latest = fmax(given->latest, turns);
}

static Obstacle gift_obstacle(Order *order, const Group *group, int receiver)
{
    if (group->state == UPGRADE)
        return IN_THE_YARDS;
    return name_is_taken(order, race_type(order->race, group->type), receiver) ? NAME_TAKEN
                                                                               : NO_OBSTACLE;
}

static gboolean command_give_fleet(Order *order, char *const *word, GError **error)
{
    g_auto(Muster) fleet = {0};
    g_autoptr(GPtrArray) gifts = g_ptr_array_new();
    Given given = {0};
    int receiver;

    if (!check_gifts(order, error) || !muster_anywhere(order, word[1], &fleet, error) ||
        !read_receiver(order, word[2], &receiver, error))
        return FALSE;

    const char *name = order->game->races[receiver].name;

    FOR_EACH (Group, group, fleet.groups)
        if (muster_admits(&fleet, gift_obstacle(order, group, receiver)))
            g_ptr_array_add(gifts, group);
    if (gifts->len == 0)
        return refuse(error, "fleet %s cannot be given to %s: %p", fleet.name, name,
                      muster_obstacles(&fleet));
    if (!roster_may_deliver(order, (int)gifts->len, error))
        return FALSE;
    FOR_EACH (Group, group, gifts) {
        count_given(order, group, &given);
        hand_over(order, group, group->ships, receiver);
    }
    order_remark(order, "you gave %p to %s", muster_ships(&fleet, given.ships, given.goods), name);
    /* Ships in hyperspace keep the fleet's speed, but launched ones have yet to get it. */
    if (given.soonest < given.latest)
        order_remark_plural(
            order,
            "being in no fleet now, they will reach planet %d apart, after %.0f to %.0f turn",
            "being in no fleet now, they will reach planet %d apart, after %.0f to %.0f turns",
            (gint64)given.latest, fleet.planet->number, given.soonest, given.latest);
    remark_on_left_out(order, &fleet);
    return TRUE;
}

const Command gift_commands[] = {
    {"G GROUP RACE [SHIPS]", 2, 3, .run = command_give, .subject = A_GROUP, .receiver = 2,
     .race = 2},
    {"G FLEET RACE", 2, 3, .run = command_give_fleet, .subject = A_FLEET, .ships = 3},
    {0},
};
