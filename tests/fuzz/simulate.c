/* Any description of a battle gets an answer with real numbers in it, or else an error. */
#include "../support/busy_world.h"
#include "fuzz.h"
#include "galaxy/format/odds.h"

enum { STEPS = 2000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(Game) game = busy_world(size);
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = size % 4 == 1 ? NULL : view_new(survey, ALPHA);
    g_autoptr(GError) error = NULL;
    g_autoptr(Message) odds = report_odds(game->rules, view, text, STEPS, &error);
    g_autofree char *out = odds ? message_text(odds, ENGLISH) : g_strdup("");

    assert_result_or_error(odds, error);
    g_assert_cmpint(*out != '\0', ==, odds != NULL);
    g_assert_true(g_utf8_validate(out, -1, NULL));
    for (const char *const *bad = (const char *const[]){" nan", " -nan", " inf", NULL}; *bad; bad++)
        g_assert_true(!strstr(out, *bad) || strstr(text, *bad + 1));
    return 0;
}
