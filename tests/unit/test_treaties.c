/* A treaty's life, and trust. Alpha, Beta and Gamma begin at war, each voting for itself. */
#include "../support/ordering.h"
#include "../support/round_trip.h"
#include "../support/sample_file.h"
#include "../support/turns.h"
#include "galaxy/engine/master.h"
#include "galaxy/engine/treaty.h"
#include "galaxy/engine/turn.h"

static void by(Game *game, int race, const char *text)
{
    OrderContext context = default_context();
    g_autoptr(OrderResult) result = give_order(game, race, text, &context);

    if (result->errors)
        g_error("not accepted:\n%s", protocol_text(result));
}

static void denied(Game *game, int race, const char *command, const char *cause)
{
    OrderContext context = default_context();

    refused_at(game, race, &context, command, cause);
}

static Treaty *treaty_of(const Game *game, int race, int number)
{
    Treaty *treaty = race_treaty(&game->races[race], number);

    g_assert_nonnull(treaty);
    return treaty;
}

/* As "0 proposed Alpha, 1 bombed Beta #1". */
static void assert_history(const Game *game, int race, int number, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    FOR_EACH_IN (const TreatyEvent, event, treaty_of(game, race, number)->history) {
        g_string_append_printf(text, "%s%d %s", text->len ? ", " : "", event->turn,
                               treaty_event_names[event->kind]);
        if (event->race != NO_RACE)
            g_string_append_printf(text, " %s", game->races[event->race].name);
        if (event->planet)
            g_string_append_printf(text, " #%d", event->planet);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

#define SIGNED "0 proposed Alpha, 0 signed Beta, 0 in_force"

static Game *allied(const char *text)
{
    Game *game = world_new("standard");
    g_autofree char *command = treaty_proposal_command((const char *[]){"Beta", NULL}, text);

    by(game, ALPHA, command);
    by(game, BETA, "O TREATY SIGN 1");
    return game;
}

static void turns(Game *game, int count)
{
    while (count-- > 0) {
        FOR_EACH_RACE (Race, race, game)
            race->silence = 0;
        turn_run(game, NULL);
    }
}

static void test_nobody_goes_first(void)
{
    g_autoptr(Game) game = world_new("standard");

    by(game, GAMMA, "O TREATY PROPOSE Alpha,Beta \"PEACE\\nSIGHT\\nVOTE Beta\"");
    by(game, ALPHA, "o treaty sign 1");
    FOR_EACH_RACE (const Race, race, game)
        for (int other = 0; other < 3; other++) {
            g_assert_false(race->peace[other] || race->trust[other]);
            g_assert_true(race == &game->races[race->vote]);
        }
    denied(game, ALPHA, "O TREATY SIGN 1", "signed treaty 1 already; it waits for Beta");
    by(game, BETA, "O TREATY SIGN #1");
    for (int race = 0; race < 3; race++) {
        g_assert_cmpint(game->races[race].vote, ==, BETA);
        assert_history(game, race, 1,
                       "0 proposed Gamma, 0 signed Alpha, 0 signed Beta, 0 in_force");
        for (int other = 0; other < 3; other++) {
            g_assert_cmpint(game->races[race].peace[other], ==, race != other);
            g_assert_cmpint(game->races[race].trust[other] != NO_TRUST, ==, race != other);
        }
    }
}

static void test_each_other_wins_together(void)
{
    g_autoptr(Game) game = allied("Vote for each other.");

    turns(game, 1);
    g_assert_true(game->ended && game->races[ALPHA].winner && game->races[BETA].winner);
    g_assert_false(game->races[GAMMA].winner);
}

static void test_each_has_its_own_numbers(void)
{
    g_autoptr(Game) game = allied("PEACE");

    denied(game, GAMMA, "O TREATY SIGN 1", "you have no treaty 1");
    by(game, ALPHA, "O TREATY PROPOSE Gamma SIGHT");
    denied(game, GAMMA, "O TREATY SIGN 2", "you have no treaty 2");
    by(game, GAMMA, "O TREATY REFUSE 1");
    assert_history(game, ALPHA, 2, "0 proposed Alpha, 0 refused Gamma");
    assert_history(game, ALPHA, 1, SIGNED);
    denied(game, GAMMA, "O TREATY SIGN 1", "has been refused");
}

static void test_withdrawn_and_proposed_again(void)
{
    g_autoptr(Game) game = world_new("standard");

    by(game, ALPHA, "O TREATY PROPOSE Beta PEACE");
    refused(game, "O TREATY PROPOSE Beta PEACE", "it is your treaty 1");
    refused(game, "O TREATY BREAK 1", "not in force yet");
    by(game, ALPHA, "O TREATY REFUSE 1\nO TREATY PROPOSE Beta PEACE");
    denied(game, BETA, "O TREATY SIGN 1", "has been withdrawn");
    by(game, BETA, "O TREATY SIGN 2\nO TREATY PUBLISH 1");
    assert_history(game, ALPHA, 1, "0 proposed Alpha, 0 withdrawn Alpha, 0 published Beta");
    assert_history(game, ALPHA, 2, SIGNED);
    refused(game, "O TREATY REFUSE 2", "in force already");
}

static void test_lapses_after_three_turns(void)
{
    g_autoptr(Game) game = world_new("standard");

    by(game, ALPHA, "O TREATY PROPOSE Beta PEACE\nO TREATY PROPOSE Gamma PEACE");
    by(game, ALPHA, "O TREATY PROPOSE Beta \"UNTIL 1\"");
    turns(game, 2);
    assert_history(game, BETA, 2, "0 proposed Alpha, 1 lapsed");
    by(game, GAMMA, "O TREATY SIGN 1");
    turns(game, 1);
    denied(game, BETA, "O TREATY SIGN 1", "has lapsed");
    assert_history(game, ALPHA, 1, "0 proposed Alpha, 3 lapsed");
    g_assert_cmpint(treaty_of(game, ALPHA, 2)->state, ==, TREATY_IN_FORCE);
}

static void test_until_ends_only_the_sight(void)
{
    g_autoptr(Game) game = allied("PEACE\nSIGHT\nUNTIL 2");

    g_assert_false(game->races[ALPHA].informants[BETA]);
    turns(game, 2);
    assert_history(game, BETA, 1, SIGNED ", 2 expired");
    g_assert_true(game->races[ALPHA].informants[BETA] && game->races[BETA].informants[ALPHA]);
    turns(game, 1);
    g_assert_false(game->races[ALPHA].informants[BETA] || game->races[BETA].informants[ALPHA]);
    g_assert_true(game->races[ALPHA].peace[BETA] && game->races[BETA].peace[ALPHA]);
    refused(game, "O TREATY WARN 1", "has ended");
}

static void test_breaking_ends_only_its_own_sight(void)
{
    g_autoptr(Game) game = allied("PEACE\nSIGHT\nVOTE Gamma");
    const Race *alpha = &game->races[ALPHA], *beta = &game->races[BETA];

    by(game, ALPHA, "O TRUSTON Beta\nO TREATY PROPOSE Beta SIGHT");
    by(game, BETA, "O TREATY SIGN 2\nO TREATY WARN 1\nO TREATY BREAK 1");
    g_assert_true(beta->trust[ALPHA]);
    by(game, ALPHA, "O TREATY BREAK 2");
    g_assert_false(beta->trust[ALPHA]);
    g_assert_true(alpha->trust[BETA] && alpha->peace[BETA] && beta->peace[ALPHA]);
    g_assert_cmpint(beta->vote, ==, GAMMA);
    assert_history(game, ALPHA, 1, SIGNED ", 0 warned Beta, 0 broken Beta");
    refused(game, "O TREATY BREAK 1", "has been broken");
}

static void test_trust(void)
{
    g_autoptr(Game) game = allied("SIGHT");
    const guint8 *trust = game->races[ALPHA].trust;

    answered(game, "O TRUSTOFF Beta",
             "Okay: from the next turn, what you see is not shown to Beta; your treaty 1 promises "
             "sight to Beta, which will notice");
    turns(game, 1);
    g_assert_true(game->races[ALPHA].informants[BETA]);
    g_assert_false(game->races[BETA].informants[ALPHA]);
    accepted(game, "O TRUSTON Beta\nO TREATY BREAK 1");
    g_assert_false(trust[BETA]);
    refused(game, "O TRUSTON Beta Gama", "did you mean Gamma?");
    refused(game, "O TRUSTON Alpha", "your own race");
    refused(game, "O TRUSTON", "write O TRUSTON RACE...");
    accepted(game, "O TRUSTON Beta, Gamma Beta Gamma,Beta");
    g_assert_true(trust[BETA] && trust[GAMMA] && !trust[ALPHA]);
    accepted(game, "O TRUSTOFF Alpha");
    g_assert_false(trust[BETA] || trust[GAMMA]);
}

static void test_only_the_injured_learns_of_a_breach(void)
{
    g_autoptr(Game) game = world_new("standard");

    by(game, ALPHA, "O TREATY PROPOSE Beta,Gamma PEACE");
    by(game, BETA, "O TREATY SIGN 1");
    by(game, GAMMA, "O TREATY SIGN 1");
    by(game, BETA, "W Alpha");
    world_group(game, BETA, "Cruiser", 5, 1);
    world_group(game, ALPHA, "Fighter", 20, 1);
    turns(game, 1);
#define ALL_SIGNED "0 proposed Alpha, 0 signed Beta, 0 signed Gamma, 0 in_force"
    assert_history(game, ALPHA, 1, ALL_SIGNED ", 1 fired Beta #1, 1 bombed Beta #1");
    assert_history(game, BETA, 1, ALL_SIGNED);
    assert_history(game, GAMMA, 1, ALL_SIGNED);
    g_assert_cmpint(treaty_of(game, ALPHA, 1)->state, ==, TREATY_IN_FORCE);
}

/* Alpha is at war itself, so Beta's guns would fire in either stance. */
static void test_a_breach_tells_no_stance(void)
{
    for (int armed = 0; armed < 2; armed++) {
        g_autoptr(Game) game = allied("PEACE");

        answered(game, "W Beta",
                 "Okay: you are now at war with Beta; your treaty 1 promises peace, so a shot or a "
                 "bomb is a breach");
        by(game, BETA, "W Alpha");
        world_group(game, BETA, "Cruiser", 1, 4);
        world_group(game, ALPHA, armed ? "Fighter" : "Drone", 3, 4);
        turns(game, 1);
        g_assert_cmpuint(game->battles->len, ==, 1);
        assert_history(game, ALPHA, 1, armed ? SIGNED : SIGNED ", 1 fired Beta #4");
    }
}

static void test_a_party_leaves(void)
{
    g_autoptr(Game) game = allied("SIGHT");

    by(game, ALPHA, "O TREATY PROPOSE Beta,Gamma PEACE\nO TREATY PROPOSE Beta,Gamma Later");
    by(game, BETA, "O TREATY SIGN 2");
    by(game, GAMMA, "O TREATY SIGN 1");
    master_remove(game, BETA);
    assert_history(game, ALPHA, 1, SIGNED ", 0 left Beta");
    g_assert_cmpint(treaty_of(game, ALPHA, 1)->state, ==, TREATY_ENDED);
    g_assert_cmpint(treaty_of(game, ALPHA, 2)->state, ==, TREATY_IN_FORCE);
    g_assert_cmpint(treaty_of(game, GAMMA, 2)->state, ==, TREATY_LAPSED);
    g_assert_false(game->races[ALPHA].trust[BETA]);
    by(game, GAMMA, "O TREATY BREAK 1");
    g_assert_cmpint(treaty_of(game, ALPHA, 2)->state, ==, TREATY_BROKEN);
}

static void test_publishing(void)
{
    g_autoptr(Game) game = allied("PEACE\n\nPlanet \"4\" is ours\\");
    g_autoptr(GString) text = g_string_new(NULL);

    by(game, BETA, "O TREATY PUBLISH 1");
    denied(game, BETA, "O TREATY PUBLISH 1", "nothing has happened to it since");
    turns(game, 1);
    FOR_EACH_IN (const Notice, notice, game->notices) {
        g_autoptr(Message) message = notice_message(notice);
        g_autofree char *line = message_text(message, ENGLISH);

        g_string_append_printf(text, "%s\n", line);
    }
    g_assert_cmpstr(text->str, ==,
                    "Race Beta publishes a treaty with Alpha:\n"
                    "| PEACE\n| \n| Planet \"4\" is ours\\\n"
                    "Turn 0: Alpha proposed it.\nTurn 0: Beta signed it.\n"
                    "Turn 0: It came into force.\n");
    by(game, BETA, "O TREATY BREAK 1\nO TREATY PUBLISH 1");
}

static void test_a_text_is_set_off(void)
{
    g_autofree char *long_word = g_strnfill(70, 'x');
    g_autofree char *text = g_strdup_printf("%.60s Приветствие миру\n%s", long_word, long_word);
    g_autofree char *expected =
        g_strdup_printf("| %.60s\n| Приветствие миру\n| %.68s\n| xx", long_word, long_word);
    g_autofree char *shown = treaty_text_set_off(text);

    g_assert_cmpstr(shown, ==, expected);
}

static void test_limits(void)
{
    g_autoptr(Game) game = allied("PEACE");
    g_autoptr(Seat) seat = seat_new("Alpha");
    OrderContext muted = default_context();

    muted.seat = seat;
    seat->muted = TRUE;
    refused_at(game, ALPHA, &muted, "O TREATY PROPOSE Beta SIGHT", "muted");
    refused_at(game, ALPHA, &muted, "O TREATY PUBLISH 1", "muted");
    refused_at(game, ALPHA, &muted, "O TREATY WARN 1", "muted");
    for (int i = 2; i <= PROPOSALS_A_TURN; i++) {
        g_autofree char *command = g_strdup_printf("O TREATY PROPOSE Beta %d", i);

        accepted(game, command);
    }
    refused(game, "O TREATY PROPOSE Gamma PEACE", "10 treaties in a turn");
    accepted(game, "O TREATY PUBLISH 1\nO TREATY PUBLISH 2\nO TREATY PUBLISH 3\nO TREATY WARN 1");
    refused(game, "O TREATY PUBLISH 4", "3 treaties in a turn");
    refused(game, "O TREATY WARN 1", "in this turn already");
    refused(game, "O TREATY SIGN", "write O TREATY SIGN|REFUSE");
    refused(game, "O TREATY SING 1", "SIGN");
    turns(game, 1);
    accepted(game, "O TREATY PROPOSE Gamma PEACE\nO TREATY PUBLISH 4\nO TREATY WARN 1");
}

static void test_a_flood_washes_no_betrayal_out(void)
{
    g_autoptr(Game) game = allied("PEACE");

    by(game, ALPHA, "O TREATY BREAK 1");
    turns(game, 1);
    for (int i = 0; i < 70; i++) {
        g_autofree char *command = g_strdup_printf("O TREATY PROPOSE Beta %d", i);

        accepted(game, command);
        turns(game, i % 10 == 9);
    }
    turns(game, 5);
    g_assert_cmpuint(game->races[BETA].treaties->len, ==, 1 + ENDED_TREATIES_KEPT);
    g_assert_cmpint(treaty_of(game, BETA, 1)->state, ==, TREATY_BROKEN);
    by(game, GAMMA, "O TREATY PROPOSE Beta PEACE");
    g_assert_cmpint(treaty_of(game, BETA, 72)->state, ==, TREATY_PROPOSED);
}

static void test_stored_whole(void)
{
    g_autoptr(Game) game = allied("SIGHT\nUNTIL 9\nМир \"навеки\"");

    world_group(game, BETA, "Cruiser", 1, 1);
    by(game, GAMMA, "O TRUSTON Alpha\nO TREATY PROPOSE Beta,Alpha \"VOTE Alpha\"");
    turns(game, 1);
    g_autoptr(Game) imported = reimported(game);

    assert_same_pieces(game, imported);
    by(game, ALPHA, "O TREATY PUBLISH 1");
    g_autoptr(Game) loaded = reloaded(game);

    assert_same_pieces(game, loaded);
    assert_history(loaded, ALPHA, 1, SIGNED ", 1 bombed Beta #1, 1 published Alpha");
    g_assert_cmpstr(treaty_of(imported, BETA, 1)->text, ==, "SIGHT\nUNTIL 9\nМир \"навеки\"");
    g_assert_cmpint(imported->races[BETA].trust[ALPHA], ==, TRUST_BY_TREATY);
    g_assert_cmpint(imported->races[GAMMA].trust[ALPHA], ==, TRUST_BY_HAND);
    g_assert_true(imported->races[ALPHA].informants[GAMMA]);
}

static void test_a_damaged_file(void)
{
    static const char *const cases[][2] = {
        {"races/0/treaties/0/state='proposed'", "Beta has no copy with the same state"},
        {"races/1/treaties=", "has no copy"},
        {"races/0/treaties/0/parties=['Beta', 'Gamma']", "must have this race and another"},
        {"races/0/treaties/0/parties=['Alpha', 'Alpha']", "names a race twice"},
        {"races/0/treaties/0/history=[]", "is empty"},
        {"races/0/treaties/0/history/1/race='Gamma'", "the party that did this"},
        {"races/0/treaties/0/history/1/event='bombed'", "a breach has a \"planet\""},
        {"races/0/treaties/0/history/0/event='signed'", "the first event"},
        {"races/0/treaties/0/text='me@example.org'", "no address"},
        {"races/0/trusted=['Alpha']", "the race itself"},
        {"races/0/trusted_by_treaty=['Gamma']", "no treaty in force"},
    };
    g_autoptr(Game) game = allied("PEACE");
    g_autofree char *file = exported(game);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = sample_text(file, cases[i][0]);
        g_autoptr(GError) error = NULL;

        g_assert_null(sample_parse(text, &error));
        assert_refusal(error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("treaties", nobody_goes_first);
    ADD_TEST("treaties", each_other_wins_together);
    ADD_TEST("treaties", each_has_its_own_numbers);
    ADD_TEST("treaties", withdrawn_and_proposed_again);
    ADD_TEST("treaties", lapses_after_three_turns);
    ADD_TEST("treaties", until_ends_only_the_sight);
    ADD_TEST("treaties", breaking_ends_only_its_own_sight);
    ADD_TEST("treaties", trust);
    ADD_TEST("treaties", only_the_injured_learns_of_a_breach);
    ADD_TEST("treaties", a_breach_tells_no_stance);
    ADD_TEST("treaties", a_party_leaves);
    ADD_TEST("treaties", publishing);
    ADD_TEST("treaties", a_text_is_set_off);
    ADD_TEST("treaties", limits);
    ADD_TEST("treaties", a_flood_washes_no_betrayal_out);
    ADD_TEST("treaties", stored_whole);
    ADD_TEST("treaties", a_damaged_file);
    return g_test_run();
}
