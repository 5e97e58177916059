/* A fleet in place of a group: reading it, and telling which of its groups were left out. */
#include "fleet.h"

#include <string.h>

/* ---- The words ---- */

/* Such as "1x", "3," or "#3", but not "1st". */
static gboolean is_mistyped_number(const char *word)
{
    int letters = 0;

    for (const char *at = word; *at; at++)
        letters += g_ascii_isalpha(*at);
    return !g_ascii_isalpha(*word) && letters < 2;
}

gboolean fleet_take_words(Order *order, const Command *form, char **word, GError **error)
{
    const char *count = word[form->most] ? word[form->ships] : NULL;
    int ships = 0;
    gboolean counts_ships = count && (!number_parse_whole(count, &ships) || ships > 0);
    gboolean is_prose = word[0][1] && !verb_means_its_letter(word[0]);
    Group *group;

    if ((counts_ships || is_prose || is_mistyped_number(word[1])) &&
        roster_find_fleet(order, word[1]) == NO_FLEET)
        return read_group(order, word[1], 0, &group, error);
    /* "Kind regards" must not scrap a fleet of that name, nor "Upgrade Guard" unload one. */
    if (is_prose)
        return refuse(error, "that is not done to a whole fleet unless you write %s", form->usage);
    if (counts_ships)
        return refuse(error, "a fleet has no ship count; write %s, or name one of its groups",
                      form->usage);
    if (count)
        memmove(word + form->ships, word + form->ships + 1,
                (form->most - form->ships + 1) * sizeof *word);
    return TRUE;
}

/* ---- The groups ---- */

gboolean check_fleet_stays(Order *order, int fleet, GError **error)
{
    const Group *absentee = roster_fleet_absentee(order, fleet);
    const char *name = names_at(&order->fleets, fleet);

    if (!absentee)
        return TRUE;
    if (absentee->state == LAUNCHED)
        return refuse(error, "fleet %s is launched; recall it first by sending it to #%d", name,
                      absentee->from);
    if (absentee->state == IN_SPACE)
        return refuse(error, "fleet %s is in hyperspace; wait until it reaches planet %d", name,
                      absentee->planet);
    return refuse(error, "in fleet %s, %p", name, state_refusal(absentee));
}

/* Groups lie in the order of their numbers, so a huge fleet is sorted without fetching them. */
static int by_number(const void *a, const void *b)
{
    const Group *one = *(Group *const *)a, *other = *(Group *const *)b;

    return (one > other) - (one < other);
}

static gboolean muster(Order *order, int place, Muster *fleet, GError **error)
{
    int size = roster_fleet_size(order, place);
    Group *first = roster_fleet_first(order, place);

    if (!order_charge(order, size, error))
        return FALSE;
    fleet->name = names_at(&order->fleets, place);
    fleet->planet = game_planet(order->game, first->planet);
    fleet->groups = g_ptr_array_sized_new(size);
    for (Group *group = first; group; group = roster_fleet_next(order, group))
        g_ptr_array_add(fleet->groups, group);
    g_ptr_array_sort(fleet->groups, by_number);
    return TRUE;
}

gboolean muster_anywhere(Order *order, const char *word, Muster *fleet, GError **error)
{
    int place;

    return read_fleet(order, word, &place, error) && muster(order, place, fleet, error);
}

gboolean muster_at_planet(Order *order, const char *word, Muster *fleet, GError **error)
{
    int place;

    return read_fleet(order, word, &place, error) && check_fleet_stays(order, place, error) &&
           muster(order, place, fleet, error);
}

void muster_clear(Muster *fleet)
{
    g_clear_pointer(&fleet->groups, g_ptr_array_unref);
}

gboolean muster_admits(Muster *fleet, Obstacle obstacle)
{
    fleet->left_out[obstacle] += obstacle != NO_OBSTACLE;
    return obstacle == NO_OBSTACLE;
}

/* ---- What is told ---- */

static Message *obstacle_message(Obstacle obstacle, int n)
{
    switch (obstacle) {
    case IN_THE_YARDS:
        return message_plural("%d group is being upgraded", "%d groups are being upgraded", n, n);
    case NO_HOLD:
        return message_plural("%d group has no hold", "%d groups have no hold", n, n);
    case OTHER_CARGO:
        return message_plural("%d group carries other cargo", "%d groups carry other cargo", n, n);
    case HOLD_FULL:
        return message_plural("%d group is full", "%d groups are full", n, n);
    case NO_LANDING:
        return message_plural("%d group has colonists who cannot land here",
                              "%d groups have colonists who cannot land here", n, n);
    case NO_SUCH_BLOCK:
        return message_plural("%d group has no such block", "%d groups have no such block", n, n);
    case UP_TO_DATE:
        return message_plural("%d group has your present technology already",
                              "%d groups have your present technology already", n, n);
    case AT_LEVEL:
        return message_plural("%d group has reached that level",
                              "%d groups have reached that level", n, n);
    case UNPAID:
        return message_plural("too little production is left for %d group",
                              "too little production is left for %d groups", n, n);
    default:
        return message_plural(
            "for %d group that race has a different design of the same name (rename yours with T)",
            "for %d groups that race has a different design of the same name (rename yours with T)",
            n, n);
    }
}

Message *muster_obstacles(const Muster *fleet)
{
    Message *causes = NULL;

    for (Obstacle obstacle = NO_OBSTACLE + 1; obstacle < OBSTACLES; obstacle++)
        if (fleet->left_out[obstacle])
            causes = message_add(causes ? causes : message_new(),
                                 obstacle_message(obstacle, fleet->left_out[obstacle]));
    return causes ? message_list(causes, LIST_AND) : NULL;
}

void remark_on_left_out(Order *order, const Muster *fleet)
{
    Message *causes = muster_obstacles(fleet);

    if (causes)
        order_remark(order, "left out: %p", causes);
}

Message *goods_message(const double goods[STOCKS])
{
    Message *amounts = NULL;

    for (Cargo cargo = 0; cargo < STOCKS; cargo++)
        if (goods[cargo] > 0)
            amounts = say_plain(amounts ? amounts : message_new(), "%.2f %s", round2(goods[cargo]),
                                cargo_names[cargo]);
    return amounts ? message_list(amounts, LIST_AND) : NULL;
}

Message *muster_ships(const Muster *fleet, gint64 ships, const double *goods)
{
    Message *cargo = goods ? goods_message(goods) : NULL;

    if (cargo)
        return message_plural("%lld ship of fleet %s with %p", "%lld ships of fleet %s with %p",
                              ships, (long long)ships, fleet->name, cargo);
    return message_plural("%lld ship of fleet %s", "%lld ships of fleet %s", ships,
                          (long long)ships, fleet->name);
}
