#include "galaxy/service/date.h"

#include "galaxy/base/worded.h"
#include "schedule.h"

Message *date_weekday(GDateWeekday day)
{
    static const char *const names[] = {MEANING("weekday", "Mon"), MEANING("weekday", "Tue"),
                                        MEANING("weekday", "Wed"), MEANING("weekday", "Thu"),
                                        MEANING("weekday", "Fri"), MEANING("weekday", "Sat"),
                                        MEANING("weekday", "Sun")};

    return message_marked(names[day - G_DATE_MONDAY]);
}

static Message *month_of(GDateTime *moment)
{
    static const char *const names[] = {
        MEANING("short month", "Jan"), MEANING("short month", "Feb"),
        MEANING("short month", "Mar"), MEANING("short month", "Apr"),
        MEANING("short month", "May"), MEANING("short month", "Jun"),
        MEANING("short month", "Jul"), MEANING("short month", "Aug"),
        MEANING("short month", "Sep"), MEANING("short month", "Oct"),
        MEANING("short month", "Nov"), MEANING("short month", "Dec")};

    return message_marked(names[g_date_time_get_month(moment) - 1]);
}

Message *date_message(gint64 time, GTimeZone *zone)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local = zone ? g_date_time_to_timezone(utc, zone) : g_date_time_ref(utc);
    g_autofree char *clock = g_date_time_format(local, "%H:%M %Z");

    /* Translators: it follows "on", "until", "since" and a colon alike. */
    return message_of(MEANING("weekday, day, month, year, time", "%p %d %p %d %s"),
                      date_weekday(g_date_time_get_day_of_week(local)),
                      g_date_time_get_day_of_month(local), month_of(local),
                      g_date_time_get_year(local), clock);
}

Message *date_in_figures(gint64 time, const char *layout)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autofree char *text = g_date_time_format(utc, layout);

    return message_plain("%s", text);
}

/* ---- Schedules ---- */

static gboolean has_day(const Schedule *schedule, GDateWeekday day)
{
    return schedule->days >> (day - G_DATE_MONDAY) & 1;
}

/* Three or more in a row are a range. */
static Message *days_of(const Schedule *schedule)
{
    if (schedule->days == EVERY_DAY)
        return message_of(MEANING("schedule", "daily"));
    Message *days = message_new();

    for (GDateWeekday day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++) {
        GDateWeekday first = day;

        if (!has_day(schedule, day))
            continue;
        while (has_day(schedule, first + 2) && has_day(schedule, day + 1))
            day++;
        message_add(days, day == first
                              ? date_weekday(day)
                              : message_plain("%p-%p", date_weekday(first), date_weekday(day)));
    }
    return message_list(days, LIST_COMMAS);
}

static Message *describe(const Schedule *schedule)
{
    if (!schedule->days)
        return message_of(MEANING("schedule", "when the game master says so"));
    Message *times = message_new();

    FOR_EACH_IN (const int, minutes, schedule->times)
        say_plain(times, "%02d:%02d", *minutes / 60, *minutes % 60);
    return message_of(MEANING("schedule: days, times, zone", "%p at %p %s"), days_of(schedule),
                      message_list(times, LIST_AND), g_time_zone_get_identifier(schedule->zone));
}

Message *date_schedule(const char *schedule)
{
    g_autoptr(Schedule) parsed = schedule_parse(schedule, NULL);

    return parsed ? message_worded(ENGLISH, schedule, describe(parsed))
                  : message_plain("%s", schedule);
}
