/* A schedule, and on a second line a date. */
#include "../../src/service/schedule.h"
#include "fuzz.h"

enum { LONGEST_WAIT = 9 * 24 * 3600, SLOTS = 4 };

static void check_slots(const Schedule *schedule, const Schedule *again, gint64 after)
{
    for (int i = 0; i < SLOTS; i++) {
        gint64 next = schedule_next(schedule, after);

        g_assert_cmpint(schedule_next(again, after), ==, next);
        g_assert_true((next == 0) == (schedule->days == 0));
        if (!next)
            return;
        g_assert_cmpint(next, >, after);
        g_assert_cmpint(next, <, after + LONGEST_WAIT);
        g_assert_cmpint(schedule_next(schedule, next - 1), ==, next);
        after = next;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(Schedule) schedule = schedule_parse(lines[0] ? lines[0] : "", &error);
    gint64 moment = 1800000000;

    assert_result_or_error(schedule, error);
    if (!schedule)
        return 0;
    g_autoptr(Schedule) again = schedule_parse(schedule->text, &error);

    g_assert_no_error(error);
    g_assert_cmpstr(again->text, ==, schedule->text);
    if (lines[1])
        schedule_moment(schedule, lines[1], &moment, NULL);
    /* The host asks only for slots after the present. */
    check_slots(schedule, again, MAX(moment, 1700000000));
    return 0;
}
