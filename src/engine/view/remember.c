/* Taking a turn's reports into a race's memory. */
#include "tidings.h"

static void add_survivors(GArray *groups, const Battle *battle)
{
    FOR_EACH_IN (const BattleGroup, group, battle->groups) {
        RememberedGroup left = {.race = group->race,
                                .type = group->type,
                                .ships = group->left,
                                .cargo = group->cargo,
                                .load = group->load};

        left.type.serial = 0;
        memcpy(left.tech, group->tech, sizeof left.tech);
        if (left.ships > 0)
            g_array_append_val(groups, left);
    }
}

static void wipe(SeenPlanet *planet, const Bombing *hit)
{
    name_copy(planet->name, hit->planet_name);
    planet->owner = NO_RACE;
    planet->population = planet->industry = planet->production = planet->stock[COL] = 0;
    planet->stock[CAP] = hit->stock[CAP];
    planet->stock[MAT] = hit->stock[MAT];
    g_strlcpy(planet->product, "-", sizeof planet->product);
}

/* For a planet that no report shows. `old` may be NULL, and so may the result. What was seen in
 * this very turn is later than its fighting. */
static Sighting *amend(const Game *game, int planet, Sighting *old, const Tidings *told)
{
    gboolean fought = told->battle && (!old || old->ships_turn < game->turn);
    gboolean wiped =
        told->wipe && old && old->planet_turn != NEVER && old->planet_turn < game->turn;

    if (!fought && !wiped)
        return old ? sighting_ref(old) : NULL;

    Sighting *sighting = sighting_new(game, planet);

    if (old) {
        sighting->planet = old->planet;
        sighting->planet_turn = wiped ? game->turn : old->planet_turn;
        sighting->planet_source = wiped ? told->wipe_source : old->planet_source;
    }
    if (wiped)
        wipe(&sighting->planet, told->wipe);
    sighting->ships_turn = fought ? game->turn : old->ships_turn;
    sighting->ships_source = fought ? told->battle_source : old->ships_source;
    if (fought)
        add_survivors(sighting->groups, told->battle);
    else
        g_array_append_vals(sighting->groups, old->groups->data, old->groups->len);
    return sighting;
}

static void remember_places(Memory *memory, const Memory *before, Scene *scene,
                            const Tidings *tidings)
{
    const Game *game = scene->game;
    const RememberedPlace *places = (const RememberedPlace *)before->places->data;
    guint next = 0;

    for (int planet = 1; planet <= game->planet_count; planet++) {
        gboolean known = next < before->places->len && places[next].planet == planet;
        Sighting *old = known ? places[next++].sighting : NULL;
        const Tidings *told = &tidings[planet];
        Sighting *sighting = told->shown ? scene_sighting(scene, planet, told->source)
                                         : amend(game, planet, old, told);

        if (sighting)
            memory_add_place(memory, sighting, told->shown);
    }
}

static void remember_clashes(Memory *memory, const Memory *before, const Scene *scene, int reader)
{
    const Game *game = scene->game;
    const Clash *old = (const Clash *)before->clashes->data;
    guint next = 0;

    for (int race = 0; race < game->race_count; race++) {
        Clash clash = {race, NEVER, FALSE};

        if (next < before->clashes->len && old[next].race == race)
            clash.turn = old[next++].turn;
        if (race != reader && scene->clashed[reader * game->race_count + race])
            clash = (Clash){race, game->turn, TRUE};
        if (clash.turn != NEVER)
            g_array_append_val(memory->clashes, clash);
    }
}

static void take_in(Race *race, Scene *scene, int reader, const guint8 *informants)
{
    g_autoptr(Memory) before = race->memory ? memory_ref(race->memory) : memory_new();

    if (before->complete_turn == scene->game->turn)
        return;

    g_autofree Tidings *tidings = tidings_gather(scene, reader, informants);
    Memory *memory = memory_new();

    remember_places(memory, before, scene, tidings);
    remember_types(memory, before, scene, reader, tidings);
    remember_clashes(memory, before, scene, reader);
    race_set_memory(race, memory);
}

/* A race that has left the game neither tells nor is told, though its team mates' sight is its. */
void game_remember(Game *game, int reader)
{
    g_autoptr(Scene) scene = scene_new(game);
    guint8 informants[RACES_MAX];

    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];

        if (reader != EVERY_RACE && reader != index)
            continue;
        for (int other = 0; other < game->race_count; other++)
            informants[other] = race->informants[other] && !race->dead && !game->races[other].dead;
        take_in(race, scene, index, informants);
    }
}

void game_remember_own_sight(Game *game, int reader)
{
    static const guint8 nobody[RACES_MAX];
    g_autoptr(Scene) scene = scene_new(game);

    take_in(&game->races[reader], scene, reader, nobody);
}

Game *game_remembering_only_itself(const Game *game)
{
    Game *copy = game_copy(game);

    FOR_EACH_RACE (Race, race, copy)
        race_set_memory(race, NULL);
    game_remember(copy, EVERY_RACE);
    return copy;
}
