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

static Message *ships(int count)
{
    return message_plural("%d ship", "%d ships", count, count);
}

static void test_one_message_for_two_readers(void)
{
    assert_words(message_of("%s has lost %p.", "Alpha", ships(1)), "Alpha has lost 1 ship.",
                 "1 korabl poteryano u Alpha.");
    assert_words(ships(21), "21 ships", "21 korabl");
    assert_words(ships(7), "7 ships", "7 korabley");
    assert_words(message_marked(SENTENCE("no room")), "no room", "net mesta");
    assert_words(message_of("a twentieth"), "a twentieth", "5 ");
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
    assert_words(message_plain("%s", "no room"), "no room", "no room");
    assert_words(message_plain("no room"), "no room", "no room");
    assert_words(message_of("%s has lost %p.", "%2$p %s %n", ships(2)),
                 "%2$p %s %n has lost 2 ships.", "2 korablya poteryano u %2$p %s %n.");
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
    assert_words(message_list(names(3), LIST_AND), "A, B and C", "A, B i C");
    assert_words(message_list(names(2), LIST_OR), "A or B", "A or B");
    assert_words(message_list(names(3), LIST_COMMAS), "A, B, C", "A, B, C");
}

static void test_an_error_keeps_its_message(void)
{
    g_autoptr(GError) error = NULL;

    error_set(&error, EX_DATAERR, "no room");
    error_prefix(&error, "%s: ", "file");
    g_autoptr(GError) copy = g_error_copy(error);

    g_assert_cmpstr(copy->message, ==, "file: no room");
    g_assert_cmpint(error_status(copy), ==, EX_DATAERR);
    assert_words(error_cause(copy), "file: no room", "file: net mesta");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/message/two-readers", test_one_message_for_two_readers);
    g_test_add_func("/message/formats", test_arguments_keep_their_formats);
    g_test_add_func("/message/peoples-words", test_what_people_write_stays_text);
    g_test_add_func("/message/lists", test_lists);
    g_test_add_func("/message/errors", test_an_error_keeps_its_message);
    return g_test_run();
}
