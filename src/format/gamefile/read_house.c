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
        count = add_keys(all, count, house_rules[house]->file_keys[place]);
    all[count] = NULL;
    return node_open(node, all, required);
}

static void refuse_keys(const Rules *rules, const HouseRule *rule, const Node *node,
                        FilePlace place)
{
    for (const char *const *key = rule->file_keys[place]; key && *key; key++)
        if (node_has(node, *key))
            node_refuse(node, *key, "belongs to a house rule: the %s rules have no %s", rules->name,
                        rule->noun);
}

static void refuse_house_rule(const Rules *rules, const HouseRule *rule, const Node *top)
{
    refuse_keys(rules, rule, top, IN_GAME);
    FOR_EACH_ITEM (race, top, "races") {
        refuse_keys(rules, rule, &race, IN_RACE);
        if (rule->file_keys[IN_GROUP])
            FOR_EACH_ITEM (group, &race, "groups")
                refuse_keys(rules, rule, &group, IN_GROUP);
    }
}

void load_house_rules(const Reading *reading, const Node *top)
{
    const Rules *rules = reading->game->rules;

    for (House house = CLASSIC + 1; house < HOUSES && node_ok(top); house++) {
        if (!rules->has[house])
            refuse_house_rule(rules, house_rules[house], top);
        else if (house_rules[house]->read)
            house_rules[house]->read(reading, top);
    }
}
