/* Each merge of the turn is undone. Only the routes can tell merged groups from others, since they
 * spread a stock over all the ships of an empty group. So such groups are pooled while the routes
 * load, and what becomes of a pool is then dealt out to its members. */
#include "numbering.h"

#include "galaxy/engine/forecast.h"

struct Numbering {
    Race *race;
    int last;          /* the highest present number */
    GArray *before;    /* Group: as the last phase left them */
    GHashTable *pools; /* Pool, each its own key */
};

typedef struct {
    Group first;
    guint place;     /* of the group that stands for them all */
    GArray *members; /* Group, with the ships that are still to be dealt */
    guint dealt;     /* members that have all their ships back */
} Pool;

static guint pool_hash(const void *pool)
{
    const Group *group = &((const Pool *)pool)->first;
    guint hash = (guint)group->planet * 8191U + (guint)group->type;

    for (Tech block = 0; block < TECHS; block++)
        hash = hash * 8191U + (guint)(guint64)(group->tech[block] * 100 + 0.5);
    return hash;
}

static gboolean pool_equal(const void *one, const void *other)
{
    const Group *a = &((const Pool *)one)->first, *b = &((const Pool *)other)->first;

    for (Tech block = 0; block < TECHS; block++)
        if (!about_equal(a->tech[block], b->tech[block]))
            return FALSE;
    return a->type == b->type && a->planet == b->planet && a->rank == b->rank;
}

static void pool_free(void *pool)
{
    g_array_unref(((Pool *)pool)->members);
    g_free(pool);
}

/* The pool of ships like these, at the planet where they are or that they have just left. */
static Pool *pool_of(const Numbering *numbering, const Group *group)
{
    Pool key = {.first = *group};

    if (group->state == IN_SPACE)
        key.first.planet = group->from;
    return g_hash_table_lookup(numbering->pools, &key);
}

static void pool_empty_groups(Numbering *numbering)
{
    Race *race = numbering->race;

    g_array_set_size(race->groups, 0);
    FOR_EACH_IN (const Group, group, numbering->before) {
        if (group->state != IN_ORBIT || group->cargo != EMP || group->fleet != NO_FLEET) {
            g_array_append_vals(race->groups, group, 1);
            continue;
        }

        Pool *pool = pool_of(numbering, group);

        if (pool) {
            race_group(race, pool->place)->ships += group->ships;
        } else {
            pool = g_new(Pool, 1);
            *pool = (Pool){*group, race->groups->len, g_array_new(FALSE, FALSE, sizeof(Group)), 0};
            g_hash_table_add(numbering->pools, pool);
            g_array_append_vals(race->groups, group, 1);
        }
        g_array_append_vals(pool->members, group, 1);
    }
}

static void deal(Pool *pool, const Group *share, GArray *groups)
{
    for (gint64 ships = share->ships; ships > 0;) {
        Group *member = &g_array_index(pool->members, Group, pool->dealt), part = *share;

        part.number = member->number;
        part.experience = member->experience;
        part.ships = MIN(ships, member->ships);
        g_array_append_val(groups, part);
        ships -= part.ships;
        member->ships -= part.ships;
        pool->dealt += member->ships == 0;
    }
}

static int by_number(const void *a, const void *b)
{
    return ((const Group *)a)->number - ((const Group *)b)->number;
}

/* The parts that were split off are dealt first, as routes take the lowest numbers first. */
static void deal_pools(Numbering *numbering)
{
    GArray *groups = numbering->race->groups;
    g_autoptr(GArray) pooled = g_array_copy(groups);

    g_array_set_size(groups, 0);
    FOR_EACH_IN (const Group, group, pooled)
        if (group->number > numbering->last)
            deal(pool_of(numbering, group), group, groups);
    FOR_EACH_IN (const Group, group, pooled) {
        Pool *pool = pool_of(numbering, group);

        if (pool && pool->first.number == group->number)
            deal(pool, group, groups);
        else if (group->number <= numbering->last)
            g_array_append_vals(groups, group, 1);
    }
    g_array_sort(groups, by_number);
}

static void copy_groups(GArray *to, const GArray *from)
{
    g_array_append_vals(g_array_set_size(to, 0), from->data, from->len);
}

Numbering *numbering_begin(Race *race)
{
    Numbering *numbering = g_new(Numbering, 1);

    /* A merge sweeps too, and that would move the fleets under the groups that are put back. */
    race_sweep(race);
    *numbering = (Numbering){race, race->last_group, g_array_copy(race->groups),
                             g_hash_table_new_full(pool_hash, pool_equal, pool_free, NULL)};
    return numbering;
}

void numbering_keep(Numbering *numbering, const char *phase)
{
    Race *race = numbering->race;

    if (g_str_equal(phase, "merge before flight"))
        pool_empty_groups(numbering);
    else if (g_str_equal(phase, "route loading"))
        deal_pools(numbering);
    else if (g_str_has_prefix(phase, "merge"))
        copy_groups(race->groups, numbering->before);
    race->last_group = numbering->last;
    copy_groups(numbering->before, race->groups);
}

void numbering_end(Numbering *numbering)
{
    FOR_EACH_IN (Group, group, numbering->race->groups)
        if (group->number > numbering->last)
            group->number = UNBUILT;
    g_array_unref(numbering->before);
    g_hash_table_unref(numbering->pools);
    g_free(numbering);
}
