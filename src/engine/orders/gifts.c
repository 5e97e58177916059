/* Giving ships away: G. */
#include "order.h"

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

/* The place of a design among the receiver's types, which gain it if need be. */
static gboolean share_type(Order *order, const ShipType *type, int receiver, int *place,
                           GError **error)
{
    Race *race = &order->game->races[receiver];
    Names *types = order_types(order, receiver);

    *place = names_find(types, type->name);
    if (*place == NO_PLACE) {
        race_add_type(race, type);
        *place = names_appended(types);
        race->types_received += order->game->revision >= REVISION_TELLING;
    }
    return type_same_design(type, race_type(race, *place)) ||
           refuse(error, "%s has a different design named %s; rename yours with T first",
                  race->name, type->name);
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

    order_remark(order, "you gave %p to %s", ships_message(order, group, ships), race->name);
    if (order->game->revision < REVISION_TELLING)
        return;
    name_copy(gift.type, type->name);
    gift.most_mass = gift.mass;
    note_gift(order->race->gifts, gift);
    note_gift(race->gifts, gift);
}

static gboolean command_give(Order *order, char *const *word, GError **error)
{
    Group *group;
    int receiver;

    if (!order->rules->gifts)
        return refuse(error, "ships cannot be given away under the %s rules", order->rules->name);
    if (!read_group(order, word[1], NOT_UPGRADING, &group, error) ||
        !read_receiver(order, word[2], &receiver, error))
        return FALSE;

    Group gift = *group;

    if (!read_ships(order, word[3], group, &gift.ships, error) ||
        !roster_may_deliver(order, error) ||
        !share_type(order, race_type(order->race, group->type), receiver, &gift.type, error))
        return FALSE;
    gift.fleet = NO_FLEET;
    gift.by_hand = FALSE;
    gift.rally = NO_PLANET;
    if (gift.state == LAUNCHED)
        gift.state = TRANSFER_STATUS;
    tell_of_gift(order, group, gift.ships, receiver);
    roster_deliver(order, receiver, &gift);
    roster_remove(order, group, gift.ships);
    return TRUE;
}

const Command gift_commands[] = {
    {"G GROUP RACE [SHIPS]", 2, 3, .run = command_give, .receiver = 2, .race = 2},
    {0},
};
