/* What a record keeps of an order. */
#include "../support/ordering.h"
#include "../support/random_game.h"
#include "../support/round_trip.h"

#include <string.h>

#define SECRET "ecretWord"

static void test_forms(void)
{
    static const char *const cases[][2] = {
        {"S 1  4\nsend max \"#4\"\n", "S 1  4\nsend max \"#4\""},
        {"# S 9 9\nO ADDR a@example.org b@example.org\nzap\nForecast\n#finish\n", ""},
        {"Alliance Beta\nB 1\n", "A \"Beta\"\nB 1"},
        {"Sincerely \"Red Fleet\" 4\n", "S \"Red Fleet\" \"4\""},
        {"w@x.org Beta\n", "w \"Beta\""},
        {"+conference Talk\n", "+ \"Talk\""},
        {"=Pelicans 1 5 DOUBLOONS FOR 1 MAT\n", "=Pelicans 1 5 DOUBLOONS FOR 1 MAT"},
        {"=Pelicans\n$1000000\n$5\n", "=Pelicans\n$1000000\n$5"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *public = order_public(cases[i][0]);

        g_assert_cmpstr(public, ==, cases[i][1]);
    }
}

/* Gives the order, and returns its public form, which must do the same to the game. */
static char *assert_replays(Game *game, int race, const char *text)
{
    OrderContext context = default_context();
    g_autoptr(Game) replayed = game_copy(game);
    g_autoptr(OrderResult) result = give_order(game, race, text, &context);
    char *public = order_public(result->journal->str);

    g_assert_true(order_replay(replayed, race, public));

    g_autofree char *expected = exported(game), *actual = exported(replayed);

    g_assert_cmpstr(actual, ==, expected);
    return public;
}

static void test_long_signs(void)
{
    static const char *const commands[] = {
        "=Pelicans 1 5 DOUBLOONS FOR 1 MAT", "$1000000",  "=\"Pelicans\" #1 1 MAT FOR 5 $",
        "=@Pelicans 1 1 CAP FOR 2 MAT",      "=Pelicans", "$00000000",
    };
    g_autoptr(Game) game = world_new("merchant");

    name_copy(game->races[BETA].name, "Pelicans");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *before = exported(game);
        g_free(assert_replays(game, ALPHA, commands[i]));
        g_autofree char *after = exported(game);

        g_assert_cmpstr(after, !=, before);
    }
}

/* Joins signs to their first arguments, and spells other commands out in ways that still run. */
static char *respell(const char *order, Random *random)
{
    static const char *const endings[] = {"", "x", SECRET, "\"" SECRET " \"", "-" SECRET "@x.org"};
    g_auto(GStrv) lines = g_strsplit(order, "\n", -1);
    GString *text = g_string_new(NULL);

    for (char **line = lines; *line && **line; line++) {
        const char *ending = endings[random_int(random, G_N_ELEMENTS(endings))];

        if (strchr("=$@", **line))
            g_string_append_printf(text, "%c%s\n", **line, *line + 1 + one_in(random, 2));
        else
            g_string_append_printf(text, "%c%s%s\n", g_ascii_tolower(**line), ending, *line + 1);
    }
    return g_string_free(text, FALSE);
}

static void test_random_orders(void)
{
    int rewritten = 0;

    for (int seed = 0; seed < random_game_count(16); seed++) {
        g_autoptr(Game) game = random_game(seed);
        Random random = random_stream("public", seed, "orders", 0);

        for (int race = 0; race < game->race_count; race++) {
            if (game->races[race].dead)
                continue;
            g_snprintf(game->races[race].name, sizeof(Name), "Pelicans%d", race);

            g_autofree char *plain = random_order(game, race, &random, 100);
            g_autofree char *text = respell(plain, &random);
            g_autofree char *public = assert_replays(game, race, text);

            g_assert_null(strstr(public, SECRET));
            g_assert_false(g_regex_match_simple(".@", public, 0, 0));
            rewritten += strchr(public, '"') != NULL;
        }
    }
    g_assert_cmpint(rewritten, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/public/forms", test_forms);
    g_test_add_func("/orders/public/long-signs", test_long_signs);
    g_test_add_func("/orders/public/random-orders", test_random_orders);
    return g_test_run();
}
