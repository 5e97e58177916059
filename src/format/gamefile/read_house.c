/* The keys that house rules add to a game file. */
#include "read.h"

enum { KEYS_MAX = 64 };

static int add_keys(const char **to, int count, const char *const *keys)
{
    for (; keys && *keys; keys++) {
        g_assert(count < KEYS_MAX);
        to[count++] = *keys;
    }
    return count;
}

gboolean node_open_at(const Node *node, FilePlace place, const char *const *keys, int required)
{
    const char *all[KEYS_MAX + 1];
    int count = add_keys(all, 0, keys);

    for (House house = CLASSIC + 1; house < HOUSES; house++)
        count = add_keys(all, count, house_formats[house]->file_keys[place]);
    all[count] = NULL;
    return node_open(node, all, required);
}

static void refuse_keys(const Rules *rules, House house, const Node *node, FilePlace place)
{
    for (const char *const *key = house_formats[house]->file_keys[place]; key && *key; key++)
        if (node_has(node, *key))
            node_refuse(node, *key, "belongs to a house rule: the %s rules have no %s", rules->name,
                        house_rules[house]->noun);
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
