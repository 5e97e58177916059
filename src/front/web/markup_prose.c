#include "markup_prose.h"

#include "markup.h"

enum { MEANING_INDENT = 2, RULE_SHORTEST = 3 };

/* A block is the NULL-terminated lines between two empty ones. */
typedef const char *const *Lines;

typedef struct {
    Visit *visit;
    int width;
    GPtrArray *blocks, *anchors;
} Prose;

static GPtrArray *split_blocks(GStrv lines)
{
    GPtrArray *blocks = g_ptr_array_new_with_free_func(g_free);

    for (char **line = lines; *line; line++) {
        g_autoptr(GPtrArray) block = g_ptr_array_new();

        while (*line && *g_strchomp(*line))
            g_ptr_array_add(block, *line++);
        g_ptr_array_add(block, NULL);
        if (block->len > 1)
            g_ptr_array_add(blocks, g_ptr_array_steal(block, NULL));
        if (!*line)
            break;
    }
    return blocks;
}

static gsize indent_of(const char *line)
{
    return strspn(line, " ");
}

/* ---- Headings ---- */

static gboolean is_underlined(Lines block, const char *mark)
{
    return block[1] && !block[2] && strlen(block[1]) >= RULE_SHORTEST &&
           !block[1][strspn(block[1], mark)];
}

/* 2 or 3, as in HTML; 0 for what is no heading. */
static int level_of(Lines block)
{
    return is_underlined(block, "=") ? 2 : is_underlined(block, "-") ? 3 : 0;
}

static GString *words_as_anchor(const char *heading)
{
    GString *anchor = g_string_new(NULL);

    for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);

        if (g_unichar_isalnum(letter) || letter == ' ')
            g_string_append_unichar(anchor, letter == ' ' ? '-' : g_unichar_tolower(letter));
    }
    return anchor;
}

/* For each heading: its words, and the number of headings before it that have the same. */
static GPtrArray *anchors_of(const GPtrArray *blocks)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *anchors = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < blocks->len; i++) {
        char **block = blocks->pdata[i];

        if (!level_of((Lines)block))
            continue;
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, block[0])) + 1;
        GString *anchor = words_as_anchor(block[0]);

        g_hash_table_insert(counts, block[0], GINT_TO_POINTER(count));
        if (count > 1)
            g_string_append_printf(anchor, "-%d", count);
        g_ptr_array_add(anchors, g_string_free(anchor, FALSE));
    }
    return anchors;
}

static guint headings_before(const Prose *prose, guint place)
{
    guint count = 0;

    for (guint i = 0; i < place; i++)
        count += level_of(prose->blocks->pdata[i]) > 0;
    return count;
}

static const char *anchor_of(const Prose *prose, guint place)
{
    return prose->anchors->pdata[headings_before(prose, place)];
}

static void show_contents(const Prose *prose)
{
    markup(prose->visit, "<nav class=\"contents\" id=\"contents\">\n");
    for (guint i = 0; i < prose->blocks->len; i++) {
        Lines block = prose->blocks->pdata[i];

        if (level_of(block))
            markup(prose->visit, "<a class=\"%s\" href=\"#%s\">%s</a>\n",
                   level_of(block) == 2 ? "part" : "topic", anchor_of(prose, i), block[0]);
    }
    markup(prose->visit, "</nav>\n");
}

/* ---- Running text ---- */

/* The length of the mark that starts an item of a list, or 0. */
static gsize mark_length(const char *line)
{
    gsize indent = indent_of(line), digits = strspn(line + indent, G_CSET_DIGITS);

    if (g_str_has_prefix(line, "- "))
        return strlen("- ");
    return digits && indent + digits <= 2 && g_str_has_prefix(line + indent + digits, ". ")
               ? indent + digits + strlen(". ")
               : 0;
}

static void join_line(const Prose *prose, const char *before, const char *line)
{
    const char *words = line + indent_of(line);

    if (before &&
        g_utf8_strlen(before, -1) + 1 + g_utf8_strlen(words, (gssize)strcspn(words, " ")) <=
            prose->width)
        markup(prose->visit, "<br>");
    markup(prose->visit, "%s%s", before ? "\n" : "", words);
}

static void show_paragraph(const Prose *prose, Lines block)
{
    markup(prose->visit, "<p>");
    for (gsize i = 0; block[i]; i++)
        join_line(prose, i ? block[i - 1] : NULL, block[i]);
    markup(prose->visit, "</p>\n");
}

static gboolean is_list(Lines block)
{
    for (Lines line = block + 1; *line; line++)
        if (!mark_length(*line) && !indent_of(*line))
            return FALSE;
    return mark_length(block[0]) > 0;
}

static void show_list(const Prose *prose, Lines block)
{
    gboolean numbered = block[0][0] != '-';

    markup(prose->visit, "<%s>", numbered ? "ol" : "ul");
    for (Lines line = block; *line; line++) {
        gsize mark = mark_length(*line);

        if (!mark)
            join_line(prose, line[-1], *line);
        else if (numbered)
            markup(prose->visit, "\n<li value=\"%u\">%s", (guint)g_ascii_strtoull(*line, NULL, 10),
                   *line + mark);
        else
            markup(prose->visit, "\n<li>%s", *line + mark);
    }
    markup(prose->visit, "\n</%s>\n", numbered ? "ol" : "ul");
}

static void show_meaning(const Prose *prose, Lines lines)
{
    markup(prose->visit, "<div class=\"meaning\">");
    show_paragraph(prose, lines);
    markup(prose->visit, "</div>\n");
}

/* ---- What stays as it is ---- */

static void show_verbatim(const Prose *prose, Lines block)
{
    gsize indent = G_MAXSIZE;

    for (Lines line = block; *line; line++)
        indent = MIN(indent, indent_of(*line));
    markup(prose->visit, "<pre tabindex=\"0\">");
    for (Lines line = block; *line; line++)
        markup(prose->visit, "%s%s", line == block ? "" : "\n", *line + indent);
    markup(prose->visit, "</pre>\n");
}

static gboolean is_headline(Lines block)
{
    return !block[1] && strlen(block[0]) > strlen("**  **") && g_str_has_prefix(block[0], "** ") &&
           g_str_has_suffix(block[0], " **");
}

static gboolean is_contents(const Prose *prose, guint place)
{
    Lines block = prose->blocks->pdata[place];

    return g_str_has_suffix(block[0], ":") && block[1] && g_str_has_prefix(block[1], "1. ") &&
           is_list(block + 1) && prose->anchors->len && !headings_before(prose, place);
}

/* A block at the margin. Returns whether a meaning may go on after it. */
static gboolean show_flush(const Prose *prose, guint place)
{
    Visit *visit = prose->visit;
    Lines block = prose->blocks->pdata[place];
    int level = level_of(block);
    gboolean is_term = block[1] && indent_of(block[1]) == MEANING_INDENT;

    if (level) {
        markup(visit, "<h%d id=\"%s\">%s</h%d>\n", level, anchor_of(prose, place), block[0], level);
    } else if (is_contents(prose, place)) {
        show_contents(prose);
    } else if (is_headline(block)) {
        markup(visit, "<p class=\"headline\">%s</p>\n",
               visit_keep(visit, g_strndup(block[0] + strlen("** "),
                                           strlen(block[0]) - strlen("**  **"))));
    } else if (is_term) {
        markup(visit, "<p class=\"term\">%s</p>\n", block[0]);
        show_meaning(prose, block + 1);
    } else {
        show_paragraph(prose, block);
    }
    return is_term;
}

void markup_prose_translated(Visit *visit, const char *text, const char *original, int width)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_auto(GStrv) original_lines = g_strsplit(original, "\n", -1);
    g_autoptr(GPtrArray) blocks = split_blocks(lines),
                         original_blocks = split_blocks(original_lines);
    g_autoptr(GPtrArray) own = anchors_of(blocks), common = anchors_of(original_blocks);
    const Prose prose = {visit, width, blocks, common->len == own->len ? common : own};
    gboolean in_meaning = FALSE;

    markup(visit, "<div class=\"prose\">\n");
    for (guint i = 0; i < blocks->len; i++) {
        Lines block = blocks->pdata[i];

        if (is_list(block))
            show_list(&prose, block);
        else if (!indent_of(block[0]))
            in_meaning = show_flush(&prose, i);
        else if (in_meaning && indent_of(block[0]) == MEANING_INDENT)
            show_meaning(&prose, block);
        else
            show_verbatim(&prose, block);
    }
    markup(visit, "</div>\n");
}

void markup_prose(Visit *visit, const char *text, int width)
{
    markup_prose_translated(visit, text, "", width);
}
