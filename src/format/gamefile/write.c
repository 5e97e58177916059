/* A position as JSON: each record by its table, and then what is irregular about it. */
#include "format.h"
#include "galaxy/engine/plan.h"
#include "galaxy/format/released.h"

static void finish_type(json_t *json, const ShipType *type, int last_serial)
{
    if (type->serial == last_serial + 1)
        json_drop(json, KEYS("serial"));
}

static void finish_group(json_t *json, const Race *race, const Group *group)
{
    json_put(json, "type", json_string(race_type(race, group->type)->name));
    json_put(json, "fleet",
             group->fleet == NO_FLEET
                 ? NULL
                 : json_string(g_array_index(race->fleets, Name, group->fleet)));
    if (group_watches(group))
        json_drop(json, KEYS("from", "distance"));
    if (group->state != IN_SPACE)
        json_drop(json, KEYS("speed"));
    if (group->cargo == EMP)
        json_drop(json, KEYS("cargo", "load"));
}

/* A line of text for each item. */
static json_t *plans_json(const Race *race)
{
    g_autoptr(GString) text = g_string_new(NULL);
    json_t *list = json_array();

    FOR_EACH (const Plan, plan, race->plans)
        plan_append(race, plan, text);
    for (const char *line = text->str, *end; (end = strchr(line, '\n')); line = end + 1)
        json_array_append_new(list, json_stringn(line, end - line));
    return list;
}

static json_t *race_json(const Game *game, const Race *race)
{
    json_t *json = fields_json(game, race_fields, race);
    guint groups = race->groups->len;

    json_put(json, "team",
             race->team == NO_TEAM ? NULL
                                   : json_string(g_array_index(game->teams, Name, race->team)));
    json_put_unless_empty(json, "standing_orders", plans_json(race));
    json_put(json, "peace", race_flags_json(game, race->peace));
    treaties_to_json(game, race, json);
    for (guint i = 0; i < race->types->len; i++)
        finish_type(json_item_of(json, "types", i), race_type(race, i),
                    i ? race_type(race, i - 1)->serial : 0);
    for (guint i = 0; i < groups; i++)
        finish_group(json_item_of(json, "groups", i), race, race_group(race, i));
    if (race->last_group <= (groups ? race_group(race, groups - 1)->number : 0))
        json_drop(json, KEYS("last_group"));
    return json;
}

static json_t *product_json(const Race *owner, Product product)
{
    if (product.kind == PRODUCT_SCIENCE)
        return json_sprintf("SCIENCE %s",
                            g_array_index(owner->sciences, Science, product.index).name);
    if (product.kind == PRODUCT_SHIP)
        return json_sprintf("SHIP %s", race_type(owner, product.index)->name);
    return json_string(product.kind == PRODUCT_NONE ? cargo_names[CAP] : product_keyword(product));
}

static json_t *planet_json(const Game *game, const Planet *planet)
{
    json_t *json = fields_json(game, planet_fields, planet);

    if (planet->owner == NO_RACE) {
        json_drop(json, KEYS("production", "progress", "spent", "routes"));
        return json;
    }

    json_t *routes = json_object();

    for (Cargo cargo = 0; cargo < CARGOES; cargo++)
        if (planet->route[cargo] != NO_PLANET)
            json_put(routes, cargo_names[cargo], json_integer(planet->route[cargo]));
    json_put(json, "production", product_json(&game->races[planet->owner], planet->product));
    json_put(json, "routes", routes);
    return json;
}

static json_t *shots_json(const GArray *shots)
{
    g_autoptr(GString) text = g_string_new(NULL);

    FOR_EACH_IN (const Shot, shot, shots) {
        char word[sizeof " 4294967295x4294967295"];

        g_snprintf(word, sizeof word, " %u%c%u", shot->shooter, shot->destroyed ? 'x' : '-',
                   (guint)shot->target);
        g_string_append(text, text->len ? word : word + 1);
    }
    return json_string(text->str);
}

static json_t *battle_json(const Game *game, const Battle *battle)
{
    json_t *json = fields_json(game, battle_fields, battle);

    for (guint i = 0; i < battle->groups->len; i++) {
        const BattleGroup *group = &g_array_index(battle->groups, BattleGroup, i);

        finish_type(json_object_get(json_item_of(json, "groups", i), "type"), &group->type, 0);
        if (group->cargo == EMP)
            json_drop(json_item_of(json, "groups", i), KEYS("cargo", "load"));
    }
    json_put(json, "shots", shots_json(battle->shots));
    return json;
}

static json_t *bombings_json(const Game *game)
{
    json_t *list = fields_list_json(game, bombing_fields, game->bombings);

    for (guint i = 0; i < game->bombings->len; i++)
        if (!*g_array_index(game->bombings, Bombing, i).science.name)
            json_drop(json_array_get(list, i), KEYS("science"));
    return list;
}

static json_t *notices_json(const GArray *notices)
{
    g_autoptr(GArray) worded = released_notices(notices);
    json_t *list = json_array();

    FOR_EACH_IN (const Notice, notice, worded)
        json_array_append_new(list, json_from_text(notice->text));
    return list;
}

json_t *position_to_json(const Game *game)
{
    json_t *winners = json_array(), *races = json_array(), *planets = json_array();
    json_t *battles = json_array(), *commitment = json_array();
    json_t *json =
        json_pack("{si ss ss si sf so so sb}", "format", FORMAT, "name", game->name, "ruleset",
                  game->rules->name, "turn", game->turn, "size", game->size, "seed",
                  json_from_text(game->seed), "winners", winners, "ended", game->ended);

    FOR_EACH_RACE (const Race, race, game) {
        json_array_append_new(races, race_json(game, race));
        if (race->winner)
            json_array_append_new(winners, json_string(race->name));
    }
    FOR_EACH_PLANET (const Planet, planet, game)
        json_array_append_new(planets, planet_json(game, planet));
    FOR_EACH_IN (const Battle, battle, game->battles)
        json_array_append_new(battles, battle_json(game, battle));
    FOR_EACH (const char, line, game->commitment)
        json_array_append_new(commitment, json_from_text(line));
    json_put(json, "revision",
             game->revision > REVISION_FIRST ? json_integer(game->revision) : NULL);
    json_put_unless_empty(json, "notices", notices_json(game->notices));
    json_put_unless_empty(json, "announcements", notices_json(game->announcements));
    json_put_unless_empty(json, "commitment", commitment);
    json_put(json, "races", races);
    json_put(json, "planets", planets);
    json_put_unless_empty(json, "battles", battles);
    json_put_unless_empty(json, "bombings", bombings_json(game));
    FOR_EACH_HOUSE_FORMAT (house, game->rules, write)
        house_formats[house]->write(game, json);
    return json;
}
