#include "looks.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/plan.h"

#include <string.h>

enum { LONGEST_INITIALS = 3, LONGEST_LINE = 400 };

/* An address, a time of day, a date, the server's name, or a word for writing that no race or ship
 * is likely to have for its name. Names hold no point, colon or slash. */
static const char ORIGIN[] =
    "^(?!o\\w* +addr )(?:.*\\w@[\\w-]+\\.\\w|.*\\d:\\d\\d|.*\\d[./]\\d\\d?[./]\\d|"
    ".*(?-i:G(?:alaxy|ALAXY) PLUS)|"
    ".*\\b(?:wrote|writes|schrieb|schreef|skrev|écrit|escribió|scritto|пишет|(?:на)?писал)\\b)";

/* A sentence's end, a comma after a word, a start that no command has, a drawn line, a foreign
 * word that is not a name, or many small words. */
static const char PROSE[] = "[:.!?,：]$|^[^\"]*\\pL, |^[^a-z0-9+=$@-]|^[-=+]{2}|^\\S*[^ -~]|"
                            "(?-i:(?: [a-z]+){5})";

const char *line_after(const char *text)
{
    const char *end = strchrnul(text, '\n');

    return *end ? end + 1 : end;
}

const char *line_before(const char *top, const char *line)
{
    do
        line--;
    while (line > top && line[-1] != '\n');
    return line;
}

static gsize letters_at(const char *text)
{
    gsize length = 0;

    while (g_ascii_isalpha(text[length]))
        length++;
    return length;
}

static gboolean ends_word(char byte)
{
    return byte == ' ' || byte == '\n' || !byte;
}

/* Besides '>': bars and other signs, and the author's initials as in FidoNet's "AP>". */
gboolean line_looks_quoted(const char *text)
{
    const char *line = text + strspn(text, " ");
    gsize initials = letters_at(line);

    return (initials <= LONGEST_INITIALS && line[initials] == '>') || *line == '|' ||
           g_str_has_prefix(line, "│") || (*line && strchr(":}]%\"", *line) && ends_word(line[1]));
}

static gboolean is_finishing(const char *line)
{
    return g_ascii_strncasecmp(line, "#finish", strlen("#finish")) == 0 ||
           g_ascii_strncasecmp(line, "#unfinish", strlen("#unfinish")) == 0;
}

/* Not so a signature's "@handle". */
static gboolean is_standing_order(const char *line)
{
    const char *kind = line + 1 + strspn(line + 1, " ");
    g_autofree char *word = g_strndup(kind, letters_at(kind));

    return *kind == '+' || text_keyword(word, plan_names) >= 0;
}

/* A letter or a sign with words after it, or a whole word with only numbers. "I am away." and the
 * "- Ann" of a signature are neither. */
gboolean line_looks_like_command(const char *text)
{
    const char *line = text + strspn(text, " "), *end = strchrnul(line, '\n');
    const char *rest = line + letters_at(line);

    if (*line == '#')
        return is_finishing(line);
    if (line == end || memchr(line, ':', end - line))
        return FALSE;
    /* A phone makes a full stop of two spaces. */
    if (strchr(".!?,", end[-1]))
        return rest == line + 1 && *rest == ' ' && (g_ascii_isdigit(rest[1]) || rest[1] == '#');
    if (*line == '@')
        return is_standing_order(line);
    if (strchr("+=$", *line))
        return line[1] != *line;
    if (rest == line + 1)
        return ends_word(*rest);
    return rest > line && *rest == ' ' && g_ascii_isdigit(end[-1]) &&
           rest + strspn(rest, " #0123456789") == end;
}

Looks line_looks(const char *text)
{
    const char *start = text + strspn(text, " ");

    if (line_looks_like_command(start))
        return LOOKS_COMMAND;
    if (ends_word(*start) || *start == '#')
        return LOOKS_BLANK;
    if (line_looks_quoted(start))
        return LOOKS_QUOTED;
    g_autofree char *line =
        g_utf8_make_valid(start, MIN(strchrnul(start, '\n') - start, LONGEST_LINE));

    if (g_regex_match_simple(ORIGIN, line, G_REGEX_CASELESS, 0))
        return LOOKS_ORIGIN;
    return g_regex_match_simple(PROSE, line, G_REGEX_CASELESS, 0) ? LOOKS_PROSE : LOOKS_UNSURE;
}
