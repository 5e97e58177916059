/* Joining the groups of a race that agree. */
#include "galaxy/engine/game.h"

static gboolean groups_agree(const Group *a, const Group *b)
{
    if (a->type != b->type || a->planet != b->planet || a->state != b->state ||
        a->from != b->from || a->cargo != b->cargo || a->fleet != b->fleet || a->rank != b->rank ||
        a->rally != b->rally)
        return FALSE;
    for (Tech block = 0; block < TECHS; block++)
        if (!about_equal(a->tech[block], b->tech[block]))
            return FALSE;
    return about_equal(a->load, b->load) && about_equal(a->distance, b->distance) &&
           about_equal(a->speed, b->speed);
}

/* Loads, distances and speeds agree within the slack, so they cannot be hashed as they are. Their
 * sum is hashed by the cell of a grid that it falls in, and a sum near a cell's edge is also looked
 * for next door. Without the sum, merging 50,000 groups that differ only in load takes 6 s, not 4
 * ms. */
#define MERGE_CELL (256 * SLACK)

static guint64 merge_hash(const Group *group, double nudge)
{
    double cell = (group->load + group->distance + group->speed + nudge) / MERGE_CELL + 0.5;
    const guint64 keys[] = {
        (guint64)group->planet << 32 | (guint32)group->from,
        (guint64)group->type << 32 | (guint32)group->fleet,
        (guint64)group->rally << 32 | (group->state * CARGOES + group->cargo),
        (guint64)(group->tech[DRIVE] * 100 + 0.5) << 32 ^
            (guint64)(group->tech[WEAPONS] * 100 + 0.5),
        (guint64)(group->tech[SHIELDS] * 100 + 0.5) << 32 ^
            (guint64)(group->tech[CARGO] * 100 + 0.5),
        (guint64)fmin(cell, 0x1p63),
    };
    guint64 hash = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        hash = (hash ^ keys[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash;
}

/* The slot of an open-addressed table that holds a group agreeing with this one, or else is free.
 */
static Group **merge_slot(Group **table, guint mask, const Group *group, guint64 hash)
{
    while (table[hash & mask] && !groups_agree(table[hash & mask], group))
        hash++;
    return &table[hash & mask];
}

void race_merge(Race *race)
{
    guint mask = (4U << g_bit_storage(race->groups->len)) - 1;
    g_autofree Group **table = g_new0(Group *, mask + 1);

    FOR_EACH_IN (Group, group, race->groups) {
        if (group->ships == 0)
            continue;
        Group **slot = merge_slot(table, mask, group, merge_hash(group, 0));
        Group *first = *slot;

        for (int side = -1; side <= 1 && !first && (group->load || group->distance); side += 2)
            first = *merge_slot(table, mask, group, merge_hash(group, side * 4 * SLACK));
        if (first) {
            first->ships += group->ships;
            first->by_hand |= group->by_hand;
            first->experience += (group->experience - first->experience) * (double)group->ships /
                                 (double)first->ships;
            group->ships = 0;
        } else {
            *slot = group;
        }
    }
    race_sweep(race);
    for (guint i = 0; i < race->groups->len; i++)
        race_group(race, i)->number = i + 1;
    race->last_group = race->groups->len;
}
