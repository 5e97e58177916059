/* The integer routine for two decimals gives what printf does. */
#include "../../src/format/toolkit/table.h"

#include <float.h>

static void assert_prints(double value, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    cell_append(cell_number(value), text);
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_as_printf(double value)
{
    char expected[400];

    g_snprintf(expected, sizeof expected, "%.2f", value);
    assert_prints(value, expected);
    if (value < 1e13 || value >= DECIMAL_HUGE) /* between, hundredths do not fit a double */
        g_assert_cmpfloat(decimal_shown(value), ==, g_ascii_strtod(expected, NULL));
}

static void assert_neighbourhood(double value)
{
    assert_as_printf(nextafter(value, 0));
    assert_as_printf(value);
    assert_as_printf(nextafter(value, DBL_MAX));
}

static void test_ties(void)
{
    assert_prints(0.125, "0.12");
    assert_prints(0.375, "0.38");
    assert_prints(2.675, "2.67");
    assert_prints(999.999, "1000.00");
    for (int i = 0; i < 20000; i++) {
        assert_neighbourhood(i / 200.0);
        assert_neighbourhood(1e12 + i / 8.0);
    }
}

static void test_every_magnitude(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int exponent = -1074; exponent <= 1023; exponent++)
        assert_neighbourhood(ldexp(1, exponent));
    for (int exponent = 0; exponent <= 22; exponent++)
        assert_neighbourhood(pow(10, exponent));
    for (int i = 0; i < 100000; i++)
        assert_as_printf(ldexp(g_rand_double(random), g_rand_int_range(random, -10, 66)));
    assert_as_printf(DBL_MAX);
}

static void test_no_sign(void)
{
    assert_prints(-0.0, "0.00");
    assert_prints(-1e-12, "0.00");
    assert_prints(NAN, "0.00");
}

static void test_counts(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const gint64 counts[] = {0, 9, 10, 99999, 100000, G_MAXINT64};

    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        cell_append(cell_count(counts[i]), g_string_append_c(text, ' '));
    g_assert_cmpstr(text->str, ==, " 0 9 10 99999 100000 9223372036854775807");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/numbers/ties", test_ties);
    g_test_add_func("/numbers/every-magnitude", test_every_magnitude);
    g_test_add_func("/numbers/no-sign", test_no_sign);
    g_test_add_func("/numbers/counts", test_counts);
    return g_test_run();
}
