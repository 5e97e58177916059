/* An informant adds to a memory just what its own view shows. That nothing else of it matters is in
 * test_fog.c. */
#include "../support/random_game.h"
#include "galaxy/engine/memory.h"

#include <string.h>

enum { GAMES = 60 };

/* What is known of planets and ships, as text. */
typedef struct {
    GString *text;
    GHashTable *types; /* the race and the name of each group's type */
    int reader;
} Notes;

static void note_planet(Notes *notes, const SeenPlanet *planet, int source)
{
    g_string_append_printf(notes->text, "from %d: #%d %s of %d, %a %a %a %a, %a %a %a, %s %a\n",
                           source, planet->number, planet->name, planet->owner, planet->size,
                           planet->resources, planet->population, planet->industry,
                           planet->stock[COL], planet->stock[CAP], planet->stock[MAT],
                           planet->product, planet->production);
}

static char *type_key(int race, const ShipType *type)
{
    return g_strdup_printf("%d %s", race, type->name);
}

static void note_group(Notes *notes, int race, const ShipType *type, const Group *group)
{
    if (race == notes->reader || group->ships == 0)
        return;
    g_hash_table_add(notes->types, type_key(race, type));
    g_string_append_printf(notes->text, "%d: %lld %s %d, %d %a, rank %d", race,
                           (long long)group->ships, type->name, type->guns, group->cargo,
                           group->load, group->rank);
    for (Tech tech = 0; tech < TECHS; tech++)
        g_string_append_printf(notes->text, ", %a at %a", type->part[tech], group->tech[tech]);
    g_string_append_c(notes->text, '\n');
}

static void note_orbit(Notes *notes, const View *view, int planet)
{
    for (int index = 0; index < view->race_count; index++) {
        const KnownRace *race = &view->races[index];

        if (race->whole)
            FOR_EACH_IN (const Group, group, race->whole->groups)
                if (group_location(group) == planet)
                    note_group(notes, index, race_type(race->whole, group->type), group);
        FOR_EACH_IN (const SeenGroup, seen, race->groups) {
            Group group = {
                .ships = seen->ships, .cargo = seen->cargo, .load = seen->load, .rank = seen->rank};

            memcpy(group.tech, seen->tech, sizeof group.tech);
            if (seen->planet == planet)
                note_group(notes, index, &g_array_index(race->types, ShipType, seen->type), &group);
        }
    }
}

static void note_survivors(Notes *notes, const SeenBattle *battle, int source)
{
    g_string_append_printf(notes->text, "from %d: a battle at #%d\n", source, battle->planet);
    FOR_EACH_IN (const BattleGroup, fought, battle->groups) {
        Group group = {.ships = fought->left, .cargo = fought->cargo, .load = fought->load};

        memcpy(group.tech, fought->tech, sizeof group.tech);
        note_group(notes, fought->race, &fought->type, &group);
    }
}

/* The views of one survey share a battle's groups. */
static gboolean shows_battle(const View *view, const GArray *groups)
{
    FOR_EACH_IN (const SeenBattle, battle, view->battles)
        if (battle->groups == groups)
            return TRUE;
    return FALSE;
}

static void note_views(Notes *notes, const View *own, const View *told, const View *all, int planet)
{
    const View *view = view_planet(own, planet) ? own : told;
    const SeenBattle *last = NULL;

    if (view_planet(view, planet)) {
        note_planet(notes, view_planet(view, planet), view == own ? NO_RACE : told->reader);
        note_orbit(notes, view, planet);
        return;
    }
    FOR_EACH_IN (const SeenBattle, battle, all->battles)
        if (battle->planet == planet &&
            (shows_battle(own, battle->groups) || shows_battle(told, battle->groups)))
            last = battle;
    if (last)
        note_survivors(notes, last, shows_battle(own, last->groups) ? NO_RACE : told->reader);
}

static void note_sighting(Notes *notes, const Sighting *sighting)
{
    if (sighting->planet_turn == NEVER)
        g_string_append_printf(notes->text, "from %d: a battle at #%d\n", sighting->ships_source,
                               sighting->planet.number);
    else
        note_planet(notes, &sighting->planet, sighting->planet_source);
    FOR_EACH_IN (const RememberedGroup, remembered, sighting->groups) {
        Group group = remembered_ship(remembered);

        group.ships = remembered->ships;
        note_group(notes, remembered->race, &remembered->type, &group);
    }
}

/* A type is in the reader's own report, or else is that of a group which it is told of. */
static void check_types(const Memory *memory, const View *own, int informant, GHashTable *expected)
{
    for (int race = 0; race < own->race_count; race++)
        FOR_EACH_IN (const ShipType, type, own->races[race].types)
            if (race != own->reader)
                g_hash_table_add(expected, type_key(race, type));
    g_assert_cmpuint(memory->types->len, ==, g_hash_table_size(expected));
    FOR_EACH_IN (const RememberedType, known, memory->types) {
        g_autofree char *key = type_key(known->race, &known->type);
        gboolean seen = name_find(own->races[known->race].types, known->type.name) >= 0;

        g_assert_true(g_hash_table_contains(expected, key));
        g_assert_cmpint(known->source, ==, seen ? NO_RACE : informant);
    }
}

/* The informant keeps its memory and its own informants. Returns how many places it told of. */
static int check_pair(Game *game, int reader, int informant)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) own = view_new(survey, reader), told = view_new(survey, informant);
    g_autoptr(View) all = view_new(survey, GAME_MASTER);
    g_autoptr(GString) shown = g_string_new(NULL), kept = g_string_new(NULL);
    g_autoptr(GHashTable) types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Game) copy = game_copy(game);
    Race *race = &copy->races[reader];
    int places = 0;

    for (int planet = 1; planet <= game->planet_count; planet++)
        note_views(&(Notes){shown, types, reader}, own, told, all, planet);
    for (int other = 0; other < game->race_count; other++)
        race->informants[other] = other == informant;
    race_set_memory(race, NULL);
    game_remember(copy, reader);
    check_types(race->memory, own, informant, types);
    FOR_EACH_IN (const RememberedPlace, place, race->memory->places) {
        note_sighting(&(Notes){kept, types, reader}, place->sighting);
        places += place->sighting->ships_source == informant;
    }
    g_assert_cmpstr(kept->str, ==, shown->str);
    return places;
}

static void test_just_what_its_view_shows(void)
{
    int places = 0;

    for (int seed = 0; seed < random_game_count(GAMES); seed++) {
        g_autoptr(Game) game = random_game(seed);

        for (int reader = 0; reader < game->race_count; reader++) {
            int informant = (reader + 1 + seed % 2) % game->race_count;

            if (!game->races[reader].dead && !game->races[informant].dead)
                places += check_pair(game, reader, informant);
        }
    }
    g_assert_cmpint(places, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fog-shared/just-what-its-view-shows", test_just_what_its_view_shows);
    return g_test_run();
}
