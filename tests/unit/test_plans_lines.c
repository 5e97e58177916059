/* Standing orders of several lines: those with @ +, and those that a mail program has wrapped. */
#include "../support/plans.h"
#include "../support/turns.h"

static OrderResult *given(Game *game, const char *text)
{
    OrderContext context = default_context();

    return give_order(game, ALPHA, text, &context);
}

static void test_lines_stand_or_fall_together(void)
{
    static const char *const orders[] = {
        "@ FLEET Ferry GO 99\n@ + UNLOAD\n@ + GO 1",
        "@ FLEET Ferry GO 4\n@ + FLY\n@ + GO 1",
        "@ FLEET Ferry\n@ + UNLOAD\n@ + GO 99",
    };
    g_autoptr(Game) game = ferry_world();

    accepted(game, "@ FLEET Ferry GO 5");
    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(OrderResult) result = given(game, orders[i]);

        g_assert_cmpint(result->errors, ==, 3);
        assert_plans(game, "@ FLEET Ferry GO 5\n");
    }
}

static void test_only_adjacent_lines_add(void)
{
    g_autoptr(Game) game = ferry_world();
    g_autoptr(OrderResult) result = given(game, "@ FLEET Ferry GO 4\nS 99 4\n@ + UNLOAD");

    g_assert_cmpint(result->errors, ==, 2);
    assert_plans(game, "@ FLEET Ferry GO 4\n");
}

/* Its names begin with the letters of commands that need no more words, or do harm. */
static Game *wordy_world(void)
{
    Game *game = ferry_world();

    world_group(game, ALPHA, "Hauler", 1, 1);
    world_group(game, ALPHA, "Hauler", 1, 1);
    world_group(game, ALPHA, "Hauler", 1, 1);
    game_planet(game, 1)->stock[COL] = 50;
    accepted(game, "J 2 Joint_Task_Force_One\nJ 3 J\nN 1 Jupiter_Prime_Colony\n"
                   "T Fighter Fast_Attack_Craft_II\nT Drone Zephyr\nD Kestrel 2 0 0 0 0\n"
                   "H Jump_Theory 1 0 0 0\nL 4 COL");
    return game;
}

/* As a mail program does it: as many words as fit go on each line. */
static char *wrapped(const char *line, gsize columns)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    GString *text = g_string_new(words[0]);
    gsize start = 0;

    for (char **word = words + 1; *word; word++) {
        gboolean fits = text->len - start + 1 + strlen(*word) <= columns;

        start = fits ? start : text->len + 1;
        g_string_append_printf(text, "%c%s", fits ? ' ' : '\n', *word);
    }
    return g_string_free(text, FALSE);
}

static void assert_no_line_runs(Game *game, const char *text)
{
    g_autoptr(OrderResult) result = given(game, text);

    if (result->errors != result->commands)
        g_error("part of a wrapped order has run:\n%s", protocol_text(result));
    assert_has(protocol_text(result), "\"@ +\"");
}

static void test_no_tail_runs(void)
{
    static const char *const orders[][3] = {
        {"@ FLEET Ferry", " WAIT 1;", " GO 4; UNLOAD 4"},
        {"@ FLEET Ferry", " GO 4;", " LOAD COL FULL; GO Jupiter_Prime_Colony"},
        {"@ FLEET Ferry", " GO 4 ;", " UPGRADE ; UNLOAD 4 ; REPEAT"},
        {"@ FLEET Ferry", " UNLOAD;", " LOAD COL 4; JOIN Joint_Task_Force_One"},
        {"@ FLEET Ferry", " GO 4;", " JOIN J"},
        {"@ PLANET 1", " CAP;", " 3 Fast_Attack_Craft_II"},
        {"@ PLANET 1", " 1 Kestrel;", " Jump_Theory UNTIL 4; Fast_Attack_Craft_II"},
        {"@ PLANET 1", " CAP;", " WEAPONS UNTIL 4; SHIP Zephyr"},
        {"@ SCOUT", " Zephyr", " Kestrel Fast_Attack_Craft_II"},
    };
    g_autoptr(Game) game = wordy_world();

    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(GString) start = g_string_new(orders[i][0]);

        for (; start->len < 170; g_string_append(start, orders[i][1])) {
            g_autofree char *line = g_strconcat(start->str, orders[i][2], NULL);
            g_autoptr(Game) unwrapped = game_copy(game);

            accepted(unwrapped, line);
            for (gsize columns = 61; columns <= MIN(78, strlen(line) - 1); columns++) {
                g_autofree char *text = wrapped(line, columns);

                assert_no_line_runs(game, text);
            }
        }
    }
}

static void test_a_command_after_a_long_line_runs(void)
{
    static const char *const lines[] = {
        "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; GO 5; UNLOAD; GO 1; LOAD COL",
        "@ FLEET Ferry GO 1; LOAD COL; GO 4; UNLOAD; GO 5; UNLOAD; GO 1; UNLOAD; REPEAT",
        "@ PLANET 1 CAP; 3 Kestrel; WEAPONS UNTIL 4; SHIELDS UNTIL 4; 3 Zephyr; CAP;",
        "@ SCOUT Zephyr Kestrel Fast_Attack_Craft_II Zephyr Kestrel Zephyr Kestrel",
    };
    static const char *const commands[] = {
        "U 4", "S 4 5", "Send 4 5", "L 2 COL", "P 1 CAP", "F", "Z @", "@ RALLY 1 4", "#finish",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lines) * G_N_ELEMENTS(commands); i++) {
        g_autoptr(Game) game = wordy_world();
        g_autofree char *text = g_strconcat(lines[i % G_N_ELEMENTS(lines)], "\n",
                                            commands[i / G_N_ELEMENTS(lines)], NULL);

        accepted(game, text);
    }
}

static void test_a_word_that_would_have_fitted_is_no_tail(void)
{
    g_autoptr(Game) game = wordy_world();

    accepted(game, "@ FLEET Ferry GO 4\nUNLOAD 4");
    g_assert_cmpint(own_group(game, 4)->cargo, ==, EMP);
    assert_plans(game, "@ FLEET Ferry GO 4\n");
}

static void test_a_step_on_a_line_of_its_own_does_not_run(void)
{
    g_autoptr(Game) game = wordy_world();

    assert_no_line_runs(game, "@ FLEET Ferry GO 4;\nUNLOAD 4");
    assert_no_line_runs(game, "@ FLEET Ferry GO 4\nUNLOAD 4; GO 1");
}

static void test_each_line_is_held_to_the_length_of_a_command(void)
{
    g_autoptr(Game) game = ferry_world();
    OrderContext context = default_context();

    context.limits.command_length = 20;
    g_autoptr(OrderResult) fits = give_order(game, ALPHA, "@ FLEET Ferry GO 4\n@ + GO 5", &context);
    g_autoptr(OrderResult) too_long =
        give_order(game, ALPHA, "@ FLEET Ferry GO 1\n@ + GO 5; GO 4; GO 5; GO 4", &context);

    g_assert_cmpint(fits->errors, ==, 0);
    g_assert_cmpint(too_long->errors, ==, 2);
    assert_plans(game, "@ FLEET Ferry GO 4; GO 5\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("plans-lines", lines_stand_or_fall_together);
    ADD_TEST("plans-lines", only_adjacent_lines_add);
    ADD_TEST("plans-lines", no_tail_runs);
    ADD_TEST("plans-lines", a_command_after_a_long_line_runs);
    ADD_TEST("plans-lines", a_word_that_would_have_fitted_is_no_tail);
    ADD_TEST("plans-lines", a_step_on_a_line_of_its_own_does_not_run);
    ADD_TEST("plans-lines", each_line_is_held_to_the_length_of_a_command);
    return g_test_run();
}
