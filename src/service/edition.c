#include "galaxy/service/edition.h"

#include "galaxy/format/times.h"
#include "galaxy/service/deadline.h"

enum { FAME_MAX = 20 };

static void print_articles(Host *host, Edition *edition)
{
    g_autoptr(GPtrArray) articles = press_articles(host->store);

    if (articles->len == 0)
        return;
    page_heading("FROM THE GAME MASTER", edition->text);
    g_string_append(edition->cover, "- News from the game master\n");
    for (guint i = 0; i < articles->len; i++)
        page_paragraph(edition->text, "%s%s", i ? "* * *\n\n" : "", (char *)articles->pdata[i]);
}

static void print_open_games(Host *host, GPtrArray *games, Edition *edition)
{
    const HostedGame *example = NULL;

    for (guint i = 0; i < games->len; i++) {
        const HostedGame *hosted = games->pdata[i];
        g_autoptr(GPtrArray) seats =
            hosted->phase == GAME_OPEN ? store_seats(host->store, hosted) : NULL;

        if (!seats || (int)seats->len >= hosted->seats)
            continue;
        g_autofree char *joined = times_count(seats->len, "race");
        g_autofree char *room = times_count(hosted->seats - (int)seats->len, "seat");
        gboolean bounded = hosted->seats < RACES_MAX;

        if (!example)
            page_heading("OPEN FOR JOINING", edition->text);
        example = hosted;
        page_paragraph(edition->text, "%s has %s so far%s%s%s.\nRules: %s. Turns: %s.",
                       hosted->name, joined, bounded ? ", and " : "", bounded ? room : "",
                       bounded ? " free" : "", hosted->ruleset, hosted->schedule);
        g_string_append_printf(edition->cover, "- %s is open for joining\n", hosted->name);
    }
    if (example)
        page_paragraph(edition->text,
                       "To join, write to %s with the subject GALAXY PLUS and two lines: "
                       "\"#join %s\", and a name for your race.",
                       host->config->address, example->name);
}

/* Orders given since the turn was run are not yet common knowledge; but an ended game's last
 * reports showed it as it was left. */
static Bulletin *load_bulletin(Host *host, const HostedGame *hosted, gint64 position, Moment moment)
{
    g_autoptr(Game) game = store_load(host->store, hosted, position, moment);

    return game ? bulletin_new(game) : NULL;
}

static gint64 first_position(Host *host, const HostedGame *hosted)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);

    return positions->len ? g_array_index(positions, Position, 0).id : hosted->position;
}

static void print_game(Host *host, const HostedGame *hosted, Chronicler *chronicler,
                       Edition *edition)
{
    Coverage covered = press_coverage(host->store, hosted);

    if (hosted->phase == GAME_OPEN || covered.ended)
        return;
    g_autoptr(Bulletin) then = load_bulletin(
        host, hosted, covered.position ? covered.position : first_position(host, hosted), AS_RUN);
    g_autoptr(Bulletin) now = load_bulletin(host, hosted, hosted->position,
                                            hosted->phase == GAME_ENDED ? AS_LEFT : AS_RUN);

    if (!then || !now)
        return;
    Period period = {then, now, !covered.position};
    g_autofree char *deadline = deadline_text(host, hosted);
    g_autofree char *title =
        now->turn > then->turn + 1
            ? g_strdup_printf("%s, turns %d to %d", hosted->name, then->turn + 1, now->turn)
            : g_strdup_printf("%s, turn %d", hosted->name, now->turn);

    page_heading(title, edition->text);
    if (covered.undone)
        page_paragraph(edition->text,
                       "The game master has rolled this game back. What we printed "
                       "of the turns after turn %d is void.",
                       then->turn);
    g_autofree char *headline = chronicler_tell(chronicler, &period, edition->text);

    if (headline)
        g_string_append_printf(edition->cover, "- %s: %s\n", hosted->name, headline);
    if (now->turn > 0)
        times_standings(&period, edition->text);
    if (hosted->phase == GAME_RUNNING)
        page_paragraph(edition->text, "Rules: %s. Turns: %s.\n%s", hosted->ruleset,
                       hosted->schedule, deadline);
}

static int latest_first(const void *a, const void *b)
{
    gint64 left = (*(HostedGame *const *)a)->position, right = (*(HostedGame *const *)b)->position;

    return (left < right) - (left > right);
}

static void print_hall_of_fame(Host *host, GPtrArray *games, GString *out)
{
    g_autoptr(GPtrArray) ended = g_ptr_array_new();

    for (guint i = 0; i < games->len; i++)
        if (((HostedGame *)games->pdata[i])->phase == GAME_ENDED)
            g_ptr_array_add(ended, games->pdata[i]);
    g_ptr_array_sort(ended, latest_first);
    if (ended->len > 0)
        page_heading("HALL OF FAME", out);
    for (guint i = 0; i < MIN(ended->len, FAME_MAX); i++) {
        const HostedGame *hosted = ended->pdata[i];
        g_autoptr(Bulletin) last = load_bulletin(host, hosted, hosted->position, AS_LEFT);

        if (!last)
            return;
        g_autofree char *winners = times_winners(last);
        g_autofree char *races = times_count(last->race_count, "race");

        page_paragraph(out, "%s: %s%s in turn %d (%s, %s rules).", hosted->name,
                       winners ? "won by " : "ended with no winner", winners ? winners : "",
                       last->turn, races, hosted->ruleset);
    }
}

Edition edition_make(Host *host)
{
    Issue last = press_last_issue(host->store);
    g_autofree char *last_phrases = last.phrases;
    Edition edition = {{last.number + 1, host->now, NULL}, g_string_new(NULL), g_string_new(NULL)};
    g_autoptr(Chronicler) chronicler = chronicler_new(edition.issue.number, last_phrases);
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(host->now);
    g_autofree char *date = g_date_time_format(moment, "%A %-d %B %Y");

    page_masthead(edition.issue.number, date, edition.text);
    g_string_printf(edition.cover, "Issue %d of the Galaxy TIMES is attached.\n\n",
                    edition.issue.number);
    print_articles(host, &edition);
    print_open_games(host, games, &edition);
    for (guint i = 0; i < games->len; i++)
        print_game(host, games->pdata[i], chronicler, &edition);
    print_hall_of_fame(host, games, edition.text);
    g_string_append(edition.text, "-- \n");
    page_paragraph(edition.text,
                   "To stop the TIMES, give the command O NEWS NO in each of your games.");
    edition.issue.phrases = g_strdup(chronicler_phrases(chronicler));
    return edition;
}

void edition_clear(Edition *edition)
{
    g_free(edition->issue.phrases);
    g_string_free(edition->text, TRUE);
    g_string_free(edition->cover, TRUE);
}
