#include "words.h"

#include <string.h>

enum { LISTED_MAX = 6 };

char *words_figure(double value)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%.0f", whole(value));
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    return g_string_free(text, FALSE);
}

char *words_share(double part, double all)
{
    return g_strdup_printf("%.0f%%", all > 0 ? count_down(100 * part / all) : 0);
}

char *words_number(gint64 count)
{
    static const char *const small[] = {"no",  "one",   "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine",  "ten"};

    return count < (gint64)G_N_ELEMENTS(small) ? g_strdup(small[count])
                                               : words_figure((double)count);
}

char *times_count(gint64 count, const char *thing)
{
    g_autofree char *number = words_number(count);

    return g_strdup_printf("%s %s%s", number, thing, count == 1 ? "" : "s");
}

char *words_ordinal(int place)
{
    static const char *const small[] = {"first", "second",  "third",  "fourth", "fifth",
                                        "sixth", "seventh", "eighth", "ninth",  "tenth"};
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = place % 10;

    if (place <= (int)G_N_ELEMENTS(small))
        return g_strdup(small[place - 1]);
    return g_strdup_printf("%d%s", place, endings[last > 3 || place / 10 % 10 == 1 ? 0 : last]);
}

char *words_list(const GPtrArray *names)
{
    GString *text = g_string_new(NULL);
    guint listed = names->len > LISTED_MAX ? LISTED_MAX - 1 : names->len;

    for (guint i = 0; i < listed; i++) {
        if (i > 0)
            g_string_append(text, i == names->len - 1 ? " and " : ", ");
        g_string_append(text, names->pdata[i]);
    }
    if (listed < names->len) {
        g_autofree char *rest = times_count(names->len - listed, "other");

        g_string_append_printf(text, " and %s", rest);
    }
    return g_string_free(text, FALSE);
}

int rank_of(const Bulletin *bulletin, int race)
{
    int rank = 1;

    for (int other = 0; other < bulletin->race_count; other++)
        rank += !bulletin->races[other].dead && bulletin->races[other].standing.population >
                                                    bulletin->races[race].standing.population;
    return rank;
}

/* The team whose living races are exactly the winners, or NULL. */
static const KnownTeam *winning_team(const Bulletin *bulletin, int team)
{
    if (team == NO_TEAM)
        return NULL;
    for (const PublicRace *race = bulletin->races; race < bulletin->races + bulletin->race_count;
         race++)
        if (!race->dead && race->winner != (race->team == team))
            return NULL;
    return &g_array_index(bulletin->teams, KnownTeam, team);
}

char *times_winners(const Bulletin *bulletin)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    int team = NO_TEAM;

    for (PublicRace *race = bulletin->races; race < bulletin->races + bulletin->race_count; race++)
        if (race->winner) {
            g_ptr_array_add(names, race->name);
            team = race->team;
        }
    if (names->len == 0)
        return NULL;
    g_autofree char *list = words_list(names);
    const KnownTeam *side = winning_team(bulletin, team);

    return side ? g_strdup_printf("team %s (%s)", side->name, list) : g_steal_pointer(&list);
}
