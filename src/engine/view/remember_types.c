/* The foreign ship types that a report shows, added to those that its reader remembers. */
#include "scene.h"

/* What the report shows under one name. */
typedef struct {
    const ShipType *design; /* NULL if nothing */
    double tech[TECHS];
} Shown;

static void raise_levels(double levels[TECHS], const double seen[TECHS])
{
    for (Tech tech = 0; tech < TECHS; tech++)
        levels[tech] = MAX(levels[tech], seen[tech]);
}

/* Of two designs with one name, a report lists the first. */
static void show(Shown *all, const Presence *presence, int reader)
{
    Shown *shown = &all[presence->name];

    if (presence->race == reader)
        return;
    if (!shown->design)
        shown->design = presence->type;
    if (shown->design == presence->type || type_same_design(shown->design, presence->type))
        raise_levels(shown->tech, presence->tech);
}

static Shown *find_shown(const Memory *memory, const Scene *scene, int reader)
{
    const guint *first = scene->first_at;
    const GArray *battles = scene->game->battles;
    Shown *all = g_new0(Shown, scene->names->len + 1);

    FOR_EACH_IN (const RememberedPlace, place, memory->places)
        for (guint i = first[place->planet]; place->fresh && i < first[place->planet + 1]; i++)
            show(all, scene_presence(scene, i), reader);
    for (guint battle = 0; battle < battles->len; battle++)
        if (witnesses_include(g_array_index(battles, Battle, battle).witnesses, reader))
            for (guint i = scene->first_fought[battle]; i < scene->first_fought[battle + 1]; i++)
                show(all, scene_presence(scene, i), reader);
    return all;
}

/* Keeps the old types from `*next` on that come before `limit`, or with NULL all. Returns the one
 * with its name, if there is one. */
static const RememberedType *keep_until(Memory *memory, const GArray *old, guint *next,
                                        const RememberedType *limit)
{
    for (; *next < old->len; ++*next) {
        RememberedType kept = g_array_index(old, RememberedType, *next);
        int order = limit ? remembered_type_compare(&kept, limit) : -1;

        if (order >= 0)
            return order == 0 ? &g_array_index(old, RememberedType, (*next)++) : NULL;
        kept.fresh = FALSE;
        g_array_append_val(memory->types, kept);
    }
    return NULL;
}

static int latest_first(const void *a, const void *b)
{
    return (*(RememberedType *const *)b)->turn - (*(RememberedType *const *)a)->turn;
}

/* Of one race's types, marks those to forget with the turn NEVER. The sort is stable, so among
 * equally old ones the first names stay. */
static void mark_oldest(RememberedType *types, guint count, int turn)
{
    g_autoptr(GPtrArray) unseen = g_ptr_array_new();

    for (guint i = 0; i < count; i++)
        if (types[i].turn < turn)
            g_ptr_array_add(unseen, &types[i]);
    g_ptr_array_sort(unseen, latest_first);
    for (guint i = UNSEEN_TYPES_MAX; i < unseen->len; i++)
        ((RememberedType *)unseen->pdata[i])->turn = NEVER;
}

static void forget_oldest(GArray *list, int turn)
{
    RememberedType *types = (RememberedType *)list->data;
    guint kept = 0;

    for (guint first = 0, end = 0; first < list->len; first = end) {
        while (end < list->len && types[end].race == types[first].race)
            end++;
        if (end - first > UNSEEN_TYPES_MAX)
            mark_oldest(types + first, end - first, turn);
    }
    for (guint i = 0; i < list->len; i++)
        if (types[i].turn != NEVER)
            types[kept++] = types[i];
    g_array_set_size(list, kept);
}

void remember_types(Memory *memory, const Memory *before, const Scene *scene, int reader)
{
    g_autofree Shown *shown = find_shown(memory, scene, reader);
    guint next = 0;

    for (guint i = 0; i < scene->names->len; i++) {
        if (!shown[i].design)
            continue;

        RememberedType seen = {.race = g_array_index(scene->names, RememberedType, i).race,
                               .type = *shown[i].design,
                               .turn = scene->game->turn,
                               .fresh = TRUE};
        const RememberedType *old = keep_until(memory, before->types, &next, &seen);

        seen.type.serial = 0;
        raise_levels(seen.tech, shown[i].tech);
        if (old && type_same_design(&old->type, &seen.type))
            raise_levels(seen.tech, old->tech);
        for (Tech tech = 0; tech < TECHS; tech++)
            seen.fresh &= seen.tech[tech] == shown[i].tech[tech];
        g_array_append_val(memory->types, seen);
    }
    keep_until(memory, before->types, &next, NULL);
    forget_oldest(memory->types, scene->game->turn);
}
