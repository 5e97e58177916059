/* A position from JSON: the game's own keys, and the order of the rest. */
#include "read.h"

static int count_between(const Node *top, const char *key, int most)
{
    int count = node_count(top, key);

    if (count < 1 || count > most)
        node_fail(top, "\"%s\" must list 1 to %d, not %d", key, most, count);
    return count;
}

static void read_revision(const Node *top, Game *game)
{
    GError *cause = NULL;

    game->revision = node_whole(top, "revision", REVISION_FIRST, REVISION_FIRST, COUNTER_MAX);
    if (!revision_check(game->revision, &cause))
        node_blame(top, "revision", cause);
}

static void read_outcome(const Reading *reading, const Node *top)
{
    Game *game = reading->game;
    gboolean won = node_count(top, "winners") > 0;

    FOR_EACH_ITEM (item, top, "winners")
        game->races[load_race_name(reading, &item, NULL, 0)].winner = TRUE;
    game->ended = node_flag(top, "ended", won);
    if (won && !game->ended)
        node_fail(top, "\"ended\" must be true in a game with winners");
}

/* The home world is taken to be a race's largest planet, and the first of equals. */
static void centre_maps(const Reading *reading, const Node *top)
{
    Game *game = reading->game;
    g_autofree int *homes = g_new0(int, game->race_count);

    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner != NO_RACE &&
            (!homes[planet->owner] || planet->size > game_planet(game, homes[planet->owner])->size))
            homes[planet->owner] = planet->number;
    for (int race = 0; race < game->race_count; race++) {
        Node node = node_item(top, "races", race);
        MapWindow *map = &game->races[race].map;

        if (homes[race]) {
            map->x = game_planet(game, homes[race])->x;
            map->y = game_planet(game, homes[race])->y;
        }
        fields_read_member(reading, &node, "map", map_fields, map);
    }
}

Game *position_from_json(const Node *top, Rules *rules, const char *seed)
{
    Name name = "";

    node_name(top, "name", NAME_GAME, name);

    double size = round2(node_real(top, "size", 1, 1, SIDE_MAX));
    int races = count_between(top, "races", RACES_MAX);
    int planets = count_between(top, "planets", PLANETS_MAX);

    if (!node_ok(top))
        return NULL;

    g_autoptr(Game) game = game_new(name, rules, seed, size, races, planets);
    g_autoptr(NameTable) names = name_table_new();
    g_autoptr(GPtrArray) types = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    g_autoptr(GPtrArray) sciences =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    Reading reading = {.game = game, .races = names, .types = types, .sciences = sciences};

    game->turn = (int)node_whole(top, "turn", 0, 0, TURN_MAX);
    read_revision(top, game);
    load_races(&reading, top);
    load_planets(&reading, top);
    FOR_EACH_ITEM (item, top, "races")
        load_groups(&reading, &item, item.index);
    FOR_EACH_ITEM (item, top, "races")
        load_plans(&reading, &item);
    load_events(&reading, top);
    load_house_rules(&reading, top);
    load_memories(&reading, top);
    read_outcome(&reading, top);
    FOR_EACH_ITEM (item, top, "notices")
        notices_add_text(game->notices, node_text(&item, NULL));
    FOR_EACH_ITEM (item, top, "announcements")
        notices_add_text(game->announcements, node_text(&item, NULL));
    FOR_EACH_ITEM (item, top, "commitment")
        g_ptr_array_add(game->commitment, g_strdup(node_text(&item, NULL)));
    centre_maps(&reading, top);
    if (!node_ok(top))
        return NULL;
    game_count_votes(game);
    return g_steal_pointer(&game);
}
