#include "world.h"

#include <string.h>

static const ShipType known_types[] = {
    {"Drone", .part = {1, 0, 0, 0}},
    {"Fighter", .guns = 1, .part = {1, 1, 1, 0}},
    {"Gunship", .guns = 2, .part = {4, 2, 4, 0}},
    {"Cruiser", .guns = 1, .part = {15, 15, 15, 0}},
    {"Battleship", .guns = 1, .part = {25, 30, 35, 0}},
    {"Battle_Station", .guns = 3, .part = {60, 30, 100, 0}},
    {"Space_Gun", .guns = 1, .part = {0, 1, 0, 0}},
    {"Freighter", .part = {8, 0, 2, 10}},
    {"Megafreighter", .guns = 2, .part = {80, 2, 30, 100}},
};

static Game *world_of(Rules *rules)
{
    static const struct {
        const char *name;
        double x, y;
    } homes[] = {{"Alpha", 10, 10}, {"Beta", 40, 10}, {"Gamma", 110, 110}};

    g_assert_nonnull(rules);
    Game *game = game_new("demo", rules, "a test", 200, G_N_ELEMENTS(homes), 0);

    for (int race = 0; race < game->race_count; race++) {
        Planet *home = world_planet(game, homes[race].x, homes[race].y, 1000, 10);

        name_copy(game->races[race].name, homes[race].name);
        game->races[race].map = (MapWindow){home->x, home->y, game->size};
        home->owner = race;
        home->population = home->industry = 1000;
        home->product = (Product){PRODUCT_TECH, DRIVE};
    }
    world_planet(game, 10, 20, 500, 2);
    world_planet(game, 190, 10, 500, 2);
    game_count_votes(game);
    return game;
}

Game *world_new(const char *name)
{
    g_autoptr(Rules) rules = rules_builtin(name);

    return world_of(rules);
}

Game *world_under(const char *text)
{
    g_autoptr(Rules) rules = rules_parse("own", text, "own.conf", NULL);

    return world_of(rules);
}

Planet *world_planet(Game *game, double x, double y, double size, double resources)
{
    int number = ++game->planet_count;

    game->planets = g_renew(Planet, game->planets, number);
    Planet *planet = game_planet(game, number);

    *planet = (Planet){
        .number = number, .x = x, .y = y, .size = size, .resources = resources, .owner = NO_RACE};
    g_snprintf(planet->name, sizeof planet->name, "%d", number);
    return planet;
}

int world_type(Game *game, int race, const char *name, double drive, int guns, double weapons,
               double shields, double cargo)
{
    ShipType type = {.guns = guns, .part = {drive, weapons, shields, cargo}};

    name_copy(type.name, name);
    return race_add_type(&game->races[race], &type);
}

int world_known_type(Game *game, int race, const char *name)
{
    int index = name_find(game->races[race].types, name);

    for (size_t i = 0; index < 0 && i < G_N_ELEMENTS(known_types); i++)
        if (strcmp(known_types[i].name, name) == 0)
            index = race_add_type(&game->races[race], &known_types[i]);
    g_assert_cmpint(index, >=, 0);
    return index;
}

Group *world_group(Game *game, int race, const char *type, gint64 ships, int planet)
{
    return race_build_group(&game->races[race], world_known_type(game, race, type), ships, planet);
}

void world_fly(Game *game, int race, Group *group, int to, double distance_left)
{
    group->speed = group_speed(game->rules, race_type(&game->races[race], group->type), group);
    group->state = IN_SPACE;
    group->from = group->planet;
    group->planet = to;
    group->distance = distance_left;
}
