#include "arena.h"

Game *arena_new(int races, int protocol_lines)
{
    g_autofree char *text = g_strdup_printf("[battle]\nprotocol_lines = %d\n", protocol_lines);
    g_autoptr(GError) error = NULL;
    g_autoptr(Rules) rules = rules_parse("arena", text, "arena", &error);

    g_assert_no_error(error);
    return game_new("arena", rules, "a test", 100, races, 1);
}

Group *arena_group(Game *game, int race, gint64 ships, int guns, double attack, double defence)
{
    Race *owner = &game->races[race];
    ShipType type = {"Ship", .guns = guns, .part = {1, guns > 0, 1, 0}};
    Group *group = race_build_group(owner, race_add_type(owner, &type), ships, 1);

    group->tech[WEAPONS] = attack;
    group->tech[SHIELDS] = defence / cbrt(30 / type_mass(&type));
    return group;
}

double arena_attack(double chance)
{
    return pow(4, 2 * chance - 1);
}
