/* A treaty's lines as people type them. */
#include "../support/ordering.h"
#include "../support/turns.h"
#include "galaxy/engine/treaty.h"

static char *proposal(const char *text)
{
    return treaty_proposal_command((const char *[]){"Beta", NULL}, text);
}

static void reads_as(const char *text, TreatyTerms expected)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *command = proposal(text);

    accepted(game, command);
    TreatyTerms terms = race_treaty(&game->races[BETA], 1)->terms;

    if (terms.peace != expected.peace || terms.sight != expected.sight ||
        terms.vote != expected.vote || terms.ring != expected.ring || terms.until != expected.until)
        g_error("misread: %s", text);
}

static void is_refused(const char *rules, const char *text, const char *cause)
{
    g_autoptr(Game) game = world_new(rules);
    g_autofree char *command = proposal(text);

    game->turn = 5;
    refused(game, command, cause);
    g_assert_cmpuint(game->races[BETA].treaties->len, ==, 0);
}

static void test_terms(void)
{
    const TreatyTerms all = {TRUE, TRUE, GAMMA, FALSE, 30};

    reads_as("PEACE\nSIGHT\nVOTE Gamma\nUNTIL 30", all);
    reads_as("  Peace. \r\n\r\n- sight,\r\n• Vote for Gamma\r\n*Until: turn 30*\r\n", all);
    reads_as("VOTE EACH OTHER\nvote each other", (TreatyTerms){.vote = NO_RACE, .ring = TRUE});
}

static void test_prose_is_free_text(void)
{
    reads_as("Peace be with you.\nUntil then\nVote as you please.\nSight unseen\nNOTE this\n"
             "No PEACE\nFight!\nPlease sign\nVoles",
             (TreatyTerms){.vote = NO_RACE});
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"PEACE\nVOTE Gama", "\"VOTE Gama\": there is no race of that name; did you mean Gamma?"},
        {"Vote for me", "no race of that name"},
        {"VOTE", "write VOTE and one race"},
        {"VOTE Alpha Beta", "write VOTE and one race"},
        {"VOTE Alpha\nVOTE Beta", "one vote"},
        {"VOTE EACH OTHER\nVOTE Beta", "one vote"},
        {"UNTIL 5", "it is now turn 5"},
        {"UNTIL June", "a turn's number"},
        {"Until 2o", "a turn's number"},
        {"UNTIL 8\nUNTIL 9", "has said UNTIL 8"},
        {"PEACE Beta", "PEACE stands alone"},
        {"Peace and sight", "PEACE stands alone"},
        {"PEASE", "did you mean PEACE?"},
        {"Peace\nSigth", "did you mean SIGHT?"},
        {"Untill turn 20", "did you mean UNTIL?"},
        {"Till 20", "did you mean UNTIL?"},
        {"UNTILL 9", "did you mean UNTIL?"},
        {"VOET Beta", "did you mean VOTE?"},
        {" \n ", "needs a text"},
        {"Write to alpha@example.org", "no address"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        is_refused("standard", cases[i][0], cases[i][1]);
    is_refused("team", "VOTE Beta", "no voting in a team game");
}

static void test_length(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *text = g_strnfill(TREATY_TEXT_MAX + 1, '"');
    g_autofree char *longest = proposal(text + 1);

    is_refused("standard", text, "may have 4000 bytes, and this one has 4001");
    accepted(game, longest);
    g_assert_cmpstr(race_treaty(&game->races[BETA], 1)->text, ==, text + 1);
}

static void test_length_times_readers(void)
{
    g_autoptr(Rules) rules = rules_builtin("standard");
    g_autoptr(Game) game = game_new("crowd", rules, "seed", 100, 27, 1);
    g_autoptr(GString) races = g_string_new(NULL);
    g_autofree char *text = g_strnfill(TREATY_TEXT_MAX, 'x');

    for (int race = 0; race < game->race_count; race++) {
        g_snprintf(game->races[race].name, sizeof(Name), "R%d", race);
        if (race <= 25)
            g_string_append_printf(races, "R%d,", race);
    }
    g_autofree char *command = treaty_proposal_command((const char *[]){races->str, NULL}, text);

    accepted(game, command);
    refused(game, "O TREATY PROPOSE R26 PEACE", "100000 bytes");
}

static void test_parties(void)
{
    g_autoptr(Game) game = world_new("standard");

    refused(game, "O TREATY PROPOSE Alpha PEACE", "another race than your own");
    refused(game, "O TREATY PROPOSE Beta,Nobody PEACE", "no race named");
    refused(game, "O TREATY PROPOSE Beta", "#treaty");
    refused(game, "O TREATY PROPOSE Beta PEACE SIGHT", "in quotation marks");
    accepted(game, "O TREATY PROPOSE Beta, Gamma SIGHT");
    g_assert_cmpuint(race_treaty(&game->races[GAMMA], 1)->parties->len, ==, 3);
    game->races[GAMMA].dead = TRUE;
    refused(game, "O TREATY PROPOSE Gamma PEACE", "Gamma has left the game");
    refused(game, "O TREATY PROPOSE Beta \"VOTE Gamma\"", "Gamma has left the game");
    accepted(game, "O TREATY PROPOSE Beta,Alpha,Beta, PEACE");
    g_assert_cmpuint(race_treaty(&game->races[BETA], 2)->parties->len, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("treaty_terms", terms);
    ADD_TEST("treaty_terms", prose_is_free_text);
    ADD_TEST("treaty_terms", mistakes);
    ADD_TEST("treaty_terms", length);
    ADD_TEST("treaty_terms", length_times_readers);
    ADD_TEST("treaty_terms", parties);
    return g_test_run();
}
