#include "form.h"

#include "galaxy/base/language.h"
#include "galaxy/base/text.h"
#include "galaxy/mail/letter.h"
#include "looks.h"

#include <string.h>

/* In the order of the form. Answers may be left out, so each is known by its looks. */
typedef enum { RACE, WORD, ADDRESS, PACKER, CHARSET, NEWS, LANGUAGE, FIELDS } Field;

enum { SHORTEST_RULE = 3, MOST_LINES = 20 };

static const char *const no_yes[] = {"NO", "YES", NULL};

/* A language's name in Latin letters could be the start of a password. */
static const Language *language_in(const char *line)
{
    return g_str_is_ascii(line) ? language_find(line) : language_read(line, NULL);
}

static Field looks_like(const char *line)
{
    if (language_in(line))
        return LANGUAGE;
    if (strchr(line, '@') && !strchr(line, ' '))
        return ADDRESS;
    if (text_keyword(line, packer_names) >= 0)
        return PACKER;
    if (charset_by_name(line) >= 0)
        return CHARSET;
    return text_keyword(line, no_yes) >= 0 ? NEWS : FIELDS;
}

/* People copy the numbers from the form, but an address may start with "1." too. */
static gboolean is_numbered(const char *line)
{
    return g_ascii_isdigit(line[0]) &&
           (line[1] == ')' || (line[1] == '.' && line[strcspn(line, "@ \n")] != '@'));
}

typedef struct {
    char *text;           /* tidied; NULL past the last line */
    const char *end;      /* in the whole text */
    gboolean after_a_gap; /* a blank line is above it */
    gboolean is_password; /* so its label says */
} Line;

struct Form {
    char *text; /* without its frame */
    Line lines[FIELDS + 1];
};

/* The length of a label such as "Race:" at the start of a line, or 0. */
static size_t label_length(const char *line)
{
    static const char *const labels[] = {"race",  "race name", "name",   "password", "e-mail",
                                         "email", "address",   "packer", "charset",  "newspaper",
                                         "news",  "language",  NULL};
    size_t length = strcspn(line, ":\n");
    g_autofree char *label = g_strstrip(g_strndup(line, length));

    return line[length] == ':' && text_keyword(label, labels) >= 0 ? length + 1 : 0;
}

/* ---- Dashes ---- */

/* Phones and word processors make any of these of a typed '-', or of several. */
static gboolean is_dash(gunichar character)
{
    return g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || character == u'─' ||
           character == u'━' || character == u'⎯';
}

static void straighten_dashes(char *text)
{
    char *out = text;

    for (const char *at = text, *next; *at; at = next) {
        next = g_utf8_next_char(at);
        if (is_dash(g_utf8_get_char(at)))
            *out++ = '-';
        else
            out = (char *)memmove(out, at, next - at) + (next - at);
    }
    *out = '\0';
}

/* How many signs a line has, if it is only a drawn one; else 0. */
static int drawn_length(const char *line)
{
    int signs = 0;

    for (; *line && *line != '\n'; line = g_utf8_next_char(line)) {
        if (!is_dash(g_utf8_get_char(line)) && !strchr(" _=*~", *line))
            return 0;
        signs += *line != ' ';
    }
    return signs;
}

/* The length of a list's "- " or "• " at the start of a line, or 0. */
static size_t bullet_length(const char *line)
{
    gunichar first = g_utf8_get_char(line);
    const char *next = g_utf8_next_char(line);

    return (is_dash(first) || first == u'•') && *next == ' ' ? next + strspn(next, " ") - line : 0;
}

/* A dash alone on a line passes for a signature's separator, and ends the request. But no signature
 * names a packer or a charset, so then it was the frame or an answer that is left out. */
static char *whole_form(const Request *request)
{
    g_autoptr(GString) text = g_string_new(request->body);
    const char *line = request->end;
    gboolean goes_on = FALSE;

    if (!g_str_has_prefix(line, LETTER_BREAK))
        return g_strdup(request->body);
    for (int i = 0; i < MOST_LINES && *line && !strchr("#>", *line); i++, line = line_after(line)) {
        g_autofree char *words = g_strstrip(g_strndup(line, strcspn(line, "\n")));
        gboolean separator = g_str_has_prefix(line, LETTER_BREAK "\n");

        if (separator && goes_on && i >= NEWS)
            break;
        goes_on |= looks_like(words) == PACKER || looks_like(words) == CHARSET;
        g_string_append_printf(text, "%s\n", separator ? "-" : words);
    }
    return g_strdup(goes_on ? text->str : request->body);
}

/* The rulebook draws a line above the form and one below. Sets how much of the text is within. */
static char *without_frame(const char *text, size_t *within)
{
    GString *out = g_string_new(NULL);
    const char *first = text + strspn(text, " \n");
    gboolean framed = drawn_length(first) > 0;

    *within = G_MAXSIZE;
    for (const char *line = framed ? line_after(first) : text; *line; line = line_after(line)) {
        if (drawn_length(line) < SHORTEST_RULE)
            g_string_append_len(out, line, line_after(line) - line);
        else if (framed && out->str[strspn(out->str, "\n")])
            *within = MIN(*within, out->len);
        else if (!framed)
            g_string_append(out, "-\n");
    }
    return g_string_free(out, FALSE);
}

/* ---- Answers ---- */

/* Takes the first lines that are not blank. */
Form *form_new(const Request *request)
{
    Form *form = g_new0(Form, 1);
    g_autofree char *whole = whole_form(request);
    size_t within;
    const char *text = form->text = without_frame(whole, &within);

    for (Line *line = form->lines; line < form->lines + FIELDS; line++) {
        size_t space = strspn(text, " \n");

        line->after_a_gap = space > 1 && memchr(text + 1, '\n', space - 1);
        text += space;
        if (!*text || (size_t)(text - form->text) >= within)
            break;
        text += bullet_length(text);
        if (is_numbered(text))
            text += 2 + strspn(text + 2, " ");
        line->is_password = label_length(text) && g_ascii_strncasecmp(text, "password", 8) == 0;
        text += label_length(text);
        line->text = g_strndup(text, strcspn(text, "\n"));
        line->end = text += strlen(line->text);
        g_strstrip(g_strdelimit(line->text, "\"<>", ' '));
        straighten_dashes(line->text);
    }
    return form;
}

const Language *form_language(const Form *form)
{
    for (const Line *line = form->lines + WORD; form->lines[RACE].text && line->text; line++)
        if (!line->is_password && language_in(line->text))
            return language_in(line->text);
    return NULL;
}

static void take(Application *application, Field field, const char *line)
{
    if (field == ADDRESS)
        application->address = line;
    else if (field == PACKER)
        application->packing.packer = text_keyword(line, packer_names);
    else if (field == CHARSET)
        application->packing.charset = charset_by_name(line);
    else if (field == NEWS)
        application->news = text_keyword(line, no_yes);
}

static gboolean is_skipped(const char *line)
{
    return !line[strspn(line, "-")];
}

gboolean form_fill(const Form *form, Application *application, GError **error)
{
    guint taken = 0;
    int unknown = 0;

    if (!form->lines[RACE].text || form->lines[RACE].is_password)
        return refuse(error, "put a name for your race on the line below #join");
    application->race = form->lines[RACE].text;
    application->remark = form->lines[RACE].end;
    for (int i = WORD; form->lines[i].text; i++) {
        const Line *line = &form->lines[i];
        Field field = looks_like(line->text);
        gboolean is_word = !line->text[strspn(line->text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)];

        if (is_skipped(line->text))
            continue;
        /* Below a gap, what cannot be a password is a greeting. */
        if (line->is_password ||
            (field == FIELDS && i == WORD && (is_word || !line->after_a_gap))) {
            if (!is_word)
                return refuse(
                    error, "line %d is your password, which may hold only Latin letters and digits",
                    i + 1);
            application->word = line->text;
        } else if (field == FIELDS || taken >> field & 1) {
            unknown = unknown ? unknown : i + 1;
        } else if (unknown) {
            /* Free text comes last. Before a proper answer, it is a mistyped one. */
            return refuse(
                error,
                "line %d is not an address, a packer (ZIP, GZIP, LHA, COMPRESS, UNPACK), a "
                "charset (UTF8, KOI8, WIN, ALT), YES or NO, or a language (%p)",
                unknown, language_offers(NULL, "", g_ascii_strup));
        } else {
            take(application, field, line->text);
            taken |= 1U << field;
        }
        if (!unknown)
            application->remark = line->end;
    }
    return TRUE;
}

void form_free(Form *form)
{
    for (Line *line = form->lines; line->text; line++)
        g_free(line->text);
    g_free(form->text);
    g_free(form);
}
