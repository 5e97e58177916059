/* Properties of random orders. */
#include "../support/ordering.h"

#include <string.h>

enum { SEEDS = 16, COMMANDS = 400 };

/* g group, p planet, f fleet, t type, s science, r race, c cargo, n number. */
static const char *const templates[] = {
    "A r",     "W r",     "B g n", "B g 1",       "D t 1 0 0 0 0", "D t 2 0 0 0 1",
    "D t",     "G g r 1", "G g r", "H s n 1 0 0", "H s",           "J",
    "J g f",   "J g f n", "J f f", "K g 1",       "K g",           "L g c n n",
    "N p p",   "P p t",   "P p s", "R p c p",     "R p c p",       "S g p",
    "S g p n", "S f p",   "S f p", "T t t",       "U g n n",       "X g ALL n",
    "+ f",     "- f",
};

static const char *choices_for(char slot)
{
    static const char *const choices[] = {
        "g 1 2 3 4 5 6 7 8 9 max max max",
        "p 1 1 2 3 4 5 6 Home Rome Far Post Edge Roma",
        "f Red Blue Green",
        "t Drone Freighter Spy Bee",
        "s Mix Pure",
        "r Alpha Beta Gamma",
        "c COL CAP MAT",
        "n 0 1 2 3",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
        if (choices[i][0] == slot)
            return choices[i] + 2;
    return NULL;
}

static char *random_order(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);

    for (int i = 0; i < COMMANDS; i++) {
        for (const char *at = templates[g_rand_int_range(random, 0, G_N_ELEMENTS(templates))]; *at;
             at++) {
            if (!choices_for(*at)) {
                g_string_append_c(text, *at);
                continue;
            }
            g_auto(GStrv) words = g_strsplit(choices_for(*at), " ", -1);

            g_string_append(text, words[g_rand_int_range(random, 0, g_strv_length(words))]);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static Game *busy_world(gboolean teams)
{
    static const char *const names[] = {"Home", "Rome", "Far", "Post", "Edge"};
    static const int stations[] = {1, 1, 4, 1, 5, 2};
    Game *game = world_new(teams ? "team" : "standard");

    world_planet(game, 10, 55, 100, 1);
    for (int number = 1; number <= 5; number++)
        name_copy(game_planet(game, number)->name, names[number - 1]);
    for (gsize i = 0; i < G_N_ELEMENTS(stations); i++) {
        Group *settlers = world_group(game, ALPHA, "Freighter", 9, stations[i]);

        settlers->cargo = COL;
        settlers->load = 1;
        world_group(game, ALPHA, "Drone", 9, stations[i]);
    }
    game->races[ALPHA].tech[SHIELDS] = 2;
    game_planet(game, 1)->stock[CAP] = 50;
    if (teams) {
        game->races[ALPHA].team = game->races[BETA].team = 0;
        game->races[GAMMA].team = 1;
        game->races[BETA].peace[ALPHA] = TRUE;
    }
    return game;
}

/* Suggestions are rationed within an order, and any of a fleet's groups may be the one blamed. */
static char *verdicts_only(const char *protocol)
{
    g_autoptr(GRegex) cause = g_regex_new("^Error: .*", G_REGEX_MULTILINE, 0, NULL);

    return g_regex_replace(cause, protocol, -1, 0, "Error", 0, NULL);
}

/* What a long order keeps up to date must agree with what a fresh one counts. */
static void test_one_letter_or_many(void)
{
    OrderContext context = default_context();

    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Game) whole = busy_world(seed % 2 == 1);
        g_autoptr(Game) stepped = game_copy(whole);
        g_autofree char *text = random_order(seed);
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        g_autoptr(OrderResult) result = give_order(whole, ALPHA, text, &context);
        g_autoptr(GString) protocol = g_string_new(NULL);
        g_autofree char *digest = game_digest(stepped);

        for (char **line = lines; *line; line++) {
            g_autoptr(OrderResult) step = order_run(stepped, ALPHA, *line, &context);
            g_autofree char *before = g_steal_pointer(&digest);

            digest = game_digest(stepped);
            g_string_append(protocol, protocol_text(step));
            if (step->errors)
                g_assert_cmpstr(digest, ==, before);
        }

        g_autofree char *expected = verdicts_only(protocol->str);
        g_autofree char *actual = verdicts_only(protocol_text(result));
        g_autofree char *whole_digest = game_digest(whole);

        g_assert_cmpstr(actual, ==, expected);
        g_assert_cmpstr(whole_digest, ==, digest);
        g_assert_cmpint(result->commands - result->errors, >, COMMANDS / 5);
    }
}

static void test_fog(void)
{
    OrderContext context = default_context();

    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Game) game = busy_world(seed % 2 == 1);
        g_autoptr(Game) other = game_copy(game);
        g_autofree char *text = random_order(seed);

        g_strdelimit(text, "N", '#'); /* N may meet a hidden name */
        name_copy(game_planet(other, 3)->name, "Elsewhere");
        name_copy(game_planet(other, 6)->name, "Roma");
        game_planet(other, 6)->owner = GAMMA;
        game_planet(other, 6)->product.kind = PRODUCT_CAP;
        game_planet(other, 3)->stock[MAT] = 7;
        other->races[GAMMA].peace[ALPHA] = TRUE;
        world_group(other, GAMMA, "Cruiser", 3, 6);

        g_autoptr(OrderResult) first = give_order(game, ALPHA, text, &context);
        g_autoptr(OrderResult) second = give_order(other, ALPHA, text, &context);

        g_assert_cmpstr(protocol_text(first), ==, protocol_text(second));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/random/one-letter-or-many", test_one_letter_or_many);
    g_test_add_func("/orders/random/fog", test_fog);
    return g_test_run();
}
