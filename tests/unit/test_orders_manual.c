/* The players' manual in each language: its form, and that its examples work. */
#include "../../src/engine/orders/order.h"
#include "../support/ordering.h"
#include "galaxy/base/language.h"
#include "galaxy/base/settings.h"
#include "galaxy/engine/house.h"

#include <string.h>

#define INDENT "    "

#define ALL_HOUSE_RULES                                                                            \
    "[market]\nmarket=on\n[upkeep]\nupkeep=on\n[veterans]\nveterans=on\n[events]\nevents=on\n"     \
    "[paper]\npaper=on\n[galaxy]\ndaughters=0"

static GStrv manual_lines(const Language *language)
{
    g_autoptr(Game) game = world_under(ALL_HOUSE_RULES);
    g_autofree char *chapters = house_manual(game->rules, language);
    g_autofree char *manual =
        g_strconcat(language_text(language, "rules/manual.txt"), chapters, NULL);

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

static void test_form(const void *language)
{
    g_auto(GStrv) lines = manual_lines(language);

    for (char **line = lines; *line; line++) {
        g_assert_cmpint(g_utf8_strlen(*line, -1), <=, 72);
        g_assert_true(language != ENGLISH || g_str_is_ascii(*line));
        /* Quoted back without a ">", it would be taken for a request. */
        g_assert_false(**line == '#');
    }
}

static void test_every_command(const void *language)
{
    g_auto(GStrv) lines = manual_lines(language);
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

static void test_examples(const void *language)
{
    g_auto(GStrv) lines = manual_lines(language);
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

static void test_every_key_can_be_told(const void *language)
{
    g_autoptr(Rules) standard = rules_builtin("standard");
    g_autofree char *text = rules_print(standard);
    g_autoptr(GKeyFile) file = settings_load(text, "", NULL);
    g_auto(GStrv) sections = g_key_file_get_groups(file, NULL);

    for (char **section = sections; *section; section++) {
        g_auto(GStrv) keys = g_key_file_get_keys(file, *section, NULL, NULL);

        for (char **key = keys; *key; key++) {
            g_autofree char *place = g_strdup_printf("{%s %s}\n", *section, *key);

            if (!g_str_equal(*key, "schedule") &&
                !strstr(language_text(language, "rules/differences.txt"), place))
                g_error("differences.txt lacks %s", place);
        }
    }
}

static void add_in_each_language(const char *name, GTestDataFunc test)
{
    for (const Language *const *language = languages; *language; language++) {
        g_autofree char *path = g_strdup_printf("/orders/manual/%s/%s", (*language)->code, name);

        g_test_add_data_func(path, *language, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_in_each_language("form", test_form);
    add_in_each_language("every-command", test_every_command);
    add_in_each_language("examples", test_examples);
    add_in_each_language("every-key", test_every_key_can_be_told);
    return g_test_run();
}
