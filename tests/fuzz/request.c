/* Any bytes make a letter, and its request holds no quoted line. */
#include "../../src/front/letters/candidates.h"
#include "../../src/front/letters/form.h"
#include "../../src/front/letters/quotation.h"
#include "fuzz.h"
#include "galaxy/mail/letter.h"

#include <string.h>

static gboolean is_request(const char *word)
{
    return g_strv_contains((const char *[]){"order", "mail", "gm", "help", NULL}, word);
}

static gboolean is_second(GStrv words, G_GNUC_UNUSED void *data)
{
    return g_strcmp0(words[1], "demo") == 0;
}

static void assert_one_line(const char *text)
{
    g_assert_true(!text || (g_utf8_validate(text, -1, NULL) && !strpbrk(text, "\r\n")));
}

static void check_request(const Request *request)
{
    g_autoptr(Form) form = form_new(request);
    Application application = {0};

    if (form_fill(form, &application, NULL))
        assert_one_line(application.race);
    g_assert_true(is_request(request->words[0]));
    for (char **word = request->words; *word; word++)
        assert_one_line(*word);
    g_assert_true(g_utf8_validate(request->with_quotes, -1, NULL));
    for (const char *line = request->body; *line; line = strchr(line, '\n') + 1)
        g_assert_cmpint(line[strspn(line, " ")], !=, '>');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const LetterLimits limits = {.bytes = 6000, .nesting = 4, .parts = 8};
    g_autoptr(GBytes) raw = g_bytes_new(data, size);
    g_autoptr(Letter) letter = letter_parse(raw, "galaxy@example.org", &limits);

    g_assert_true(letter->sender || letter->robot);
    assert_one_line(letter->sender);
    assert_one_line(letter->subject);
    assert_one_line(letter->message_id);
    assert_one_line(letter->references);
    assert_one_line(letter->bounce_cause);
    for (guint i = 0; i < letter->texts->len; i++) {
        g_assert_true(g_utf8_validate(letter->texts->pdata[i], -1, NULL));
        g_assert_null(strpbrk(letter->texts->pdata[i], "\r\t"));
    }
    g_autoptr(GPtrArray) requests =
        candidates_of(letter, &(RequestGrammar){is_request, is_second, NULL});

    FOR_EACH (Request, request, requests) {
        check_request(request);
        quotation_trim(request, "galaxy@example.org");
        check_request(request);
    }
    return 0;
}
