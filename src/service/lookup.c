#include "galaxy/service/lookup.h"

#include "galaxy/base/text.h"
#include "galaxy/service/schedule.h"

enum { QUOTED_LENGTH = 40, RULES_BYTES_MAX = 1 << 20 };

/* Of the Names that lie at `offset` in each of the records. */
static const char *nearest_name(const char *typed, const GPtrArray *records, size_t offset)
{
    g_autofree const char **names = g_new0(const char *, records->len + 1);

    for (guint i = 0; i < records->len; i++)
        names[i] = G_STRUCT_MEMBER_P(records->pdata[i], offset);
    return text_nearest(typed, names);
}

HostedGame *lookup_game(Host *host, const char *name, GError **error)
{
    HostedGame *found = store_find_game(host->store, name);

    if (found || !error)
        return found;
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autofree char *shown = text_one_line(name, QUOTED_LENGTH);
    const char *nearest = nearest_name(name, games, offsetof(HostedGame, name));

    if (nearest)
        error_set(error, EX_DATAERR, "there is no game '%s'; did you mean %s?", shown, nearest);
    else
        error_set(error, EX_DATAERR, "there is no game '%s'; 'games' lists them", shown);
    return NULL;
}

Seat *lookup_seat(Host *host, const HostedGame *hosted, const char *name, GError **error)
{
    Name tidy;
    Seat *found = name_tidy(name, tidy) ? store_seat_by_name(host->store, hosted, tidy) : NULL;

    if (found || !error)
        return found;
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    g_ptr_array_extend_and_steal(seats, store_applications(host->store, hosted));
    g_autofree char *shown = text_one_line(name, QUOTED_LENGTH);
    const char *nearest = nearest_name(name, seats, offsetof(Seat, name));

    if (nearest)
        error_set(error, EX_DATAERR, "%s has no race '%s'; did you mean %s?", hosted->name, shown,
                  nearest);
    else
        error_set(error, EX_DATAERR, "%s has no race '%s'; 'status' lists them", hosted->name,
                  shown);
    return NULL;
}

GPtrArray *lookup_games(Host *host)
{
    return store_games(host->store);
}

GPtrArray *lookup_seats(Host *host, const HostedGame *hosted)
{
    return store_seats(host->store, hosted);
}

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

Rules *lookup_rule_set(const Config *config, const char *name, GError **error)
{
    const char *folder = config->rules_folder;
    Name tidy;

    if (!name_tidy(name, tidy)) {
        error_set(error, EX_DATAERR,
                  "give a rule set by its name, such as standard; one of your own is the file "
                  "NAME.conf in %s",
                  folder);
        return NULL;
    }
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

gboolean check_phase(const HostedGame *hosted, guint phases, GError **error)
{
    if (phases & 1U << hosted->phase)
        return TRUE;
    if (hosted->phase == GAME_OPEN)
        return fail(error, EX_DATAERR, "%s has not started", hosted->name);
    if (hosted->phase == GAME_RUNNING)
        return fail(error, EX_DATAERR, "%s has already started", hosted->name);
    return fail(error, EX_DATAERR, "%s is over", hosted->name);
}
