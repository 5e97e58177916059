/* The race's groups during an order: how many are of each type, and who is in which fleet.
 *
 * A group that loses all its ships keeps its place until the order ends or merges, so places can
 * link a fleet's groups. The last group always has ships: it is `max`. */
#include "galaxy/engine/plan.h"
#include "order.h"

/* Places are counted from 1 here, so that fresh, zeroed entries are empty. */
typedef struct {
    int previous, next;
} Link;

typedef struct {
    int first;
    int size;
    int absent; /* groups that have left the planet */
} Fleet;

struct Roster {
    /* The counts; NULL until needed. */
    GArray *links;       /* Link, for each group */
    GArray *fleets;      /* Fleet */
    GArray *type_groups; /* int, for each type */
    int fleet_count;

    int emptied;     /* groups without ships that still have their places */
    int most_groups; /* of a race; 0 until needed */
    gboolean needs_sweep;
};

/* An entry of an array that is lengthened with zeroes as groups, fleets and types are added. */
#define ENTRY(array, type, index) (&g_array_index(lengthened(array, index), type, index))

static GArray *lengthened(GArray *array, guint index)
{
    return index < array->len ? array : g_array_set_size(array, index + 1);
}

static GArray *zeroes(guint size, guint count)
{
    return g_array_set_size(g_array_sized_new(FALSE, TRUE, size, count), count);
}

static int place_of(const Order *order, const Group *group)
{
    return (int)(group - race_group(order->race, 0)) + 1;
}

static Group *group_at(const Order *order, int place)
{
    return place ? race_group(order->race, place - 1) : NULL;
}

static Link *link_at(Roster *roster, int place)
{
    return ENTRY(roster->links, Link, place);
}

/* ---- Counting a group in and out ---- */

static void count_in(Order *order, const Group *group)
{
    Roster *roster = order->roster;

    if (!roster->links)
        return;
    ++*ENTRY(roster->type_groups, int, group->type);
    if (group->fleet == NO_FLEET)
        return;

    Fleet *fleet = ENTRY(roster->fleets, Fleet, group->fleet);
    int place = place_of(order, group);

    *link_at(roster, place) = (Link){.next = fleet->first};
    link_at(roster, fleet->first)->previous = place;
    fleet->first = place;
    fleet->absent += !group_watches(group);
    roster->fleet_count += fleet->size++ == 0;
}

static void count_out(Order *order, const Group *group)
{
    Roster *roster = order->roster;

    if (!roster->links)
        return;
    --*ENTRY(roster->type_groups, int, group->type);
    if (group->fleet == NO_FLEET)
        return;

    Fleet *fleet = ENTRY(roster->fleets, Fleet, group->fleet);
    Link link = *link_at(roster, place_of(order, group));

    *(link.previous ? &link_at(roster, link.previous)->next : &fleet->first) = link.next;
    link_at(roster, link.next)->previous = link.previous;
    fleet->absent -= !group_watches(group);
    roster->fleet_count -= --fleet->size == 0;
}

static Roster *counted(Order *order)
{
    Roster *roster = order->roster;
    const Race *race = order->race;

    if (roster->links)
        return roster;
    roster->links = zeroes(sizeof(Link), race->groups->len + 1);
    roster->fleets = zeroes(sizeof(Fleet), race->fleets->len);
    roster->type_groups = zeroes(sizeof(int), race->types->len);
    roster->fleet_count = 0;
    FOR_EACH_IN (const Group, group, race->groups)
        if (group->ships > 0)
            count_in(order, group);
    return roster;
}

static void drop_counts(Roster *roster)
{
    g_clear_pointer(&roster->links, g_array_unref);
    g_clear_pointer(&roster->fleets, g_array_unref);
    g_clear_pointer(&roster->type_groups, g_array_unref);
}

Roster *roster_new(void)
{
    return g_new0(Roster, 1);
}

void roster_close(Order *order)
{
    if (order->roster->needs_sweep)
        race_sweep(order->race);
    drop_counts(order->roster);
    g_clear_pointer(&order->roster, g_free);
}

/* ---- Questions ---- */

int roster_groups_of_type(Order *order, int type)
{
    return *ENTRY(counted(order)->type_groups, int, type);
}

int roster_fleet_count(Order *order)
{
    return counted(order)->fleet_count;
}

int roster_fleet_size(Order *order, int fleet)
{
    return ENTRY(counted(order)->fleets, Fleet, fleet)->size;
}

int roster_find_fleet(Order *order, const char *name)
{
    int fleet = names_find(&order->fleets, name);

    return fleet != NO_PLACE && roster_fleet_size(order, fleet) > 0 ? fleet : NO_FLEET;
}

Group *roster_fleet_first(Order *order, int fleet)
{
    return group_at(order, ENTRY(counted(order)->fleets, Fleet, fleet)->first);
}

Group *roster_fleet_next(Order *order, const Group *group)
{
    return group_at(order, link_at(order->roster, place_of(order, group))->next);
}

const Group *roster_fleet_absentee(Order *order, int fleet)
{
    if (ENTRY(counted(order)->fleets, Fleet, fleet)->absent == 0)
        return NULL;

    const Group *group = roster_fleet_first(order, fleet);

    while (group && group_watches(group))
        group = roster_fleet_next(order, group);
    return group;
}

gboolean roster_fleet_by_hand(Order *order, int fleet)
{
    const Group *group = roster_fleet_first(order, fleet);

    while (group && !group->by_hand)
        group = roster_fleet_next(order, group);
    return group != NULL;
}

static int most_groups(Order *order)
{
    int living = 0;

    if (order->roster->most_groups)
        return order->roster->most_groups;
    FOR_EACH_RACE (const Race, race, order->game)
        living += !race->dead;
    return order->roster->most_groups =
               MIN(order->limits.groups, order->limits.game_groups / MAX(living, 1));
}

gboolean roster_may_add(Order *order, int more, GError **error)
{
    int groups = (int)order->race->groups->len - order->roster->emptied;

    return more == 0 || groups + more - order->race->groups_received <= most_groups(order) ||
           refuse_limit(
               error,
               "a race of this game may have at most %d groups; use the whole group, or merge "
               "with J first",
               most_groups(order));
}

gboolean roster_may_split(Order *order, const Group *group, gint64 ships, GError **error)
{
    return roster_may_add(order, ships != group->ships, error);
}

/* The limit is the giver's, since how many groups the receiver has is a secret. */
gboolean roster_may_deliver(Order *order, int groups, GError **error)
{
    return order->race->groups_given + groups <= most_groups(order) ||
           refuse_limit(
               error,
               "a race of this game may give away at most %d groups a turn; give the rest in "
               "the next one",
               most_groups(order));
}

/* ---- Changes ---- */

int roster_add_fleet(Order *order, const char *name)
{
    int emptied = names_find(&order->fleets, name);
    Name fleet = "";

    if (emptied != NO_PLACE)
        names_erase(&order->fleets, emptied);
    name_copy(fleet, name);
    g_array_append_val(order->race->fleets, fleet);
    return names_appended(&order->fleets);
}

Group *roster_split(Order *order, Group *group, gint64 ships)
{
    if (ships == group->ships)
        return group;
    group = race_split_group(order->race, group, ships);
    sight_count(&order->sight, order->self, group, +1);
    count_in(order, group);
    order_remark(order, "new group %d", group->number);
    return group;
}

void roster_remove(Order *order, Group *group, gint64 ships)
{
    GArray *groups = order->race->groups;

    group->ships -= ships;
    if (group->ships > 0)
        return;
    sight_count(&order->sight, order->self, group, -1);
    count_out(order, group);
    order->roster->needs_sweep = TRUE;
    order->roster->emptied++;
    while (groups->len > 0 && race_group(order->race, groups->len - 1)->ships == 0) {
        g_array_set_size(groups, groups->len - 1);
        order->roster->emptied--;
    }
}

void roster_deliver(Order *order, int race, const Group *group)
{
    race_add_group(&order->game->races[race], group);
    order->game->races[race].groups_received++;
    order->race->groups_given++;
    sight_count(&order->sight, race, group, +1);
}

void roster_mark(Order *order, Group *group)
{
    group->by_hand |= !order->by_plan;
}

void roster_set_fleet(Order *order, Group *group, int fleet)
{
    order->roster->needs_sweep |= group->fleet != NO_FLEET;
    count_out(order, group);
    group->fleet = fleet;
    if (fleet != NO_FLEET)
        group->rally = NO_PLANET;
    count_in(order, group);
}

void roster_leave_fleet(Order *order, Group *group)
{
    if (group->fleet != NO_FLEET)
        order_remark(order, "the ships have left fleet %s", names_at(&order->fleets, group->fleet));
    roster_set_fleet(order, group, NO_FLEET);
}

static gboolean leads_to_rally(const Order *order, const Group *group, int to)
{
    const Plan *rally = group->rally ? race_plan(order->race, PLAN_RALLY, group->rally) : NULL;

    return rally && plan_step(rally, 0)->planet == to;
}

void roster_set_course(Order *order, Group *group, int to)
{
    int here = group_location(group);
    gboolean turns = to == here;

    if (order->roster->links && group->fleet != NO_FLEET)
        ENTRY(order->roster->fleets, Fleet, group->fleet)->absent += group_watches(group) - turns;
    roster_mark(order, group);
    if (!turns && !leads_to_rally(order, group, to))
        group->rally = NO_PLANET;
    sight_count(&order->sight, order->self, group, -1);
    group->state = turns ? IN_ORBIT : LAUNCHED;
    group->planet = to;
    group->from = turns ? NO_PLANET : here;
    group->distance = planets_distance(order->game, here, to);
    sight_count(&order->sight, order->self, group, +1);
}

void roster_change_type(Order *order, int from, int to)
{
    FOR_EACH_IN (Group, group, order->race->groups)
        if (group->type == from)
            group->type = to;
    drop_counts(order->roster);
}

void roster_merge(Order *order)
{
    race_merge(order->race);
    order->roster->emptied = 0;
    sight_clear(&order->sight);
    drop_counts(order->roster);
    names_clear(&order->fleets);
    order->fleets = names_of_array(order->race->fleets);
}
