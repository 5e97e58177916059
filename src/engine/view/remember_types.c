/* The foreign ship types that a turn's reports show a race, added to those that it remembers. */
#include "tidings.h"

/* What the reports show under one name. */
typedef struct {
    const ShipType *design; /* NULL if nothing */
    double tech[TECHS];
    int source;
} Shown;

static void raise_levels(double levels[TECHS], const double seen[TECHS])
{
    for (Tech tech = 0; tech < TECHS; tech++)
        levels[tech] = MAX(levels[tech], seen[tech]);
}

/* Of two designs with one name, a report lists the first. Of several sources the reader's own
 * report goes first, then that of the type's owner, and then the first in the order of the races.
 */
static void show(Shown *all, const Presence *presence, int reader, int source)
{
    Shown *shown = &all[presence->name];
    int owner = presence->race;

    if (owner == reader)
        return;
    if (!shown->design)
        *shown = (Shown){presence->type, .source = source};
    if (shown->design != presence->type && !type_same_design(shown->design, presence->type))
        return;
    raise_levels(shown->tech, presence->tech);
    if (shown->source != NO_RACE && shown->source != owner &&
        (source == owner || source < shown->source))
        shown->source = source;
}

static void show_orbit(Shown *all, const Scene *scene, int planet, int reader, int source)
{
    for (guint i = scene->first_at[planet]; i < scene->first_at[planet + 1]; i++)
        show(all, scene_presence(scene, i), reader, source);
}

/* An informant tells of no ship that was destroyed. */
static void show_battle(Shown *all, const Scene *scene, const Battle *battle, int reader,
                        int source)
{
    guint next = scene->first_fought[battle - (const Battle *)scene->game->battles->data];

    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
        const Presence *presence = scene_presence(scene, next++);

        if (source == NO_RACE || group->left > 0)
            show(all, presence, reader, source);
    }
}

static Shown *find_shown(const Scene *scene, int reader, const Tidings *tidings)
{
    const Game *game = scene->game;
    Shown *all = g_new0(Shown, scene->names->len + 1);

    for (int planet = 1; planet <= game->planet_count; planet++)
        if (tidings[planet].shown && tidings[planet].source == NO_RACE)
            show_orbit(all, scene, planet, reader, NO_RACE);
    FOR_EACH_IN (const Battle, battle, game->battles)
        if (witnesses_include(battle->witnesses, reader))
            show_battle(all, scene, battle, reader, NO_RACE);
    for (int planet = 1; planet <= game->planet_count; planet++)
        if (tidings[planet].shown && tidings[planet].source != NO_RACE)
            show_orbit(all, scene, planet, reader, tidings[planet].source);
    for (const Tidings *told = tidings + 1; told <= tidings + game->planet_count; told++)
        if (!told->shown && told->battle && told->battle_source != NO_RACE)
            show_battle(all, scene, told->battle, reader, told->battle_source);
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

void remember_types(Memory *memory, const Memory *before, const Scene *scene, int reader,
                    const Tidings *tidings)
{
    g_autofree Shown *shown = find_shown(scene, reader, tidings);
    guint next = 0;

    for (guint i = 0; i < scene->names->len; i++) {
        if (!shown[i].design)
            continue;

        RememberedType seen = {.race = g_array_index(scene->names, RememberedType, i).race,
                               .type = *shown[i].design,
                               .turn = scene->game->turn,
                               .source = shown[i].source,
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
