/* A report's free text in the reader's language. */
#include "../support/reports.h"
#include "../support/turns.h"
#include "galaxy/base/language.h"
#include "galaxy/engine/events.h"

#include <string.h>

#define CERTAIN "[economy]\ngrowth = 0\n[events]\nevents = true\nchance = 1\n"

/* Alpha's text report, JSON report and summary. */
static char *in_russian(const Game *game)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, ALPHA);
    const Language *russian = language_find("ru");
    GString *text = g_string_new(NULL);

    report_text(view, NULL, REPORT_TIME, russian, text);
    report_json(view, REPORT_TIME, russian, text);
    report_summary(view, russian, text);
    return g_string_free(text, FALSE);
}

static void assert_reads(const Game *game, const char *words)
{
    g_autofree char *text = in_russian(game);

    if (!strstr(text, words))
        g_error("no \"%s\" in:\n%s", words, text);
}

static Game *after_event(const char *text)
{
    g_autofree char *rules =
        g_strconcat(CERTAIN "usual = false\n[event Own]\ntext = ", text, "\n", NULL);
    Game *game = world_under(rules);

    run_turns(game, 1);
    return game;
}

static void test_every_usual_event_is_translated(void)
{
    g_autoptr(Game) game = world_under(CERTAIN);

    for (guint i = 0; i < game->rules->events.deck->events->len; i++)
        g_assert_nonnull(
            language_translate(language_find("ru"), deck_event(game->rules, (int)i)->sentence, 0));
}

static void test_usual_event(void)
{
    g_autoptr(Game) game = after_event("Fire sweeps the warehouses by the docks.");

    assert_reads(game, "\n1 1 Alpha Own На портовых складах бушует пожар. (без последствий)\n");
    assert_reads(game, "\"event\":\"Own\",\"text\":\"На портовых складах бушует пожар.\"");
    assert_reads(game, "\nНа планете 1: На портовых складах бушует пожар.\n");
}

static void test_own_event_is_as_written(void)
{
    /* The last is a sentence of the server's too. */
    const char *const texts[] = {"Up 5%, 100%% sure: %s %p %1$d %", "Ярмарка.", "Warnings"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Game) game = after_event(texts[i]);
        g_autofree char *row = g_strconcat("1 1 Alpha Own ", texts[i], " (no change)\n", NULL);
        g_autofree char *line = g_strconcat("\nНа планете 1: ", texts[i], "\n", NULL);

        assert_rows(game, ALPHA, "Planetary Events", row);
        assert_reads(game, line);
    }
}

static void test_no_line_passes_for_a_title(void)
{
    g_autoptr(Game) game = world_new("standard");

    notices_add_text(game->notices, "Your Planets\nРаса Groups");
    assert_reads(game, "\t\tBroadcast Message\n\n\tОбратите внимание: Your Planets\n"
                       "\tОбратите внимание: Раса Groups\n\n");
}

static void test_winners(void)
{
    g_autoptr(Game) game = world_new("standard");

    game->ended = game->races[ALPHA].winner = TRUE;
    assert_reads(game, "Победитель: Alpha.\n");
    game->races[GAMMA].winner = TRUE;
    assert_reads(game, "Победители: Alpha, Gamma.\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("report_languages", every_usual_event_is_translated);
    ADD_TEST("report_languages", usual_event);
    ADD_TEST("report_languages", own_event_is_as_written);
    ADD_TEST("report_languages", no_line_passes_for_a_title);
    ADD_TEST("report_languages", winners);
    return g_test_run();
}
