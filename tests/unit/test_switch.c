#include "galaxy/base/error.h"
#include "galaxy/engine/switch.h"

#include <string.h>

static const char *const variables[] = {"threat", "wealth", NULL};
static const char *const keys[] = {"text", NULL};

static GPtrArray *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *switches = switches_parse(text, "table", variables, keys, &error);

    g_assert_no_error(error);
    return switches;
}

static void test_weights(void)
{
    static const struct {
        const char *weight;
        double expected;
    } cases[] = {
        {"3", 3},
        {"threat", 2},
        {"1 + 0.5 threat - wealth", 1.75},
        {"-1+4*wealth+threat + threat ", 4},
        {"1 - threat", 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("[s]\r\no = %s\r\n", cases[i].weight);
        g_autoptr(GPtrArray) switches = parse(text);
        const Outcome *outcome = switches_find(switches, "s")->outcomes->pdata[0];

        g_assert_cmpfloat(outcome_weight(outcome, (double[]){2, 0.25}), ==, cases[i].expected);
    }
}

static void test_draws_in_proportion(void)
{
    g_autoptr(GPtrArray) switches = parse("[s]\nnever = -5\na = 3 threat\n"
                                          "[s b]\ntext = Well met; 100%\n"
                                          "[s c]\nweight = wealth\n"
                                          "[idle]\nd = wealth");
    Random random = random_stream("seed", 0, "test", 0);
    const double state[] = {1, 0};
    int first = 0;

    for (int i = 0; i < 10000; i++) {
        const Outcome *outcome = switch_draw(switches_find(switches, "s"), state, &random);

        if (strcmp(outcome->name, "a") == 0)
            first++;
        else
            g_assert_cmpstr(outcome_value(outcome, "text"), ==, "Well met; 100%");
    }
    /* Three in four; the standard deviation is 43. */
    g_assert_cmpint(ABS(first - 7500), <, 200);
    g_assert_null(switch_draw(switches_find(switches, "idle"), state, &random));
    g_assert_null(switches_find(switches, "other"));
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"[s]\na = 2 thret", "table: [s] a: unknown variable 'thret'; did you mean threat?"},
        {"[s]\na = 1,5", "table: [s] a: expected + or - before ',5'"},
        {"[s]\na = threat wealth", "table: [s] a: expected + or - before 'wealth'"},
        {"[s]\na =", "table: [s] a: a weight is a sum *"},
        {"[s]\na = 1 +", "table: [s] a: a weight is a sum *"},
        {"[s]\na = 1.2.3", "table: [s] a: a weight is a sum *"},
        {"[s]\na = 2 *", "table: [s] a: a weight is a sum *"},
        {"[s]\na = 1\na = 2", "table: [s] a: given twice"},
        {"[s]\na = 1\n[s a]\ntext = x", "table: [s a]: given twice"},
        {"[s a]\ntext = x\n[s a]\ntext = y", "table: [s a] text: given twice"},
        {"[s a]\ntxt = x", "table: [s a] txt: unknown key 'txt'; did you mean text?"},
        {"[s]\na = 1\nnonsense", "table, line 3: *"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(switches_parse(cases[i][0], "table", variables, keys, &error));
        g_assert_error(error, GALAXY_ERROR, EX_CONFIG);
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/switch/weights", test_weights);
    g_test_add_func("/switch/draws-in-proportion", test_draws_in_proportion);
    g_test_add_func("/switch/errors", test_errors);
    return g_test_run();
}
