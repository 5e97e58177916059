/* The tables of teams and races. */
#include "words.h"

#include <string.h>

enum { ROWS_MAX = 12 };

typedef struct {
    const char *name;
    const Standing *then, *now;
    int place, old_place;
} Row;

static int compare_rows(const void *a, const void *b)
{
    return ((const Row *)a)->place - ((const Row *)b)->place;
}

/* "+1,200", "-3", or nothing for no change. */
static Message *change(double from, double to)
{
    double size = fabs(whole(to) - whole(from));

    return size == 0 ? message_new()
                     : message_plain("%c%p", to > from ? '+' : '-', words_figure(size));
}

/* As printf's %*s, but by characters. Takes the message over. */
static char *cell(Message *words, int width, const Language *language)
{
    g_autofree char *text = message_text(words, language);
    int extra = (int)strlen(text) - (int)g_utf8_strlen(text, -1);

    message_free(words);
    return g_strdup_printf("%*s", width < 0 ? width - extra : width + extra, text);
}

static void print_row(const Row *row, int width, double votes, const Language *language,
                      GString *out)
{
    const Standing *then = row->then, *now = row->now;
    g_autofree char *move = cell(change(row->place, row->old_place), -4, language);
    g_autofree char *people = cell(words_figure(now->population), 10, language);
    g_autofree char *growth = cell(change(then->population, now->population), -8, language);
    g_autofree char *gain = cell(change(then->planets, now->planets), -4, language);
    g_autofree char *industry = cell(words_figure(now->industry), 8, language);

    g_string_append_printf(out, "%2d %s%-*s %s %s %4d %s %s %4.0f%%\n", row->place, move, width,
                           row->name, people, growth, now->planets, gain, industry,
                           percentage(now->votes, votes));
}

/* Takes over `kind`, the heading of the names. */
static void print_table(Message *kind, GArray *rows, double votes, const Language *language,
                        GString *out)
{
    g_autofree char *title = message_text(kind, language);
    g_autoptr(Message) heading = message_plain("%7s%p", "", kind);
    int length = (int)g_utf8_strlen(title, -1), width = length;
    guint shown = MIN(rows->len, ROWS_MAX), more = rows->len - shown;

    if (rows->len == 0)
        return;
    g_array_sort(rows, compare_rows);
    for (guint i = 0; i < shown; i++)
        width = MAX(width, (int)strlen(g_array_index(rows, Row, i).name));
    say_plain(heading, "%*s %p\n", width - length, "",
              /* Translators: the columns end at the 10th, 24th, 38th and 44th character. */
              message_of("Population       Planets      Industry Votes"));
    message_append(heading, language, out);
    for (guint i = 0; i < shown; i++)
        print_row(&g_array_index(rows, Row, i), width, votes, language, out);
    if (more > 0) {
        g_autoptr(Message) rest =
            message_plain("%7s%p\n", "", message_counted("and %u more", more, more));

        message_append(rest, language, out);
    }
    g_string_append_c(out, '\n');
}

static const KnownTeam *team_of(const Bulletin *bulletin, guint team)
{
    return &g_array_index(bulletin->teams, KnownTeam, team);
}

static int team_rank(const Bulletin *bulletin, guint team)
{
    int rank = 1;

    FOR_EACH_IN (const KnownTeam, other, bulletin->teams)
        rank += other->standing.population > team_of(bulletin, team)->standing.population;
    return rank;
}

/* The game master's edits can change the teams, so an old place may be another team's. */
static void add_team(const Period *period, guint team, GArray *rows)
{
    const KnownTeam *now = team_of(period->now, team);
    int old = name_find(period->then->teams, now->name), place = team_rank(period->now, team);
    Row row = {now->name, old < 0 ? &now->standing : &team_of(period->then, old)->standing,
               &now->standing, place, old < 0 ? place : team_rank(period->then, old)};

    if (now->races > 0)
        g_array_append_val(rows, row);
}

void times_standings(const Period *period, const Language *language, GString *out)
{
    const Bulletin *then = period->then, *now = period->now;
    g_autoptr(GArray) teams = g_array_new(FALSE, FALSE, sizeof(Row));
    g_autoptr(GArray) races = g_array_new(FALSE, FALSE, sizeof(Row));

    for (guint team = 0; team < now->teams->len; team++)
        add_team(period, team, teams);
    for (int race = 0; race < now->race_count; race++) {
        int place = rank_of(now, race);
        /* All start level, and none has fallen by not being the first to grow. */
        Row row = {now->races[race].name, &then->races[race].standing, &now->races[race].standing,
                   place, then->turn > 0 ? rank_of(then, race) : place};

        if (!now->races[race].dead)
            g_array_append_val(races, row);
    }
    for (guint i = 0; i < teams->len && then->turn == 0; i++)
        g_array_index(teams, Row, i).old_place = g_array_index(teams, Row, i).place;
    print_table(message_of("Team"), teams, now->votes, language, out);
    print_table(message_of("Race"), races, now->votes, language, out);
}
