/* A game master's correction: the position becomes JSON, one value changes, and it is read back. */
#include "format.h"
#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <string.h>

typedef enum { EDIT_PLANET, EDIT_RACE, EDIT_GROUP } Target;

static const char *const target_names[] = {"planet", "race", "group", NULL};
static const Field *const target_fields[] = {planet_fields, race_fields, group_fields};

static gboolean is(const char *word, const char *other)
{
    return strcmp(word, other) == 0;
}

/* 0 if the text is no number from 1 to `most`. */
static int parse_number(const char *text, int most)
{
    guint64 number = 0;

    g_ascii_string_to_unsigned(text + (*text == '#'), 10, 1, most, &number, NULL);
    return (int)number;
}

/* The object to change, or NULL. `race` is set for a race or a group. */
static json_t *find_target(const Game *game, json_t *top, Target target, const char *id, int *race)
{
    const char *slash = target == EDIT_GROUP ? strchr(id, '/') : NULL;
    g_autofree char *typed = slash ? g_strndup(id, slash - id) : g_strdup(id);
    Name name;

    if (target == EDIT_PLANET)
        return json_item_of(top, "planets", parse_number(id, game->planet_count) - 1);
    *race = name_tidy(typed, name) ? game_find_race(game, name) : NO_RACE;
    if (*race == NO_RACE || target == EDIT_RACE)
        return json_item_of(top, "races", *race);

    const Race *owner = &game->races[*race];
    const Group *group = slash ? race_find_group(owner, parse_number(slash + 1, G_MAXINT)) : NULL;

    return group ? json_item_of(json_item_of(top, "races", *race), "groups",
                                group - race_group(owner, 0))
                 : NULL;
}

/* A number or a flag. Anything else stays text, for the import to refuse in its own words. */
static json_t *scalar_json(const char *word)
{
    int flag = text_keyword(word, KEYS("false", "true", "no", "yes"));
    g_autofree char *number = g_strdelimit(g_strdup(word + (*word == '#')), ",", '.');
    char *end;
    double value = g_ascii_strtod(number, &end);

    if (flag >= 0)
        return json_boolean(flag % 2);
    return end > number && !*end && isfinite(value) ? json_real(value) : json_from_text(word);
}

static json_t *list_json(const char *value, json_t *(*element_json)(const char *))
{
    g_auto(GStrv) words = g_strsplit_set(is(value, "none") ? "" : value, ", ", -1);
    json_t *list = json_array();

    for (char **word = words; *word; word++)
        if (**word)
            json_array_append_new(list, element_json(*word));
    return list;
}

static gboolean is_text(FieldType type)
{
    return type == FIELD_WORD || type == FIELD_NAME || type == FIELD_RACE || type == FIELD_TEXT;
}

/* `field` is NULL for a key that the record's table lacks, such as a house rule's. */
static json_t *value_json(const Field *field, const char *value)
{
    json_t *(*word_json)(const char *) =
        field && is_text(field->type) ? json_from_text : scalar_json;

    if (field && field->flags & LIST)
        return list_json(value, word_json);
    return is(value, "none") ? json_null() : word_json(value);
}

/* Some values cannot be changed one at a time, since each step alone would be refused. These two
 * functions drop what hangs on the value that changes, so that it takes its default. */
static void prepare_planet(json_t *planet, const char *key, const char *value)
{
    if (is(key, "owner") && is(value, "none"))
        json_drop(planet, KEYS("population", "industry", "colonists", "production", "progress",
                               "spent", "routes"));
    if (is(key, "production"))
        json_drop(planet, KEYS("progress"));
}

static void prepare_group(json_t *group, const char *key, const char *value)
{
    int state = is(key, "state") ? text_keyword(value, state_names) : -1;
    json_t *levels = json_object_get(group, "tech");

    if (state == IN_ORBIT || state == UPGRADE || (is(key, "from") && is(value, "none")))
        json_drop(group, KEYS("state", "from", "distance", "speed"));
    if (state >= 0 && state != IN_SPACE)
        json_drop(group, KEYS("speed"));
    if (is(key, "from") && !json_object_get(group, "from"))
        json_drop(group, KEYS("state"));
    if (is(key, "cargo") && text_keyword(value, KEYS("none", "EMP")) >= 0)
        json_drop(group, KEYS("load"));
    for (Tech part = 0; part < TECHS; part++)
        if (json_number_value(json_object_get(levels, tech_fields[part].key)) == 0)
            json_object_del(levels, tech_fields[part].key);
}

/* A cargo and a load need each other, so the cargo may bring its load along: "COL 5". */
static gboolean set_cargo(json_t *group, const char *value, GError **error)
{
    g_auto(GStrv) words = g_strsplit(value, " ", 2);
    int cargo = words[0] ? text_keyword(words[0], cargo_names) : -1;

    json_put(group, "cargo",
             value_json(field_find(group_fields, "cargo"), cargo >= 0 ? words[0] : value));
    if (cargo >= 0 && words[1])
        json_put(group, "load", scalar_json(words[1]));
    if (cargo >= 0 && cargo != EMP && !json_object_get(group, "load"))
        return refuse(error, "the group is empty, so give a load too: cargo \"%s 1\"",
                      cargo_names[cargo]);
    return TRUE;
}

static gboolean set_value(json_t *object, const Field *fields, const char *key, const char *value,
                          GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(key, -1);
    g_autofree char *outer = g_strndup(valid, strcspn(valid, "."));
    const char *dot = strchr(valid, '.');

    if (!dot) {
        json_put(object, outer, value_json(field_find(fields, outer), value));
        return TRUE;
    }
    if (!g_strv_contains(KEYS("tech", "map", "routes"), outer))
        return refuse(error, "only tech, map and routes have keys after a dot");
    if (!json_object_get(object, outer))
        json_put(object, outer, json_object());

    g_autofree char *inner = is(outer, "routes") ? g_ascii_strup(dot + 1, -1) : g_strdup(dot + 1);

    json_put(json_object_get(object, outer), inner, value_json(NULL, value));
    return TRUE;
}

static gboolean check_race_key(const char *key, GError **error)
{
    const Field *field = field_find(race_fields, key);

    if (is(key, "name"))
        return refuse(error, "a race's name is changed by the rename command");
    if (field_find(seat_fields, key))
        return refuse(error, "\"%s\" belongs to the player's seat, which edit does not change",
                      key);
    if (is(key, "standing_orders"))
        return refuse(error, "standing orders are the player's to give, with the command @");
    if (field && field->type == FIELD_OBJECT && field->flags & LIST)
        return refuse(error, "\"%s\" is a whole list, and edit corrects one value", key);
    return TRUE;
}

static void share_tech(const Game *game, json_t *top, int race)
{
    json_t *levels = json_object_get(json_item_of(top, "races", race), "tech");
    int team = game->races[race].team;

    for (int mate = 0; mate < game->race_count; mate++)
        if (team != NO_TEAM && game->races[mate].team == team && !game->races[mate].dead)
            json_put(json_item_of(top, "races", mate), "tech", json_incref(levels));
}

static Message *no_such(Target target, const char *id)
{
    g_autofree char *shown = text_one_line(id, QUOTED_CHARACTERS);

    if (target == EDIT_PLANET)
        return message_of("there is no planet \"%s\"; give its number", shown);
    if (target == EDIT_RACE)
        return message_of("there is no race \"%s\"", shown);
    return message_of("there is no group \"%s\"; give it as RACE/NUMBER", shown);
}

static gboolean change(const Game *game, json_t *top, Target target, const char *id,
                       const char *key, const char *value, GError **error)
{
    int race = NO_RACE;
    json_t *object = find_target(game, top, target, id, &race);

    if (!object)
        return fail_with(error, EX_DATAERR, no_such(target, id));
    if (target == EDIT_RACE && !check_race_key(key, error))
        return FALSE;
    if (target == EDIT_PLANET)
        prepare_planet(object, key, value);
    if (target == EDIT_GROUP)
        prepare_group(object, key, value);
    if (target == EDIT_GROUP && is(key, "cargo"))
        return set_cargo(object, value, error);
    if (!set_value(object, target_fields[target], key, value, error))
        return FALSE;
    if (target == EDIT_RACE && g_str_has_prefix(key, "tech") && !game->races[race].dead)
        share_tech(game, top, race);
    return TRUE;
}

Game *game_edit(const Game *game, const char *kind, const char *id, const char *key,
                const char *value, GError **error)
{
    int target = text_keyword(kind, target_names);

    if (target < 0)
        return fail_null(error, EX_DATAERR, "only a planet, a race or a group can be edited");

    g_autofree char *lower = g_ascii_strdown(key, -1);
    g_autoptr(json_t) json = position_to_json(game);

    if (!change(game, json, target, id, lower, value, error))
        return NULL;

    GError *refusal = NULL;
    Node top = node_top(json, &refusal);
    Game *edited = position_from_json(&top, game->rules, game->seed);

    if (!edited) {
        g_propagate_error(error, refusal);
        return NULL;
    }
    for (int race = 0; race < game->race_count; race++) {
        edited->races[race].votes_received = game->races[race].votes_received;
        race_set_memory(&edited->races[race], memory_ref(game->races[race].memory));
    }
    g_array_unref(edited->notices);
    g_array_unref(edited->announcements);
    edited->notices = notices_copy(game->notices);
    edited->announcements = notices_copy(game->announcements);
    return edited;
}
