/* Only the routes can tell merged groups from others, since they spread a stock over all the ships
 * of an empty group. So such groups are pooled while the routes load, and what becomes of a pool is
 * then dealt out to its members. */
#include "numbering.h"

#include "galaxy/engine/forecast.h"

struct Numbering {
    const Game *game;
    Race *race;
    int last;          /* the highest present number */
    GHashTable *pools; /* Pool, each its own key */
};

typedef struct {
    Group first;
    Group *holder;   /* of all the ships; only while the pools are being filled */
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

static gboolean awaits_route(const Game *game, const Group *group)
{
    if (group->state != IN_ORBIT || group->cargo != EMP || group->fleet != NO_FLEET)
        return FALSE;
    for (Cargo cargo = 0; cargo < STOCKS; cargo++)
        if (game_planet(game, group->planet)->route[cargo] != NO_PLANET)
            return TRUE;
    return FALSE;
}

void numbering_pool(Numbering *numbering)
{
    FOR_EACH_IN (Group, group, numbering->race->groups) {
        if (!awaits_route(numbering->game, group))
            continue;

        Pool *pool = pool_of(numbering, group);

        if (!pool) {
            pool = g_new(Pool, 1);
            *pool = (Pool){*group, group, g_array_new(FALSE, FALSE, sizeof(Group)), 0};
            g_hash_table_add(numbering->pools, pool);
        }
        g_array_append_vals(pool->members, group, 1);
        if (group != pool->holder) {
            pool->holder->ships += group->ships;
            group->ships = 0;
        }
    }
    race_sweep(numbering->race);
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

/* Deals out the groups that were split off, or else those that stand for their pools. */
static void deal_all(const Numbering *numbering, gboolean split_off, GArray *parts)
{
    FOR_EACH_IN (Group, group, numbering->race->groups) {
        Pool *pool = pool_of(numbering, group);

        if (pool &&
            (split_off ? group->number > numbering->last : group->number == pool->first.number)) {
            deal(pool, group, parts);
            group->ships = 0;
        }
    }
}

/* What was split off is dealt first, as routes take the lowest numbers first. */
void numbering_deal(Numbering *numbering)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Group));
    Race *race = numbering->race;

    deal_all(numbering, TRUE, parts);
    deal_all(numbering, FALSE, parts);
    if (parts->len == 0)
        return;
    race_sweep(race);
    g_array_sort(g_array_append_vals(race->groups, parts->data, parts->len), by_number);
}

Numbering *numbering_begin(Game *game, int race)
{
    Numbering *numbering = g_new(Numbering, 1);

    *numbering = (Numbering){game, &game->races[race], game->races[race].last_group,
                             g_hash_table_new_full(pool_hash, pool_equal, pool_free, NULL)};
    return numbering;
}

void numbering_end(Numbering *numbering)
{
    FOR_EACH_IN (Group, group, numbering->race->groups)
        if (group->number > numbering->last)
            group->number = UNBUILT;
    g_hash_table_unref(numbering->pools);
    g_free(numbering);
}
