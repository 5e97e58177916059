#include "preview.h"

static const char *const advice[] = {
    SENTENCE("On Android: download the file, find it under Downloads in the Files app, and open it "
             "with Chrome."),
    SENTENCE(
        "On an iPhone or iPad: Mail and Files show only this preview, and Safari does not open "
        "saved files. Use a computer, or an app that opens HTML files and runs their "
        "JavaScript."),
    SENTENCE(
        "On a computer: save the file and double-click it, or drag it into a browser's window."),
    SENTENCE("If a browser shows you these words, it is too old or has JavaScript turned off."),
};

static void add_element(const char *opening, const char *text, const char *closing, GString *out)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *safe = g_markup_escape_text(valid, -1);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(safe), "\n", -1);
    g_autofree char *joined = g_strjoinv("<br>\n", lines);

    if (*joined)
        g_string_append_printf(out, "%s%s%s\n", opening, joined, closing);
}

static void add_message(const char *opening, Message *message, const char *closing,
                        const Language *language, GString *out)
{
    g_autofree char *text = message_text(message, language);

    add_element(opening, text, closing, out);
    message_free(message);
}

char *preview_markup(Message *heading, Message *remark, const char *text, const Language *language)
{
    GString *out = g_string_new("<div id=\"waiting\">\n");
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n\n", -1);

    add_message("<h1>", heading, "</h1>", language, out);
    add_message("<p><i>", remark, "</i></p>", language, out);
    for (char **paragraph = paragraphs; *paragraph; paragraph++)
        add_element("<p class=\"told\">", *paragraph, "</p>", out);
    add_message("<h2>", message_of("How to open this file"), "</h2>", language, out);
    for (gsize i = 0; i < G_N_ELEMENTS(advice); i++)
        add_message("<p>", message_marked(advice[i]), "</p>", language, out);
    return g_string_free(g_string_append(out, "</div>\n"), FALSE);
}

char *preview_served(const char *way_on, const Language *language)
{
    GString *out = g_string_new("<div id=\"waiting\">\n");
    g_autofree char *link = g_markup_printf_escaped("<p><a href=\"%s\">", way_on);

    add_message(
        "<p>",
        message_of("The map needs JavaScript, and this browser is too old or has it turned off."),
        "</p>", language, out);
    add_message(link, message_of("Go on without the map"), "</a></p>", language, out);
    return g_string_free(g_string_append(out, "</div>\n"), FALSE);
}
