/* Any order leaves a sound game that replays from its journal, plays on and can be exported. */
#include "../support/busy_world.h"
#include "../support/plans.h"
#include "../support/reports.h"
#include "../support/round_trip.h"
#include "../support/sound.h"
#include "fuzz.h"
#include "galaxy/engine/turn.h"
#include "galaxy/format/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(Game) game = busy_world(size);
    g_autoptr(Seat) seat = seat_new("Alpha");
    OrderContext context = default_context();

    seat->address = g_strdup("alpha@example.org");
    context.seat = seat;
    context.sender = "new@example.org";
    context.limits = (OrderLimits){200, 5, 8, 2, 3, 2, 2, 12, 1000};
    g_autoptr(OrderResult) result = give_order(game, ALPHA, text, &context);

    g_autoptr(GString) protocol = g_string_new(NULL);

    report_protocol(result, ENGLISH, protocol);
    g_assert_true(g_utf8_validate(protocol->str, -1, NULL));
    g_assert_null(strstr(protocol->str, PASSWORD));
    g_assert_null(strstr(result->journal->str, PASSWORD));
    assert_sound(game);
    if (result->errors == result->commands)
        return 0;
    g_free(report_of(game, ALPHA, NULL));
    game_free(reimported(game));
    assert_plans_read_back(game);
    plan_run_free(run_plans(game));
    turn_run(game, NULL);
    assert_sound(game);
    return 0;
}
