#include "words.h"

#include <string.h>

enum { LISTED_MAX = 6 };

Message *words_figure(double value)
{
    g_autofree char *digits = g_strdup_printf("%.0f", whole(value));
    int first = ((int)strlen(digits) + 2) % 3 + 1;
    Message *figure = message_plain("%.*s", first, digits);

    for (const char *group = digits + first; *group; group += 3)
        say_plain(figure, "%p%.3s", message_of(MEANING("between thousands", ",")), group);
    return figure;
}

Message *words_number(int count)
{
    static const char *const small[] = {
        MEANING("number", "no"),    MEANING("number", "one"),   MEANING("number", "two"),
        MEANING("number", "three"), MEANING("number", "four"),  MEANING("number", "five"),
        MEANING("number", "six"),   MEANING("number", "seven"), MEANING("number", "eight"),
        MEANING("number", "nine"),  MEANING("number", "ten")};

    return count < (int)G_N_ELEMENTS(small) ? message_marked(small[count]) : words_figure(count);
}

Message *words_ordinal(int place)
{
    static const char *const small[] = {MEANING("place", "first"),   MEANING("place", "second"),
                                        MEANING("place", "third"),   MEANING("place", "fourth"),
                                        MEANING("place", "fifth"),   MEANING("place", "sixth"),
                                        MEANING("place", "seventh"), MEANING("place", "eighth"),
                                        MEANING("place", "ninth"),   MEANING("place", "tenth")};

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

Message *words_date(gint64 time)
{
    static const char *const days[] = {
        MEANING("dateline", "Monday"),    MEANING("dateline", "Tuesday"),
        MEANING("dateline", "Wednesday"), MEANING("dateline", "Thursday"),
        MEANING("dateline", "Friday"),    MEANING("dateline", "Saturday"),
        MEANING("dateline", "Sunday")};
    static const char *const months[] = {
        MEANING("dateline", "January"),   MEANING("dateline", "February"),
        MEANING("dateline", "March"),     MEANING("dateline", "April"),
        MEANING("dateline", "May"),       MEANING("dateline", "June"),
        MEANING("dateline", "July"),      MEANING("dateline", "August"),
        MEANING("dateline", "September"), MEANING("dateline", "October"),
        MEANING("dateline", "November"),  MEANING("dateline", "December")};
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(time);

    return message_of(MEANING("dateline: weekday, day, month, year", "%p %d %p %d"),
                      message_marked(days[g_date_time_get_day_of_week(moment) - 1]),
                      g_date_time_get_day_of_month(moment),
                      message_marked(months[g_date_time_get_month(moment) - 1]),
                      g_date_time_get_year(moment));
}

Message *words_list(const GPtrArray *names)
{
    Message *items = message_new();
    guint listed = names->len > LISTED_MAX ? LISTED_MAX - 1 : names->len;

    for (guint i = 0; i < listed; i++)
        say_plain(items, "%s", (const char *)names->pdata[i]);
    if (listed < names->len)
        message_add(items, words_count((int)(names->len - listed), "%p other", "%p others"));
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

const KnownTeam *winning_team(const Bulletin *bulletin)
{
    int team = NO_TEAM;

    FOR_EACH_RACE (const PublicRace, race, bulletin)
        if (race->winner)
            team = race->team;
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

    FOR_EACH_RACE (PublicRace, race, bulletin)
        if (race->winner)
            g_ptr_array_add(names, race->name);
    if (names->len == 0)
        return NULL;
    const KnownTeam *side = winning_team(bulletin);

    return side ? message_of("team %s (%p)", side->name, words_list(names)) : words_list(names);
}
