/* The viewer: a page that holds the JSON report and the scripts that show it. */
#include "exact.h"
#include "galaxy/base/worded.h"
#include "galaxy/format/report.h"
#include "page.h"
#include "plan_news.h"
#include "preview.h"

#include "../house/house.h"

#define VIEWER_STYLES                                                                              \
    MAP_STYLES, "viewer/layout.css", "viewer/panels.css", "viewer/reading.css",                    \
        "viewer/order.css", "viewer/standing.css", "viewer/treaties.css", "viewer/preview.css"

/* What it is to the reader decides a page's styles and its last scripts before main.js. */
static const char *const mailed_styles[] = {VIEWER_STYLES, NULL};
static const char *const served_styles[] = {VIEWER_STYLES, "viewer/live.css", NULL};
static const char *const mailed_scripts[] = {"viewer/mailed.js", NULL};
static const char *const served_scripts[] = {"viewer/live.js", NULL};
static const char *const practice_scripts[] = {"viewer/live.js", "viewer/practice.js", NULL};

static const char SERVED_POLICY[] = "; connect-src 'self'; manifest-src 'self'; img-src 'self'; "
                                    "worker-src 'self'; trusted-types service-worker";
static const char SERVED_HEAD[] = "<link rel=\"manifest\" href=\"/manifest.webmanifest\">\n"
                                  "<link rel=\"icon\" href=\"/static/icon.svg\">\n"
                                  "<link rel=\"apple-touch-icon\" href=\"/icon-180.png\">\n";

/* A game's page holds only the files of its own house rules. */
static GStrv scripts_for(const Rules *rules, const char *const *last)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    g_strv_builder_add(paths, "viewer/classic.js");
    FOR_EACH_HOUSE_FORMAT (house, rules, scripts)
        g_strv_builder_addv(paths, (const char **)house_formats[house]->scripts);
    g_strv_builder_addv(paths, (const char **)last);
    g_strv_builder_add(paths, "viewer/main.js");
    return g_strv_builder_end(paths);
}

static char *preview_of(const View *view, const char *news, const Language *language)
{
    g_autoptr(GString) summary = g_string_new(NULL);
    g_autofree char *words = news ? worded_in(news, language) : NULL;

    report_summary(view, language, summary);
    if (words)
        g_string_append_printf(summary, "\n%s", words);
    return preview_markup(message_of("The turn in brief"),
                          message_of("The map and the order form need a browser: see below for how "
                                     "to open them. The text report has the whole turn too."),
                          summary->str, language);
}

/* Appends the page up to the first member of its data. */
static void open_viewer(Page page, const View *view, const Language *language, GString *out)
{
    g_autoptr(Message) title =
        view->own
            ? message_of("%s in %s, turn %d - Galaxy PLUS", view->own->name, view->name, view->turn)
            : message_of("GM in %s, turn %d - Galaxy PLUS", view->name, view->turn);
    g_auto(GStrv) paths = scripts_for(view->rules, page.scripts);

    page.body = "viewer/viewer.html";
    page.scripts = (const char *const *)paths;
    page_open(&page, title, language, out);
    g_string_append_c(out, '{');
}

static void close_viewer(const View *view, gint64 time, const char *news, const Language *language,
                         GString *out)
{
    if (view->own)
        add_exact_figures(view, out);
    plan_news_json(news ? news : "", language, out);
    json_next("report", out);
    report_json(view, time, language, out);
    g_string_append_c(out, '}');
    page_close(out);
}

void report_html(const View *view, gint64 time, const char *address, const char *news,
                 const Language *language, GString *out)
{
    g_autofree char *preview = preview_of(view, news, language);

    open_viewer((Page){.styles = mailed_styles, .scripts = mailed_scripts, .preface = preview},
                view, language, out);
    json_text("address", address, out);
    close_viewer(view, time, news, language, out);
}

void report_served(const View *view, gint64 time, Serving serving, const char *news,
                   const Language *language, GString *out)
{
    g_autofree char *preview = preview_served(serving.way_on, language);
    g_autoptr(GString) live = g_string_new(serving.live);

    open_viewer((Page){.styles = served_styles,
                       .scripts = serving.hints ? practice_scripts : served_scripts,
                       .preface = preview,
                       .policy = SERVED_POLICY,
                       .head = SERVED_HEAD},
                view, language, out);
    g_string_replace(live, "<", "\\u003c", 0);
    json_next("live", out);
    g_string_append(out, live->str);
    close_viewer(view, time, news, language, out);
}
