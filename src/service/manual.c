#include "galaxy/service/manual.h"

#include "galaxy/engine/house.h"

/* The classic keys, since a house rule's chapter gives its own figures. */
static GString *list_differences(const Rules *rules)
{
    g_autoptr(Rules) standard = rules_builtin("standard");
    g_autofree char *usual_text = rules_print(standard), *own_text = rules_print(rules);
    g_autoptr(GKeyFile) usual = settings_load(usual_text, "", NULL);
    g_autoptr(GKeyFile) own = settings_load(own_text, "", NULL);
    g_auto(GStrv) sections = g_key_file_get_groups(usual, NULL);
    GString *list = g_string_new(NULL);

    for (char **section = sections; *section; section++) {
        g_auto(GStrv) keys = g_key_file_get_keys(usual, *section, NULL, NULL);

        for (char **key = keys; *key; key++) {
            g_autofree char *was = g_key_file_get_value(usual, *section, *key, NULL);
            g_autofree char *is = g_key_file_get_value(own, *section, *key, NULL);
            char *end;
            double number = g_ascii_strtod(is, &end);

            if (strcmp(was, is) == 0 || strcmp(*key, "schedule") == 0)
                continue;
            g_string_append_printf(list, "  %s, %s: ", *section, g_strdelimit(*key, "_", ' '));
            if (*end)
                g_string_append_printf(list, "%s\n", is);
            else
                g_string_append_printf(list, "%.6g, not %.6g\n", number, g_ascii_strtod(was, NULL));
        }
    }
    return list;
}

void manual_add_game(Host *host, const HostedGame *hosted, GString *text)
{
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    if (!rules)
        return;

    g_autoptr(GString) differences = list_differences(rules);
    g_autofree char *chapters = house_manual(rules);

    if (differences->len || *chapters)
        g_string_append_printf(text, "\n\nThe game %s is played under the %s rules.\n",
                               hosted->name, rules->name);
    if (differences->len)
        g_string_append_printf(text, "They differ from the manual's in this:\n\n%s",
                               differences->str);
    g_string_append(text, chapters);
}
