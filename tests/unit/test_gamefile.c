/* The game file's defaults, and that it loses nothing. */
#include "../support/sample_file.h"
#include "../support/world.h"

#include <jansson.h>
#include <string.h>

#define GROUP(index) "races/0/groups/" #index "/"
#define BOTH_FLY GROUP(0) "from=2; " GROUP(1) "from=2"
#define IN_A_FLEET BOTH_FLY "; " GROUP(0) "fleet='F'; " GROUP(1) "fleet='F'"

static const Group *group_of(const GameFile *file, int index)
{
    return race_group(&file->game->races[ALPHA], index);
}

static void test_defaults(void)
{
    g_autoptr(GameFile) file = sample_file(sample_least, "planets/0/owner='Alpha'");
    g_autofree char *salt = password_salt("demo", "spare");
    g_autofree char *hash = password_hash(salt, "betapass");
    const Game *game = file->game;
    const Race *beta = &game->races[BETA];
    const Seat *seat = file->seats->pdata[BETA];
    const Group *drone = group_of(file, 0);

    g_assert_cmpstr(game->rules->name, ==, "standard");
    g_assert_cmpstr(game->seed, ==, "spare");
    g_assert_true(game->turn == 0 && !game->ended && !file->paused && !file->schedule);
    g_assert_cmpstr(file->salt, ==, salt);
    g_assert_cmpstr(seat->password_hash, ==, hash);
    g_assert_true(seat->race == BETA && seat->packing.packer == PACK_ZIP && seat->news);
    g_assert_cmpint(seat->ordered_turn, ==, -1);
    g_assert_true(beta->vote == BETA && !beta->peace[ALPHA] && beta->team == NO_TEAM);
    g_assert_true(beta->tech[DRIVE] == 1 && beta->tech[CARGO] == 1 && !beta->dead);
    g_assert_cmpint(game->races[ALPHA].last_group, ==, 2);
    g_assert_true(drone->state == IN_ORBIT && drone->cargo == EMP && drone->fleet == NO_FLEET);
    g_assert_true(drone->tech[DRIVE] == 1 && drone->tech[SHIELDS] == 0 && drone->speed == 0);
    g_assert_cmpint(game_planet(game, 1)->product.kind, ==, PRODUCT_CAP);
    g_assert_cmpint(game_planet(game, 2)->product.kind, ==, PRODUCT_NONE);
    g_assert_cmpstr(game_planet(game, 2)->name, ==, "2");
}

static void test_default_flight(void)
{
    g_autoptr(GameFile) apart = sample_file(sample_least, BOTH_FLY);
    g_autoptr(GameFile) fleet = sample_file(sample_least, IN_A_FLEET);
    g_autoptr(GameFile) stated = sample_file(sample_least, IN_A_FLEET "; " GROUP(1) "speed=3");

    g_assert_cmpint(group_of(apart, 0)->state, ==, IN_SPACE);
    assert_near(group_of(apart, 0)->distance, 20);
    assert_near(group_of(apart, 0)->speed, 20);
    assert_near(group_of(apart, 1)->speed, 10);
    assert_near(group_of(fleet, 0)->speed, 10);
    assert_near(group_of(stated, 0)->speed, 3);
}

static void test_default_map_and_votes(void)
{
    g_autoptr(GameFile) file =
        sample_file(sample_least, "planets/0/owner='Alpha'; planets/1/owner='Alpha'; "
                                  "planets/2/owner='Alpha'; planets/2/population=250; "
                                  "races/0/vote='Beta'; winners=['Beta']");
    const Race *races = file->game->races;

    g_assert_true(races[ALPHA].map.x == 190 && races[ALPHA].map.y == 10);
    g_assert_true(races[BETA].map.x == 100 && races[BETA].map.side == 200);
    assert_near(races[BETA].votes_received, 0.25);
    g_assert_true(file->game->ended && races[BETA].winner && !races[ALPHA].winner);
}

static void test_teams(void)
{
    g_autoptr(GameFile) file = sample_file(
        sample_least, "ruleset='team'; races/0/team='Red'; races/1/team='Red'; races/1/peace=[]");
    g_autofree char *text = game_file_print(file);
    g_autoptr(GameFile) again = sample_parse(text, NULL);

    g_assert_cmpuint(file->game->teams->len, ==, 1);
    g_assert_cmpstr(((Seat *)file->seats->pdata[BETA])->team, ==, "Red");
    g_assert_true(file->game->races[ALPHA].peace[BETA]);
    g_assert_false(file->game->races[BETA].peace[ALPHA]);
    assert_same_pieces(file->game, again->game);
}

static void test_as_people_write_it(void)
{
    g_autoptr(GameFile) file = sample_file(
        sample_least,
        "races/0/pack='gzip'; races/0/charset='koi'; races/0/vote='Beta'; races/1/dead=true; "
        "races/0/sciences=[{'name': 'First Step', 'drive': 1, 'cargo': 3}]; "
        "races/0/types/1/cargo=10.005; races/0/tech={'drive': 1.804}; "
        "races/0/groups/0={'number': 9, 'type': 'Barge', 'ships': 2.0, 'planet': 1, 'from': null,"
        " 'state': 'in_orbit', 'cargo': 'mat', 'load': 1, 'distance': 0,"
        " 'tech': {'drive': 1.235, 'weapons': 1}}; races/0/groups/1/cargo='COL'; "
        "planets/0={'number': 1, 'name': '1', 'x': 199.999, 'y': 1.005, 'size': 7.777,"
        " 'resources': 0.014, 'owner': 'Alpha', 'production': 'science First Step',"
        " 'routes': {'cap': 2, 'MAT': null}}; planets/1/name='2001'");
    const Race *race = &file->game->races[ALPHA];
    const Planet *planet = game_planet(file->game, 1);
    const Packing *packing = &((Seat *)file->seats->pdata[ALPHA])->packing;
    const Group *last = group_of(file, 1);

    g_assert_true(packing->packer == PACK_GZIP && packing->charset == CHARSET_KOI8);
    g_assert_true(race->vote == ALPHA && race->tech[DRIVE] == 1.804);
    g_assert_cmpfloat(g_array_index(race->sciences, Science, 0).share[CARGO], ==, 0.75);
    g_assert_cmpfloat(race_type(race, 1)->part[CARGO], ==, 10.01);
    g_assert_true(last->number == 9 && last->ships == 2 && last->cargo == MAT);
    g_assert_true(last->tech[DRIVE] == 1.24 && last->tech[WEAPONS] == 0);
    g_assert_cmpint(group_of(file, 0)->cargo, ==, EMP);
    g_assert_true(planet->x == 0 && planet->y == 1.01);
    g_assert_true(planet->size == 7.78 && planet->resources == 0.01);
    g_assert_true(planet->product.kind == PRODUCT_SCIENCE && planet->route[CAP] == 2);
}

/* That every value in `given` is in `written` too. Passwords are written as hashes. */
static void assert_within(json_t *given, json_t *written, const char *key)
{
    if (json_is_object(given)) {
        for (void *at = json_object_iter(given); at; at = json_object_iter_next(given, at))
            assert_within(json_object_iter_value(at),
                          json_object_get(written, json_object_iter_key(at)),
                          json_object_iter_key(at));
    } else if (json_is_array(given)) {
        g_assert_cmpuint(json_array_size(written), ==, json_array_size(given));
        for (size_t i = 0; i < json_array_size(given); i++)
            assert_within(json_array_get(given, i), json_array_get(written, i), key);
    } else if (strcmp(key, "password") == 0) {
        g_assert_true(password_is_hash(json_string_value(written)));
    } else if (!json_equal(given, written)) {
        g_error("\"%s\" was lost or changed", key);
    }
}

static void test_export_loses_nothing(void)
{
    g_autofree char *sample = sample_text(sample_full, "");
    g_autoptr(GameFile) file = sample_parse(sample, NULL);
    g_autofree char *text = game_file_print(file);
    g_autoptr(GameFile) again = sample_parse(text, NULL);
    g_autofree char *second = game_file_print(again);
    json_t *given = json_loads(sample, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *written = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);

    assert_within(given, written, "");
    g_assert_cmpstr(second, ==, text);
    assert_same_pieces(file->game, again->game);
    g_assert_nonnull(strstr(text, "\"load\": 0.1,"));
    json_decref(given);
    json_decref(written);
}

static void test_empty_lists_are_written(void)
{
    g_autoptr(GameFile) file = sample_file(sample_least, "");
    g_autofree char *text = game_file_print(file);

    for (const char *const *key =
             (const char *const[]){"winners", "types", "groups", "sciences", "peace", NULL};
         *key; key++) {
        g_autofree char *empty = g_strdup_printf("\"%s\": []", *key);

        g_assert_nonnull(strstr(text, empty));
    }
}

#define OWN_RULES "rules={'name': 'fast', 'text': '[economy]\\ngrowth = 0.5'}"

static void test_the_copy_of_the_rules(void)
{
    g_autoptr(GameFile) own = sample_file(sample_least, OWN_RULES);
    g_autofree char *text = game_file_print(own);
    g_autoptr(GameFile) moved = sample_parse(text, NULL);
    g_autoptr(GameFile) changed = sample_file(sample_least, OWN_RULES "; ruleset='elite'");

    g_assert_cmpstr(moved->game->rules->name, ==, "fast");
    g_assert_cmpfloat(moved->game->rules->growth, ==, 0.5);
    g_assert_cmpfloat(changed->game->rules->growth, ==, 0.08);
    g_assert_false(changed->game->rules->gifts);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gamefile/defaults", test_defaults);
    g_test_add_func("/gamefile/default-flight", test_default_flight);
    g_test_add_func("/gamefile/default-map-and-votes", test_default_map_and_votes);
    g_test_add_func("/gamefile/teams", test_teams);
    g_test_add_func("/gamefile/as-people-write-it", test_as_people_write_it);
    g_test_add_func("/gamefile/export", test_export_loses_nothing);
    g_test_add_func("/gamefile/empty-lists", test_empty_lists_are_written);
    g_test_add_func("/gamefile/rules", test_the_copy_of_the_rules);
    return g_test_run();
}
