/* What a bot signs, refuses and proposes, and the reasons that it gives. */
#include "../support/parley.h"

static void assert_refused(Game *game, const char *character, const char *to, const char *text,
                           const char *reason)
{
    const Treaty *treaty = proposes(game, BETA, to, text);

    bot_plays(game, character);
    assert_has(letter_to(BETA), reason);
    g_assert_cmpint(treaty->state, ==, TREATY_REFUSED);
}

static void assert_signed(Game *game, const char *character, const char *to, const char *text)
{
    const Treaty *treaty = proposes(game, BETA, to, text);

    bot_plays(game, character);
    assert_has(letter_to(BETA), "I have signed");
    g_assert_true(treaty_signed_by(treaty, ALPHA));
}

static void test_signs_peace_and_owns_to_reading_no_more(void)
{
    g_autoptr(Game) game = parley_new("standard");

    game->races[ALPHA].peace[BETA] = FALSE;
    assert_refused(game, QUIET, "Alpha", "Let us be friends.", "I cannot read free text");
    assert_has(letter_to(BETA), "I would sign this today: PEACE.");
    assert_signed(game, QUIET, "Alpha", "PEACE\n\nUNTIL 53");
    assert_lacks(letter_to(BETA), "cannot read");
    assert_has(letter_to(BETA), "we shall get along");
    g_assert_true(game->races[ALPHA].peace[BETA]);
    assert_signed(game, QUIET, "Alpha", "PEACE\nAnd #4 is mine.");
    assert_has(letter_to(BETA), "I cannot read the rest");
    assert_has(letter_to(BETA), "while it pays");
    assert_refused(game, QUIET, "Alpha", "PEACE\nUNTIL 90", "We have all of that already.");
}

static void test_one_race_cannot_crowd_the_others_out(void)
{
    g_autoptr(Game) game = parley_new("standard");

    for (int until = 60; until < 66; until++) {
        g_autofree char *text = g_strdup_printf("PEACE\nUNTIL %d", until);

        assert_signed(game, QUIET, "Alpha,Gamma", text);
    }
    assert_refused(game, QUIET, "Alpha,Gamma", "PEACE", "no more than 6 treaties of your making");
    const Treaty *other = proposes(game, GAMMA, "Alpha", "PEACE");

    bot_plays(game, QUIET);
    g_assert_cmpint(other->state, ==, TREATY_IN_FORCE);
}

/* It is turn 50, and the letter is read in turn 51. */
static void test_a_counter_offer_can_be_sent(void)
{
    g_autoptr(Game) game = parley_new("standard");

    assert_refused(game, QUIET, "Alpha", "PEACE\nVOTE Beta\nUNTIL 51", ", UNTIL 53.");
}

static void test_takes_gifts_only_in_a_team_game(void)
{
    for (int teams = 0; teams < 2; teams++) {
        g_autoptr(Game) game = parley_new(teams ? "team" : "standard");

        bot_plays(game, QUIET);
        g_assert_cmpint(game->races[ALPHA].refuses_gifts, ==, !teams);
    }
}

static void test_shares_sight_after_a_trial(void)
{
    g_autoptr(Game) game = parley_new("standard");

    assert_refused(game, QUIET, "Alpha", "SIGHT", "Without PEACE");
    assert_refused(game, QUIET, "Alpha", "PEACE\nSIGHT\nUNTIL 70",
                   "after 5 turns under a treaty with you, and we have had 0. I would sign this "
                   "today: PEACE, UNTIL 70.");
    signed_with(game, BETA, "PEACE");
    pass_turns(game, 5);
    assert_signed(game, QUIET, "Alpha", "SIGHT");
    g_assert_cmpint(game->races[ALPHA].trust[BETA], ==, TRUST_BY_TREATY);
}

static void test_refuses_its_quarry_all_but_tribute(void)
{
    g_autoptr(Game) game = parley_new("standard");

    set_people(game, BETA, 600);
    assert_refused(
        game, "term = 0", "Alpha", "PEACE",
        "my industry is 1000, and yours 600. I would sign this today: PEACE, VOTE Alpha.");
    g_assert_false(game->races[ALPHA].peace[BETA]);
    g_assert_true(game->races[ALPHA].peace[GAMMA]);
    assert_signed(game, "", "Alpha", "PEACE\nVOTE Alpha");
    g_assert_true(game->races[ALPHA].peace[BETA]);
}

static void test_tiny_guns_are_no_navy(void)
{
    g_autoptr(Game) game = parley_new("standard");

    g_array_set_size(game->races[BETA].groups, 0);
    world_type(game, BETA, "Picket", 1, 1, 1, 0, 0);
    world_group(game, BETA, "Picket", 100, 2);
    assert_refused(game, QUIET, "Alpha", RING, "I see no navy of yours");
    assert_refused(game, "", "Alpha", "PEACE", "I see no navy that could keep them");
}

static void test_gangs_up_on_a_leader(void)
{
    g_autoptr(Game) game = parley_new("standard");

    set_people(game, BETA, 3000);
    set_people(game, GAMMA, 500);
    set_people(game, DELTA, 1500);
    assert_refused(game, "", "Alpha", "PEACE", "You have 50% of all people");
    g_assert_false(game->races[ALPHA].peace[BETA]);
    for (int turn = 0; turn < 4 && !*letter_to(GAMMA); turn++) {
        game->turn++;
        bot_plays(game, "");
    }
    assert_has(letter_to(GAMMA), "Beta is running away with the game");
    g_assert_true(game->races[ALPHA].peace[GAMMA]);
}

static void test_counts_a_leaders_borrowed_votes(void)
{
    g_autoptr(Game) game = parley_new("standard");

    game->races[GAMMA].vote = BETA;
    game_count_votes(game);
    assert_refused(game, QUIET, "Alpha", "PEACE", "You got 50% of all votes");
}

static void test_refuses_votes_that_bring_it_nothing(void)
{
    static const struct {
        const char *temper, *to, *text;
        double beta, gamma;
        const char *reason;
    } cases[] = {
        {QUIET, "Alpha", "PEACE\nVOTE Beta", 1000, 1000,
         "no share in a victory. I would sign this today: PEACE, VOTE EACH OTHER."},
        {QUIET, "Alpha", RING, 400, 1000,
         "You have 400 people to my 1000, and I share a victory with no race that has under 500."},
        {QUIET "alarm = 2", "Alpha", RING, 1000, 5000, "Together we have 25% of all people"},
        {QUIET "alliance = 60", "Alpha", RING, 1000, 1000, "before turn 60"},
        {QUIET, "Alpha,Gamma", RING, 1000, 1000, "no such risk before turn 75"},
        {QUIET, "Alpha", RING, 3000, 1000, "no such risk before turn 75"},
        {QUIET "ambition = 0.3", "Alpha", RING, 1000, 1000,
         "I have 25% of all people, and mean to win alone"},
        {QUIET, "Alpha,Gamma,Delta", RING, 1000, 1000, "two races at most"},
        {QUIET "alliance = 0", "Alpha,Gamma", RING, 1000, 400, "Gamma has 400 people to my 1000"},
        {QUIET "alliance = 0", "Alpha,Gamma", RING, 4000, 1000,
         "The others can win without Gamma."},
        {QUIET "alliance = 0", "Alpha", RING, 3000, 1000, "after 10 turns under a treaty with you"},
        {QUIET "alliance = 0", "Alpha,Gamma", RING, 1000, 1000, "after 10 turns"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = parley_new("standard");

        set_people(game, BETA, cases[i].beta);
        set_people(game, GAMMA, cases[i].gamma);
        assert_refused(game, cases[i].temper, cases[i].to, cases[i].text, cases[i].reason);
        g_assert_cmpint(game->races[ALPHA].vote, ==, ALPHA);
    }
}

static void test_crowns_nobody(void)
{
    g_autoptr(Game) game = parley_new("standard"), lonely = parley_new("standard");

    game->races[GAMMA].vote = BETA;
    game_count_votes(game);
    assert_refused(game, QUIET, "Alpha", RING, "mine could let it win alone");
    lonely->rules->alliances = FALSE;
    assert_refused(lonely, QUIET, "Alpha", "PEACE\nVOTE Beta", "I would sign this today: PEACE.");
}

static void test_promises_its_vote_once_and_names_no_rival(void)
{
    g_autoptr(Game) game = parley_new("standard");

    proposes(game, GAMMA, "Alpha", RING);
    assert_refused(game, QUIET, "Alpha", RING, "My vote is not free");
    assert_lacks(letter_to(BETA), "Gamma");
    g_assert_cmpint(game->races[ALPHA].vote, ==, GAMMA);

    assert_signed(game, QUIET "alliance = 0\nopenness = 0", "Alpha,Gamma", RING);
    does(game, GAMMA, "SIGN");
    bot_plays(game, QUIET "alliance = 0");
    pass_turns(game, 1);
    g_assert_true(game->races[ALPHA].winner && game->races[BETA].winner &&
                  game->races[GAMMA].winner);
}

static void test_keeps_a_third_partys_fault_to_itself(void)
{
    g_autoptr(Game) game = parley_new("standard");

    signed_with(game, GAMMA, "PEACE");
    does(game, GAMMA, "BREAK");
    assert_refused(game, QUIET, "Alpha,Gamma", "PEACE", "I will not sign that with Gamma");
    assert_has(letter_to(BETA), "With you alone, I would sign this today: PEACE.");
    assert_lacks(letter_to(BETA), "broke");
}

static void test_stakes_the_game_on_no_stranger(void)
{
    g_autoptr(Game) game = parley_new("standard");

    signed_with(game, BETA, "PEACE");
    pass_turns(game, 10);
    assert_refused(game, QUIET "alliance = 0", "Alpha,Gamma", RING, "I do not know Gamma well");
}

static void test_answers_a_flood_briefly(void)
{
    g_autoptr(Game) game = parley_new("standard");

    for (int until = 60; until < 60 + PROPOSALS_A_TURN; until++) {
        g_autofree char *text =
            g_strdup_printf("%s\nUNTIL %d", until == 69 ? "PEACE" : "VOTE Beta", until);

        proposes(game, BETA, "Alpha", text);
    }
    bot_plays(game, QUIET);
    FOR_EACH (const Treaty, treaty, game->races[ALPHA].treaties)
        g_assert_cmpint(treaty->state, !=, TREATY_PROPOSED);
    assert_has(letter_to(BETA), "I have signed 1 and refused 6");
    g_assert_cmpuint(strlen(letter_to(BETA)), <, 700);
}

static void test_treats_with_its_team_alone(void)
{
    static const Name teams[] = {"Red", "Blue"};
    g_autoptr(Game) game = parley_new("team");

    g_array_append_vals(game->teams, teams, 2);
    for (int race = ALPHA; race <= DELTA; race++)
        game->races[race].team = race % 2;

    assert_refused(game, QUIET, "Alpha", "PEACE", "Only one team can win");
    const Treaty *inherited = signed_with(game, DELTA, "PEACE");

    for (int turn = 0; turn < 4; turn++) {
        bot_plays(game, "");
        game->turn +=
            game->races[ALPHA].last_treaty == inherited->number || !treaty_is_over(inherited);
    }
    g_assert_cmpint(inherited->state, ==, TREATY_BROKEN);
    g_assert_nonnull(treaty_last_event(inherited, EVENT_WARNED, ALPHA));
    const Treaty *offer = race_treaty(&game->races[ALPHA], inherited->number + 1);

    g_assert_true(treaty_has_party(offer, GAMMA));
    g_assert_cmpstr(offer->text, ==, "PEACE\nSIGHT");
}

/* The waits are 10, 20, 40 and 80 turns. */
static void test_does_not_pester(void)
{
    g_autoptr(Game) game = parley_new("standard");
    int offers = 0;

    for (int turn = 0; turn < 100; turn++) {
        bot_plays(game, "caution = 1000\nalliance = 1000");
        offers += strstr(bot_commands(), "PROPOSE Beta \"PEACE\\nUNTIL") != NULL;
        pass_turns(game, 1);
    }
    g_assert_cmpint(offers, ==, 4);
}

static const Treaty *await_offer(Game *game, const char *character, const char *command)
{
    for (int turn = 0; turn < 30; turn++) {
        bot_plays(game, character);
        if (strstr(bot_commands(), command)) {
            const Treaty *last = NULL;

            FOR_EACH (const Treaty, treaty, game->races[ALPHA].treaties)
                last = treaty_has_party(treaty, BETA) ? treaty : last;
            return last;
        }
        pass_turns(game, 1);
    }
    g_error("no %s", command);
}

static void test_withdraws_an_offer_that_has_gone_bad(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *offer = await_offer(game, "caution = 1000\nalliance = 1000", "PROPOSE Beta");

    world_group(game, BETA, "Cruiser", 10, 1);
    pass_turns(game, 1);
    bot_plays(game, "caution = 1000");
    g_assert_cmpint(offer->state, ==, TREATY_WITHDRAWN);
    assert_has(letter_to(BETA), "I take my name off");
    assert_has(letter_to(BETA), "Your guns are over #1");
}

static void test_renews_with_sight_and_then_without(void)
{
    g_autoptr(Game) game = parley_new("standard");

    signed_with(game, BETA, "PEACE\nUNTIL 65");
    await_offer(game, "caution = 1000\nalliance = 1000", "PROPOSE Beta \"PEACE\\nSIGHT");
    g_assert_cmpint(game->turn, >=, 59);
    does(game, BETA, "REFUSE");
    int refused = game->turn;

    await_offer(game, "caution = 1000\nalliance = 1000", "PROPOSE Beta \"PEACE\\nUNTIL");
    g_assert_cmpint(game->turn, >=, refused + 10);
}

static void test_proposes_a_ring_that_wins(void)
{
    g_autoptr(Game) pair = parley_new("standard"), trio = parley_new("standard");

    set_people(pair, ALPHA, 2500);
    set_people(pair, BETA, 2500);
    signed_with(pair, BETA, "PEACE\nUNTIL 99");
    await_offer(pair, "caution = 1000", "VOTE EACH OTHER");
    g_assert_cmpint(pair->turn, >=, 75);
    assert_has(letter_to(BETA), "Together we have 71% of all people, and 67% win.");
    does(pair, BETA, "SIGN");
    bot_plays(pair, "caution = 1000");
    pass_turns(pair, 1);
    g_assert_true(pair->races[ALPHA].winner && pair->races[BETA].winner);

    await_offer(trio, "caution = 1000\nalliance = 0\nopenness = 0\ncourtship = 1",
                "VOTE EACH OTHER");
    assert_has(bot_commands(), ",");
}

static void test_proposes_a_ring_while_it_can_be_tried(void)
{
    g_autoptr(Game) game = parley_new("standard");

    await_offer(game, "caution = 1000", "VOTE EACH OTHER");
    g_assert_cmpint(game->turn, <, 54);
}

static void test_a_diplomat_signs_for_a_term(void)
{
    g_autoptr(Game) game = parley_new("standard");

    assert_refused(game, "diplomat", "Alpha", "PEACE",
                   "no more than 30 turns. I would sign this today: PEACE, UNTIL 80.");
    assert_signed(game, "diplomat", "Alpha", "PEACE\nUNTIL 80");
}

static void test_ends_a_war_to_stop_a_leader(void)
{
    g_autoptr(Game) game = parley_new("standard");

    says(game, ALPHA, "W Beta");
    says(game, BETA, "W Alpha");
    pass_turns(game, 1);
    world_group(game, BETA, "Cruiser", 5, 1);
    assert_refused(game, QUIET, "Alpha", "PEACE", "Your guns are over #1");
    set_people(game, GAMMA, 3000);
    assert_signed(game, QUIET, "Alpha", "PEACE");
}

static void test_a_practice_bot_is_friendly(void)
{
    g_autoptr(Game) game = parley_new("standard");

    set_people(game, BETA, 100);
    assert_signed(game, "gentle", "Alpha", "PEACE\nSIGHT");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("answers", signs_peace_and_owns_to_reading_no_more);
    ADD_TEST("answers", shares_sight_after_a_trial);
    ADD_TEST("answers", refuses_its_quarry_all_but_tribute);
    ADD_TEST("answers", tiny_guns_are_no_navy);
    ADD_TEST("answers", gangs_up_on_a_leader);
    ADD_TEST("answers", counts_a_leaders_borrowed_votes);
    ADD_TEST("answers", refuses_votes_that_bring_it_nothing);
    ADD_TEST("answers", crowns_nobody);
    ADD_TEST("answers", promises_its_vote_once_and_names_no_rival);
    ADD_TEST("answers", keeps_a_third_partys_fault_to_itself);
    ADD_TEST("answers", stakes_the_game_on_no_stranger);
    ADD_TEST("answers", answers_a_flood_briefly);
    ADD_TEST("answers", treats_with_its_team_alone);
    ADD_TEST("answers", does_not_pester);
    ADD_TEST("answers", withdraws_an_offer_that_has_gone_bad);
    ADD_TEST("answers", renews_with_sight_and_then_without);
    ADD_TEST("answers", proposes_a_ring_that_wins);
    ADD_TEST("answers", proposes_a_ring_while_it_can_be_tried);
    ADD_TEST("answers", a_diplomat_signs_for_a_term);
    ADD_TEST("answers", ends_a_war_to_stop_a_leader);
    ADD_TEST("answers", one_race_cannot_crowd_the_others_out);
    ADD_TEST("answers", a_counter_offer_can_be_sent);
    ADD_TEST("answers", takes_gifts_only_in_a_team_game);
    ADD_TEST("answers", a_practice_bot_is_friendly);
    return g_test_run();
}
