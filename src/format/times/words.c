#include "words.h"

enum { LISTED_MAX = 6 };

char *figure_text(double value)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%.0f", whole(value));
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    return g_string_free(text, FALSE);
}

Message *words_figure(double value)
{
    g_autofree char *text = figure_text(value);

    return message_plain("%s", text);
}

Message *words_number(gint64 count)
{
    static const char *const small[] = {SENTENCE("no"),    SENTENCE("one"),   SENTENCE("two"),
                                        SENTENCE("three"), SENTENCE("four"),  SENTENCE("five"),
                                        SENTENCE("six"),   SENTENCE("seven"), SENTENCE("eight"),
                                        SENTENCE("nine"),  SENTENCE("ten")};

    return count < (gint64)G_N_ELEMENTS(small) ? message_marked(small[count])
                                               : words_figure((double)count);
}

Message *words_ordinal(int place)
{
    static const char *const small[] = {SENTENCE("first"),   SENTENCE("second"), SENTENCE("third"),
                                        SENTENCE("fourth"),  SENTENCE("fifth"),  SENTENCE("sixth"),
                                        SENTENCE("seventh"), SENTENCE("eighth"), SENTENCE("ninth"),
                                        SENTENCE("tenth")};

    if (place <= (int)G_N_ELEMENTS(small))
        return message_marked(small[place - 1]);
    switch (place / 10 % 10 == 1 ? 0 : place % 10) {
    case 1:
        return message_of("%dst", place);
    case 2:
        return message_of("%dnd", place);
    case 3:
        return message_of("%drd", place);
    default:
        return message_of("%dth", place);
    }
}

Message *words_list(const GPtrArray *names)
{
    Message *items = message_new();
    guint listed = names->len > LISTED_MAX ? LISTED_MAX - 1 : names->len;

    for (guint i = 0; i < listed; i++)
        say_plain(items, "%s", (const char *)names->pdata[i]);
    if (listed < names->len)
        message_add(items, words_count(names->len - listed, "%p other", "%p others"));
    return message_list(items, LIST_AND);
}

/* By the printed figures, so it may share a place that a race's own summary tells apart. */
int rank_of(const Bulletin *bulletin, int race)
{
    double population = bulletin->races[race].standing.population;
    int rank = 1;

    FOR_EACH_RACE (const PublicRace, other, bulletin)
        rank += !other->dead && other->standing.population > population;
    return rank;
}

/* The team whose living races are exactly the winners, or NULL. */
static const KnownTeam *winning_team(const Bulletin *bulletin, int team)
{
    if (team == NO_TEAM)
        return NULL;
    FOR_EACH_RACE (const PublicRace, race, bulletin)
        if (!race->dead && race->winner != (race->team == team))
            return NULL;
    return &g_array_index(bulletin->teams, KnownTeam, team);
}

Message *words_winners(const Bulletin *bulletin)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    int team = NO_TEAM;

    FOR_EACH_RACE (PublicRace, race, bulletin)
        if (race->winner) {
            g_ptr_array_add(names, race->name);
            team = race->team;
        }
    if (names->len == 0)
        return NULL;
    const KnownTeam *side = winning_team(bulletin, team);

    return side ? message_of("team %s (%p)", side->name, words_list(names)) : words_list(names);
}
