/* The text of an order, its limits, and the commands that move no ships. */
#include "../support/ordering.h"
#include "galaxy/engine/turn.h"
#include "galaxy/engine/view.h"

#include <string.h>

static void test_protocol(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    game->races[ALPHA].silence = 6;
    g_autoptr(OrderResult) result = give_order(
        game, ALPHA, "\n  a Beta \r\n#check fuel\nV\033 Gamma x\n\t\n#FINISH\nv Beta", &context);

    g_assert_cmpstr(protocol_text(result), ==,
                    "> a Beta\nOkay: you are now at peace with Beta, which binds only you\n"
                    "> V  Gamma x\nError: wrong number of words; write V RACE\n"
                    "> #FINISH\nOkay\n> v Beta\nOkay: all your votes now go to Beta; F warns if "
                    "that would end the game\n");
    g_assert_cmpstr(result->journal->str, ==, "a Beta\n# V  Gamma x\n#FINISH\nv Beta\n");
    g_assert_cmpint(result->commands, ==, 4);
    g_assert_cmpint(result->errors, ==, 1);
    g_assert_true(result->finish);
    g_assert_cmpint(game->races[ALPHA].silence, ==, 0);
    g_assert_false(order_replay(game, ALPHA, "K 1"));
}

static void test_prose(void)
{
    static const char *const lines[] = {
        "Kind regards",   "Best",
        "Just testing",   "Zoe",
        "Zoe Smith",      "John",
        "Best, Max",      "Kisses, Max",
        "jo@example.org", "Dear server",
        "Hi all",         "Thanks a lot",
        "Cheers",         "Sent from my iPhone",
        "Quite so",       "All the best",
        "Warm wishes",    "K1 1",
        "K 1 1 please",   "\"K\" 1",
        "-John",          "Yours",
        "> K 1",          "K \"1",
        "Привет",
    };
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 2, 1);
    world_group(game, ALPHA, "Drone", 2, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        refused(game, lines[i], "");
    accepted(game, "Join");
    assert_groups(game, ALPHA, "1:4 Drone@1");
}

static void assert_blanked(const char *text, const char *expected)
{
    g_autofree char *blanked = order_redact(text, PASSWORD);

    g_assert_cmpstr(blanked, ==, expected);
}

static void test_blanking(void)
{
    assert_blanked("# " PASSWORD "\nN 1 xALPHAPASS1x\n" PASSWORD,
                   "N 1 x********x\n******** (was hidden)\n");
    assert_blanked("quit demo \"Al pha\" \"" PASSWORD "\"", "quit demo \"Al pha\" ********\n");
    assert_blanked("Q demo Alpha otherSecret", "Q demo Alpha ????????\n");
    assert_blanked("Q demo otherSecret", "Q demo ????????\n");
    assert_blanked("Q demo Alpha other Secret", "Q demo Alpha ???????? ????????\n");
    assert_blanked("Q demo Alpha \"otherSecret", "Q ????????\n");

    g_autoptr(Game) game = world_new("standard");

    refused(game, PASSWORD, "");
    refused(game, "+ " PASSWORD, "");
}

static void test_quit(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    refused(game, "Q demo Alpha wrong", "exact password");
    refused(game, "Q demo Alpha ALPHAPASS1", "exact password");
    refused(game, "Q demo Alpha ********", "exact password");
    refused(game, "Q demo Beta " PASSWORD, "write Q demo Alpha");
    refused(game, "Q other Alpha " PASSWORD, "write Q demo Alpha");
    g_assert_cmpint(game->races[ALPHA].silence, ==, 0);

    g_autoptr(OrderResult) result =
        give_order(game, ALPHA, "Q demo Alpha " PASSWORD "\nA Beta", &context);

    g_assert_true(result->quit);
    g_assert_cmpint(game->races[ALPHA].silence, ==, 7);
    name_copy(game->races[ALPHA].name, PASSWORD);
    accepted(game, "Q demo " PASSWORD " " PASSWORD);
    accepted(game, "W Beta");
    g_assert_cmpint(game->races[ALPHA].silence, ==, 0);
}

static void test_needs(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree gboolean *alone = order_needs(game, ALPHA, "A Beta\nG 1\nG \"1\nG 1 Nobody");
    g_autofree gboolean *gift = order_needs(game, ALPHA, "give max \"_Gamma\" 2");

    g_assert_true(alone[ALPHA] && !alone[BETA] && !alone[GAMMA]);
    g_assert_true(gift[ALPHA] && !gift[BETA] && gift[GAMMA]);
}

static void test_politics(void)
{
    g_autoptr(Game) game = world_new("standard");
    const Race *alpha = &game->races[ALPHA];

    accepted(game, "A Beta\nA Beta\nV Gamma\nV Gamma");
    g_assert_cmpmem(alpha->peace, 3, "\0\1\0", 3);
    g_assert_false(game->races[BETA].peace[ALPHA]);
    g_assert_cmpint(alpha->vote, ==, GAMMA);
    accepted(game, "A Alpha\nW Beta\nV Alpha");
    g_assert_cmpmem(alpha->peace, 3, "\0\0\1", 3);
    g_assert_cmpint(alpha->vote, ==, ALPHA);
    accepted(game, "W Alpha");
    g_assert_cmpmem(alpha->peace, 3, "\0\0\0", 3);
    refused(game, "A beta", "did you mean Beta?");
    game_remove_race(game, GAMMA, game->notices);
    refused(game, "A Gamma", "has left");
    refused(game, "W Gamma", "has left");
    refused(game, "V Gamma", "has left");
}

static void test_map(void)
{
    g_autoptr(Game) game = world_new("standard");
    const MapWindow *map = &game->races[ALPHA].map;

    answered(game, "M 10 220,5 5",
             "Okay: your map now shows only a side of 5.00, of the galaxy's 200.00");
    assert_near(map->x, 10);
    assert_near(map->y, 20.5);
    assert_near(map->side, 5);
    answered(game, "M 0 0 500", "Okay: the whole galaxy's side is only 200.00");
    assert_near(map->side, 200);
    refused(game, "M 1 1 0", "above 0");
    refused(game, "M -1 1 5", "not a number");
}

static void test_reports(void)
{
    static const struct {
        const char *order, *sections;
        gboolean last;
    } cases[] = {
        {"z", "avSstmihrwPpGgFu", FALSE},
        {"Z Gg\nZ hG\nZc", "Gghc", FALSE},
        {"ZL", "", TRUE},
        {"z L", "", TRUE},
        {"Z LC", "C", TRUE},
    };
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrderResult) result = give_order(game, ALPHA, cases[i].order, &context);

        g_assert_cmpint(result->errors, ==, 0);
        g_assert_cmpstr(result->sections->str, ==, cases[i].sections);
        g_assert_cmpint(result->last_report, ==, cases[i].last);
    }
    refused(game, "Z Ll", SECTION_LETTERS);
}

static void test_countermands(void)
{
    g_autoptr(Game) game = world_new("standard");
    const GArray *turns = game->races[ALPHA].countermands;
    OrderContext context = default_context();

    game->turn = 7;
    g_autoptr(OrderResult) result =
        give_order(game, ALPHA, "C 107\nC 8\nC 9\nC 9\nC 8\nC 8", &context);

    g_assert_cmpmem(turns->data, turns->len * sizeof(int), ((int[]){8, 107}), sizeof(int[2]));
    g_assert_cmpmem(result->discarded->data, result->discarded->len * sizeof(int),
                    ((int[]){8, 9, 107}), sizeof(int[3]));
    refused(game, "C 7", "8 or later");
    refused(game, "C 108", "up to turn 107");
    refused(game, "C next", "whole number");
    answered(game, "C 8", "Okay: orders for turn 8 are accepted again");
}

static gboolean traders_exist(const char *name, void *data G_GNUC_UNUSED)
{
    return strcmp(name, "Traders") == 0;
}

static void test_conferences(void)
{
    g_autoptr(Game) game = world_new("standard");
    GArray *conferences = game->races[ALPHA].conferences;
    OrderContext context = default_context();

    context.conference_exists = traders_exist;
    g_autoptr(OrderResult) result =
        give_order(game, ALPHA, "+ Traders\n+ Poets\n+ Poets\n- Traders\n- Traders", &context);

    g_assert_cmpstr(
        protocol_text(result), ==,
        "> + Traders\nOkay\n> + Poets\nOkay: conference Poets is new: you have created it\n"
        "> + Poets\nOkay\n> - Traders\nOkay\n"
        "> - Traders\nOkay: you were not in conference Traders\n");
    g_assert_cmpuint(conferences->len, ==, 1);
    g_assert_cmpint(name_find(conferences, "Poets"), ==, 0);
    refused(game, "+ a/b", "Latin letters");
    refused(game, "- a/b", "Latin letters");
}

static void assert_errors(Game *game, const OrderContext *context, const char *text, int errors)
{
    g_autoptr(OrderResult) result = give_order(game, ALPHA, text, context);

    g_assert_cmpint(result->errors, ==, errors);
}

static void test_options(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(Seat) seat = seat_new("Alpha");
    OrderContext context = default_context();

    refused_at(game, ALPHA, &context, "O NEWS NO", "no player");
    context.seat = seat;
    g_autoptr(OrderResult) result = give_order(
        game, ALPHA, "o code koi\nO PACK lha\nO Wrap UUE\nO NEWS no\nO HTML yes\nO PASS", &context);

    g_assert_cmpint(result->errors, ==, 0);
    g_assert_cmpint(seat->packing.charset, ==, CHARSET_KOI8);
    g_assert_cmpint(seat->packing.packer, ==, PACK_LHA);
    g_assert_cmpint(seat->packing.wrap, ==, WRAP_UUE);
    g_assert_true(!seat->news && seat->html && !seat->json && result->new_password);
    assert_errors(game, &context, "O JSON YES", 0);
    g_assert_true(seat->json);
    refused_at(game, ALPHA, &context, "O PACK RAR", "ZIP, GZIP, LHA, COMPRESS or UNPACK");
    refused_at(game, ALPHA, &context, "O JSON maybe", "YES or NO");
    refused_at(game, ALPHA, &context, "O COLOUR red", "CODE, PACK");
    refused_at(game, ALPHA, &context, "O CODE", "write O CODE");
    refused_at(game, ALPHA, &context, "O PASS mine", "the server chooses");
    g_assert_true(seat->json && seat->packing.packer == PACK_LHA);
}

static Message *ban_spammer(const char *address, void *data G_GNUC_UNUSED)
{
    return strcmp(address, "spam@example.org") == 0 ? message_of("that address is banned") : NULL;
}

static void test_address(void)
{
    static const struct {
        const char *sender, *command, *cause;
    } cases[] = {
        {"new@example.org", "O ADDR other@example.org new@example.org", "not your registered"},
        {"old@example.org", "O ADDR old@example.org new@example.org", "from the new address"},
        {NULL, "O ADDR old@example.org new@example.org", "from the new address"},
        {"new@example.org", "O ADDR old@example.org new", "not a plain address"},
        {"news@example.org", "O ADDR old@example.org news@example.org", "robots"},
        {"spam@example.org", "O ADDR old@example.org spam@example.org", "banned"},
    };
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(Seat) seat = seat_new("Alpha");
    OrderContext context = default_context();

    seat->address = g_strdup("old@example.org");
    context.seat = seat;
    context.address_refusal = ban_spammer;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        context.sender = cases[i].sender;
        refused_at(game, ALPHA, &context, cases[i].command, cases[i].cause);
        g_assert_cmpstr(seat->address, ==, "old@example.org");
    }
    context.sender = "New@example.org";
    assert_errors(game, &context,
                  "O ADDR <OLD@example.org> new@example.org<mailto:new@example.org>", 0);
    g_assert_cmpstr(seat->address, ==, "new@example.org");
}

static void test_the_limit_of_gifts(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    context.limits.groups = 2;
    world_group(game, ALPHA, "Drone", 20, 1);
    world_group(game, BETA, "Drone", 20, 2);
    world_group(game, BETA, "Drone", 20, 3);
    assert_errors(game, &context, "G 1 Beta 1\nG 1 Gamma 1", 0);
    refused_at(game, ALPHA, &context, "G 1 Gamma", "at most 2 groups a turn");
    turn_run(game, NULL);
    assert_errors(game, &context, "G 1 Beta 1\nG 1 Beta 1\nG 1 Beta 1", 1);

    /* Gifts leave the receiver its own splits, in later turns too. */
    order_result_free(give_order(game, BETA, "G 1 Alpha 1\nG 2 Alpha 1", &context));
    turn_run(game, NULL);
    g_assert_cmpuint(game->races[ALPHA].groups->len, ==, 3);
    assert_errors(game, &context, "B 1 1\nB 1 1", 1);

    /* What is gone no longer makes room. */
    assert_errors(game, &context, "K 2\nK 3\nK 4", 0);
    turn_run(game, NULL);
    assert_errors(game, &context, "B 1 1\nB 1 1\nB 1 1", 1);
}

static void test_the_limit_of_groups(void)
{
    static const char *const splits[] = {"B 1 1",     "J 1 Fleet 1", "S 1 4 1",
                                         "L 1 MAT 1", "U 1 1",       "X 1 DRIVE 1"};
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    context.limits.groups = 3;
    world_group(game, ALPHA, "Freighter", 20, 1);
    game_planet(game, 1)->stock[MAT] = 100;
    game->races[ALPHA].tech[DRIVE] = 2;
    assert_errors(game, &context, "L 1 MAT 0 20\nB 1 1\nB 1 1", 0);
    for (gsize i = 0; i < G_N_ELEMENTS(splits); i++)
        refused_at(game, ALPHA, &context, splits[i], "at most 3 groups");
    assert_errors(game, &context, "S 3 4\nK 2\nB 1 1\nK max\nB 1 1\nJ\nB 1 1", 0);
    assert_errors(game, &context, "K 3\nB 1 1\nB 1 1", 1);

    /* Eight shared by three living races are two each, and by two, four. */
    context.limits.groups = 100;
    context.limits.game_groups = 8;
    refused_at(game, ALPHA, &context, "B 1 1", "at most 2 groups");
    game_remove_race(game, GAMMA, game->notices);
    assert_errors(game, &context, "B 1 1\nB 1 1", 1);
}

static void test_limits(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    context.limits = (OrderLimits){.command_length = 15,
                                   .types = 2,
                                   .sciences = 1,
                                   .fleets = 1,
                                   .conferences = 1,
                                   .merges = 2,
                                   .groups = 100,
                                   .game_groups = 1000};
    world_group(game, ALPHA, "Drone", 5, 1);
    assert_errors(game, &context, "D A 1 0 0 0 0\nH A 1 0 0 0\nJ 1 A 1\n+ A\nAжжжжжжжжж Beta", 0);
    refused_at(game, ALPHA, &context, "Aжжжжжжжжжж Beta", "at most 15 characters");
    refused_at(game, ALPHA, &context, "D B 1 0 0 0 0", "at most 2 ship types");
    refused_at(game, ALPHA, &context, "H B 1 0 0 0", "at most 1 sciences");
    refused_at(game, ALPHA, &context, "J 1 B", "at most 1 fleets");
    refused_at(game, ALPHA, &context, "+ B", "at most 1 conferences");
    assert_errors(game, &context, "D A\nD B 1 0 0 0 0\nH A\nH B 1 0 0 0\nB 2\nJ 1 B\n- A\n+ B", 0);
    assert_errors(game, &context, "J\nJ\nS B 4", 0);
    assert_errors(game, &context, "J\nJ\nJ\nT B Drone", 2);
    world_group(game, BETA, "Cruiser", 1, 2);

    g_autoptr(OrderResult) gift = give_order(game, BETA, "G 1 Alpha", &context);

    g_assert_cmpint(gift->errors, ==, 0);
    g_assert_cmpuint(game->races[ALPHA].types->len, ==, 3);
}

/* 50,000 groups handled in fleets count as one merge. */
static void test_huge_fleets(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(GString) text = g_string_new(NULL);
    OrderContext context = default_context();

    for (int group = 1; group <= 500; group++) {
        world_group(game, ALPHA, "Drone", 1, 1);
        g_string_append_printf(text, "J %d %s\n", group, group > 1 ? "Big" : "Small");
    }
    for (int i = 0; i < 50; i++)
        g_string_append(text, "S Big 4\nS Big 1\n");
    context.limits.merges = 0;
    assert_errors(game, &context, text->str, 0);
    assert_errors(game, &context, g_string_append(text, "S Big 4\nJ Big Small")->str, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orders/letters/protocol", test_protocol);
    g_test_add_func("/orders/letters/prose", test_prose);
    g_test_add_func("/orders/letters/blanking", test_blanking);
    g_test_add_func("/orders/letters/quit", test_quit);
    g_test_add_func("/orders/letters/needs", test_needs);
    g_test_add_func("/orders/letters/politics", test_politics);
    g_test_add_func("/orders/letters/map", test_map);
    g_test_add_func("/orders/letters/reports", test_reports);
    g_test_add_func("/orders/letters/countermands", test_countermands);
    g_test_add_func("/orders/letters/conferences", test_conferences);
    g_test_add_func("/orders/letters/options", test_options);
    g_test_add_func("/orders/letters/address", test_address);
    g_test_add_func("/orders/letters/limits", test_limits);
    g_test_add_func("/orders/letters/limit-of-groups", test_the_limit_of_groups);
    g_test_add_func("/orders/letters/limit-of-gifts", test_the_limit_of_gifts);
    g_test_add_func("/orders/letters/huge-fleets", test_huge_fleets);
    return g_test_run();
}
