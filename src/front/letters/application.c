#include "application.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <string.h>

/* In the order of the form. Answers may be left out, so each is known by its looks. */
typedef enum { RACE, WORD, ADDRESS, PACKER, CHARSET, NEWS, ANSWERS } Answer;

enum { REMARK_LENGTH = 1000 };

static const char *const no_yes[] = {"NO", "YES", NULL};

static Answer looks_like(const char *line)
{
    if (strchr(line, '@') && !strchr(line, ' '))
        return ADDRESS;
    if (text_keyword(line, packer_names) >= 0)
        return PACKER;
    if (charset_by_name(line) >= 0)
        return CHARSET;
    return text_keyword(line, no_yes) >= 0 ? NEWS : ANSWERS;
}

/* People copy the numbers from the form, but an address may start with "1." too. */
static gboolean is_numbered(const char *line)
{
    return g_ascii_isdigit(line[0]) &&
           (line[1] == ')' || (line[1] == '.' && line[strcspn(line, "@ \n")] != '@'));
}

typedef struct {
    char *text;           /* tidied; NULL past the last line */
    const char *end;      /* in the application */
    gboolean after_a_gap; /* a blank line is above it */
    gboolean is_password; /* so its label says */
} Line;

typedef struct {
    Line lines[ANSWERS + 1];
} Form;

static void form_clear(Form *form)
{
    for (Line *line = form->lines; line->text; line++)
        g_free(line->text);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Form, form_clear)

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
static void form_read(Form *form, const char *text)
{
    for (Line *line = form->lines; line < form->lines + ANSWERS; line++) {
        size_t space = strspn(text, " \n");

        line->after_a_gap = space > 1 && memchr(text + 1, '\n', space - 1);
        text += space;
        if (!*text)
            return;
        if (is_numbered(text))
            text += 2 + strspn(text + 2, " ");
        line->is_password = label_length(text) && g_ascii_strncasecmp(text, "password", 8) == 0;
        text += label_length(text);
        line->text = g_strndup(text, strcspn(text, "\n"));
        line->end = text += strlen(line->text);
        g_strstrip(g_strdelimit(line->text, "\"<>", ' '));
    }
}

static void take(Application *application, Answer answer, const char *line)
{
    if (answer == ADDRESS)
        application->address = g_strdup(line);
    else if (answer == PACKER)
        application->packing.packer = text_keyword(line, packer_names);
    else if (answer == CHARSET)
        application->packing.charset = charset_by_name(line);
    else
        application->news = text_keyword(line, no_yes);
}

static gboolean is_skipped(const char *line)
{
    return !*line || strcmp(line, "-") == 0;
}

/* Sets `rest` to the text after the last answer. */
static gboolean take_answers(Application *application, const Form *form, const char **rest,
                             GError **error)
{
    guint taken = 0;
    int unknown = 0;

    for (int i = WORD; form->lines[i].text; i++) {
        const Line *line = &form->lines[i];
        Answer answer = looks_like(line->text);
        gboolean is_word = !line->text[strspn(line->text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)];

        if (is_skipped(line->text))
            continue;
        /* Below a gap, what cannot be a password is a greeting. */
        if (line->is_password ||
            (answer == ANSWERS && i == WORD && (is_word || !line->after_a_gap))) {
            if (!is_word)
                return fail(
                    error, EX_DATAERR,
                    "line %d is your password, which may hold only Latin letters and digits",
                    i + 1);
            g_free(application->word);
            application->word = g_strdup(line->text);
        } else if (answer == ANSWERS || taken >> answer & 1) {
            unknown = unknown ? unknown : i + 1;
        } else if (unknown) {
            /* Free text comes last. Before a proper answer, it is a mistyped one. */
            return fail(error, EX_DATAERR,
                        "line %d is not an address, a packer (ZIP, GZIP, LHA, COMPRESS, UNPACK), a "
                        "charset (UTF8, KOI8, WIN, ALT), YES or NO",
                        unknown);
        } else {
            take(application, answer, line->text);
            taken |= 1U << answer;
        }
        if (!unknown)
            *rest = line->end;
    }
    return TRUE;
}

Application *application_parse(const char *text, GError **error)
{
    g_auto(Form) form = {0};
    g_autoptr(Application) application = g_new0(Application, 1);

    form_read(&form, text);
    const char *rest = form.lines[RACE].end;

    if (!form.lines[RACE].text || form.lines[RACE].is_password) {
        error_set(error, EX_DATAERR, "put a name for your race on the line below #join");
        return NULL;
    }
    application->race = g_strdup(form.lines[RACE].text);
    application->news = TRUE;
    if (!take_answers(application, &form, &rest, error))
        return NULL;
    if (!application->word)
        application->word = g_strdup("");
    g_autofree char *remark = g_strstrip(text_one_line(rest, REMARK_LENGTH));
    GString *blanked = g_string_new(remark);

    if (strlen(application->word) >= PASSWORD_SHORTEST)
        text_blank(blanked, application->word);
    application->remark = g_string_free(blanked, FALSE);
    return g_steal_pointer(&application);
}

void application_free(Application *application)
{
    g_free(application->race);
    g_free(application->word);
    g_free(application->address);
    g_free(application->remark);
    g_free(application);
}
