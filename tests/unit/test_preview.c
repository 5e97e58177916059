#include "galaxy/base/language.h"
/* What the viewer's file shows without its script. */
#include "../support/reports.h"
#include "../support/turns.h"

#include <string.h>

static char *preview_for(const Game *game, int reader, const Language *language)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    g_autoptr(GString) page = g_string_new(NULL);

    report_html(view, REPORT_TIME, "galaxy@example.org", NULL, language, page);

    const char *start = strstr(page->str, "<div id=\"waiting\">");

    return g_strndup(start, (gsize)(strstr(start, "</div>") - start));
}

static void test_words_are_no_markup(void)
{
    g_autoptr(Game) game = world_new("standard");

    notices_add_text(game->notices, "</div><b>A & B\nC");
    g_autofree char *preview = preview_for(game, ALPHA, ENGLISH);

    g_assert_nonnull(strstr(preview, ">&lt;/div&gt;&lt;b&gt;A &amp; B<br>\nC</p>"));
    g_assert_nonnull(strstr(preview, "<br>\nPopulation: 1000.00 (place 1 of 3)<br>\n"));
}

static void test_game_master(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *preview = preview_for(game, GAME_MASTER, ENGLISH);

    g_assert_nonnull(strstr(preview, "Races: 3, battles: 0, bombings: 0</p>"));
}

static void test_language(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autofree char *preview = preview_for(game, ALPHA, language_find("ru"));

    g_assert_nonnull(strstr(preview, "<h1>Коротко о ходе</h1>"));
    g_assert_nonnull(strstr(preview, "в приложении &quot;Файлы&quot;"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("preview", words_are_no_markup);
    ADD_TEST("preview", game_master);
    ADD_TEST("preview", language);
    return g_test_run();
}
