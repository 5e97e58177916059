#include "../../src/service/schedule.h"

#include "galaxy/base/error.h"

#include <string.h>

enum { HOUR = 3600, DAY = 24 * HOUR };

static gint64 unix_time(const char *text)
{
    g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(text, NULL);

    return g_date_time_to_unix(moment);
}

/* 7 January 2030 is a Monday. */
static void test_next_slot(void)
{
    static const char *const cases[][3] = {
        {"mon,wed,fri 18:00", "2030-01-07T17:59:59Z", "2030-01-07T18:00:00Z"},
        {"mon,wed,fri 18:00", "2030-01-07T18:00:00Z", "2030-01-09T18:00:00Z"},
        {"mon 18:00", "2030-01-07T18:00:00Z", "2030-01-14T18:00:00Z"},
        {"daily 18:00,6:00", "2030-01-07T00:00:00Z", "2030-01-07T06:00:00Z"},
        {"  Sat-Monday,  THU  0:00 utc ", "2030-01-07T00:00:00Z", "2030-01-10T00:00:00Z"},
        {"fri-mon 12:00", "2030-01-12T12:00:00Z", "2030-01-13T12:00:00Z"},
        {"tue 01:00 Europe/Moscow", "2030-01-07T00:00:00Z", "2030-01-07T22:00:00Z"},
        {"sun 23:30 -08:00", "2030-01-07T00:00:00Z", "2030-01-07T07:30:00Z"},
        {"daily 12:00", "2032-02-28T12:00:00Z", "2032-02-29T12:00:00Z"},
        {"wed 00:00", "2030-12-31T00:00:00Z", "2031-01-01T00:00:00Z"},
        {"daily 12:00 Europe/Berlin", "2041-07-01T00:00:00Z", "2041-07-01T10:00:00Z"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Schedule) schedule = schedule_parse(cases[i][0], NULL);

        g_assert_nonnull(schedule);
        g_assert_cmpint(schedule_next(schedule, unix_time(cases[i][1])), ==,
                        unix_time(cases[i][2]));
    }
}

/* Also where the clocks change at midnight, by half an hour, or in the other half of the year. */
static void test_every_day_of_a_year_has_one_slot(void)
{
    static const char *const zones[] = {"Europe/Berlin", "Europe/Dublin", "America/New_York",
                                        "America/Santiago", "Australia/Lord_Howe"};

    for (size_t i = 0; i < G_N_ELEMENTS(zones); i++)
        for (int minutes = 0; minutes < 24 * 60; minutes += minutes < 3 * 60 ? 15 : 10 * 60 + 15) {
            g_autofree char *text =
                g_strdup_printf("daily %d:%02d %s", minutes / 60, minutes % 60, zones[i]);
            g_autoptr(Schedule) schedule = schedule_parse(text, NULL);
            gint64 first = schedule_next(schedule, unix_time("2030-01-01T00:00:00Z"));
            gint64 slot = first;

            for (int day = 0; day < 365; day++) {
                gint64 next = schedule_next(schedule, slot);

                g_assert_cmpint(ABS(next - slot - DAY), <=, HOUR);
                slot = next;
            }
            g_assert_cmpint(slot - first, ==, 365L * DAY);
        }
}

static void test_none(void)
{
    g_autoptr(Schedule) schedule = schedule_parse("None", NULL);

    g_assert_cmpint(schedule_next(schedule, unix_time("2030-01-07T00:00:00Z")), ==, 0);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "DAYS TIMES"},
        {"daily", "DAYS TIMES"},
        {"mon wed 18:00 UTC", "DAYS TIMES"},
        {"mo 18:00", "'mo' is not a day"},
        {"mon,,wed 18:00", "not a day"},
        {"daily 6pm", "'6pm' is not a time"},
        {"daily 18:60", "not a time"},
        {"daily 18:00 Europe/Atlantis", "not a time zone"},
        {"daily 18:00 Europe", "not a time zone"},
        {"daily 18:00 leapseconds", "not a time zone"},
        {"daily 18:00 MSK", "not a time zone"},
        {"daily 18:00 UTC+3", "not a time zone"},
        {"daily 18:00 +25:00", "not a time zone"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(schedule_parse(cases[i][0], &error));
        g_assert_error(error, GALAXY_ERROR, EX_DATAERR);
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schedule/next-slot", test_next_slot);
    g_test_add_func("/schedule/a-year", test_every_day_of_a_year_has_one_slot);
    g_test_add_func("/schedule/none", test_none);
    g_test_add_func("/schedule/refusals", test_refusals);
    return g_test_run();
}
