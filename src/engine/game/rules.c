#include "galaxy/engine/rules.h"

#include "galaxy/base/embedded.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"

#include <string.h>

#define FOLDER "rules/"
#define SUFFIX ".conf"

#define REAL(section, field, min, max) RULE_KEY(section, #field, SETTING_REAL, field, min, max)
#define WHOLE(section, field, min, max) RULE_KEY(section, #field, SETTING_INT, field, min, max)
#define FLAG(section, field) RULE_KEY(section, #field, SETTING_FLAG, field, 0, 0)
#define KIND_KEY(section, index, field, max)                                                       \
    RULE_KEY(section, #field, SETTING_REAL, kinds[index].field, 0, max)
#define KIND(section, index)                                                                       \
    KIND_KEY(section, index, share, 1000), KIND_KEY(section, index, size_min, 1e5),                \
        KIND_KEY(section, index, size_max, 1e5), KIND_KEY(section, index, resources_min, 1000),    \
        KIND_KEY(section, index, resources_max, 1000), KIND_KEY(section, index, gap, 1000)

static const Setting keys[] = {
    RULE_KEY("game", "schedule", SETTING_TEXT, schedule, 0, 0),

    REAL("galaxy", side_factor, 1, 1000),
    WHOLE("galaxy", planets_per_race, 1, 1000),
    REAL("galaxy", planet_gap, 0.01, 100),
    REAL("galaxy", start_tech, 1, 100),
    REAL("galaxy", home_size, 1, 1e5),
    REAL("galaxy", home_resources, 0, 1000),
    REAL("galaxy", home_gap, 0, 1000),
    WHOLE("galaxy", daughters, 0, 20),
    REAL("galaxy", daughter_size, 1, 1e5),
    REAL("galaxy", daughter_near, 0.01, 1000),
    REAL("galaxy", daughter_far, 0.01, 1000),
    KIND("giant", 0),
    KIND("large", 1),
    KIND("ordinary", 2),
    KIND("rich", 3),
    KIND("asteroid", 4),

    REAL("economy", industry_share, 0, 10),
    REAL("economy", population_share, 0, 10),
    REAL("economy", research_cost, 100, 1e9),
    REAL("economy", capital_cost, 0.1, 1e6),
    REAL("economy", ship_cost, 1, 1e6),
    REAL("economy", upgrade_cost, 0.1, 1e6),
    REAL("economy", growth, 0, 1),
    REAL("economy", people_per_colonist, 1, 1000),

    REAL("flight", speed_factor, 0.1, 1e4),
    REAL("flight", range_factor, 0.1, 1e5),
    REAL("flight", radar_factor, 0, 1e5),
    REAL("flight", hold_divisor, 1, 1e6),

    REAL("battle", defence_mass, 1, 1e6),
    REAL("battle", odds_base, 1.01, 100),
    REAL("battle", least_chance, 0.001, 1),
    REAL("battle", bombing_divisor, 1, 1e6),
    WHOLE("battle", protocol_lines, 0, 1e6),

    FLAG("politics", gifts),
    FLAG("politics", alliances),
    REAL("politics", population_per_vote, 1, 1e6),
    REAL("politics", victory_share, 0.51, 1),
    WHOLE("politics", silence_warning, 1, 1e6),
    WHOLE("politics", silence_public, 1, 1e6),
    WHOLE("politics", silence_limit, 2, 1e6),

    FLAG("teams", teams),
    WHOLE("teams", team_size, 1, 100),
    REAL("teams", team_gap, 0, 1000),
    REAL("teams", team_side_factor, 1, 5000),
    REAL("teams", team_cluster_factor, 1, 1000),
    {0},
};

/* The classic keys, and those of the house rules that are wanted (all, with NULL); a new table. */
static Setting *join_keys(const gboolean *wanted)
{
    GArray *table = g_array_new(TRUE, FALSE, sizeof(Setting));

    for (House house = CLASSIC; house < HOUSES; house++) {
        const Setting *key = house == CLASSIC ? keys : house_rules[house]->keys;

        for (; key->section && (!wanted || wanted[house]); key++)
            g_array_append_vals(table, key, 1);
    }
    return (Setting *)g_array_free(table, FALSE);
}

static const char *const kind_names[] = {"giant", "large", "ordinary", "rich", "asteroid"};

static gboolean check_order(const char *section, const char *low_key, double low,
                            const char *high_key, double high, GError **error)
{
    return low <= high ||
           fail(error, EX_CONFIG, "[%s] %s: must not be above %s", section, low_key, high_key);
}

#define IN_ORDER(section, from, low, high)                                                         \
    check_order(section, #low, (from)->low, #high, (from)->high, error)

/* What the bounds of single keys cannot say. */
static gboolean check_together(const Rules *rules, GError **error)
{
    double shares = 0;

    for (int i = 0; i < PLANET_KINDS; i++) {
        if (!IN_ORDER(kind_names[i], &rules->kinds[i], size_min, size_max) ||
            !IN_ORDER(kind_names[i], &rules->kinds[i], resources_min, resources_max))
            return FALSE;
        shares += rules->kinds[i].share;
    }
    if (shares <= 0)
        return fail(error, EX_CONFIG, "share: must be above 0 for at least one kind of planet");
    if (rules->daughters >= rules->planets_per_race)
        return fail(error, EX_CONFIG, "[galaxy] daughters: must be below planets_per_race");
    if (rules->silence_public >= rules->silence_limit)
        return fail(error, EX_CONFIG, "[politics] silence_public: must be below silence_limit");
    return IN_ORDER("galaxy", rules, daughter_near, daughter_far) &&
           IN_ORDER("politics", rules, silence_warning, silence_public);
}

static gboolean prepare_house_rules(Rules *rules, GError **error)
{
    for (House house = CLASSIC + 1; house < HOUSES; house++) {
        const HouseRule *rule = house_rules[house];

        if (rules->has[house] && rule->prepare && !rule->prepare(rules, error))
            return FALSE;
        for (const Setting *key = rule->keys; key->section && !rules->has[house]; key++)
            if (key->type == SETTING_SECTIONS && G_STRUCT_MEMBER(char *, rules, key->offset))
                return fail(error, EX_CONFIG, "[%s] %s: must be true for an [%s NAME] to count",
                            rule->name, rule->name, key->section);
    }
    return TRUE;
}

/* A house rule's section without its switch would leave the game classic, to everyone's surprise.
 */
static gboolean check_switches(const char *text, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_autoptr(GKeyFile) file = settings_load(lower, "", NULL);

    for (House house = CLASSIC + 1; file && house < HOUSES; house++) {
        const char *name = house_rules[house]->name;

        if (g_key_file_has_group(file, name) && !g_key_file_has_key(file, name, name, NULL))
            return fail(error, EX_CONFIG, "[%s] %s: is missing; add the line %s = true", name, name,
                        name);
    }
    return TRUE;
}

Rules *rules_parse(const char *name, const char *text, const char *origin, GError **error)
{
    g_autoptr(Rules) rules = g_atomic_rc_box_new0(Rules);
    const char *standard = FOLDER "standard" SUFFIX;
    g_autofree Setting *table = join_keys(NULL);

    name_copy(rules->name, name);
    rules->has[CLASSIC] = TRUE;
    if (!settings_parse(table, rules, embedded_text(standard), standard, error) ||
        !settings_parse(table, rules, text, origin, error))
        return NULL;
    if (!check_together(rules, error) || !check_switches(text, error) ||
        !prepare_house_rules(rules, error)) {
        error_prefix(error, "%s: ", origin);
        return NULL;
    }
    return g_steal_pointer(&rules);
}

Rules *rules_builtin(const char *name)
{
    g_autofree char *path = g_strconcat(FOLDER, name, SUFFIX, NULL);
    const char *text = strchr(name, '/') ? NULL : embedded_text(path);

    return text ? rules_parse(name, text, path, NULL) : NULL;
}

GStrv rules_builtin_names(void)
{
    return embedded_names(FOLDER, SUFFIX);
}

char *rules_print(const Rules *rules)
{
    g_autofree Setting *table = join_keys(rules->has);

    return settings_print(table, rules);
}

Rules *rules_ref(Rules *rules)
{
    return g_atomic_rc_box_acquire(rules);
}

static void rules_clear(void *data)
{
    Rules *rules = data;
    g_autofree Setting *table = join_keys(NULL);

    FOR_EACH_HOUSE (house, rules, clear_rules)
        house_rules[house]->clear_rules(rules);
    settings_clear(table, rules);
}

void rules_unref(Rules *rules)
{
    g_atomic_rc_box_release_full(rules, rules_clear);
}
