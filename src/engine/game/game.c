/* Making, copying and freeing a position. */
#include "galaxy/engine/game.h"

#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"
#include "galaxy/engine/memory.h"
#include "galaxy/engine/plan.h"
#include "galaxy/engine/treaty.h"

#include <string.h>

const char *const tech_names[] = {"DRIVE", "WEAPONS", "SHIELDS", "CARGO", NULL};
const char *const cargo_names[] = {"COL", "CAP", "MAT", "EMP", NULL};
const char *const state_names[] = {"In_Orbit", "Launched", "Transfer_Status",
                                   "Upgrade",  "In_Space", NULL};

#define ARRAY_OF(type) g_array_new(FALSE, TRUE, sizeof(type))

static void clear_battle(void *element)
{
    Battle *battle = element;

    g_array_unref(battle->witnesses);
    g_array_unref(battle->groups);
    g_array_unref(battle->shots);
}

static void clear_bombing(void *element)
{
    g_array_unref(((Bombing *)element)->witnesses);
}

static void init_race(Game *game, int index)
{
    Race *race = &game->races[index];

    *race = (Race){
        .team = NO_TEAM,
        .vote = index,
        .peace = g_new0(guint8, game->race_count),
        .map = {game->size / 2, game->size / 2, game->size},
        .types = ARRAY_OF(ShipType),
        .sciences = ARRAY_OF(Science),
        .fleets = ARRAY_OF(Name),
        .conferences = ARRAY_OF(Name),
        .countermands = ARRAY_OF(int),
        .gifts = ARRAY_OF(Gift),
        .plans = plans_new(),
        .trust = g_new0(guint8, game->race_count),
        .informants = g_new0(guint8, game->race_count),
        .treaties = treaties_new(),
        .groups = ARRAY_OF(Group),
    };
    for (Tech tech = 0; tech < TECHS; tech++)
        race->tech[tech] = game->rules->start_tech;
}

Game *game_new(const char *name, Rules *rules, const char *seed, double size, int races,
               int planets)
{
    Game *game = g_new(Game, 1);

    *game = (Game){
        .rules = rules_ref(rules),
        .seed = g_strdup(seed),
        .revision = revision_latest(),
        .size = size,
        .race_count = races,
        .races = g_new(Race, races),
        .planet_count = planets,
        .planets = g_new(Planet, planets),
        .teams = ARRAY_OF(Name),
        .notices = notices_new(),
        .announcements = notices_new(),
        .commitment = g_ptr_array_new_with_free_func(g_free),
        .battles = ARRAY_OF(Battle),
        .bombings = ARRAY_OF(Bombing),
    };
    name_copy(game->name, name);
    g_array_set_clear_func(game->battles, clear_battle);
    g_array_set_clear_func(game->bombings, clear_bombing);
    for (int race = 0; race < races; race++)
        init_race(game, race);
    for (int number = 1; number <= planets; number++) {
        Planet *planet = game_planet(game, number);

        *planet = (Planet){.number = number, .owner = NO_RACE};
        g_snprintf(planet->name, sizeof planet->name, "%d", number);
    }
    FOR_EACH_HOUSE (house, rules, begin)
        game->house[house] = house_rules[house]->begin(game);
    return game;
}

void race_copy(Race *copy, const Race *race, int race_count)
{
    *copy = *race;
    copy->peace = g_memdup2(race->peace, race_count);
    copy->types = g_array_copy(race->types);
    copy->sciences = g_array_copy(race->sciences);
    copy->fleets = g_array_copy(race->fleets);
    copy->conferences = g_array_copy(race->conferences);
    copy->countermands = g_array_copy(race->countermands);
    copy->gifts = g_array_copy(race->gifts);
    copy->plans = plans_copy(race->plans);
    copy->trust = g_memdup2(race->trust, race_count);
    copy->informants = g_memdup2(race->informants, race_count);
    copy->treaties = treaties_copy(race->treaties);
    copy->groups = race->groups ? g_array_copy(race->groups) : NULL;
    copy->memory = memory_ref(race->memory);
}

static void copy_events(Game *copy, const Game *game)
{
    copy->battles = g_array_copy(game->battles);
    g_array_set_clear_func(copy->battles, clear_battle);
    FOR_EACH_IN (Battle, battle, copy->battles) {
        battle->witnesses = g_array_copy(battle->witnesses);
        battle->groups = g_array_copy(battle->groups);
        battle->shots = g_array_copy(battle->shots);
    }
    copy->bombings = g_array_copy(game->bombings);
    g_array_set_clear_func(copy->bombings, clear_bombing);
    FOR_EACH_IN (Bombing, bombing, copy->bombings)
        bombing->witnesses = g_array_copy(bombing->witnesses);
}

static void *copy_text(const void *text, G_GNUC_UNUSED void *data)
{
    return g_strdup(text);
}

gboolean revision_check(int revision, GError **error)
{
    return revision <= (int)revision_latest() ||
           refuse(error, "it was played under revision %d of the rules, and needs a newer server",
                  revision);
}

Game *game_copy(const Game *game)
{
    Game *copy = g_memdup2(game, sizeof *game);

    copy->rules = rules_ref(game->rules);
    copy->seed = g_strdup(game->seed);
    copy->races = g_new(Race, game->race_count);
    for (int race = 0; race < game->race_count; race++)
        race_copy(&copy->races[race], &game->races[race], game->race_count);
    copy->planets = g_memdup2(game->planets, game->planet_count * sizeof(Planet));
    copy->teams = g_array_copy(game->teams);
    copy->notices = notices_copy(game->notices);
    copy->announcements = notices_copy(game->announcements);
    copy->commitment = g_ptr_array_copy(game->commitment, copy_text, NULL);
    copy_events(copy, game);
    house_copy(game->rules, copy->house, game->house, GAME_MASTER);
    return copy;
}

void race_clear(Race *race)
{
    g_free(race->peace);
    g_array_unref(race->types);
    g_array_unref(race->sciences);
    g_array_unref(race->fleets);
    g_array_unref(race->conferences);
    g_array_unref(race->countermands);
    g_array_unref(race->gifts);
    g_ptr_array_unref(race->plans);
    g_free(race->trust);
    g_free(race->informants);
    g_ptr_array_unref(race->treaties);
    g_clear_pointer(&race->groups, g_array_unref);
    race_set_memory(race, NULL);
}

void game_free(Game *game)
{
    FOR_EACH_RACE (Race, race, game)
        race_clear(race);
    g_free(game->races);
    g_free(game->planets);
    g_array_unref(game->teams);
    g_array_unref(game->notices);
    g_array_unref(game->announcements);
    g_ptr_array_unref(game->commitment);
    g_array_unref(game->battles);
    g_array_unref(game->bombings);
    house_end(game->rules, game->house);
    g_free(game->seed);
    rules_unref(game->rules);
    g_free(game);
}

char *game_commitment_hash(const Game *game)
{
    g_autoptr(GString) text = g_string_new(NULL);

    FOR_EACH (const char, line, game->commitment)
        g_string_append_c(g_string_append(text, line), '\n');
    return text->len ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1) : NULL;
}

int game_find_race(const Game *game, const char *name)
{
    for (int race = 0; race < game->race_count; race++)
        if (strcmp(game->races[race].name, name) == 0)
            return race;
    return NO_RACE;
}

Battle *game_add_battle(Game *game, int planet)
{
    Battle battle = {.planet = planet,
                     .witnesses = ARRAY_OF(int),
                     .groups = ARRAY_OF(BattleGroup),
                     .shots = ARRAY_OF(Shot)};

    name_copy(battle.planet_name, game_planet(game, planet)->name);
    g_array_append_val(game->battles, battle);
    return &g_array_index(game->battles, Battle, game->battles->len - 1);
}

Bombing *game_add_bombing(Game *game, int planet)
{
    Bombing bombing = {.planet = planet, .witnesses = ARRAY_OF(int)};

    name_copy(bombing.planet_name, game_planet(game, planet)->name);
    g_array_append_val(game->bombings, bombing);
    return &g_array_index(game->bombings, Bombing, game->bombings->len - 1);
}
