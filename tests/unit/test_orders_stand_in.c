/* What a stand-in may order, and how stored orders are rewritten for it and for new names. */
#include "../support/ordering.h"
#include "../support/turns.h"

static void test_what_it_may_not_give(void)
{
    static const char *const commands[] = {
        "O PASS",          "O TEMPPASS",         "O TRUSTON Beta",          "O TRUSTOFF Beta",
        "o treaty sign 1", "O ADDR a@b.c d@e.f", ("Q demo Alpha " PASSWORD)};
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    context.stand_in = &(StandIn){.last_turn = 2};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        refused_at(game, ALPHA, &context, commands[i], "a stand-in cannot");
}

/* give_order replays the journal, which must close no turn either. */
static void test_it_closes_no_turn(void)
{
    g_autoptr(Game) game = world_new("standard");
    OrderContext context = default_context();

    context.stand_in = &(StandIn){.last_turn = 2};
    g_autoptr(OrderResult) result = give_order(game, ALPHA, "C 2\nC 2\nC 3", &context);

    g_assert_cmpint(result->errors, ==, 0);
    g_assert_cmpuint(game->races[ALPHA].countermands->len, ==, 0);
    g_assert_cmpuint(result->discarded->len, ==, 1);
    g_assert_cmpint(g_array_index(result->discarded, int, 0), ==, 2);
}

static void test_issuing(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(Seat) seat = seat_new("Alpha");
    OrderContext context = default_context();

    refused_at(game, ALPHA, &context, "O TEMPPASS", "gets no mail");
    context.seat = seat;
    context.stand_ins = STAND_INS_MAX;
    refused_at(game, ALPHA, &context, "O TEMPPASS", "3 stand-ins");
    refused_at(game, ALPHA, &context, "O TEMPPASS 21", "1 to 20 turns");
    refused_at(game, ALPHA, &context, "O TEMPPASS mychoice1", "the server chooses");
    g_autoptr(OrderResult) result =
        give_order(game, ALPHA, "O TEMPPASS REMOVEALL\nO TEMPPASS <a@example.org> 3", &context);
    const StandIn *wanted = result->stand_ins->pdata[0];

    g_assert_true(result->ends_stand_ins);
    g_assert_cmpint(wanted->last_turn, ==, 2);
    g_assert_cmpstr(wanted->address, ==, "a@example.org");
}

static void test_personal_and_diplomatic_commands(void)
{
    int removed;
    g_autofree char *impersonal = order_without_personal(
        "O TEMPPASS 3\nO TEMPPASS REMOVEALL\nO PASS\n#finish\nO TREATY SIGN 1\nA Beta", &removed);
    g_autofree char *plain = order_without_diplomacy(impersonal);

    g_assert_cmpint(removed, ==, 3);
    g_assert_cmpstr(impersonal, ==, "O TEMPPASS REMOVEALL\nO TREATY SIGN 1\nA Beta\n");
    g_assert_cmpstr(plain, ==, "O TEMPPASS REMOVEALL\nA Beta\n");
}

static void test_new_names(void)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    g_hash_table_insert(names, "Beta", "Bees");
    g_autofree char *order =
        order_follow_names("W Beta\nN 1 Beta\nO TRUSTON Gamma,Beta\n"
                           "O TREATY PROPOSE Gamma, Beta \"Beta is dear\\nVOTE Beta\"",
                           names);

    g_assert_cmpstr(order, ==,
                    "W Bees\nN 1 Beta\nO TRUSTON Gamma,Bees\n"
                    "O TREATY PROPOSE Gamma, Bees \"Beta is dear\\nVOTE Bees\"\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("stand_in", what_it_may_not_give);
    ADD_TEST("stand_in", it_closes_no_turn);
    ADD_TEST("stand_in", issuing);
    ADD_TEST("stand_in", personal_and_diplomatic_commands);
    ADD_TEST("stand_in", new_names);
    return g_test_run();
}
