#include "sample_file.h"

#include "galaxy/base/error.h"
#include "galaxy/format/digest.h"

#include <jansson.h>
#include <string.h>

const char sample_full[] =
    "{'format': 1, 'name': 'demo', 'ruleset': 'standard', 'turn': 7, 'size': 200.5,"
    " 'seed': 'any text', 'winners': ['Beta'], 'ended': true, 'salt': 'pepper',"
    " 'notices': ['Привет\\n\\\"all\\\"'], 'announcements': ['Soon', ''],"
    " 'schedule': 'daily 06:00', 'paused': true, 'paused_until': 1800000000,"
    " 'races': ["
    "  {'name': 'Alpha', 'password': 'alphapass', 'address': 'alpha@example.org', 'pack': 'LHA',"
    "   'charset': 'WIN', 'wrap': 'UUE', 'news': false, 'html': true, 'json': true,"
    "   'muted': true, 'ordered_turn': 6, 'finished_turn': 5, 'dead': false, 'silence': 2,"
    "   'peace': ['Beta'], 'vote': 'Beta', 'map': {'x': 5, 'y': 6, 'side': 70},"
    "   'tech': {'drive': 1.2345678901234567, 'weapons': 2, 'shields': 3, 'cargo': 4},"
    "   'conferences': ['Pub', 'Club'], 'countermands': [9, 11],"
    "   'sciences': [{'name': 'Mix', 'drive': 0.1, 'weapons': 0.2, 'shields': 0.3, 'cargo': 0.4}],"
    "   'types': [{'name': 'Hauler', 'drive': 8, 'guns': 0, 'weapons': 0, 'shields': 2,"
    "              'cargo': 10},"
    "             {'name': 'Fort', 'guns': 3, 'weapons': 2.5, 'serial': 5}],"
    "   'fleets': ['Home', 'Guard'], 'last_group': 12, 'types_received': 1, 'leaving': true,"
    "   'refuses_gifts': true, 'own_protocols': true,"
    "   'gifts': [{'turn': 7, 'giver': 'Beta', 'receiver': 'Alpha', 'groups': 2, 'ships': 9,"
    "              'mass': 45.5, 'type': 'Fort', 'planet': 1, 'most_mass': 40}],"
    "   'groups': ["
    "    {'number': 1, 'type': 'Hauler', 'ships': 10, 'state': 'In_Space', 'planet': 2, 'from': 1,"
    "     'tech': {'drive': 1.1, 'weapons': 0, 'shields': 1.2, 'cargo': 1}, 'distance': 3.5,"
    "     'speed': 2.25, 'cargo': 'COL', 'load': 0.1, 'fleet': 'Guard'},"
    "    {'number': 3, 'type': 'Fort', 'ships': 5000000, 'planet': 1, 'fleet': 'Home'},"
    "    {'number': 4, 'type': 'Fort', 'ships': 1, 'planet': 1, 'state': 'Upgrade',"
    "     'fleet': 'Home'},"
    "    {'number': 7, 'type': 'Hauler', 'ships': 1, 'planet': 3, 'from': 1,"
    "     'state': 'Launched'}]},"
    "  {'name': 'Beta', 'password': 'betapass', 'address': 'beta@example.org'},"
    "  {'name': 'Gamma', 'password': 'gammapass', 'address': 'beta@example.org', 'dead': true}],"
    " 'planets': ["
    "  {'number': 1, 'name': 'Home', 'x': 10, 'y': 10.25, 'size': 1000, 'resources': 10,"
    "   'owner': 'Alpha', 'population': 900.125, 'industry': 800, 'capital': 1, 'materials': 2,"
    "   'colonists': 3, 'production': 'SHIP Fort', 'progress': 4, 'spent': 5,"
    "   'routes': {'COL': 2, 'EMP': 3}},"
    "  {'number': 2, 'x': 40, 'y': 10.25, 'size': 500, 'resources': 0, 'owner': 'Beta',"
    "   'population': 600, 'industry': 700, 'production': 'SHIELDS'},"
    "  {'number': 3, 'x': 10, 'y': 20.25, 'size': 0, 'resources': 0, 'materials': 9},"
    "  {'number': 4, 'x': 10, 'y': 20.25, 'size': 9, 'resources': 1, 'owner': 'Alpha',"
    "   'production': 'SCIENCE Mix'}],"
    " 'battles': [{'planet': 2, 'planet_name': 'Was', 'witnesses': ['Alpha', 'Gamma'],"
    "   'groups': [{'race': 'Alpha', 'type': {'name': 'Old', 'guns': 1, 'weapons': 1, 'serial': 3},"
    "               'ships': 4, 'left': 3, 'tech': {'weapons': 1.5}},"
    "              {'race': 'Gamma', 'type': {'name': 'Box', 'cargo': 1}, 'ships': 1, 'left': 0,"
    "               'cargo': 'MAT', 'load': 0.5, 'in_battle': false}],"
    "   'shots': '0-1 1x0 0x1', 'cut': true, 'broken_off': true}],"
    " 'bombings': [{'planet': 3, 'planet_name': 'Gone', 'witnesses': ['Beta'], 'attacker': 'Beta',"
    "   'owner': 'Gamma', 'population': 1, 'industry': 2, 'capital': 3, 'materials': 4,"
    "   'colonists': 5, 'product': 'Drive_Research', 'power': 6.5, 'wiped': true,"
    "   'science': {'name': 'Odd', 'drive': 0.25, 'weapons': 0, 'shields': 0, 'cargo': 0.75}}],"
    " 'orders': [{'race': 'Beta', 'turn': 9, 'text': 'v Alpha\\n', 'sender': 'b@example.org',"
    "             'message_id': 'x@example.org'}, {'race': 'Alpha', 'turn': 8, 'text': ''}]}";

const char sample_least[] =
    "{'format': 1, 'name': 'demo', 'size': 200, 'races': ["
    "  {'name': 'Alpha', 'password': 'alphapass', 'address': 'alpha@example.org',"
    "   'types': [{'name': 'Drone', 'drive': 1}, {'name': 'Barge', 'drive': 10, 'cargo': 10}],"
    "   'groups': [{'number': 1, 'type': 'Drone', 'ships': 1, 'planet': 1},"
    "              {'number': 2, 'type': 'Barge', 'ships': 1, 'planet': 1}]},"
    "  {'name': 'Beta', 'password': 'betapass', 'address': 'beta@example.org'}],"
    " 'planets': [{'number': 1, 'x': 10, 'y': 10, 'size': 100, 'resources': 1},"
    "             {'number': 2, 'x': 190, 'y': 10, 'size': 500, 'resources': 1},"
    "             {'number': 3, 'x': 50, 'y': 60, 'size': 500, 'resources': 1}]}";

static json_t *load(const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_error_t error;
    json_t *json = json_loads(quoted, JSON_DECODE_ANY, &error);

    if (!json)
        g_error("%s: %s", text, error.text);
    return json;
}

static size_t place(const char *step)
{
    return g_ascii_strtoull(step, NULL, 10);
}

static void change(json_t *json, const char *path, const char *value)
{
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    char **step = steps;

    for (; step[1]; step++)
        json =
            json_is_array(json) ? json_array_get(json, place(*step)) : json_object_get(json, *step);

    int status = json_is_array(json) ? json_array_set_new(json, place(*step), load(value))
                 : *value            ? json_object_set_new(json, *step, load(value))
                                     : json_object_del(json, *step);

    g_assert_cmpint(status, ==, 0);
}

char *sample_text(const char *sample, const char *changes)
{
    g_auto(GStrv) list = g_strsplit(changes, "; ", -1);
    json_t *json = load(sample);

    for (char **item = list; *item; item++) {
        g_auto(GStrv) sides = g_strsplit(*item, "=", 2);

        change(json, sides[0], sides[1]);
    }

    char *text = json_dumps(json, 0);

    json_decref(json);
    return text;
}

static Rules *find_builtin(const char *name, G_GNUC_UNUSED void *data, GError **error)
{
    Rules *rules = rules_builtin(name);

    if (!rules)
        error_set(error, EX_USAGE, "there is no rule set %s", name);
    return rules;
}

GameFile *sample_parse(const char *text, GError **error)
{
    return game_file_parse(text, find_builtin, NULL, "spare", error);
}

GameFile *sample_file(const char *sample, const char *changes)
{
    g_autofree char *text = sample_text(sample, changes);
    g_autoptr(GError) error = NULL;
    GameFile *file = sample_parse(text, &error);

    g_assert_no_error(error);
    return file;
}

void assert_same_pieces(const Game *one, const Game *other)
{
    g_assert_true(positions_equal(one, other));
}

void assert_refusal(const GError *error, const char *words)
{
    if (!error || !strstr(error->message, words))
        g_error("expected <%s>, not <%s>", words, error ? error->message : "success");
    g_assert_error(error, GALAXY_ERROR, EX_DATAERR);
}
