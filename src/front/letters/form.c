#include "form.h"

#include "galaxy/base/text.h"

#include <string.h>

/* In the order of the form. Answers may be left out, so each is known by its looks. */
typedef enum { RACE, WORD, ADDRESS, PACKER, CHARSET, NEWS, FIELDS } Field;

static const char *const no_yes[] = {"NO", "YES", NULL};

static Field looks_like(const char *line)
{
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
    Line lines[FIELDS + 1];
};

/* The length of a label such as "Race:" at the start of a line, or 0. */
static size_t label_length(const char *line)
{
    static const char *const labels[] = {"race",    "race name", "name",    "password",
                                         "e-mail",  "email",     "address", "packer",
                                         "charset", "newspaper", "news",    NULL};
    size_t length = strcspn(line, ":\n");
    g_autofree char *label = g_strstrip(g_strndup(line, length));

    return line[length] == ':' && text_keyword(label, labels) >= 0 ? length + 1 : 0;
}

/* Takes the first lines that are not blank. */
Form *form_new(const char *text)
{
    Form *form = g_new0(Form, 1);

    for (Line *line = form->lines; line < form->lines + FIELDS; line++) {
        size_t space = strspn(text, " \n");

        line->after_a_gap = space > 1 && memchr(text + 1, '\n', space - 1);
        text += space;
        if (!*text)
            break;
        if (is_numbered(text))
            text += 2 + strspn(text + 2, " ");
        line->is_password = label_length(text) && g_ascii_strncasecmp(text, "password", 8) == 0;
        text += label_length(text);
        line->text = g_strndup(text, strcspn(text, "\n"));
        line->end = text += strlen(line->text);
        g_strstrip(g_strdelimit(line->text, "\"<>", ' '));
    }
    return form;
}

static void take(Application *application, Field field, const char *line)
{
    if (field == ADDRESS)
        application->address = line;
    else if (field == PACKER)
        application->packing.packer = text_keyword(line, packer_names);
    else if (field == CHARSET)
        application->packing.charset = charset_by_name(line);
    else
        application->news = text_keyword(line, no_yes);
}

static gboolean is_skipped(const char *line)
{
    return !*line || strcmp(line, "-") == 0;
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
                "charset (UTF8, KOI8, WIN, ALT), YES or NO",
                unknown);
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
    g_free(form);
}
