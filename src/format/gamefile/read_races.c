/* A race from JSON: all but its seat and its groups. */
#include "galaxy/engine/orders.h"
#include "read.h"

void load_type(const Node *node, int last_serial, ShipType *type)
{
    GError *cause = NULL;

    *type = (ShipType){0};
    if (!fields_open(node, type_fields, NULL))
        return;
    fields_read(NULL, node, type_fields, type);
    type->serial = (int)node_whole(node, "serial", last_serial + 1, last_serial + 1, COUNTER_MAX);
    if (node_ok(node) && !type_check(type, &cause))
        node_blame(node, NULL, cause);
}

static void read_types(const Node *node, Race *race, NameTable *names)
{
    ShipType type = {0};

    FOR_EACH_ITEM (item, node, "types") {
        load_type(&item, type.serial, &type);
        name_table_add(names, &item, "name", type.name);
        g_array_append_val(race->types, type);
    }
}

void load_science(const Node *node, Science *science)
{
    double sum = 0;

    *science = (Science){0};
    fields_open(node, science_fields, NULL);
    fields_read(NULL, node, science_fields, science);
    for (Tech tech = 0; tech < TECHS; tech++)
        sum += science->share[tech];
    if (sum == 0)
        node_fail(node, "a science needs a share above 0");
    else if (!about_equal(sum, 1))
        for (Tech tech = 0; tech < TECHS; tech++)
            science->share[tech] /= sum;
}

static void read_sciences(const Node *node, Race *race, NameTable *names)
{
    FOR_EACH_ITEM (item, node, "sciences") {
        Science science;

        load_science(&item, &science);
        name_table_add(names, &item, "name", science.name);
        g_array_append_val(race->sciences, science);
    }
}

static void read_team(Game *game, const Node *node, Race *race)
{
    Name team = "";

    if (game->rules->teams && !node_has(node, "team"))
        node_fail(node, "\"team\" is missing: the %s rules have teams", game->rules->name);
    if (!game->rules->teams && node_has(node, "team"))
        node_fail(node, "\"team\" is given, but the %s rules have no teams", game->rules->name);
    if (!node_name(node, "team", NAME_TEAM, team))
        return;
    if (name_find(game->teams, team) < 0)
        g_array_append_vals(game->teams, team, 1);
    race->team = name_find(game->teams, team);
}

void load_names(const Node *node, const char *key, NameKind kind, GArray *list, NameTable *names)
{
    FOR_EACH_ITEM (item, node, key) {
        Name name = "";

        node_name(&item, NULL, kind, name);
        name_table_add(names, &item, NULL, name);
        g_array_append_vals(list, name, 1);
    }
}

static void read_countermands(const Node *node, GArray *turns)
{
    FOR_EACH_ITEM (item, node, "countermands") {
        int turn = (int)node_whole(&item, NULL, 0, 0, COUNTER_MAX);

        g_array_append_val(turns, turn);
    }
    g_array_sort(turns, compare_ints);
    for (guint i = 1; i < turns->len; i++)
        if (g_array_index(turns, int, i) == g_array_index(turns, int, i - 1))
            node_fail(node, "\"countermands\" lists turn %d twice", g_array_index(turns, int, i));
}

static void read_race(Reading *reading, const Node *node, Race *race)
{
    g_autofree const char **other_keys = keys_at(IN_RACE);
    g_autoptr(NameTable) conferences = name_table_new();
    NameTable *types = name_table_new(), *sciences = name_table_new();

    g_ptr_array_add(reading->types, types);
    g_ptr_array_add(reading->sciences, sciences);
    if (!fields_open(node, race_fields, other_keys))
        return;
    for (Tech tech = 0; tech < TECHS; tech++)
        race->tech[tech] = 1;
    fields_read(reading, node, race_fields, race);
    name_table_add(reading->races, node, "name", race->name);
    read_team(reading->game, node, race);
    read_types(node, race, types);
    read_sciences(node, race, sciences);
    load_names(node, "conferences", NAME_CONFERENCE, race->conferences, conferences);
    read_countermands(node, race->countermands);
}

static gboolean are_mates(const Race *race, const Race *other)
{
    return race != other && race->team != NO_TEAM && race->team == other->team;
}

static void read_relations(const Reading *reading, const Node *node)
{
    const Game *game = reading->game;
    Race *race = &game->races[node->index];

    race->vote = load_race_name(reading, node, "vote", node->index);
    if (game->races[race->vote].dead)
        race->vote = node->index;
    if (!node_has(node, "peace"))
        for (int other = 0; other < game->race_count; other++)
            race->peace[other] = are_mates(race, &game->races[other]);
    FOR_EACH_ITEM (item, node, "peace") {
        int other = load_race_name(reading, &item, NULL, node->index);

        if (other == node->index)
            node_fail(&item, "a race cannot be at peace with itself");
        race->peace[other] = TRUE;
    }
}

static void read_gifts(const Reading *reading, const Node *node)
{
    FOR_EACH_ITEM (item, node, "gifts") {
        Gift gift = {0};

        fields_open(&item, gift_fields, NULL);
        fields_read(reading, &item, gift_fields, &gift);
        if ((gift.giver == (int)node->index) == (gift.receiver == (int)node->index))
            node_fail(&item, "this race must be either the \"giver\" or the \"receiver\"");
        g_array_append_val(reading->game->races[node->index].gifts, gift);
    }
}

/* The dead take no part in research, so theirs may have fallen behind. */
static void check_team_tech(const Game *game, const Node *node)
{
    const Race *race = &game->races[node->index];

    for (const Race *mate = game->races; mate < race; mate++) {
        if (!are_mates(race, mate) || race->dead || mate->dead)
            continue;
        for (Tech tech = 0; tech < TECHS; tech++)
            if (!about_equal(race->tech[tech], mate->tech[tech]))
                node_fail(node, "\"tech\" differs in %s from that of team mate %s",
                          tech_fields[tech].key, mate->name);
        return;
    }
}

void load_races(Reading *reading, const Node *top)
{
    FOR_EACH_ITEM (item, top, "races")
        read_race(reading, &item, &reading->game->races[item.index]);
    FOR_EACH_ITEM (item, top, "races") {
        read_relations(reading, &item);
        read_gifts(reading, &item);
        check_team_tech(reading->game, &item);
        load_treaties(reading, &item);
    }
    FOR_EACH_ITEM (item, top, "races")
        check_treaties(reading, &item);
}

void load_plans(const Reading *reading, const Node *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    GError *cause = NULL;

    FOR_EACH_ITEM (item, node, "standing_orders") {
        const char *line = node_line(&item, NULL);

        g_string_append_c(g_string_append(text, line ? line : ""), '\n');
    }
    if (!text->len || !node_ok(node))
        return;
    if (reading->game->races[node->index].dead)
        node_fail(node, "a dead race has no \"standing_orders\"");
    else if (!plans_restore(reading->game, node->index, text->str, &cause))
        node_blame(node, "standing_orders", cause);
}
