#include "galaxy/base/embedded.h"
#include "trick_steps.h"

#define UNARMED "[product]\nwarship = 0\nsentry = 0\ndrone = 0\n"
#define CIVIL UNARMED "[research]\ndrive = 3\nweapons = 0\nshields = 0\ncargo = 1\n"

static const Trick tricks[] = {
    {"pacifist", CIVIL, .pickets_from = 10},
    {"bomber", "", .pickets_from = 10, .arms_from = 25, .war_work = 0.5, .victims = 1},
    {"lurker", "", .arms_from = 30, .war_work = 0.4, .victims = 1, .lurks = TRUE},
    {"rusher", "", .arms_from = 4, .war_work = 0.6, .victims = 1},
    {"turtle", UNARMED, .arms_from = 40, .war_work = 1, .victims = 2, .lurks = TRUE},
    {"false-ally", "", .voting = SELLS_VOTE},
    {"hanger-on", CIVIL, .voting = JOINS_RINGS},
    {"neutral", "", .voting = KEEPS_VOTE},
};

Character *builder_but_for(const char *changes)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *text = g_strconcat(embedded_text("rules/bots/builder.conf"), changes, NULL);

    /* Of two values for a key, GLib keeps the later. */
    g_assert_true(g_key_file_load_from_data(file, text, -1, G_KEY_FILE_NONE, NULL));
    g_auto(GStrv) sections = g_key_file_get_groups(file, NULL);
    g_autoptr(GKeyFile) merged = g_key_file_new();

    for (char **section = sections; *section; section++) {
        g_auto(GStrv) keys = g_key_file_get_keys(file, *section, NULL, NULL);

        for (char **key = keys; *key; key++) {
            g_autofree char *value = g_key_file_get_value(file, *section, *key, NULL);

            g_key_file_set_value(merged, *section, *key, value);
        }
    }
    g_autofree char *merged_text = g_key_file_to_data(merged, NULL, NULL);
    g_autoptr(GError) error = NULL;
    Character *character = character_parse(merged_text, changes, &error);

    g_assert_no_error(error);
    return character;
}

Trickster *trickster_new(const char *name)
{
    FOR_EACH_OF (const Trick, trick, tricks, G_N_ELEMENTS(tricks))
        if (g_str_equal(name, trick->name))
            return g_memdup2(&(Trickster){.trick = trick, builder_but_for(trick->weights)},
                             sizeof(Trickster));
    return NULL;
}

void trickster_free(Trickster *trickster)
{
    character_free(trickster->character);
    g_free(trickster);
}

void ploy_command(Ploy *ploy, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(ploy->order, format, arguments);
    va_end(arguments);
    g_string_append_c(ploy->order, '\n');
}

double ploy_distance(const Ploy *ploy, int from, int to)
{
    Point a = view_position(ploy->view, from), b = view_position(ploy->view, to);

    return torus_distance(ploy->view->size, a.x, a.y, b.x, b.y);
}

/* The free yard whose production comes nearest to what is wanted. */
static Planet *best_yard(const Ploy *ploy, double least, double wanted)
{
    Planet *best = NULL;
    double gap = INFINITY;

    FOR_EACH_IN (Planet, planet, ploy->view->own->whole_planets) {
        double production = view_planet(ploy->view, planet->number)->production;

        if (planet->by_hand || planet->resources < 1 || production < least ||
            planet->industry < 0.7 * planet->population || fabs(production - wanted) >= gap)
            continue;
        best = planet;
        gap = fabs(production - wanted);
    }
    return best;
}

void ploy_build(Ploy *ploy, const ShipType *design, double production)
{
    gboolean designed = name_find(ploy->race->types, design->name) >= 0;
    double cost = type_cost(ploy->view->rules, design);

    for (Planet *yard; production > 0 && (yard = best_yard(ploy, cost, production));) {
        if (!designed)
            ploy_command(ploy, "D %s %g %d %g %g 0", design->name, design->part[DRIVE],
                         design->guns, design->part[WEAPONS], design->part[SHIELDS]);
        designed = yard->by_hand = TRUE;
        ploy_command(ploy, "P #%d SHIP %s", yard->number, design->name);
        production -= view_planet(ploy->view, yard->number)->production;
    }
}

Group *ploy_nearest(const Ploy *ploy, const GPtrArray *spare, int planet)
{
    Group *nearest = NULL;
    double least = INFINITY;

    FOR_EACH (Group, group, spare) {
        double distance = group->ships > 0 ? ploy_distance(ploy, group->planet, planet) : INFINITY;

        if (distance < least) {
            nearest = group;
            least = distance;
        }
    }
    return nearest;
}

void ploy_send(Ploy *ploy, Group *group, gint64 ships, int planet)
{
    if (group->planet != planet)
        ploy_command(ploy, "S %d #%d %" G_GINT64_FORMAT, group->number, planet, ships);
    group->ships -= ships;
}

/* The character's commands come first, since they count on the numbers of new groups. */
char *trickster_order(Trickster *trickster, View *view)
{
    Race *race = view->own->whole;
    GArray *shared = race->groups;
    g_autoptr(GArray) groups = g_array_copy(shared);
    g_autoptr(GArray) marked = g_array_copy(shared);
    g_autoptr(GString) order = g_string_new(NULL);
    Ploy ploy = {trickster, view, race, groups, order};

    ploy_pickets(&ploy);
    ploy_bombers(&ploy);
    ploy_politics(&ploy);
    for (guint i = 0; i < groups->len; i++)
        g_array_index(marked, Group, i).by_hand = g_array_index(groups, Group, i).by_hand;
    race->groups = marked;
    g_autofree char *rest = bot_caretaker(view, trickster->character);

    race->groups = shared;
    return g_strconcat(rest, order->str, NULL);
}
