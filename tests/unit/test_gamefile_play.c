/* Whatever position play reaches, in the middle of a turn too, imports again unchanged. */
#include "../support/sample_file.h"
#include "galaxy/engine/creation.h"
#include "galaxy/engine/orders.h"
#include "galaxy/engine/random.h"
#include "galaxy/engine/turn.h"

#include <string.h>

enum { RACES = 4, TURNS = 24, COMMANDS = 60 };

static const char opening[] = "d Scout 1 0 0 0 0\nd Barge 9 0 0 0 3\nd Raider 9 2 3 2 1\n"
                              "d Fort 0 1 40 30 0\nh Mix 1 2 3 1\n";

/* A capital after % stands for a group, an own planet, any planet, a race or a small number. */
static const char *const commands[] = {"s %G #%A",
                                       "s %G #%A %N",
                                       "s %G #%O",
                                       "s F%N #%A",
                                       "j %G F%N",
                                       "j F%N F%N",
                                       "j",
                                       "b %G %N",
                                       "g %G R%R %N",
                                       "k %G 1",
                                       "l %G COL",
                                       "l %G MAT %N",
                                       "u %G %N 0.7",
                                       "u %G",
                                       "x %G ALL %N",
                                       "x %G CARGO",
                                       "p #%O Barge",
                                       "p #%O Raider",
                                       "p #%O Fort",
                                       "p #%O Mix",
                                       "p #%O MAT",
                                       "p #%O CARGO",
                                       "n #%O %A",
                                       "n #%O 0%A",
                                       "r #%O COL #%A",
                                       "r #%O MAT #%O",
                                       "r #%O EMP #%O",
                                       "a R%R",
                                       "w R%R",
                                       "d Scout",
                                       "d Scout 2 0 0 0 0",
                                       "t Fort T%N",
                                       "c 1%N",
                                       "m %A %A %N",
                                       "+ C%N",
                                       "- C%N"};

static int own_planet(const Game *game, int race, Random *random)
{
    int number = 1 + (int)random_below(random, game->planet_count);

    for (int i = 0; i < game->planet_count && game_planet(game, number)->owner != race; i++)
        number = number % game->planet_count + 1;
    return number;
}

static int fill_in(const Game *game, int race, Random *random, char letter)
{
    int choices = letter == 'G'   ? game->races[race].last_group + 1
                  : letter == 'A' ? game->planet_count
                                  : RACES;

    return letter == 'O' ? own_planet(game, race, random) : 1 + (int)random_below(random, choices);
}

static gboolean no_conference(G_GNUC_UNUSED const char *name, G_GNUC_UNUSED void *data)
{
    return FALSE;
}

static void give_orders(GameFile *file, int race, Random *random)
{
    Game *game = file->game;
    g_autoptr(GString) text = g_string_new(game->turn == 0 ? opening : "");
    OrderContext context = {.seat = file->seats->pdata[race],
                            .limits = {1000, 100, 50, 50, 50, 50, 50, 1000, 10000},
                            .conference_exists = no_conference};

    for (int i = 0; i < COMMANDS; i++) {
        for (const char *at = commands[random_below(random, G_N_ELEMENTS(commands))]; *at; at++) {
            if (*at == '%')
                g_string_append_printf(text, "%d", fill_in(game, race, random, *++at));
            else
                g_string_append_c(text, *at);
        }
        g_string_append_c(text, '\n');
    }
    order_result_free(order_run(game, race, text->str, &context));
}

static void assert_imports_again(const GameFile *file)
{
    g_autofree char *text = game_file_print(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) again = sample_parse(text, &error);

    g_assert_no_error(error);
    for (int race = 0; race < RACES; race++)
        again->game->races[race].votes_received = file->game->races[race].votes_received;
    assert_same_pieces(file->game, again->game);
}

static GameFile *new_file(const char *ruleset, const char *seed)
{
    g_autoptr(Rules) rules = rules_builtin(ruleset);
    GameFile *file = g_new0(GameFile, 1);
    Founder founders[RACES] = {0};

    file->salt = g_strdup("salt");
    file->seats = g_ptr_array_new_with_free_func((GDestroyNotify)seat_free);
    file->orders = g_ptr_array_new();
    for (int race = 0; race < RACES; race++) {
        g_snprintf(founders[race].name, sizeof(Name), "R%d", race + 1);
        if (rules->teams)
            name_copy(founders[race].team, race % 2 ? "Red" : "Blue");

        Seat *seat = seat_new(founders[race].name);

        seat->address = g_strdup("player@example.org");
        seat->password_hash = password_hash(file->salt, seat->name);
        g_ptr_array_add(file->seats, seat);
    }
    file->game = galaxy_new(&(GalaxyPlan){"demo", seed, rules, .size = 0, founders, RACES}, NULL);
    return file;
}

static void test_random_play(const void *ruleset)
{
    g_autofree char *seed = g_strdup_printf("%d", g_test_thorough() ? g_test_rand_int() : 1);
    g_autoptr(GameFile) file = new_file(ruleset, seed);
    Random random = random_stream(seed, 0, "orders", 0);
    Game *game = file->game;
    guint battles = 0;

    while (game->turn < TURNS && !game->ended) {
        /* The last race falls silent, and is removed. */
        for (int race = 0; race < (game->turn < TURNS / 2 ? RACES : RACES - 1); race++)
            if (!game->races[race].dead)
                give_orders(file, race, &random);
        assert_imports_again(file);
        turn_run(game, NULL);
        assert_imports_again(file);
        battles += game->battles->len;
    }
    g_assert_true(game->ended || game->races[RACES - 1].dead);
    g_assert_true(battles > 0 || game->rules->teams || g_test_thorough());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/gamefile/play/standard", "standard", test_random_play);
    g_test_add_data_func("/gamefile/play/team", "team", test_random_play);
    return g_test_run();
}
