/* galaxy.conf.example, from which the manual page is made too, against the parser. */
#include "galaxy/service/config.h"

static char *example(void)
{
    char *text = NULL;

    g_assert_true(g_file_get_contents("galaxy.conf.example", &text, NULL, NULL));
    return text;
}

static char *uncommented(const char *line_pattern)
{
    g_autofree char *text = example();
    g_autoptr(GRegex) regex = g_regex_new(line_pattern, G_REGEX_MULTILINE, 0, NULL);

    return g_regex_replace(regex, text, -1, 0, "\\1", 0, NULL);
}

static char *values_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Config) config = config_parse(text, "/srv/galaxy.conf", &error);

    g_assert_no_error(error);
    return settings_print(config_keys, config);
}

static void test_has_every_key_and_no_other(void)
{
    g_autofree char *text = uncommented("^#(\\w+ =.*)$");
    g_autoptr(GKeyFile) file = settings_load(text, "the example", NULL);

    for (const Setting *key = config_keys; key->section; key++)
        if (!g_key_file_remove_key(file, key->section, key->key, NULL))
            g_test_fail_printf("galaxy.conf.example lacks [%s] %s", key->section, key->key);
    g_autofree char *rest = g_key_file_to_data(file, NULL, NULL);

    if (strchr(rest, '='))
        g_test_fail_printf("galaxy.conf.example has keys that the parser lacks:\n%s", rest);
}

static void test_shows_the_defaults(void)
{
    g_autofree char *as_it_is = example(), *spelled_out = uncommented("^#(\\w+ = .+)$");
    g_autofree char *defaults = values_of(as_it_is), *shown = values_of(spelled_out);

    g_assert_cmpstr(as_it_is, !=, spelled_out);
    g_assert_cmpstr(shown, ==, defaults);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/config-example/every-key", test_has_every_key_and_no_other);
    g_test_add_func("/config-example/defaults", test_shows_the_defaults);
    return g_test_run();
}
