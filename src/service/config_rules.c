/* The rule sets that a server offers. */
#include "galaxy/base/error.h"
#include "galaxy/base/text.h"
#include "galaxy/service/config.h"
#include "schedule.h"

enum { RULES_BYTES_MAX = 1 << 20 };

static Rules *read_rules(const char *name, const char *path, GError **error)
{
    g_autofree char *text = text_read_file(path, RULES_BYTES_MAX, error);
    g_autoptr(Rules) rules = text ? rules_parse(name, text, path, error) : NULL;

    if (!rules)
        return NULL;
    g_autoptr(Schedule) schedule = schedule_parse(rules->schedule, error);

    if (!schedule)
        error_prefix(error, "%s: [game] schedule: ", path);
    return schedule ? g_steal_pointer(&rules) : NULL;
}

Rules *config_rule_set(const Config *config, const char *name, GError **error)
{
    const char *folder = config->rules_folder;
    Name tidy;

    if (!name_tidy(name, tidy))
        return fail_null(
            error, EX_DATAERR,
            "give a rule set by its name, such as standard; one of your own is the file "
            "NAME.conf in %s",
            folder);
    g_autofree char *path = g_strdup_printf("%s/%s.conf", folder, tidy);
    g_autofree char *lower = g_ascii_strdown(tidy, -1);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return read_rules(tidy, path, error);
    Rules *rules = rules_builtin(lower);

    if (!rules) {
        g_auto(GStrv) names = rules_builtin_names();
        g_autofree char *list = g_strjoinv(", ", names);

        error_set(error, EX_DATAERR,
                  "there is no rule set %s: it is none of %s, and there is no file %s", tidy, list,
                  path);
    }
    return rules;
}
