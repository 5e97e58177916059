/* Which rule sets are accepted, and how a bad one is refused. */
#include "../support/turns.h"

#define EVENTS "[events]\nevents = true\n"
#define PAPER "[galaxy]\ndaughters = 0\n[paper]\npaper = true\n"

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"[upkeep]\nupkeep = true", "[upkeep] upkeep: needs market = true"},
        {"[market]\nmarket = true\nmat_sell = 51", "[market] mat_sell: must not be above mat_buy"},
        {"[market]\nmarket = true\ncol_threshold = 0", "[market] col_threshold: must be a number"},
        {"[market]\nmarkets = true", "did you mean market?"},
        {"[veterans]\nveterans = true\nrank_2 = 1", "[veterans] rank_2: must be above rank_1"},
        {"[event Fair]\ntext = x", "[events] events: must be true"},
        {EVENTS "usual = false", "[events] usual:"},
        {EVENTS "[event Fair]\nmaterials = +1", "[event Fair] text: must be one line"},
        {EVENTS "[event Fair]\ntext = a\tb", "[event Fair] text: must be one line"},
        {EVENTS "[event Big Fair]\ntext = x", "[event Big Fair] its name must be one word"},
        {EVENTS "[event Fair]\ntext = x\ncapital = 5", "[event Fair] capital: write a change"},
        {EVENTS "[event Fair]\ntext = x\ncapital = -101%", "[event Fair] capital: write a change"},
        {EVENTS "[event Fair]\ntext = x\nwhen = people > 5", "[event Fair] when: write conditions"},
        {EVENTS "[event Fair]\ntext = x\nweight = 2 luck", "[event Fair] weight: unknown variable"},
        {EVENTS "[event Fair]\ntext = x\nmaterial = +5", "did you mean materials?"},
        {EVENTS "[event Plague]\ntext = x", "[event Plague] is one of the usual events"},
        {EVENTS "[Event  Plague]\ncapital = -5", "[event Plague] is one of the usual events"},
        {EVENTS "[event Fair]\nText = x\nCapital = 5", "[event Fair] capital: write a change"},
        {"[Market]\nstart_doubloons = 5000", "[market] market: is missing"},
        {"[veterans]", "add the line veterans = true"},
        {"[paper]\npaper = true", "[paper] paper: needs daughters = 0"},
        {PAPER "[teams]\nteams = true", "[paper] paper: a paper map has no place for teams"},
        {PAPER "row_byte = 00", "[paper] row_byte: 00 repeats after 1 of the 42"},
        {PAPER "column_byte = 123", "[paper] column_byte: must be two hexadecimal digits"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Rules) rules = rules_parse("own", cases[i][0], "own.conf", &error);

        if (rules || !g_str_has_prefix(error->message, "own.conf") ||
            !strstr(error->message, cases[i][1]))
            g_error("%s\ngives: %s", cases[i][0], error ? error->message : "no error");
    }
}

static void test_every_mix(void)
{
    for (int mix = 0; mix < 32; mix++) {
        g_autofree char *text =
            g_strdup_printf("[market]\nmarket=%s\n[upkeep]\nupkeep=%s\n[veterans]\nveterans=%s\n"
                            "[events]\nevents=%s\n[teams]\nteams=%s\n",
                            mix & 1 ? "on" : "off", mix & 2 ? "on" : "off", mix & 4 ? "on" : "off",
                            mix & 8 ? "on" : "off", mix & 16 ? "on" : "off");
        g_autoptr(Rules) rules = rules_parse("own", text, "own.conf", NULL);

        g_assert_cmpint(rules == NULL, ==, (mix & 3) == 2);
        if (!rules)
            continue;

        g_autofree char *kept = rules_print(rules);
        g_autoptr(Rules) again = rules_parse("own", kept, "own.conf", NULL);

        for (House house = HOUSE_MARKET; house <= HOUSE_EVENTS; house++)
            g_assert_cmpint(again->has[house], ==, mix >> (house - HOUSE_MARKET) & 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("rule_sets", refusals);
    ADD_TEST("rule_sets", every_mix);
    return g_test_run();
}
