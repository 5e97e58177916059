#include "galaxy/service/date.h"

static Message *date_in(GTimeZone *zone, gint64 time, const char *layout)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local = zone ? g_date_time_to_timezone(utc, zone) : g_date_time_ref(utc);
    g_autofree char *text = g_date_time_format(local, layout);

    return message_plain("%s", text);
}

Message *date_message(gint64 time, GTimeZone *zone)
{
    return date_in(zone, time, "%a %-d %b %Y %H:%M %Z");
}

Message *date_in_figures(gint64 time, const char *layout)
{
    return date_in(NULL, time, layout);
}
