#include "application.h"

#include "galaxy/error.h"
#include "galaxy/text.h"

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

/* The first lines that are not blank, tidied; and where in the text each of them ends. */
static GStrv first_lines(const char *text, const char *ends[ANSWERS])
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();

    for (int count = 0; count < ANSWERS && *(text += strspn(text, " \n")); count++) {
        if (is_numbered(text))
            text += 2;
        g_autofree char *line = g_strndup(text, strcspn(text, "\n"));

        ends[count] = text += strlen(line);
        /* Outlook turns an address into "name@example.org<mailto:name@example.org>". */
        if (strstr(line, "<mailto:"))
            *strstr(line, "<mailto:") = '\0';
        g_strv_builder_add(lines, g_strstrip(g_strdelimit(line, "\"<>", ' ')));
    }
    return g_strv_builder_end(lines);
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

/* Sets `last` to the line with the last answer. */
static gboolean take_answers(Application *application, GStrv lines, int *last, GError **error)
{
    guint taken = 0;
    int unknown = 0;

    for (int i = WORD; lines[i]; i++) {
        Answer answer = looks_like(lines[i]);

        if (is_skipped(lines[i]))
            continue;
        if (answer == ANSWERS && i == WORD) {
            if (lines[i][strspn(lines[i], G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS)])
                return fail(error, EX_DATAERR,
                            "the second line is your password, which may hold only Latin letters "
                            "and digits");
            application->word = g_strdup(lines[i]);
        } else if (answer == ANSWERS || taken >> answer & 1) {
            unknown = unknown ? unknown : i + 1;
        } else if (unknown) {
            /* Free text comes last. Before a proper answer, it is a mistyped one. */
            return fail(error, EX_DATAERR,
                        "line %d is not an address, a packer (ZIP, GZIP, LHA, COMPRESS, UNPACK), a "
                        "charset (UTF8, KOI8, WIN, ALT), YES or NO",
                        unknown);
        } else {
            take(application, answer, lines[i]);
            taken |= 1U << answer;
        }
        if (!unknown)
            *last = i;
    }
    return TRUE;
}

Application *application_parse(const char *text, GError **error)
{
    const char *ends[ANSWERS] = {text};
    int last = RACE;
    g_auto(GStrv) lines = first_lines(text, ends);
    g_autoptr(Application) application = g_new0(Application, 1);

    if (!lines[RACE]) {
        error_set(error, EX_DATAERR, "put a name for your race on the line below #join");
        return NULL;
    }
    application->race = g_strdup(lines[RACE]);
    application->news = TRUE;
    if (!take_answers(application, lines, &last, error))
        return NULL;
    if (!application->word)
        application->word = g_strdup("");
    g_autofree char *remark = g_strstrip(text_one_line(ends[last], REMARK_LENGTH));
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
