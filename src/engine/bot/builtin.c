/* The characters and the levels that are built into the programs. */
#include "character.h"
#include "galaxy/base/embedded.h"
#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <string.h>

#define CHARACTERS "rules/bots/"
#define LEVELS "rules/levels/"
#define SUFFIX ".conf"

enum { QUOTED_LENGTH = 40 };

GStrv character_names(void)
{
    return embedded_names(CHARACTERS, SUFFIX);
}

/* The file's path; or NULL, with the `choices` and the name as it is `shown` in an error. */
static char *find_file(const char *folder, const char *name, char **choices, char **shown)
{
    g_auto(GStrv) names = embedded_names(folder, SUFFIX);

    if (g_strv_contains((const char *const *)names, name))
        return g_strconcat(folder, name, SUFFIX, NULL);
    *choices = g_strjoinv(", ", names);
    *shown = text_one_line(name, QUOTED_LENGTH);
    return NULL;
}

const char *character_level(const char *name)
{
    const char *mark = strchr(name, ':');

    return mark ? mark + 1 : NULL;
}

char *character_at_level(const char *name, const char *level)
{
    return g_strdup_printf("%.*s:%s", (int)strcspn(name, ":"), name, level);
}

Character *character_builtin(const char *name, GError **error)
{
    const char *level = character_level(name);
    g_autofree char *bare = g_strndup(name, strcspn(name, ":")), *choices = NULL, *shown = NULL;
    g_autofree char *path = find_file(CHARACTERS, bare, &choices, &shown);

    if (!path)
        return fail_null(error, EX_DATAERR, "there is no character '%s'; a bot can be %s", shown,
                         choices);
    if (!level)
        return character_parse(embedded_text(path), path, error);
    g_autofree char *level_path = find_file(LEVELS, level, &choices, &shown);

    if (!level_path)
        return fail_null(error, EX_DATAERR, "there is no level '%s'; a bot's can be %s", shown,
                         choices);
    return character_parse_changed(embedded_text(path), path, embedded_text(level_path), level_path,
                                   error);
}
