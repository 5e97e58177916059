/* A game's deadlines as a calendar feed, after RFC 5545. It needs no sign-in, and names no race. */
#include "galaxy/service/calendar.h"
#include "galaxy/service/date.h"
#include "galaxy/service/lookup.h"
#include "seat.h"

enum { LINE_BYTES = 75, ALARM_HOURS = 3 };

static const Language *usual_language(const Visit *visit, const HostedGame *hosted)
{
    return hosted->language ? hosted->language : language_find(visit->site->config->language);
}

void seat_markup_calendar(Visit *visit, const HostedGame *hosted)
{
    const char *url = visit->site->config->web.url;
    const Language *language = visit_language(visit);
    gboolean usual = language == usual_language(visit, hosted);
    g_autofree char *feed = g_strdup_printf("%s/calendar/%s/turns.ics%s%s", url, hosted->name,
                                            usual ? "" : "?language=", usual ? "" : language->code);

    markup(visit,
           "<details><summary>%s</summary>\n<p class=\"actions\"><a href=\"webcal%s\">%s</a></p>\n"
           "<p>%s<br><a href=\"%s\">%s</a></p>\n</details>\n",
           worded(visit, "Deadlines in your calendar"), strchr(feed, ':'),
           worded(visit, "Subscribe"),
           worded(visit, "Or give your calendar this address to subscribe to:"), feed, feed);
}

/* Folded between characters. */
static void add_line(Visit *visit, const char *name, const char *value)
{
    GString *out = visit->response.body;
    g_autofree char *line = g_strconcat(name, ":", value, NULL);
    gsize start = out->len;

    for (const char *at = line, *next; *at; at = next) {
        next = g_utf8_next_char(at);
        if (out->len - start + (gsize)(next - at) > LINE_BYTES) {
            g_string_append(out, "\r\n ");
            start = out->len - 1;
        }
        g_string_append_len(out, at, next - at);
    }
    g_string_append(out, "\r\n");
}

static void add_text(Visit *visit, const char *name, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(NULL);

    for (const char *at = text; *at; at++) {
        if (strchr("\\;,", *at))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, g_ascii_iscntrl(*at) ? ' ' : *at);
    }
    add_line(visit, name, escaped->str);
}

static void add_time(Visit *visit, const char *name, gint64 time)
{
    add_line(visit, name, visit_words(visit, date_in_figures(time, "%Y%m%dT%H%M%SZ")));
}

/* An event is a turn's, and so moves with its deadline. */
static void add_event(Visit *visit, const HostedGame *hosted, int turn, gint64 time)
{
    const char *url = visit->site->config->web.url;
    const char *summary = worded(visit, "%s: turn %d runs", hosted->name, turn);
    g_autofree char *page = g_strdup_printf("%s/play/%s", url, hosted->name);
    g_autofree char *uid =
        g_strdup_printf("turn-%d.%s@%s", turn, hosted->name, strrchr(url, '/') + 1);
    g_autofree char *alarm = g_strdup_printf("-PT%dH", ALARM_HOURS);

    add_line(visit, "BEGIN", "VEVENT");
    add_text(visit, "UID", uid);
    add_time(visit, "DTSTAMP", visit->host->now);
    add_time(visit, "DTSTART", time);
    add_text(visit, "SUMMARY", summary);
    add_text(visit, "DESCRIPTION",
             worded(visit,
                    "Give your orders before this. If every race is done sooner, the turn "
                    "may run sooner. %s",
                    page));
    add_line(visit, "URL", page);
    add_line(visit, "TRANSP", "TRANSPARENT");
    add_line(visit, "BEGIN", "VALARM");
    add_line(visit, "ACTION", "DISPLAY");
    add_text(visit, "DESCRIPTION", summary);
    add_line(visit, "TRIGGER", alarm);
    add_line(visit, "END", "VALARM");
    add_line(visit, "END", "VEVENT");
}

gboolean seat_calendar(Visit *visit, GError **error)
{
    /* A calendar must have some component. */
    static const char filler[] = "BEGIN:VTIMEZONE\r\nTZID:UTC\r\nBEGIN:STANDARD\r\n"
                                 "DTSTART:19700101T000000\r\nTZOFFSETFROM:+0000\r\n"
                                 "TZOFFSETTO:+0000\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\n";
    g_autoptr(HostedGame) hosted = lookup_game(visit->host, visit_part(visit, "game"), NULL);

    if (!hosted)
        return reject(visit, 404, "not_found", error, "there is no such game");
    /* A calendar program has none of the browser's choices, so the address says all. */
    const Language *named = language_find(visit_query(visit, "language"));

    visit->asker = named ? named : usual_language(visit, hosted);
    g_autoptr(GArray) deadlines = calendar_deadlines(visit->host, hosted);
    const char *title =
        visit_keep(visit, g_strjoin(": ", visit->site->config->web.name, hosted->name, NULL));
    GString *out = respond_with(visit, "text/calendar; charset=utf-8");
    int turn = hosted->turn;

    add_line(visit, "BEGIN", "VCALENDAR");
    add_line(visit, "VERSION", "2.0");
    add_line(visit, "PRODID", "-//Galaxy PLUS//galaxy-web//EN");
    add_text(visit, "NAME", title);
    add_text(visit, "X-WR-CALNAME", title);
    add_line(visit, "REFRESH-INTERVAL;VALUE=DURATION", "PT1H");
    add_line(visit, "X-PUBLISHED-TTL", "PT1H");
    FOR_EACH_IN (const gint64, time, deadlines)
        add_event(visit, hosted, ++turn, *time);
    if (!deadlines->len)
        g_string_append(out, filler);
    add_line(visit, "END", "VCALENDAR");
    return TRUE;
}
