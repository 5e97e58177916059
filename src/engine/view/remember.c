/* Taking a report into its reader's memory. It asks sight.c who sees what, as a view does. */
#include "scene.h"

/* What a report tells of a planet that it does not show. */
typedef struct {
    const Battle *battle; /* the last there */
    const Bombing *wipe;
} News;

static News *gather_news(const Game *game, int reader)
{
    News *news = g_new0(News, game->planet_count + 1);

    FOR_EACH_IN (const Battle, battle, game->battles)
        if (witnesses_include(battle->witnesses, reader))
            news[battle->planet].battle = battle;
    FOR_EACH_IN (const Bombing, hit, game->bombings)
        if (hit->wiped && witnesses_include(hit->witnesses, reader))
            news[hit->planet].wipe = hit;
    return news;
}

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

/* `old` may be NULL, and so may the result. What was seen in this very turn is later than its news.
 */
static Sighting *amend(const Game *game, int planet, Sighting *old, News news)
{
    gboolean fought = news.battle && (!old || old->ships_turn < game->turn);
    gboolean wiped = news.wipe && old && old->planet_turn != NEVER && old->planet_turn < game->turn;

    if (!fought && !wiped)
        return old ? sighting_ref(old) : NULL;

    Sighting *sighting = sighting_new(game, planet);

    if (old) {
        sighting->planet = old->planet;
        sighting->planet_turn = wiped ? game->turn : old->planet_turn;
    }
    if (wiped)
        wipe(&sighting->planet, news.wipe);
    sighting->ships_turn = fought ? game->turn : old->ships_turn;
    if (fought)
        add_survivors(sighting->groups, news.battle);
    else
        g_array_append_vals(sighting->groups, old->groups->data, old->groups->len);
    return sighting;
}

static void remember_places(Memory *memory, const Memory *before, Scene *scene, int reader)
{
    const Game *game = scene->game;
    g_auto(Sight) sight = {.game = game, .reader = reader};
    g_autofree News *news = gather_news(game, reader);
    const RememberedPlace *places = (const RememberedPlace *)before->places->data;
    guint next = 0;

    for (int planet = 1; planet <= game->planet_count; planet++) {
        gboolean known = next < before->places->len && places[next].planet == planet;
        Sighting *old = known ? places[next++].sighting : NULL;
        gboolean seen = sight_covers(&sight, planet);
        Sighting *sighting =
            seen ? scene_sighting(scene, planet) : amend(game, planet, old, news[planet]);

        if (sighting)
            memory_add_place(memory, sighting, seen);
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

void game_remember(Game *game, int reader)
{
    g_autoptr(Scene) scene = scene_new(game);
    g_autoptr(Memory) empty = memory_new();

    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];
        const Memory *before = race->memory ? race->memory : empty;

        if ((reader != EVERY_RACE && reader != index) || before->complete_turn == game->turn)
            continue;

        Memory *memory = memory_new();

        remember_places(memory, before, scene, index);
        remember_types(memory, before, scene, index);
        remember_clashes(memory, before, scene, index);
        race_set_memory(race, memory);
    }
}

Game *game_remembering_only_itself(const Game *game)
{
    Game *copy = game_copy(game);

    FOR_EACH_RACE (Race, race, copy)
        race_set_memory(race, NULL);
    game_remember(copy, EVERY_RACE);
    return copy;
}
