/* Every letter in tests/letters/accept means the same order; those in ignore are from robots. */
#include "../../src/front/letters/candidates.h"
#include "../../src/front/letters/quotation.h"
#include "galaxy/base/text.h"
#include "galaxy/mail/letter.h"

#include <string.h>

static Letter *read_letter(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) raw = g_mapped_file_get_bytes(file);

    return letter_parse(raw, "galaxy@example.org", &(LetterLimits){10000000, 20, 200});
}

static gboolean is_request(const char *word)
{
    return g_str_equal(word, "order") || g_str_equal(word, "check");
}

static gboolean names_the_game(GStrv words, void *game)
{
    return g_strcmp0(words[1], game) == 0;
}

/* Without blank lines, comments and drawn lines, and with words and numbers written one way. */
static char *commands_of(const char *body)
{
    g_auto(GStrv) lines = g_strsplit(body, "\n", -1);
    GString *commands = g_string_new(NULL);

    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line) == '#' || !(*line)[strspn(*line, "-_=")])
            continue;
        **line = g_ascii_tolower(**line);
        g_auto(GStrv) words = text_words(*line, NULL);
        g_assert_nonnull(words);
        for (char **word = words; *word; word++)
            g_string_append_printf(commands, "%s%c", g_strstrip(*word), word[1] ? '|' : '\n');
    }
    g_string_replace(commands, "1,0", "1", 0);
    g_string_replace(commands, "_", " ", 0);
    return g_string_free(commands, FALSE);
}

static void test_accepted(const void *path)
{
    g_autoptr(Letter) letter = read_letter(path);
    g_autofree char *subject = g_ascii_strup(letter->subject, -1);

    g_assert_cmpstr(letter->robot, ==, NULL);
    g_assert_null(letter->unreadable);
    g_assert_cmpstr(letter->sender, ==, "alpha@example.org");
    g_assert_nonnull(strstr(subject, "GALAXY PLUS"));

    g_autoptr(GPtrArray) candidates =
        candidates_of(letter, &(RequestGrammar){is_request, names_the_game, "demo"});
    g_assert_cmpuint(candidates->len, >, 0);
    Request *request = candidates->pdata[0];

    if (letter->reply)
        quotation_trim(request, "galaxy@example.org");
    g_autofree char *words = g_strjoinv("|", request->words);
    g_autofree char *commands = commands_of(request->body);
    g_assert_cmpstr(words, ==, "order|demo|alphapass|turn|0");
    g_assert_cmpstr(commands, ==, "d|Drone|1|0|0|0|0\nn|#1|New Home\np|#1|Drone\n");
    g_assert_false(request->second);
}

static void test_ignored(const void *path)
{
    g_autoptr(Letter) letter = read_letter(path);

    g_assert_nonnull(letter->robot);
    g_assert_cmpuint(letter->texts->len, ==, 0);
}

static void add_folder(const char *kind, GTestDataFunc test)
{
    g_autofree char *folder = g_build_filename("tests", "letters", kind, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *title = g_strdup_printf("/letter/%s/%s", kind, name);
        g_test_add_data_func_full(title, g_build_filename(folder, name, NULL), test, g_free);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_folder("accept", test_accepted);
    add_folder("ignore", test_ignored);
    return g_test_run();
}
