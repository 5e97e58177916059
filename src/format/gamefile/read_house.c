/* The keys that house rules add to a game file, and those that no table describes. */
#include "read.h"

static const char *const file_keys[] = {
    "format",   "name",        "size",     "races",     "planets",       "ruleset", "turn",
    "seed",     "winners",     "ended",    "notices",   "announcements", "battles", "bombings",
    "salt",     "rules",       "schedule", "paused",    "paused_until",  "orders",  "commitment",
    "revision", "description", "memory",   "stand_ins", "language",      NULL};

static void add_keys(GPtrArray *all, const char *const *keys)
{
    for (; keys && *keys; keys++)
        g_ptr_array_add(all, (char *)*keys);
}

const char **keys_at(FilePlace place)
{
    GPtrArray *all = g_ptr_array_new();

    if (place == IN_GAME)
        add_keys(all, file_keys);
    for (const Field *field = seat_fields; place == IN_RACE && field->type; field++)
        add_keys(all, KEYS(field->key));
    for (House house = CLASSIC + 1; house < HOUSES; house++)
        add_keys(all, house_formats[house]->file_keys[place]);
    g_ptr_array_add(all, NULL);
    return (const char **)g_ptr_array_free(all, FALSE);
}

void refuse_house_key(const Rules *rules, House house, const Node *node, const char *key)
{
    node_fail(node, "\"%s\" belongs to a house rule: the %s rules have no %s", key, rules->name,
              house_rules[house]->name);
}

static void refuse_keys(const Rules *rules, House house, const Node *node, FilePlace place)
{
    for (const char *const *key = house_formats[house]->file_keys[place]; key && *key; key++)
        if (node_has(node, *key))
            refuse_house_key(rules, house, node, *key);
}

static void refuse_house_rule(const Rules *rules, House house, const Node *top)
{
    refuse_keys(rules, house, top, IN_GAME);
    FOR_EACH_ITEM (race, top, "races") {
        refuse_keys(rules, house, &race, IN_RACE);
        if (house_formats[house]->file_keys[IN_GROUP])
            FOR_EACH_ITEM (group, &race, "groups")
                refuse_keys(rules, house, &group, IN_GROUP);
    }
}

void load_house_rules(const Reading *reading, const Node *top)
{
    const Rules *rules = reading->game->rules;

    for (House house = CLASSIC + 1; house < HOUSES && node_ok(top); house++) {
        if (!rules->has[house])
            refuse_house_rule(rules, house, top);
        else if (house_formats[house]->read)
            house_formats[house]->read(reading, top);
    }
}
