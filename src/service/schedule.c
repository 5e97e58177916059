#include "schedule.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_LENGTH = 2000, QUOTED_LENGTH = 40 };

static const char *const day_names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                        "friday", "saturday", "sunday"};

static Message *quoted(const char *word)
{
    g_autofree char *shown = text_one_line(word, QUOTED_LENGTH);

    return message_plain("%s", shown);
}

/* Three letters or more of a day's name; -1 for anything else. */
static int find_day(const char *word, size_t length)
{
    for (int day = 0; day < WEEK && length >= 3; day++)
        if (g_ascii_strncasecmp(word, day_names[day], length) == 0)
            return day;
    return -1;
}

static gboolean parse_days(Schedule *schedule, const char *list, GError **error)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);

    if (g_ascii_strcasecmp(list, "daily") == 0) {
        schedule->days = EVERY_DAY;
        return TRUE;
    }
    for (char **item = items; *item; item++) {
        const char *dash = strchr(*item, '-');
        int first = find_day(*item, strcspn(*item, "-"));
        int last = dash ? find_day(dash + 1, strlen(dash + 1)) : first;

        if (first < 0 || last < 0)
            return refuse(error,
                          "'%p' is not a day; write daily, or days such as mon,wed,fri or mon-fri",
                          quoted(*item));
        for (; first != last; first = (first + 1) % WEEK)
            schedule->days |= 1U << first;
        schedule->days |= 1U << last;
    }
    return TRUE;
}

static gboolean parse_times(Schedule *schedule, const char *list, GError **error)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);

    for (char **item = items; *item; item++) {
        char *colon;

        if (!g_regex_match_simple("^([01]?[0-9]|2[0-3]):[0-5][0-9]$", *item, G_REGEX_RAW, 0))
            return refuse(error,
                          "'%p' is not a time; write one such as 18:00, or several as 06:00,18:00",
                          quoted(*item));
        int minutes = (int)strtol(*item, &colon, 10) * 60;

        minutes += (int)strtol(colon + 1, NULL, 10);
        g_array_append_val(schedule->times, minutes);
    }
    return TRUE;
}

static gboolean parse_zone(Schedule *schedule, const char *name, GError **error)
{
    /* GLib would also take any file, and read UTC+3 as POSIX does: three hours behind. */
    const char *form = "^([A-Z][A-Za-z]*(/[-+A-Za-z0-9_]+)*|[-+][0-9]{2}:[0-9]{2})$";

    if (g_ascii_strcasecmp(name, "UTC") == 0)
        schedule->zone = g_time_zone_new_utc();
    else if (g_regex_match_simple(form, name, G_REGEX_RAW, 0))
        schedule->zone = g_time_zone_new_identifier(name);
    if (!schedule->zone && strchr(name, '/') && g_regex_match_simple(form, name, G_REGEX_RAW, 0))
        return refuse(error,
                      "'%p' is not a time zone on this machine; write one such as Europe/Kyiv, UTC "
                      "or +03:00, or for old names like Europe/Kiev install tzdata-legacy",
                      quoted(name));
    return schedule->zone ||
           refuse(error, "'%p' is not a time zone; write one such as Europe/Moscow, UTC or +03:00",
                  quoted(name));
}

/* The words of the text, with the spaces that phones put after commas taken out. */
static GStrv schedule_words(const char *text, GError **error)
{
    g_autoptr(GString) joined = g_string_new(NULL);

    for (; *text; text++)
        if (*text != ' ' || !joined->len || joined->str[joined->len - 1] != ',')
            g_string_append_c(joined, *text);
    return text_words(joined->str, error);
}

static gboolean parse_words(Schedule *schedule, GStrv words, GError **error)
{
    guint count = g_strv_length(words);

    if (count == 1 && g_ascii_strcasecmp(words[0], "none") == 0) {
        schedule->text = g_strdup("none");
        return parse_zone(schedule, "UTC", error);
    }
    if (count < 2 || count > 3 || !*words[0] || !*words[1])
        return refuse(error,
                      "a schedule is DAYS TIMES [ZONE], such as 'mon,wed,fri 18:00 Europe/Moscow' "
                      "or 'daily 06:00,18:00', or 'none'");
    const char *zone = count == 3 ? words[2] : "UTC";
    g_autofree char *days = g_ascii_strdown(words[0], -1);

    schedule->text = g_strjoin(" ", days, words[1], zone, NULL);
    return parse_days(schedule, days, error) && parse_times(schedule, words[1], error) &&
           parse_zone(schedule, zone, error);
}

Schedule *schedule_parse(const char *text, GError **error)
{
    if (strlen(text) > TEXT_LENGTH)
        return fail_null(error, EX_DATAERR, "a schedule has at most %d characters", TEXT_LENGTH);
    g_auto(GStrv) words = schedule_words(text, error);
    g_autoptr(Schedule) schedule = g_new0(Schedule, 1);

    schedule->times = g_array_new(FALSE, FALSE, sizeof(int));
    return words && parse_words(schedule, words, error) ? g_steal_pointer(&schedule) : NULL;
}

/* The earliest slot of one day that is later than `after`, or 0. */
static gint64 next_of_day(const Schedule *schedule, const GDate *date, gint64 after)
{
    gint64 next = 0;

    FOR_EACH_IN (const int, minutes, schedule->times) {
        g_autoptr(GDateTime) slot =
            g_date_time_new(schedule->zone, g_date_get_year(date), g_date_get_month(date),
                            g_date_get_day(date), *minutes / 60, *minutes % 60, 0);
        gint64 time = slot ? g_date_time_to_unix(slot) : 0;

        if (time > after && (!next || time < next))
            next = time;
    }
    return next;
}

gint64 schedule_next(const Schedule *schedule, gint64 after)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(after);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, schedule->zone);
    GDate date = {0};
    gint64 next = 0;

    g_date_set_dmy(&date, g_date_time_get_day_of_month(local), g_date_time_get_month(local),
                   g_date_time_get_year(local));
    for (int days = 0; days <= WEEK && !next; days++, g_date_add_days(&date, 1))
        if (schedule->days >> (g_date_get_weekday(&date) - G_DATE_MONDAY) & 1)
            next = next_of_day(schedule, &date, after);
    return next;
}

gboolean schedule_moment(const Schedule *schedule, const char *text, gint64 *time, GError **error)
{
    g_autofree char *to_the_minute = g_strconcat(text, ":00", NULL);
    g_autofree char *midnight = g_strconcat(text, " 00:00:00", NULL);
    const char *const forms[] = {text, to_the_minute, midnight};

    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(forms[i], schedule->zone);

        if (moment && g_date_time_get_year(moment) < 9999) {
            *time = g_date_time_to_unix(moment);
            return TRUE;
        }
    }
    return refuse(error, "'%p' is not a date; write one such as 2030-01-31 or 2030-01-31 18:00",
                  quoted(text));
}

void schedule_free(Schedule *schedule)
{
    g_free(schedule->text);
    g_array_unref(schedule->times);
    g_clear_pointer(&schedule->zone, g_time_zone_unref);
    g_free(schedule);
}
