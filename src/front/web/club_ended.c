/* The hall of fame, and an ended game's standings, time-lapse and record. */
#include "club.h"
#include "galaxy/format/times.h"
#include "galaxy/service/date.h"
#include "galaxy/service/keepsakes.h"
#include "galaxy/service/lookup.h"

enum { GAMES_A_PAGE = 20 };

static void show_outcome(Visit *visit, const HostedGame *hosted, const Bulletin *result)
{
    Message *winners = words_winners(result);

    markup(visit, "<p class=\"outcome\">%s</p>\n<p class=\"faint\">%s</p>\n",
           winners ? worded(visit, "Won by %p in turn %d.", winners, result->turn)
                   : worded(visit, "Ended with no winner in turn %d.", result->turn),
           visit_words(visit, message_plural("%d race, under the %s rules.",
                                             "%d races, under the %s rules.", result->race_count,
                                             result->race_count, hosted->ruleset)));
}

gboolean club_fame(Visit *visit, GError **error)
{
    g_autoptr(GPtrArray) games = lobby_ended_games(visit->host);
    int pages = MAX(1, ((int)games->len + GAMES_A_PAGE - 1) / GAMES_A_PAGE), page = 1;

    if (!lookup_number(visit_query(visit, "page"), "page", 1, pages, &page, error))
        return FALSE;
    frame_begin(visit, worded(visit, "Hall of fame"), NULL);
    if (games->len == 0)
        markup_paragraph(visit,
                         worded(visit, "No game has ended yet. The first winner could be you."));
    for (int i = (page - 1) * GAMES_A_PAGE; i < MIN(page * GAMES_A_PAGE, (int)games->len); i++) {
        const HostedGame *hosted = games->pdata[i];
        g_autoptr(Bulletin) result = lobby_result(visit->host, hosted);

        if (!result)
            return FALSE;
        markup(visit, "<section class=\"card\">\n<h3><a href=\"%s\">%s</a></h3>\n",
               club_path(visit, hosted->name, ""), hosted->name);
        show_outcome(visit, hosted, result);
        markup(visit, "</section>\n");
    }
    if (page < pages)
        markup_button(visit, visit_keep(visit, g_strdup_printf("/fame?page=%d", page + 1)),
                      worded(visit, "Earlier games"));
    return frame_end(visit);
}

/* ---- Standings ---- */

typedef struct {
    const char *name;
    const char *note; /* or NULL */
    const Standing *standing;
    gboolean winner;
} Row;

/* The winners, and then by people. */
static int best_first(const void *a, const void *b)
{
    const Row *first = a, *second = b;
    double left = first->standing->population, right = second->standing->population;

    return first->winner != second->winner ? second->winner - first->winner
                                           : (left < right) - (left > right);
}

static void show_table(Visit *visit, const char *kind, GArray *rows)
{
    if (rows->len == 0)
        return;
    g_array_sort(rows, best_first);
    markup(
        visit,
        "<div class=\"wide\" tabindex=\"0\"><table class=\"figures\">\n<tr><th>%s</th><th>%s</th>"
        "<th>%s</th><th>%s</th><th>%s</th></tr>\n",
        kind, worded(visit, MEANING("column of standings", "People")),
        worded(visit, MEANING("column of standings", "Industry")),
        worded(visit, MEANING("column of standings", "Planets")),
        worded(visit, MEANING("column of standings", "Votes")));
    FOR_EACH_IN (const Row, row, rows) {
        const Standing *standing = row->standing;

        markup(visit, "<tr><td>%s", row->name);
        if (row->note)
            markup(visit, " <small>%s</small>", row->note);
        markup(visit, "</td><td>%.0f</td><td>%.0f</td><td>%d</td><td>%.2f</td></tr>\n",
               round(standing->population), round(standing->industry), standing->planets,
               standing->votes);
    }
    markup(visit, "</table></div>\n");
}

static const char *note_on(Visit *visit, const Bulletin *result, const PublicRace *race)
{
    if (race->dead)
        return worded(visit, "out of the game");
    if (race->team != NO_TEAM)
        return g_array_index(result->teams, KnownTeam, race->team).name;
    return race->winner ? worded(visit, "winner") : NULL;
}

static void show_standings(Visit *visit, const Bulletin *result)
{
    g_autoptr(GArray) teams = g_array_new(FALSE, FALSE, sizeof(Row));
    g_autoptr(GArray) races = g_array_new(FALSE, FALSE, sizeof(Row));

    FOR_EACH_IN (const KnownTeam, team, result->teams)
        g_array_append_vals(teams, &(Row){team->name, NULL, &team->standing, FALSE}, 1);
    FOR_EACH_RACE (const PublicRace, race, result)
        g_array_append_vals(
            races, &(Row){race->name, note_on(visit, result, race), &race->standing, race->winner},
            1);
    markup_heading(visit, worded(visit, "Final standings"));
    show_table(visit, worded(visit, "Team"), teams);
    show_table(visit, worded(visit, "Race"), races);
}

/* ---- The time-lapse and the record ---- */

/* NULL if it is ready. */
static Message *why_not(Visit *visit, const HostedGame *hosted, Keepsake kind, gsize *size)
{
    switch (keepsakes_state(visit->host, hosted, kind, size)) {
    case KEEPSAKE_SECRET:
        return hosted->phase != GAME_ENDED
                   ? message_of("It is secret until the game has ended")
                   : message_of("It becomes public on %p",
                                date_message(keepsakes_due(visit->host, hosted), NULL));
    case KEEPSAKE_UNMADE:
        return message_of("It is being prepared, so look again in an hour");
    case KEEPSAKE_TOO_LARGE:
        return message_of("It is too large for this site, so ask the game master for it");
    default:
        return NULL;
    }
}

static void offer(Visit *visit, const HostedGame *hosted, Keepsake kind, const char *rest,
                  const char *label)
{
    gsize size;
    Message *why = why_not(visit, hosted, kind, &size);

    if (why)
        markup(visit, "<p class=\"notice\">%s.</p>\n", visit_words(visit, why));
    else
        markup_button(visit, club_path(visit, hosted->name, rest), label);
}

gboolean club_show_result(Visit *visit, const HostedGame *hosted)
{
    g_autoptr(Bulletin) result = lobby_result(visit->host, hosted);

    if (!result)
        return FALSE;
    frame_begin(visit, hosted->name, NULL);
    show_outcome(visit, hosted, result);
    show_standings(visit, result);
    markup_heading(visit, worded(visit, "The time-lapse"));
    markup_paragraph(visit,
                     worded(visit, "The whole game on a map, turn by turn. It needs JavaScript."));
    offer(visit, hosted, KEEPSAKE_TIMELAPSE, "/time-lapse", worded(visit, "Watch the time-lapse"));
    markup_heading(visit, worded(visit, "The record"));
    markup_paragraph(visit,
                     worded(visit, "A file with every order of the game. With the command "
                                   "galaxy-admin audit, anybody can replay it and check that "
                                   "the game was fair."));
    offer(visit, hosted, KEEPSAKE_RECORD, "/record", worded(visit, "Download the record"));
    return frame_end(visit);
}

/* A response takes room on the disk until it has left, so these are rationed by size, in units. One
 * client's share is less than the whole. */
enum { UNIT_BYTES = 256 << 10, LARGEST = KEEPSAKE_BYTES_MAX / UNIT_BYTES };
#define DOWNLOADS "downloads"
static const Rate own_share = {2 * LARGEST, HOUR / 2}, whole_share = {3 * LARGEST, 5 * MINUTE};

static gboolean take_unit(Throttle *throttle, const char *client)
{
    if (throttle_take(throttle, client, own_share))
        return FALSE;
    if (!throttle_take(throttle, DOWNLOADS, whole_share))
        return TRUE;
    throttle_return(throttle, client, own_share);
    return FALSE;
}

static gboolean ration(Visit *visit, gsize size, GError **error)
{
    g_autofree char *client = g_strconcat(DOWNLOADS " of ", visit->client, NULL);
    Throttle *throttle = visit->site->throttle;
    gsize taken = 0;

    while (taken * UNIT_BYTES < size && take_unit(throttle, client))
        taken++;
    if (taken * UNIT_BYTES >= size)
        return TRUE;
    for (; taken > 0; taken--) {
        throttle_return(throttle, client, own_share);
        throttle_return(throttle, DOWNLOADS, whole_share);
    }
    respond_header(visit, "Retry-After", "%d", whole_share.period);
    return reject(visit, 429, "too_many", error,
                  "too many of these large files have been fetched; try again later");
}

static gboolean send_keepsake(Visit *visit, Keepsake kind, GError **error)
{
    g_autoptr(HostedGame) hosted = club_find_game(visit, error);
    gsize size = 0;

    if (!hosted)
        return FALSE;
    Message *why = why_not(visit, hosted, kind, &size);

    if (why)
        return reject_with(visit, 404, "not_found", error, why);
    if (!ration(visit, size, error))
        return FALSE;
    if (kind == KEEPSAKE_RECORD)
        respond_header(visit, "Content-Disposition", "attachment; filename=\"%s.record\"",
                       hosted->name);
    keepsakes_append(visit->host, hosted, kind,
                     kind == KEEPSAKE_RECORD ? respond_with(visit, "application/octet-stream")
                                             : respond_with_own_policy(visit));
    return TRUE;
}

gboolean club_timelapse(Visit *visit, GError **error)
{
    return send_keepsake(visit, KEEPSAKE_TIMELAPSE, error);
}

gboolean club_record(Visit *visit, GError **error)
{
    return send_keepsake(visit, KEEPSAKE_RECORD, error);
}
