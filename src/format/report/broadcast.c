/* The Broadcast Message: the one section with free text in it. */
#include "section.h"

/* Whether the line begins with the title, whatever the case and the spacing. */
static gboolean begins_like(const char *line, const char *title)
{
    for (; *title; title++) {
        if (g_ascii_tolower(*line++) != g_ascii_tolower(*title))
            return FALSE;
        if (*title == ' ')
            line += strspn(line, " ");
    }
    return TRUE;
}

/* Clients know a title by its first words, and some do not count its tabs. */
static gboolean passes_for_title(const Rules *rules, const char *line)
{
    const char *rest = line + strcspn(line, " ");

    rest += strspn(rest, " ");
    for (const Section *section = report_sections; section->title; section++)
        if (rules->has[section->house] &&
            (begins_like(line, section->title) ||
             (section->scope != ONCE && begins_like(rest, section_subject(section)))))
            return TRUE;
    return begins_like(line, "Battle Protocol") || begins_like(line, "Size:") ||
           begins_like(rest, "Report for");
}

static void broadcast_text(Table *scratch G_GNUC_UNUSED, const View *view, const char *title,
                           GString *out)
{
    if (view->broadcast->len == 0)
        return;
    text_title(title, out);
    for (guint i = 0; i < view->broadcast->len; i++) {
        const char *line = view->broadcast->pdata[i];

        /* Two words, since any one word could be taken for a race. */
        g_string_append_printf(out, "\t%s%s\n",
                               passes_for_title(view->rules, line) ? "Please note: " : "", line);
    }
    g_string_append_c(out, '\n');
}

static void broadcast_json(Table *scratch G_GNUC_UNUSED, const View *view, GString *out)
{
    g_string_append_c(out, '[');
    for (guint i = 0; i < view->broadcast->len; i++) {
        json_separate(out);
        json_value(cell_word(view->broadcast->pdata[i]), out);
    }
    g_string_append_c(out, ']');
}

const Contents broadcast_contents = {.text = broadcast_text, .json = broadcast_json};
