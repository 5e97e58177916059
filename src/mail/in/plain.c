/* Undoing what mail programs, keyboards and PGP do to the lines that a person typed. */
#include "in.h"

#include <string.h>

enum { LONGEST_LINK = 300 };

char *plain_unflow(const char *text, gboolean delete_space)
{
    GString *out = g_string_new(NULL);
    gboolean flowing = FALSE;
    gsize flowing_depth = 0;

    for (Line line; line_next(&text, &line);) {
        gsize depth = strspn(line.start, ">");
        gsize skipped = depth + (line.start[depth] == ' ');
        line = (Line){line.start + skipped, line.length - skipped};
        if (line.length && line.start[line.length - 1] == '\r')
            line.length--;

        gboolean separator = line_is(line, LETTER_BREAK);
        if (flowing && (separator || depth != flowing_depth)) {
            g_string_append_c(out, '\n');
            flowing = FALSE;
        }
        if (!flowing && depth) {
            for (gsize i = 0; i < depth; i++)
                g_string_append_c(out, '>');
            g_string_append_c(out, ' ');
        }
        flowing = !separator && line.length && line.start[line.length - 1] == ' ';
        flowing_depth = depth;
        if (flowing)
            g_string_append_len(out, line.start, (gssize)line.length - (delete_space ? 1 : 0));
        else
            line_append(out, line);
    }
    return g_string_free(out, FALSE);
}

/* What a character is read as; 0 for one that cannot be seen. */
static gunichar plain_character(gunichar character)
{
    switch (character) {
    case '\n':
    case '\r':
    case '\v':
    case '\f':
    case 0x2028:
    case 0x2029:
        return '\n';
    case '\t':
        return ' ';
    case u'“':
    case u'”':
    case u'„':
    case u'‟':
    case u'«':
    case u'»':
    case u'″':
    case u'＂':
    case 0x84: /* Windows' codes for „ “ ”, under a label that has no such characters */
    case 0x93:
    case 0x94:
        return '"';
    case u'‘':
    case u'’':
    case u'‚':
    case u'‛':
    case 0x91:
    case 0x92:
        return '\'';
    case 0x2010: /* hyphen, no-break hyphen, minus sign */
    case 0x2011:
    case 0x2212:
        return '-';
    case 0xFFFC: /* where Apple Mail had an attachment */
        return 0;
    default:
        break;
    }
    GUnicodeType type = g_unichar_type(character);
    if (type == G_UNICODE_SPACE_SEPARATOR)
        return ' ';
    return type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT ? 0 : character;
}

/* The length of the link that Outlook writes after an address, as in a@b.org<mailto:a@b.org>. */
static gsize added_link(const char *at)
{
    if (strncmp(at, "<mailto:", strlen("<mailto:")) != 0)
        return 0;
    for (gsize i = 1; i < LONGEST_LINK && g_ascii_isgraph(at[i]) && at[i] != '<'; i++)
        if (at[i] == '>')
            return i + 1;
    return 0;
}

/* Emoji and Persian words are held together by joiners; next to Latin letters they are litter. */
static gboolean is_needed_joiner(const char *at, const GString *before)
{
    gunichar character = g_utf8_get_char(at);

    return (character == 0x200C || character == 0x200D) && before->len &&
           (guchar)before->str[before->len - 1] >= 0x80;
}

char *plain_characters(const char *text)
{
    GString *out = g_string_sized_new(strlen(text));

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gsize link = *at == '<' ? added_link(at) : 0;
        if (link) {
            at += link - 1;
        } else if (g_ascii_isprint(*at) || *at == '\n') {
            g_string_append_c(out, *at);
        } else if (at[0] != '\r' || at[1] != '\n') {
            gunichar typed = g_utf8_get_char(at);
            gunichar plain = is_needed_joiner(at, out) ? typed : plain_character(typed);
            if (plain)
                g_string_append_unichar(out, plain);
        }
    }
    return g_string_free(out, FALSE);
}

char *plain_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char *line = g_strstrip(g_strdelimit(plain_characters(valid), "\n", ' '));
    char *end = line;

    for (const char *at = line; *at; at++)
        if (at[0] != ' ' || at[1] != ' ')
            *end++ = *at;
    *end = '\0';
    return line;
}

char *plain_unarmour(const char *text)
{
    enum { OUTSIDE, ARMOUR_HEADER, SIGNED_TEXT, SIGNATURE } place = OUTSIDE;
    GString *out = g_string_sized_new(strlen(text));

    for (Line line; line_next(&text, &line);) {
        Line bare = line_trimmed(line);
        if (place == ARMOUR_HEADER && !line_starts(bare, "Hash:") && !line_starts(bare, "Charset:"))
            place = SIGNED_TEXT;

        if (line_is(bare, "-----BEGIN PGP SIGNED MESSAGE-----")) {
            place = ARMOUR_HEADER;
        } else if (line_is(bare, "-----BEGIN PGP SIGNATURE-----")) {
            g_string_append(out, LETTER_BREAK "\n");
            place = SIGNATURE;
        } else if (place == SIGNATURE) {
            place = line_starts(bare, "-----END PGP") ? OUTSIDE : SIGNATURE;
        } else if (place == SIGNED_TEXT && line_starts(line, "- ")) {
            line_append(out, (Line){line.start + 2, line.length - 2});
        } else if (place != ARMOUR_HEADER) {
            line_append(out, line);
        }
    }
    return g_string_free(out, FALSE);
}
