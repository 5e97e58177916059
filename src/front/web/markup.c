#include "markup.h"

#include "languages.h"
#include "sign_in.h"

void markup(Visit *visit, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(visit->response.body, text);
}

void frame_begin(Visit *visit, const char *title, const char *script)
{
    const char *club = visit->site->config->web.name;

    respond_with(visit, TYPE_HTML);
    markup(visit,
           "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<title>%s%s%s</title>\n<link rel=\"stylesheet\" href=\"/static/site.css\">\n"
           "<link rel=\"icon\" href=\"/static/icon.svg\" type=\"image/svg+xml\">\n"
           "<link rel=\"apple-touch-icon\" href=\"/icon-180.png\">\n"
           "<link rel=\"manifest\" href=\"/manifest.webmanifest\">\n"
           "<meta name=\"theme-color\" content=\"#0f1528\">\n"
           "<script type=\"module\" src=\"/static/site.js\"></script>\n",
           visit_language(visit)->code, title, g_str_equal(title, club) ? "" : " - ",
           g_str_equal(title, club) ? "" : club);
    if (script)
        markup(visit, "<script type=\"module\" src=\"/static/%s\"></script>\n", script);
    markup(visit, "</head>\n<body>\n<nav class=\"site\">");
    markup_link(visit, "/", club);
    markup_link(visit, "/manual", worded(visit, "Manual"));
    if (visit->device)
        markup_link(visit, "/play", worded(visit, "My games"));
    else
        markup_link(visit, "/sign-in", worded(visit, "Sign in"));
    markup(visit, "</nav>\n<main>\n<h1>%s</h1>\n", title);
}

static gboolean end_footer(Visit *visit)
{
    markup(visit, "%s</footer>\n</body>\n</html>\n",
           worded(visit, "Galaxy PLUS is by Anton Kruglov, after Russell Wallace's Galaxy."));
    return TRUE;
}

gboolean frame_end(Visit *visit)
{
    markup(visit, "</main>\n<footer>");
    languages_markup(visit, sign_in_this_page(visit));
    return end_footer(visit);
}

gboolean frame_end_bare(Visit *visit)
{
    markup(visit, "</main>\n<footer>");
    return end_footer(visit);
}

void markup_heading(Visit *visit, const char *text)
{
    markup(visit, "<h2>%s</h2>\n", text);
}

void markup_paragraph(Visit *visit, const char *text)
{
    markup(visit, "<p>%s</p>\n", text);
}

void markup_link(Visit *visit, const char *path, const char *label)
{
    markup(visit, "<a href=\"%s\">%s</a>\n", path, label);
}

void markup_button(Visit *visit, const char *path, const char *label)
{
    markup(visit, "<p class=\"actions\"><a class=\"button\" href=\"%s\">%s</a></p>\n", path, label);
}

void markup_error(Visit *visit, const GError *error)
{
    if (error)
        markup(visit, "<p class=\"error\" role=\"alert\">%s.</p>\n",
               visit_words(visit, error_cause(error)));
}

void markup_refusal(Visit *visit, const GError *error)
{
    if (error && !visit->response.status)
        visit->response.status = 400;
    markup_error(visit, error);
}

void markup_form(Visit *visit, const char *action)
{
    markup(visit, "<form method=\"post\" action=\"%s\">\n", action);
    if (visit->tenure)
        markup_hidden(visit, "seat", visit->tenure);
}

void markup_field(Visit *visit, FormField field)
{
    const char *type = field.type ? field.type : "text";
    gboolean is_long = g_str_equal(type, "textarea");
    const char *posted = g_str_equal(type, "password") ? "" : visit_field(visit, field.name);
    const char *value = field.value ? field.value : posted;

    markup(visit, "<label>%s <%s name=\"%s\"%s", field.label, is_long ? "textarea" : "input",
           field.name, field.optional ? "" : " required");
    if (field.autocomplete)
        markup(visit, " autocomplete=\"%s\"", field.autocomplete);
    if (is_long)
        markup(visit, " rows=\"6\">\n%s</textarea>", value);
    else
        markup(visit,
               " type=\"%s\" value=\"%s\" autocapitalize=\"none\" autocorrect=\"off\" "
               "spellcheck=\"false\">",
               type, value);
    if (field.hint)
        markup(visit, "<small>%s</small>", field.hint);
    markup(visit, "</label>\n");
}

void markup_checkbox(Visit *visit, const char *name, const char *label, gboolean checked)
{
    markup(visit, "<label class=\"choice\"><input type=\"checkbox\" name=\"%s\"%s> %s</label>\n",
           name, checked ? " checked" : "", label);
}

void markup_hidden(Visit *visit, const char *name, const char *value)
{
    markup(visit, "<input type=\"hidden\" name=\"%s\" value=\"%s\">\n", name, value);
}

void markup_key(Visit *visit)
{
    markup_hidden(visit, "key", visit_keep(visit, g_uuid_string_random()));
}

void markup_submit(Visit *visit, const char *label)
{
    markup(visit, "<button>%s</button>\n</form>\n", label);
}
