/* The players' manual: its form, and that its examples work. */
#include "../../src/engine/orders/order.h"
#include "../support/ordering.h"
#include "galaxy/base/embedded.h"
#include "galaxy/engine/house.h"

#include <string.h>

#define INDENT "    "

#define ALL_HOUSE_RULES                                                                            \
    "[market]\nmarket=on\n[upkeep]\nupkeep=on\n[veterans]\nveterans=on\n[events]\nevents=on\n"     \
    "[paper]\npaper=on\n[galaxy]\ndaughters=0"

static GStrv manual_lines(void)
{
    g_autoptr(Game) game = world_under(ALL_HOUSE_RULES);
    g_autofree char *chapters = house_manual(game->rules, ENGLISH);
    g_autofree char *manual = g_strconcat(embedded_text("rules/manual.txt"), chapters, NULL);

    g_assert_null(strchr(chapters, '{'));
    return g_strsplit(manual, "\n", -1);
}

static GStrv all_usages(void)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();

    for (int sign = '!'; sign <= '~'; sign++)
        for (const Command *form = command_find((char[]){(char)sign, '\0'}, NULL);
             form && form->usage && form->usage[0] == sign; form++)
            g_strv_builder_add(all, form->usage);
    return g_strv_builder_end(all);
}

static void test_form(void)
{
    g_auto(GStrv) lines = manual_lines();

    for (char **line = lines; *line; line++) {
        g_assert_cmpuint(strlen(*line), <=, 72);
        g_assert_true(g_str_is_ascii(*line));
        /* Quoted back without a ">", it would be taken for a request. */
        g_assert_false(**line == '#');
    }
}

static void test_every_command(void)
{
    g_auto(GStrv) lines = manual_lines();
    g_auto(GStrv) usages = all_usages();

    for (char **usage = usages; *usage; usage++) {
        g_autofree char *example = g_strconcat(INDENT, *usage, NULL);

        if (!g_strv_contains((const char *const *)lines, **usage == '#' ? example : *usage))
            g_error("the manual lacks %s", *usage);
    }
}

/* The position that the manual describes before its list of commands. */
static Game *andromeda(void)
{
    Game *game = world_under(ALL_HOUSE_RULES);

    name_copy(game->name, "andromeda");
    name_copy(game->races[ALPHA].name, "Otters");
    name_copy(game->races[BETA].name, "Herons");
    world_group(game, ALPHA, "Drone", 20, 1);
    world_group(game, ALPHA, "Freighter", 4, 1);
    world_group(game, ALPHA, "Cruiser", 5, 1);
    game_planet(game, 1)->stock[COL] = 40;
    for (Tech tech = 0; tech < TECHS; tech++)
        game->races[ALPHA].tech[tech] = 2;
    return game;
}

/* Each run of indented lines is an order. Whole letters are for tests/e2e/test_players_manual.py.
 */
static void run_example(const char *example, GString *letters)
{
    g_autoptr(Game) game = andromeda();
    g_autoptr(Seat) seat = seat_new("Otters");
    g_autofree char *text = order_redact(example, "riverX7kq2Lm9Ta");
    OrderContext context = default_context();

    if (*example == '#')
        return;
    seat->address = g_strdup("old@example.org");
    context.seat = seat;
    context.sender = "new@example.org";

    g_autoptr(OrderResult) result = order_run(game, ALPHA, text, &context);

    if (result->errors)
        g_error("an example fails:\n%s", protocol_text(result));
    for (const char *at = result->journal->str; *at; at = strchr(at, '\n') + 1)
        g_string_append_c(letters, g_ascii_toupper(*at));
}

static void test_examples(void)
{
    g_auto(GStrv) lines = manual_lines();
    g_auto(GStrv) usages = all_usages();
    g_autoptr(GString) example = g_string_new(NULL);
    g_autoptr(GString) letters = g_string_new(NULL);

    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, INDENT)) {
            g_string_append_printf(example, "%s\n", *line + strlen(INDENT));
        } else if (example->len) {
            run_example(example->str, letters);
            g_string_truncate(example, 0);
        }
    }
    for (char **usage = usages; *usage; usage++)
        if (**usage != '#' && !strchr(letters->str, **usage))
            g_error("the manual has no example of %s", *usage);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/manual/form", test_form);
    g_test_add_func("/orders/manual/every-command", test_every_command);
    g_test_add_func("/orders/manual/examples", test_examples);
    return g_test_run();
}
