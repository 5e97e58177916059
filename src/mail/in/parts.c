/* The parts of a letter that may hold a request, as text, best first. */
#include "in.h"

#include <string.h>

typedef struct {
    GString *plain, *html; /* Apple Mail cuts the body in two at each picture: it is joined again */
    GPtrArray *attached;
    HtmlReading reading;
    Fallback *fallback;
    gboolean tangled; /* some HTML could not be read */
} Parts;

static void replace(char **text, char *with)
{
    g_free(*text);
    *text = with;
}

static gboolean has_parameter(GMimeObject *part, const char *name, const char *value)
{
    const char *found = g_mime_object_get_content_type_parameter(part, name);

    return found && g_ascii_strcasecmp(found, value) == 0;
}

/* Takes the text, and returns it in the form that a Letter promises. */
static char *finished(char *text)
{
    replace(&text, plain_characters(text));
    if (strstr(text, "-----BEGIN PGP "))
        replace(&text, plain_unarmour(text));
    replace(&text, quoting_mark(text));
    return text;
}

/* Mail programs label a file by its name, and have never heard of some that players use. */
static gboolean is_text(GMimeContentType *type, const char *filename)
{
    if (filename && pattern_matches("\\.(eml|msg|mbox|rtf|vcf|ics)$", filename))
        return FALSE;
    if (g_mime_content_type_is_type(type, "text", "*"))
        return !g_mime_content_type_is_type(type, "text", "rfc822-headers");
    return filename && !g_mime_content_type_is_type(type, "message", "*") &&
           pattern_matches("\\.(te?xt|ord(ers?)?|asc|\\d+)$|^[^.]*$", filename) &&
           g_mime_content_type_is_type(type, "application", "*");
}

/* GMime does not lead this into enclosed letters. They are quoted mail. */
static void gather(GMimeObject *parent G_GNUC_UNUSED, GMimeObject *object, void *data)
{
    Parts *parts = data;

    if (!GMIME_IS_PART(object))
        return;
    GMimePart *part = GMIME_PART(object);
    GMimeContentType *type = g_mime_object_get_content_type(object);
    const char *filename = g_mime_part_get_filename(part);
    if (!is_text(type, filename))
        return;

    gboolean html = g_mime_content_type_is_type(type, "text", "html");
    g_autofree char *text = part_decode(part, parts->fallback);
    if (html)
        replace(&text, html_to_text(text, &parts->reading));
    else if (has_parameter(object, "format", "flowed"))
        replace(&text, plain_unflow(text, has_parameter(object, "delsp", "yes")));

    if (!text) {
        parts->tangled = TRUE;
    } else if (filename || g_mime_part_is_attachment(part) ||
               !(html || g_mime_content_type_is_type(type, "text", "plain"))) {
        g_ptr_array_add(parts->attached, finished(g_steal_pointer(&text)));
    } else {
        GString *body = html ? parts->html : parts->plain;
        g_string_append(body->len ? g_string_append_c(body, '\n') : body, text);
    }
}

static gboolean mentions_request(const char *text, gsize length)
{
    for (gsize i = 0; i + 1 < length; i++)
        if (text[i] == '#' && g_ascii_isalpha(text[i + 1]))
            return TRUE;
    return FALSE;
}

gboolean may_hold_request(const char *text)
{
    for (Line line; line_next(&text, &line);)
        if (*line.start != '>' && mentions_request(line.start, line.length))
            return TRUE;
    return FALSE;
}

/* Whether the HTML has the plain part's very words, and knows of a line end or a signature that the
 * plain part lacks: Yahoo runs lines together, and Gmail may leave out the separator. */
static gboolean html_knows_better(const char *plain, const char *html)
{
    gboolean better = FALSE;

    for (gboolean begun = FALSE;; plain++, html++, begun = TRUE) {
        gboolean plain_ends = FALSE, html_ends = FALSE;
        for (; *plain == ' ' || *plain == '\n'; plain++)
            plain_ends |= *plain == '\n';
        for (; *html == ' ' || *html == '\n'; html++)
            html_ends |= *html == '\n';
        if (html_ends && g_str_has_prefix(html, LETTER_BREAK "\n"))
            return begun && (better || (*plain && !g_str_has_prefix(plain, LETTER_BREAK "\n")));
        if (!*html || *html == '>')
            return better;
        if (*plain != *html || (begun && plain_ends && !html_ends))
            return FALSE;
        better |= begun && html_ends && !plain_ends;
    }
}

static void add_text(Letter *letter, const char *text)
{
    if (text[strspn(text, "\n")])
        g_ptr_array_add(letter->texts, g_strdup(text));
}

void parts_read(GMimeMessage *message, Fallback *fallback, Letter *letter)
{
    g_autoptr(GPtrArray) attached = g_ptr_array_new_with_free_func(g_free);
    Parts parts = {.plain = g_string_new(NULL),
                   .html = g_string_new(NULL),
                   .attached = attached,
                   .fallback = fallback};

    if (g_mime_message_get_mime_part(message))
        g_mime_message_foreach(message, gather, &parts);
    gboolean both = parts.plain->len && parts.html->len && !parts.tangled;
    gboolean plain_mentions = mentions_request(parts.plain->str, parts.plain->len);
    g_autofree char *plain = finished(g_string_free(parts.plain, FALSE));
    g_autofree char *html = finished(g_string_free(parts.html, FALSE));

    if (parts.tangled && !may_hold_request(plain)) {
        letter->unreadable =
            message_of("The letter's HTML is too deeply nested or too tangled to read. "
                       "Send it as plain text.");
        return;
    }
    /* Some programs mark a quotation in only one of the two parts. */
    gboolean in_plain = both && may_hold_request(plain), in_html = may_hold_request(html);
    if (in_plain && !in_html && parts.reading.reply)
        *plain = '\0';
    if (parts.tangled || (in_html && !in_plain && plain_mentions && !parts.reading.reply))
        *html = '\0';
    gboolean html_first = html_knows_better(plain, html);
    add_text(letter, html_first ? html : plain);
    add_text(letter, html_first ? plain : html);
    letter->bodies = letter->texts->len;
    g_ptr_array_extend_and_steal(letter->texts, g_steal_pointer(&attached));
}
