/* Where a request starts and ends. */
#include "../../src/front/letters/request.h"

static gboolean is_request(const char *word)
{
    return g_strv_contains((const char *[]){"order", "check", "finish", "mail", "help", "gm", NULL},
                           word);
}

static gboolean names_a_game(GStrv words, void *game)
{
    return g_strcmp0(words[1], game) == 0;
}

static Request *find(const char *text, const char *other_text)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();

    g_ptr_array_add(texts, (char *)text);
    if (other_text)
        g_ptr_array_add(texts, (char *)other_text);
    return request_find(texts, &(RequestGrammar){is_request, names_a_game, "demo"});
}

static void test_first_line(void)
{
    static const char *const cases[][2] = {
        {"#order demo pass turn 3\n", "order|demo|pass|turn|3"},
        {"Hello\n   #ORDER  Demo PaSs", "order|Demo|PaSs"},
        {"#mail demo \"Red Fleet\"\n", "mail|demo|Red Fleet"},
        {"#order demo \"pass turn 3\n", "order|demo|pass|turn|3"},
        {"#order: demo pass turn 3.\n", "order|demo|pass|turn|3"},
        {"#Help!\n", "help"},
        {"#gm twelve-or-more!\n", "gm|twelve-or-more!"},
        {"> #order demo old\n-- \n#check demo new\n", "check|demo|new"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Request) request = find(cases[i][0], NULL);
        g_assert_nonnull(request);
        g_autofree char *words = g_strjoinv("|", request->words);
        g_assert_cmpstr(words, ==, cases[i][1]);
    }
}

static void test_no_request(void)
{
    static const char *const texts[] = {"",
                                        "#",
                                        "#orders demo pass\n",
                                        "#order66\n",
                                        "#mail-order brides\n",
                                        "# order demo pass\n",
                                        "my #order demo pass\n",
                                        "> #order demo pass\n"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_null(find(texts[i], NULL));
}

static void test_body(void)
{
    static const struct {
        const char *below, *body;
        gboolean second;
    } cases[] = {
        {"a\nb", "a\nb\n", FALSE},
        {"a\n #EndOrder\nb\n", "a\n", FALSE},
        {"a\n-- \nb\n", "a\n", FALSE},
        {"a\n> b\n> #end\nc\n", "a\nc\n", FALSE},
        {"#check fuel\na\n#finish\n", "#check fuel\na\n#finish\n", FALSE},
        {"a\n#check demo pass\nb\n", "a\n", TRUE},
        {"a\n#end\n#help\n", "a\n", TRUE},
        {"a\n#end\n> #order demo pass\n", "a\n", FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("#order demo pass\n", cases[i].below, NULL);
        g_autoptr(Request) request = find(text, NULL);
        g_assert_cmpstr(request->body, ==, cases[i].body);
        g_assert_cmpint(request->second, ==, cases[i].second);
    }
}

static void test_quotes_are_relayed_without_request_lines(void)
{
    g_autoptr(Request) request =
        find("#mail demo Beta\n> Peace?\n> > #order demo pass\n>#GM secret\n  Yes.\n#end\n", NULL);

    g_assert_cmpstr(request->with_quotes, ==, "> Peace?\n  Yes.\n");
    g_assert_cmpstr(request->body, ==, "  Yes.\n");
}

static void test_first_text_with_a_request_wins(void)
{
    g_autoptr(Request) later = find("See the file.\n", "#help\n");
    g_autoptr(Request) first = find("#check demo pass\n", "#help\n");

    g_assert_cmpstr(later->words[0], ==, "help");
    g_assert_cmpstr(first->words[0], ==, "check");
    g_assert_false(first->second);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/request/first-line", test_first_line);
    g_test_add_func("/request/none", test_no_request);
    g_test_add_func("/request/body", test_body);
    g_test_add_func("/request/quotes", test_quotes_are_relayed_without_request_lines);
    g_test_add_func("/request/first-text", test_first_text_with_a_request_wins);
    return g_test_run();
}
