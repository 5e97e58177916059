/* How a bot keeps its word, and what it does about those who keep none. */
#include "../support/parley.h"

static void next_turn(Game *game, const char *character)
{
    pass_turns(game, 1);
    bot_plays(game, character);
}

/* Returns how many turns after its warning it broke the treaty. */
static int notice_given(Game *game, const char *character, const Treaty *treaty, const char *reason)
{
    int turns = 0;

    bot_plays(game, character);
    assert_has(letter_to(BETA), reason);
    assert_has(letter_to(BETA), "Be warned");
    g_assert_nonnull(treaty_last_event(treaty, EVENT_WARNED, ALPHA));
    for (; treaty->state == TREATY_IN_FORCE && turns < 10; turns++) {
        g_assert_true(game->races[ALPHA].peace[BETA]);
        next_turn(game, character);
    }
    assert_has(letter_to(BETA), "I warned you.");
    return turns;
}

static void assert_asks_in_vain(Game *game, const char *reason)
{
    const Treaty *treaty = proposes(game, BETA, "Alpha", "PEACE\nUNTIL 500");

    bot_plays(game, QUIET);
    assert_has(letter_to(BETA), reason);
    g_assert_cmpint(treaty->state, ==, TREATY_REFUSED);
}

/* Each kills (sqrt(8.5) / 10 + 1) x 8.5 = 11 people in a turn. */
static Group *bombers(Game *game, gint64 ships, int planet)
{
    if (name_find(game->races[BETA].types, "Bomber") < 0)
        world_type(game, BETA, "Bomber", 10, 1, 8.5, 0, 0);
    return world_group(game, BETA, "Bomber", ships, planet);
}

static void test_strikes_first_without_a_treaty(void)
{
    g_autoptr(Game) game = parley_new("standard");

    bombers(game, 1, 1);
    bot_plays(game, QUIET);
    g_assert_true(game->races[ALPHA].peace[BETA]);
    bombers(game, 9, 1);
    bot_plays(game, QUIET);
    g_assert_cmpstr(letter_to(BETA), ==,
                    "Your guns are over #1, and could kill 11% of my people in a turn. No treaty "
                    "binds me, so this is war.");
    g_assert_false(game->races[ALPHA].peace[BETA]);
    assert_asks_in_vain(game, "Your guns are over #1");
}

static void test_names_the_worst_planets(void)
{
    g_autoptr(Game) game = parley_new("standard");

    for (int i = 1; i <= 6; i++) {
        Planet *colony = world_planet(game, 10, 10 + i, 500, 1);

        planet_receive(colony, ALPHA, COL, i);
        planet_settle(game->rules, colony);
        bombers(game, 5, colony->number);
    }
    bot_plays(game, QUIET);
    /* 168 colonists, of 1168 people. */
    assert_has(letter_to(BETA), "over #10, #9, #8, #7 and 2 more, and could kill 14%");
}

static void test_gives_less_notice_of_a_mortal_blow(void)
{
    for (int ships = 5; ships <= 50; ships += 45) {
        g_autoptr(Game) game = parley_new("standard");
        const Treaty *treaty = signed_with(game, BETA, "PEACE");

        bombers(game, ships, 1);
        g_assert_cmpint(notice_given(game, QUIET, treaty, "Your guns are over #1"), ==,
                        ships == 5 ? 2 : 1);
        g_assert_false(game->races[ALPHA].peace[BETA]);
        pass_turns(game, 1);
        assert_asks_in_vain(game, ships == 5 ? "none with you before turn 60"
                                             : "none with you before turn 59");
    }
}

static void test_keeps_a_treaty_when_the_bombers_leave(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *treaty = signed_with(game, BETA, "PEACE");

    bombers(game, 5, 1);
    bot_plays(game, QUIET);
    pass_turns(game, 1);
    says(game, BETA, "S max #2");
    assert_asks_in_vain(game, "I refuse");
    for (int turn = 0; turn < 4; turn++)
        next_turn(game, QUIET);
    g_assert_cmpint(treaty->state, ==, TREATY_IN_FORCE);
}

static void test_a_blip_draws_a_warning_and_no_war(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *treaty = signed_with(game, BETA, "PEACE");
    Group *group = bombers(game, 10, 2);

    world_fly(game, BETA, group, 1, 4);
    bot_plays(game, QUIET);
    assert_has(letter_to(BETA), "Ships from your planets are bound for #1.");
    game->turn += 2;
    bot_plays(game, QUIET);
    g_assert_cmpint(treaty->state, ==, TREATY_IN_FORCE);
    bombers(game, 3, 1);
    bot_plays(game, QUIET);
    assert_has(letter_to(BETA), "and more ships are coming");
    g_assert_cmpint(treaty->state, ==, TREATY_BROKEN);
}

static void test_objects_once_to_ships_that_no_treaty_covers(void)
{
    g_autoptr(Game) game = parley_new("standard");
    Group *group = bombers(game, 50, 2);

    game_planet(game, 2)->x = 35;
    world_fly(game, BETA, group, 1, 15);
    bot_plays(game, QUIET);
    assert_has(letter_to(BETA), "Guns over my planets mean war.");
    next_turn(game, QUIET);
    g_assert_cmpstr(letter_to(BETA), ==, "");
    g_assert_true(game->races[ALPHA].peace[BETA]);
    next_turn(game, QUIET);
    g_assert_false(game->races[ALPHA].peace[BETA]);
}

static void test_breaks_for_gain_as_its_character_says(void)
{
    g_autoptr(Game) raided = parley_new("standard"), spared = parley_new("standard");
    const Treaty *brittle = signed_with(raided, BETA, "PEACE"),
                 *firm = signed_with(spared, BETA, "PEACE");

    set_people(raided, BETA, 400);
    set_people(spared, BETA, 400);
    bot_plays(raided, "term = 0\nloyalty = 3");
    g_assert_cmpstr(letter_to(BETA), ==, "");
    pass_turns(raided, 3);
    g_assert_cmpint(notice_given(raided, "term = 0\nloyalty = 3", brittle, "I want your planets"),
                    ==, 2);
    g_assert_false(raided->races[ALPHA].peace[BETA]);

    spared->turn += 100;
    bot_plays(spared, "diplomat");
    g_assert_null(treaty_last_event(firm, EVENT_WARNED, ALPHA));
}

static void test_waits_out_a_treaty_near_its_end(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *treaty = signed_with(game, BETA, "PEACE\nUNTIL 53");

    set_people(game, BETA, 400);
    proposes(game, BETA, "Alpha", "PEACE");
    bot_plays(game, "term = 0");
    assert_has(letter_to(BETA), "I want your planets");
    for (; game->turn < 53; next_turn(game, "term = 0"))
        g_assert_true(game->races[ALPHA].peace[BETA]);
    g_assert_cmpint(treaty->state, ==, TREATY_ENDED);
    g_assert_false(game->races[ALPHA].peace[BETA]);
}

static void test_ends_all_treaties_with_a_war(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *endless = signed_with(game, BETA, "PEACE");
    const Treaty *brief = signed_with(game, BETA, "PEACE\nUNTIL 55");

    set_people(game, BETA, 400);
    notice_given(game, "term = 0\nloyalty = 0", endless, "I want your planets");
    g_assert_cmpint(brief->state, ==, TREATY_BROKEN);
    g_assert_false(game->races[ALPHA].peace[BETA]);
}

static void test_fights_one_war_at_a_time(void)
{
    g_autoptr(Game) game = parley_new("standard");

    set_people(game, BETA, 400);
    says(game, ALPHA, "W Gamma");
    says(game, GAMMA, "W Alpha");
    next_turn(game, "term = 0");
    g_assert_true(game->races[ALPHA].peace[BETA]);
}

static void test_turns_on_a_leader_after_notice(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *treaty = proposes(game, BETA, "Alpha,Gamma", "PEACE");

    does(game, ALPHA, "SIGN");
    does(game, GAMMA, "SIGN");
    set_people(game, BETA, 4500);
    notice_given(game, QUIET, treaty, "You have 60% of all people");
    assert_has(letter_to(GAMMA), "My quarrel is not with you.");
    g_assert_true(game->races[ALPHA].peace[GAMMA]);
}

static void test_a_leader_cannot_hide_behind_a_dwarf(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *treaty = signed_with(game, BETA, "PEACE");

    set_people(game, BETA, 3000);
    set_people(game, GAMMA, 100);
    says(game, BETA, "V Gamma");
    game_count_votes(game);
    bot_plays(game, QUIET);
    g_assert_nonnull(treaty_last_event(treaty, EVENT_WARNED, ALPHA));
    assert_has(letter_to(BETA), "of all people");
}

static void test_remembers_and_publishes_a_breach(void)
{
    for (int publicity = 0; publicity <= 1; publicity++) {
        g_autoptr(Game) game = parley_new("standard");
        const Treaty *treaty = signed_with(game, BETA, "PEACE");

        says(game, BETA, "W Alpha");
        next_turn(game, publicity ? QUIET : QUIET "publicity = 0");
        g_assert_cmpint(treaty->state, ==, TREATY_BROKEN);
        g_assert_false(game->races[ALPHA].peace[BETA]);
        g_assert_cmpint(treaty_last_event(treaty, EVENT_PUBLISHED, ALPHA) != NULL, ==, publicity);
        game->turn = 90;
        assert_asks_in_vain(game, "You opened fire on me at #2 in turn 51");
        pass_turns(game, 1);
        proposes(game, BETA, "Alpha", "PEACE");
        bot_plays(game, QUIET);
        assert_has(letter_to(BETA), "I have signed");
    }
}

static void test_heeds_a_published_breach(void)
{
    g_autoptr(Game) game = parley_new("standard");

    proposes(game, BETA, "Gamma", "PEACE");
    does(game, GAMMA, "SIGN");
    g_array_set_size(game->races[GAMMA].groups, 0);
    bombers(game, 1, 3);
    says(game, BETA, "W Gamma");
    pass_turns(game, 1);
    does(game, GAMMA, "PUBLISH");
    assert_asks_in_vain(game, "Gamma has published that you attacked it in turn 51");
}

static void test_takes_a_sudden_break_for_war(void)
{
    g_autoptr(Game) sudden = parley_new("standard"), fair = parley_new("standard");

    signed_with(sudden, BETA, "PEACE");
    does(sudden, BETA, "BREAK");
    bot_plays(sudden, QUIET);
    assert_has(letter_to(BETA), "I take that for war.");
    g_assert_false(sudden->races[ALPHA].peace[BETA]);
    sudden->turn += 20;
    assert_asks_in_vain(sudden, "You broke our treaty in turn 50, without a warning.");

    signed_with(fair, BETA, "PEACE");
    does(fair, BETA, "WARN");
    pass_turns(fair, 1);
    does(fair, BETA, "BREAK");
    bot_plays(fair, QUIET);
    g_assert_cmpstr(letter_to(BETA), ==, "");
}

static void test_notices_sight_withheld(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *treaty = signed_with(game, BETA, "PEACE\nSIGHT");

    bot_plays(game, QUIET);
    next_turn(game, QUIET);
    g_assert_cmpint(treaty->state, ==, TREATY_IN_FORCE);
    says(game, BETA, "O TRUSTOFF Alpha");
    next_turn(game, QUIET);
    assert_has(letter_to(BETA), "You have not shown me what you see");
    g_assert_cmpint(game->races[ALPHA].trust[BETA], ==, NO_TRUST);
    game->turn += 20;
    assert_asks_in_vain(game, "ended in bad faith in turn 52");
}

static void test_takes_back_a_vote_that_is_not_returned(void)
{
    g_autoptr(Game) game = parley_new("standard"), tribute = parley_new("standard");
    const Treaty *ring = signed_with(game, BETA, RING);

    for (int turn = 0; turn < 3; turn++)
        next_turn(game, QUIET);
    g_assert_cmpint(game->races[ALPHA].vote, ==, BETA);
    says(game, BETA, "V Beta");
    next_turn(game, QUIET);
    assert_has(letter_to(BETA), "you did not vote for Alpha");
    g_assert_cmpint(ring->state, ==, TREATY_BROKEN);
    g_assert_cmpint(game->races[ALPHA].vote, ==, ALPHA);

    signed_with(tribute, BETA, "PEACE\nVOTE Alpha");
    next_turn(tribute, QUIET);
    g_assert_cmpstr(letter_to(BETA), ==, "");
    says(tribute, BETA, "V Beta");
    next_turn(tribute, QUIET);
    assert_has(letter_to(BETA), "you did not vote for Alpha");
}

static void test_drops_an_ally_that_has_dwindled(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *ring = signed_with(game, BETA, RING);

    set_people(game, BETA, 200);
    notice_given(game, QUIET, ring, "You have 200 people to my 1000");
    g_assert_cmpint(game->races[ALPHA].vote, ==, ALPHA);
    g_assert_true(game->races[ALPHA].peace[BETA]);
}

static void test_leaves_a_ring_that_death_has_opened(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *ring = proposes(game, BETA, "Alpha,Gamma", RING);

    does(game, ALPHA, "SIGN");
    does(game, GAMMA, "SIGN");
    game_remove_race(game, GAMMA, game->notices);
    notice_given(game, QUIET, ring, "since Gamma left the game");
}

static void test_takes_over_a_players_promises(void)
{
    g_autoptr(Game) game = parley_new("standard");
    const Treaty *gift = signed_with(game, BETA, "PEACE\nSIGHT\nVOTE Beta");

    says(game, ALPHA, "O TRUSTOFF Beta\nO TRUSTON Gamma\nW Beta");
    bot_plays(game, QUIET);
    g_assert_cmpint(game->races[ALPHA].trust[BETA], !=, NO_TRUST);
    g_assert_cmpint(game->races[ALPHA].trust[GAMMA], ==, NO_TRUST);
    g_assert_true(game->races[ALPHA].peace[BETA]);
    g_assert_cmpint(game->races[ALPHA].vote, ==, BETA);
    assert_has(letter_to(BETA), "would bring me no share in a victory. Be warned");
    set_people(game, BETA, 3000);
    bot_plays(game, QUIET);
    g_assert_cmpint(game->races[ALPHA].vote, ==, ALPHA);
    g_assert_cmpint(gift->state, ==, TREATY_IN_FORCE);
}

static void test_only_returns_a_vote_without_a_treaty(void)
{
    g_autoptr(Game) game = parley_new("standard");

    set_people(game, BETA, 1200);
    bot_plays(game, "gentle");
    g_assert_cmpint(game->races[ALPHA].vote, ==, ALPHA);
    says(game, BETA, "V Alpha");
    next_turn(game, "gentle");
    g_assert_cmpint(game->races[ALPHA].vote, ==, BETA);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("promises", strikes_first_without_a_treaty);
    ADD_TEST("promises", names_the_worst_planets);
    ADD_TEST("promises", gives_less_notice_of_a_mortal_blow);
    ADD_TEST("promises", keeps_a_treaty_when_the_bombers_leave);
    ADD_TEST("promises", a_blip_draws_a_warning_and_no_war);
    ADD_TEST("promises", objects_once_to_ships_that_no_treaty_covers);
    ADD_TEST("promises", breaks_for_gain_as_its_character_says);
    ADD_TEST("promises", waits_out_a_treaty_near_its_end);
    ADD_TEST("promises", ends_all_treaties_with_a_war);
    ADD_TEST("promises", fights_one_war_at_a_time);
    ADD_TEST("promises", turns_on_a_leader_after_notice);
    ADD_TEST("promises", a_leader_cannot_hide_behind_a_dwarf);
    ADD_TEST("promises", remembers_and_publishes_a_breach);
    ADD_TEST("promises", heeds_a_published_breach);
    ADD_TEST("promises", takes_a_sudden_break_for_war);
    ADD_TEST("promises", notices_sight_withheld);
    ADD_TEST("promises", takes_back_a_vote_that_is_not_returned);
    ADD_TEST("promises", drops_an_ally_that_has_dwindled);
    ADD_TEST("promises", leaves_a_ring_that_death_has_opened);
    ADD_TEST("promises", takes_over_a_players_promises);
    ADD_TEST("promises", only_returns_a_vote_without_a_treaty);
    return g_test_run();
}
