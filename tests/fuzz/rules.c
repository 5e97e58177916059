/* A rule set that is accepted is kept exactly, and can be played. */
#include "../support/random_game.h"
#include "../support/reports.h"
#include "../support/sound.h"
#include "fuzz.h"

/* Larger galaxies and armadas are legal, but too slow here. */
static gboolean is_small(const Rules *rules)
{
    double teams = rules->teams ? pow(rules->team_side_factor / rules->side_factor, 2) : 1;

    return rules->planets_per_race * teams <= 200 && rules->home_size / rules->ship_cost <= 1000 &&
           rules->daughter_size / rules->ship_cost <= 1000;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Rules) rules = rules_parse("own", text, "own.conf", &error);

    assert_result_or_error(rules, error);
    if (!rules)
        return 0;
    g_autofree char *printed = rules_print(rules);
    g_autoptr(Rules) kept = rules_parse("own", printed, "the game's copy", &error);

    g_assert_no_error(error);
    g_autofree char *again = rules_print(kept);

    g_assert_cmpstr(again, ==, printed);
    Random random = random_stream("fuzz", 0, "", 0);
    g_autoptr(Game) game = is_small(rules) ? random_opening(rules, &random) : NULL;

    for (int turn = 0; game && turn < 2; turn++) {
        random_turn(game, &random);
        assert_sound(game);
    }
    if (game)
        g_free(reports_of(game, 0));
    return 0;
}
