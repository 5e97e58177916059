#include "galaxy/base/language.h"

#include <string.h>

static void assert_words(Message *message, const char *english, const char *translated)
{
    g_autoptr(Message) copy = message_copy(message);

    message_free(message);
    g_autofree char *first = message_text(copy, ENGLISH);
    g_autofree char *second = message_text(copy, language_find("ru"));

    g_assert_cmpstr(first, ==, english);
    g_assert_cmpstr(second, ==, translated);
}

static Message *letters(unsigned count)
{
    return message_plural("%u letters in one", "%u letters in one", count, count);
}

static void test_one_message_for_two_readers(void)
{
    assert_words(message_of("Race %s is the new name of %s.\n", "New", "Old"),
                 "Race New is the new name of Old.\n", "Раса Old теперь называется New.\n");
    assert_words(message_marked(SENTENCE("choose a race")), "choose a race", "выберите расу");
    assert_words(message_of("in no catalogue"), "in no catalogue", "in no catalogue");
}

static void test_plurals(void)
{
    static const struct {
        unsigned count;
        const char *noun;
    } cases[] = {{0, "писем"},  {2, "письма"},  {4, "письма"},  {5, "писем"},   {11, "писем"},
                 {12, "писем"}, {21, "письмо"}, {22, "письма"}, {111, "писем"}, {101, "письмо"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *english = g_strdup_printf("%u letters in one", cases[i].count);
        g_autofree char *russian = g_strdup_printf("%u %s в одном", cases[i].count, cases[i].noun);

        assert_words(letters(cases[i].count), english, russian);
    }
}

static void test_arguments_keep_their_formats(void)
{
    const char *expected = "1.50% of 12345678901, ab  |x 7 u";

    assert_words(message_of("%.2f%% of %lld, %-*.*s|%c %zu %s", 1.5, 12345678901LL, 4, 2, "abc",
                            'x', (size_t)7, "u"),
                 expected, expected);
}

static void test_what_people_write_stays_text(void)
{
    assert_words(message_plain("%s", "choose a race"), "choose a race", "choose a race");
    assert_words(message_plain("choose a race"), "choose a race", "choose a race");
    assert_words(message_of("for the stand-in of %s: %p", "%2$p %s %n", letters(2)),
                 "for the stand-in of %2$p %s %n: 2 letters in one",
                 "заместителю расы %2$p %s %n: 2 письма в одном");
}

static Message *names(int count)
{
    Message *items = message_new();

    for (int i = 0; i < count; i++)
        say_plain(items, "%c", 'A' + i);
    return items;
}

static void test_lists(void)
{
    assert_words(message_list(names(0), LIST_AND), "", "");
    assert_words(message_list(names(1), LIST_AND), "A", "A");
    assert_words(message_list(names(3), LIST_AND), "A, B and C", "A, B и C");
    assert_words(message_list(names(2), LIST_OR), "A or B", "A или B");
    assert_words(message_list(names(3), LIST_COMMAS), "A, B, C", "A, B, C");
}

static void test_an_error_keeps_its_message(void)
{
    g_autoptr(GError) error = NULL;

    error_set(&error, EX_DATAERR, "choose a race");
    error_prefix(&error, "%s: ", "file");
    g_autoptr(GError) copy = g_error_copy(error);

    g_assert_cmpstr(copy->message, ==, "file: choose a race");
    g_assert_cmpint(error_status(copy), ==, EX_DATAERR);
    assert_words(error_cause(copy), "file: choose a race", "file: выберите расу");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/message/two-readers", test_one_message_for_two_readers);
    g_test_add_func("/message/plurals", test_plurals);
    g_test_add_func("/message/formats", test_arguments_keep_their_formats);
    g_test_add_func("/message/peoples-words", test_what_people_write_stays_text);
    g_test_add_func("/message/lists", test_lists);
    g_test_add_func("/message/errors", test_an_error_keeps_its_message);
    return g_test_run();
}
