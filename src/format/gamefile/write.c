/* A position as JSON. */
#include "format.h"
#include "galaxy/format/released.h"

const char *const tech_keys[] = {"drive", "weapons", "shields", "cargo", NULL};
const char *const stock_keys[] = {"colonists", "capital", "materials", NULL};

json_t *json_from_text(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;

    return json_string(valid);
}

void put(json_t *object, const char *key, json_t *value)
{
    if (value)
        json_object_set_new_nocheck(object, key, value);
}

void put_unless_empty(json_t *object, const char *key, json_t *list)
{
    if (json_array_size(list))
        put(object, key, list);
    else
        json_decref(list);
}

static void put_reals(json_t *object, const char *const *keys, const double *values)
{
    for (int i = 0; keys[i]; i++)
        put(object, keys[i], json_real(values[i]));
}

static json_t *tech_json(const double tech[TECHS])
{
    json_t *json = json_object();

    put_reals(json, tech_keys, tech);
    return json;
}

static json_t *race_name(const Game *game, int race)
{
    return json_string(game->races[race].name);
}

static json_t *names_json(const GArray *names)
{
    json_t *list = json_array();

    for (guint i = 0; i < names->len; i++)
        json_array_append_new(list, json_string(g_array_index(names, Name, i)));
    return list;
}

static json_t *type_json(const ShipType *type, int last_serial)
{
    json_t *json =
        json_pack("{ss sf si}", "name", type->name, "drive", type->part[DRIVE], "guns", type->guns);

    put_reals(json, tech_keys + WEAPONS, type->part + WEAPONS);
    if (type->serial != last_serial + 1)
        put(json, "serial", json_integer(type->serial));
    return json;
}

static json_t *types_json(const Race *race)
{
    json_t *list = json_array();

    for (guint i = 0; i < race->types->len; i++)
        json_array_append_new(
            list, type_json(race_type(race, i), i ? race_type(race, i - 1)->serial : 0));
    return list;
}

static json_t *sciences_json(const Race *race)
{
    json_t *list = json_array();

    for (guint i = 0; i < race->sciences->len; i++) {
        const Science *science = &g_array_index(race->sciences, Science, i);
        json_t *json = json_pack("{ss}", "name", science->name);

        put_reals(json, tech_keys, science->share);
        json_array_append_new(list, json);
    }
    return list;
}

static void put_cargo(json_t *json, Cargo cargo, double load)
{
    if (cargo == EMP)
        return;
    put(json, "cargo", json_string(cargo_names[cargo]));
    put(json, "load", json_real(load));
}

static json_t *group_json(const Race *race, const Group *group)
{
    json_t *json = json_object();

    put(json, "number", json_integer(group->number));
    put(json, "type", json_string(race_type(race, group->type)->name));
    put(json, "ships", json_integer(group->ships));
    put(json, "state", json_string(state_names[group->state]));
    put(json, "tech", tech_json(group->tech));
    put(json, "planet", json_integer(group->planet));
    if (!group_watches(group)) {
        put(json, "from", json_integer(group->from));
        put(json, "distance", json_real(group->distance));
    }
    if (group->state == IN_SPACE)
        put(json, "speed", json_real(group->speed));
    put_cargo(json, group->cargo, group->load);
    if (group->fleet != NO_FLEET)
        put(json, "fleet", json_string(g_array_index(race->fleets, Name, group->fleet)));
    return json;
}

static void put_ships(json_t *json, const Race *race)
{
    json_t *groups = json_array();
    int highest = 0;

    for (guint i = 0; i < race->groups->len; i++) {
        json_array_append_new(groups, group_json(race, race_group(race, i)));
        highest = race_group(race, i)->number;
    }
    put(json, "types", types_json(race));
    put_unless_empty(json, "fleets", names_json(race->fleets));
    if (race->last_group > highest)
        put(json, "last_group", json_integer(race->last_group));
    if (race->groups_given > 0)
        put(json, "groups_given", json_integer(race->groups_given));
    if (race->groups_received > 0)
        put(json, "groups_received", json_integer(race->groups_received));
    put(json, "groups", groups);
}

static json_t *race_json(const Game *game, const Race *race)
{
    json_t *json = json_pack("{ss}", "name", race->name);
    json_t *peace = json_array(), *countermands = json_array();

    for (int other = 0; other < game->race_count; other++)
        if (race->peace[other])
            json_array_append_new(peace, race_name(game, other));
    for (guint i = 0; i < race->countermands->len; i++)
        json_array_append_new(countermands,
                              json_integer(g_array_index(race->countermands, int, i)));
    if (race->team != NO_TEAM)
        put(json, "team", json_string(g_array_index(game->teams, Name, race->team)));
    put(json, "dead", json_boolean(race->dead));
    put(json, "silence", json_integer(race->silence));
    put(json, "peace", peace);
    put(json, "vote", race_name(game, race->vote));
    put(json, "tech", tech_json(race->tech));
    put(json, "map",
        json_pack("{sf sf sf}", "x", race->map.x, "y", race->map.y, "side", race->map.side));
    put_unless_empty(json, "conferences", names_json(race->conferences));
    put_unless_empty(json, "countermands", countermands);
    put(json, "sciences", sciences_json(race));
    put_ships(json, race);
    return json;
}

static json_t *product_json(const Race *owner, Product product)
{
    switch (product.kind) {
    case PRODUCT_TECH:
        return json_string(tech_names[product.index]);
    case PRODUCT_SCIENCE:
        return json_sprintf("SCIENCE %s",
                            g_array_index(owner->sciences, Science, product.index).name);
    case PRODUCT_SHIP:
        return json_sprintf("SHIP %s", race_type(owner, product.index)->name);
    case PRODUCT_HOUSE:
        return json_string(house_products[product.index].word);
    default:
        return json_string(cargo_names[product.kind == PRODUCT_MAT ? MAT : CAP]);
    }
}

static void put_economy(json_t *json, double population, double industry,
                        const double stock[STOCKS])
{
    put(json, "population", json_real(population));
    put(json, "industry", json_real(industry));
    put_reals(json, stock_keys + CAP, stock + CAP);
    put(json, stock_keys[COL], json_real(stock[COL]));
}

static json_t *planet_json(const Game *game, const Planet *planet)
{
    json_t *json =
        json_pack("{si ss sf sf sf sf}", "number", planet->number, "name", planet->name, "x",
                  planet->x, "y", planet->y, "size", planet->size, "resources", planet->resources);

    if (planet->owner != NO_RACE)
        put(json, "owner", race_name(game, planet->owner));
    put_economy(json, planet->population, planet->industry, planet->stock);
    if (planet->owner == NO_RACE)
        return json;

    json_t *routes = json_object();

    for (Cargo cargo = 0; cargo < CARGOES; cargo++)
        if (planet->route[cargo] != NO_PLANET)
            put(routes, cargo_names[cargo], json_integer(planet->route[cargo]));
    put(json, "production", product_json(&game->races[planet->owner], planet->product));
    put(json, "progress", json_real(planet->progress));
    put(json, "spent", json_real(planet->spent));
    put(json, "routes", routes);
    return json;
}

static json_t *event_json(const Game *game, int planet, const char *name, const GArray *witnesses)
{
    json_t *races = json_array();

    for (guint i = 0; i < witnesses->len; i++)
        json_array_append_new(races, race_name(game, g_array_index(witnesses, int, i)));
    return json_pack("{si ss so}", "planet", planet, "planet_name", name, "witnesses", races);
}

static json_t *battle_group_json(const Game *game, const BattleGroup *group)
{
    json_t *json = json_object();

    put(json, "race", race_name(game, group->race));
    put(json, "type", type_json(&group->type, 0));
    put(json, "ships", json_integer(group->ships));
    put(json, "left", json_integer(group->left));
    put(json, "tech", tech_json(group->tech));
    put_cargo(json, group->cargo, group->load);
    put(json, "in_battle", json_boolean(group->in_battle));
    return json;
}

static json_t *battle_json(const Game *game, const Battle *battle)
{
    json_t *json = event_json(game, battle->planet, battle->planet_name, battle->witnesses);
    json_t *groups = json_array();
    g_autoptr(GString) shots = g_string_new(NULL);

    for (guint i = 0; i < battle->groups->len; i++)
        json_array_append_new(
            groups, battle_group_json(game, &g_array_index(battle->groups, BattleGroup, i)));
    for (guint i = 0; i < battle->shots->len; i++) {
        Shot shot = g_array_index(battle->shots, Shot, i);
        char word[sizeof " 4294967295x4294967295"];

        g_snprintf(word, sizeof word, " %u%c%u", shot.shooter, shot.destroyed ? 'x' : '-',
                   (guint)shot.target);
        g_string_append(shots, i ? word : word + 1);
    }
    put(json, "groups", groups);
    put(json, "shots", json_string(shots->str));
    put(json, "cut", json_boolean(battle->cut));
    return json;
}

static json_t *bombing_json(const Game *game, const Bombing *bombing)
{
    json_t *json = event_json(game, bombing->planet, bombing->planet_name, bombing->witnesses);

    put(json, "attacker", race_name(game, bombing->attacker));
    put(json, "owner", race_name(game, bombing->owner));
    put_economy(json, bombing->population, bombing->industry, bombing->stock);
    put(json, "product", json_string(bombing->product));
    put(json, "power", json_real(bombing->power));
    put(json, "wiped", json_boolean(bombing->wiped));
    return json;
}

static void put_events(json_t *json, const Game *game)
{
    json_t *battles = json_array(), *bombings = json_array();

    for (guint i = 0; i < game->battles->len; i++)
        json_array_append_new(battles, battle_json(game, &g_array_index(game->battles, Battle, i)));
    for (guint i = 0; i < game->bombings->len; i++)
        json_array_append_new(bombings,
                              bombing_json(game, &g_array_index(game->bombings, Bombing, i)));
    put_unless_empty(json, "battles", battles);
    put_unless_empty(json, "bombings", bombings);
}

static json_t *texts_json(const GPtrArray *texts)
{
    json_t *list = json_array();

    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(list, json_from_text(texts->pdata[i]));
    return list;
}

static json_t *notices_json(const GArray *notices)
{
    g_autoptr(GArray) worded = released_notices(notices);
    json_t *list = json_array();

    for (guint i = 0; i < worded->len; i++)
        json_array_append_new(list, json_from_text(notice_at(worded, i)->text));
    return list;
}

json_t *position_to_json(const Game *game)
{
    json_t *winners = json_array(), *races = json_array(), *planets = json_array();
    json_t *json =
        json_pack("{si ss ss si sf so so sb}", "format", FORMAT, "name", game->name, "ruleset",
                  game->rules->name, "turn", game->turn, "size", game->size, "seed",
                  json_from_text(game->seed), "winners", winners, "ended", game->ended);

    for (int race = 0; race < game->race_count; race++) {
        json_array_append_new(races, race_json(game, &game->races[race]));
        if (game->races[race].winner)
            json_array_append_new(winners, race_name(game, race));
    }
    for (int number = 1; number <= game->planet_count; number++)
        json_array_append_new(planets, planet_json(game, game_planet(game, number)));
    put(json, "revision", game->revision > REVISION_FIRST ? json_integer(game->revision) : NULL);
    put_unless_empty(json, "notices", notices_json(game->notices));
    put_unless_empty(json, "announcements", notices_json(game->announcements));
    put_unless_empty(json, "commitment", texts_json(game->commitment));
    put(json, "races", races);
    put(json, "planets", planets);
    put_events(json, game);
    FOR_EACH_HOUSE_FORMAT (house, game->rules, write)
        house_formats[house]->write(game, json);
    return json;
}
