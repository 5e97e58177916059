#include "galaxy/base/text.h"

#include "galaxy/base/error.h"
#include "galaxy/base/latin.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static int line_at(const char *text, const char *place)
{
    int line = 1;

    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

char *text_read_file(const char *path, gsize limit, GError **error)
{
    struct stat status;
    g_autofree char *text = NULL;
    gsize size;
    const char *end;

    if (stat(path, &status) != 0) {
        error_take(error, EX_NOINPUT, message_plain("%s: %s", path, g_strerror(errno)));
        return NULL;
    }
    if ((gsize)status.st_size > limit)
        return fail_null(error, EX_DATAERR, "%s: larger than the limit of %zu bytes", path, limit);
    if (!g_file_get_contents(path, &text, &size, error))
        return NULL;
    if (!g_utf8_validate_len(text, size, &end))
        return fail_null(error, EX_DATAERR, "%s, line %d: not UTF-8 text; save the file as UTF-8",
                         path, line_at(text, end));
    if (g_str_has_prefix(text, BYTE_ORDER_MARK))
        memmove(text, text + strlen(BYTE_ORDER_MARK), size + 1 - strlen(BYTE_ORDER_MARK));
    return g_steal_pointer(&text);
}

GStrv text_words(const char *line, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GString) word = g_string_new(NULL);
    gboolean quoted = FALSE, started = FALSE;
    int count = 0;

    for (const char *at = line; *at; at++) {
        if (!quoted && g_ascii_isspace(*at)) {
            if (started)
                g_strv_builder_add(words, word->str);
            g_string_truncate(word, 0);
            started = FALSE;
            continue;
        }
        if (!started && ++count > TEXT_WORDS_MAX) {
            (void)refuse_limit(error, "a line may have %d words", TEXT_WORDS_MAX);
            return NULL;
        }
        if (*at == '"')
            quoted = !quoted;
        else
            g_string_append_c(word, *at);
        started = TRUE;
    }
    if (quoted)
        return fail_null(error, EX_DATAERR, "a quotation mark is not closed");
    if (started)
        g_strv_builder_add(words, word->str);
    return g_strv_builder_end(words);
}

int text_keyword(const char *word, const char *const *keywords)
{
    for (int i = 0; keywords[i]; i++)
        if (g_ascii_strcasecmp(word, keywords[i]) == 0)
            return i;
    return -1;
}

enum { SLIP_LENGTH = 40 };

/* Insertions, deletions, replacements and swaps of neighbours, without regard to case. */
static int slips_between(const char *a, int a_length, const char *b, int b_length)
{
    guint8 cost[SLIP_LENGTH + 1][SLIP_LENGTH + 1];

    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;

            if (i && j) {
                best =
                    cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
                best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[a_length][b_length];
}

const char *text_nearest(const char *word, const char *const *choices)
{
    int length = strnlen(word, SLIP_LENGTH);
    int fewest = length < 5 ? 2 : 3;
    const char *nearest = NULL;

    for (; *choices; choices++) {
        int other = strnlen(*choices, SLIP_LENGTH);
        int slips =
            abs(other - length) < fewest ? slips_between(word, length, *choices, other) : fewest;

        if (slips < fewest) {
            fewest = slips;
            nearest = *choices;
        }
    }
    return nearest;
}

char *text_without_addresses(const char *text)
{
#define EDGE " \\t-\\r<>()\\[\\],;\""
    g_autoptr(GRegex) address = g_regex_new(
        "(?<![^" EDGE "@])[^" EDGE "@]+@[^" EDGE "]*[^" EDGE ".:!?]", G_REGEX_RAW, 0, NULL);
    char *blanked = g_regex_replace_literal(address, text, -1, 0, BLANK, 0, NULL);

    return blanked ? blanked : g_strdup(BLANK);
}

void text_blank(GString *text, const char *secret)
{
    size_t length = strlen(secret);

    if (!length || !strcasestr(text->str, secret))
        return;
    g_autofree char *old = g_strdup(text->str);
    const char *rest = old;

    g_string_truncate(text, 0);
    for (const char *at = old; *at;) {
        if (g_ascii_strncasecmp(at, secret, length) != 0) {
            at++;
            continue;
        }
        g_string_append(g_string_append_len(text, rest, at - rest), BLANK);
        rest = at += length;
    }
    g_string_append(text, rest);
}

char *text_one_line(const char *text, int characters)
{
    enum { UTF8_LONGEST = 4 };
    g_autofree char *valid =
        g_utf8_make_valid(text, strnlen(text, ((size_t)characters + 1) * UTF8_LONGEST));
    GString *line = g_string_new(NULL);
    const char *at = valid;

    for (; *at && characters > 0; at = g_utf8_next_char(at), characters--) {
        gunichar character = g_utf8_get_char(at);

        g_string_append_unichar(
            line, g_unichar_iscntrl(character) || g_unichar_isspace(character) ? ' ' : character);
    }
    if (*at)
        g_string_append(line, "...");
    return g_string_free(line, FALSE);
}

gboolean read_keyword(const char *word, const char *const *keywords, int count, int *place,
                      GError **error)
{
    if (count < 0)
        count = (int)g_strv_length((char **)keywords);
    *place = text_keyword(word, keywords);
    if (*place >= 0 && *place < count)
        return TRUE;

    if (!latin_check_twin(word, keywords, error))
        return FALSE;
    Message *choices = message_new();

    for (int i = 0; i < count; i++)
        say_plain(choices, "%s", keywords[i]);
    if (latin_is_lacking(word))
        return refuse(error, "\"%s\" is not in Latin letters; write %p", word,
                      message_list(choices, LIST_OR));
    return refuse(error, "\"%s\" does not fit here; write %p", word,
                  message_list(choices, LIST_OR));
}
