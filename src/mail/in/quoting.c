/* Where the author's words end and a mail program's begin. Mail programs speak every language, so
 * shapes count for more than words; and a shape must be one that no player would type, since all
 * below a divider is lost. */
#include "in.h"

#include <string.h>

enum { SHORTEST_PHRASE = 12, LONGEST_PHRASE = 400, LONGEST_LABEL = 32, HEADER_LINES = 6 };
enum { LONG_TEXT = 100000 };

static const char DIVIDER[] =
    "\\A\\**(?:[-_=—–*]{2,} ?(?:original (?:message|e-?mail)|(?:begin )?forwarded message|"
    "reply message|(?:исходное|пересылаемое|пересланное|перенаправленное) (?:сообщение|письмо)|"
    "(?:вихідне|оригінальне|переслане) повідомлення|"
    "(?:ursprüngliche|weitergeleitete|original)[ -]?nachricht|"
    "(?:message|e-?mail) (?:d'origine|original|transféré)|mensaje (?:original|reenviado)|"
    "mensagem (?:original|encaminhada)|messaggio (?:originale|inoltrato)|"
    "(?:oorspronkelijk|origineel|doorgestuurd) bericht|oryginalna wiadomość|wiadomość oryginalna|"
    "původní (?:zpráva|e-mail)|ursprungligt meddelande|原始邮件|元のメッセージ) ?[-_=—–*]{2}|"
    "-{3,} .{1,200} wrote ?-{3}|"
    "(?:begin forwarded message|anfang der weitergeleiteten nachricht|"
    "début du message (?:réexpédié|transféré)|inicio del mensaje reenviado|"
    "начало переадресованного (?:сообщения|письма)) ?:$)";

static const char FOOTER[] =
    "\\A(?:(?:sent (?:from|with|via|using)|отправлено (?:с|со|из|через)|надіслано (?:з|із)|"
    "gesendet (?:von|mit|aus|über)|von (?:meinem|outlook|samsung)(?=.* gesendet)|"
    "diese nachricht wurde von meinem|envoyé (?:de|depuis|avec|à partir)|"
    "enviado (?:desde|de|do|con|com)|inviato (?:da|dal|con)|(?:verzonden|verstuurd) "
    "(?:van\\w*|met)|"
    "wysłan[eo] z|skickat från|sendt fra|odesláno z|lähetetty)(?= ).{0,45}?"
    "(?:phone|ipad|ipod|android|samsung|(?:my|meinem|mon|mi|meu|моего|устройства) galaxy|huawei|"
    "xiaomi|pixel|blackberry|outlook|(?<!this "
    ")mail|yahoo|proton|thunderbird|windows|mobile?|móvil|tablet|"
    "device|\\baol\\b|почт|телефон|смартфон|устройств)|"
    "(?:\\S+ ){0,2}outlook (?:for|für|pour|para|per|voor|dla|для) (?:ios|android|mac)|"
    "yahoo mail ?: |发自我的|(?:iphone|ipad)から送信)";

static const char WROTE[] = "wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|"
                            "napisa|napsal|pisze|kirjoitti|írta|yazdı|пише|писал|написа|写道";

static const char *const FROM_LABELS[] = {"From", "Von", "De",  "Da",   "Van", "Od",
                                          "От",   "Від", "Fra", "Från", NULL};

static const char *const SENT_LABELS[] = {"Sent",      "Gesendet",   "Envoyé",
                                          "Enviado",   "Enviado el", "Inviato",
                                          "Verzonden", "Отправлено", NULL};

typedef struct {
    GRegex *divider, *footer, *wrote;
} Phrases;

/* What a stretch of text mentions of a letter's origin. */
typedef struct {
    gboolean address, clock, year;
} Clues;

/* What stands above a line. A form's frame is a rule directly below a request's first line. */
typedef enum { NO_RULE, FRAME, RULE } Ruling;

typedef enum { OWN_WORDS, BREAK, DIVIDE } Kind;

static gboolean matches(GRegex *regex, Line line)
{
    return g_regex_match_full(regex, line.start, (gssize)line.length, 0, 0, NULL, NULL);
}

static void find_clues(Line line, Clues *clues)
{
    const char *text = line.start;
    gsize digits = 0;

    for (gsize i = 0; i < line.length; i++) {
        if (text[i] == '@' && i && g_ascii_isalnum(text[i + 1]))
            clues->address = TRUE;
        if (text[i] == ':' && digits && g_ascii_isdigit(text[i + 1]) &&
            g_ascii_isdigit(text[i + 2]))
            clues->clock = TRUE;
        digits = g_ascii_isdigit(text[i]) ? digits + 1 : 0;
        if (digits == 4 && !g_ascii_isdigit(text[i + 1]) && text[i - 3] == '2' &&
            text[i - 2] == '0')
            clues->year = TRUE;
    }
}

/* The next line that is not blank, trimmed; empty at the end of the text. */
static Line next_words(const char **cursor)
{
    Line line = {"", 0};

    *cursor += strspn(*cursor, " \n");
    line_next(cursor, &line);
    return line_trimmed(line);
}

static Line without_quote_marks(Line line)
{
    while (line.length && (*line.start == '>' || *line.start == ' '))
        line = (Line){line.start + 1, line.length - 1};
    return line;
}

static gboolean ends_in(Line line, const char *end)
{
    gsize length = strlen(end);

    return line.length >= length && memcmp(line.start + line.length - length, end, length) == 0;
}

/* "On DATE, NAME <ADDRESS> wrote:", perhaps wrapped. With no quote marks below it, as from Yahoo,
 * it is all that sets the old letter apart. */
static Kind attribution(const Phrases *phrases, Line first, const char *rest)
{
    Line last = first;
    Clues clues = {0};

    find_clues(first, &clues);
    for (int wraps = 0; !ends_in(last, ":") && !ends_in(last, "："); wraps++) {
        Clues below = {0};
        gboolean dated = clues.clock || (clues.year && memchr(first.start, '<', first.length));
        if (wraps == 2 || !dated || !line_next(&rest, &last) || last.length > LONGEST_PHRASE)
            return OWN_WORDS;
        last = line_trimmed(last);
        find_clues(last, &below);
        if (!last.length || *last.start == '#' || below.clock)
            return OWN_WORDS;
        clues.address |= below.address;
    }
    if (!clues.address && !clues.clock && !clues.year)
        return OWN_WORDS;

    Line whole = {first.start, last.start + last.length - first.start};
    gboolean wrote = matches(phrases->wrote, whole);
    if (line_starts(next_words(&rest), ">"))
        return clues.address || wrote || (clues.clock && clues.year) ? BREAK : OWN_WORDS;
    return (wrote ? clues.address || clues.clock : clues.address && clues.clock && clues.year)
               ? DIVIDE
               : OWN_WORDS;
}

/* The label of "Label: value" or "*Label:* value"; empty if the line is not like that. */
static Line label_of(Line line)
{
    if (line_starts(line, "*"))
        line = (Line){line.start + 1, line.length - 1};
    for (gsize i = 0; i + 1 < line.length && i <= LONGEST_LABEL; i++) {
        char byte = line.start[i];
        if (byte == ':' ||
            (byte == *"：" && line_starts((Line){line.start + i, line.length - i}, "：")))
            return line_trimmed((Line){line.start, i});
        if (g_ascii_isdigit(byte) || byte == '#' || byte == '>')
            break;
    }
    return (Line){line.start, 0};
}

static gboolean is_among(Line label, const char *const *labels)
{
    while (*labels && !line_is(label, *labels))
        labels++;
    return *labels != NULL;
}

/* From, Sent, To and Subject as Outlook repeats them. A player's own "From: the Emperor" names no
 * address and no time of day. */
static gboolean is_old_header(Line line, const char *rest, Ruling ruling)
{
    gboolean ruled = ruling != NO_RULE;
    Line label = label_of(line);
    Clues clues = {0};
    gboolean from = label.length && is_among(label, FROM_LABELS);
    int fields = 0;

    if (!label.length)
        return FALSE;
    for (int i = 0, strays = 0; i < HEADER_LINES && line.length <= LONGEST_PHRASE; i++) {
        if (label_of(line).length) {
            find_clues(line, &clues);
            clues.clock |= from && fields == 1 && is_among(label_of(line), SENT_LABELS);
            fields++;
        } else if (strays++ || (!memchr(line.start, '@', line.length) && !clues.address)) {
            break; /* only a long address is wrapped */
        }
        if (!line_next(&rest, &line) || (!line.length && !line_next(&rest, &line)))
            break;
        line = line_trimmed(line);
    }
    if (!clues.address && !clues.clock && !(ruled && clues.year))
        return FALSE;
    if (from)
        return clues.address ? ruled || fields >= 2 : fields >= 3;
    /* Labels and an address alone may be a form that a player has filled in. */
    if (!clues.clock && !clues.year)
        return fields >= 3 && ruling == RULE;
    return fields >= 3 && (clues.address || ruled || fields > 3);
}

static gboolean is_rule(Line line)
{
    return line_starts(line, "__") || line_starts(line, "--") || line_starts(line, "==") ||
           line_starts(line, "—") || line_starts(line, "–") || line_starts(line, "*-") ||
           line_starts(line, "**");
}

/* Editors drop the separator's space, and phones make a dash of it. */
static gboolean is_separator(Line line)
{
    return line.length <= strlen("—") &&
           (line_is(line, "--") || line_is(line, "—") || line_is(line, "–"));
}

/* The line is trimmed, not blank and not quoted. */
static Kind classify(const Phrases *phrases, Line line, const char *rest, gboolean below_request)
{
    if (*line.start == '#')
        return OWN_WORDS;
    if (is_separator(line))
        return BREAK;
    /* Most lines of an order are a letter and its arguments, and need no closer look. */
    if (line.length == 1 || (line.start[1] == ' ' && !memchr(line.start, ':', line.length)))
        return OWN_WORDS;
    /* Samsung runs its divider and the whole old letter together on one line. */
    Line top = {line.start, MIN(line.length, LONGEST_PHRASE)};
    while (((guchar)top.start[top.length] & 0xC0) == 0x80)
        top.length--;
    gboolean phrase = line.length >= SHORTEST_PHRASE;
    if (phrase && (is_rule(line) || ends_in(line, ":")) && matches(phrases->divider, top))
        return DIVIDE;
    if (line.length > LONGEST_PHRASE)
        return OWN_WORDS;

    if (is_rule(line)) {
        const char *below = rest;
        Line next = next_words(&below);
        if (is_old_header(next, below, below_request ? FRAME : RULE))
            return DIVIDE;
    }
    Kind kind = phrase ? attribution(phrases, line, rest) : OWN_WORDS;
    if (kind != OWN_WORDS)
        return kind;
    if (is_old_header(line, rest, NO_RULE))
        return DIVIDE;
    gboolean worded = g_ascii_isalpha(*line.start) || (guchar)*line.start >= 0x80;
    return phrase && worded && matches(phrases->footer, line) ? BREAK : OWN_WORDS;
}

/* Apple Mail and Mail.ru put their line inside the quotation. */
static gboolean opens_quoted_letter(const Phrases *phrases, Line line, const char *rest)
{
    line = without_quote_marks(line);
    return line.length >= SHORTEST_PHRASE && line.length <= LONGEST_PHRASE &&
           (attribution(phrases, line, rest) != OWN_WORDS || matches(phrases->divider, line));
}

/* Below a divider: the old letter, past the rest of its header, if it has quote marks. The author
 * may then go on below it. Else NULL. */
static const char *marked_letter(const char *rest)
{
    for (int i = 0; i <= HEADER_LINES; i++) {
        const char *start = rest;
        Line line = next_words(&rest);

        if (line_starts(line, ">"))
            return start;
        if (!label_of(line).length || ends_in(line, ":"))
            break;
    }
    return NULL;
}

char *quoting_mark(const char *text)
{
    if (!*text)
        return g_strdup("");

    /* Machine code reads 10 MB of prose in 170 ms and not 300, but making it takes twice as long
     * as reading a letter of the usual size. */
    GRegexCompileFlags flags = G_REGEX_CASELESS | (strlen(text) > LONG_TEXT ? G_REGEX_OPTIMIZE : 0);
    g_autoptr(GRegex) divider = g_regex_new(DIVIDER, flags, 0, NULL);
    g_autoptr(GRegex) footer = g_regex_new(FOOTER, flags, 0, NULL);
    g_autoptr(GRegex) wrote = g_regex_new(WROTE, flags, 0, NULL);
    const Phrases phrases = {divider, footer, wrote};
    GString *out = g_string_sized_new(strlen(text));
    gboolean quoting = FALSE, below_request = FALSE, has_written = FALSE;

    for (Line line; line_next(&text, &line);) {
        Line bare = line_trimmed(line);
        if (!bare.length) {
            g_string_append_c(out, '\n');
        } else if (*bare.start == '>') {
            if (!quoting && opens_quoted_letter(&phrases, bare, text))
                g_string_append(out, LETTER_BREAK "\n");
            quoting |= without_quote_marks(bare).length > 0;
            line_append(out, bare);
        } else {
            Kind kind = classify(&phrases, bare, text, below_request);
            /* Whoever has written above the old letter does not go on below it. */
            if (kind == DIVIDE && (has_written || !(text = marked_letter(text))))
                break;
            if (kind != OWN_WORDS)
                g_string_append(out, LETTER_BREAK "\n");
            else
                line_append(out, (Line){line.start, bare.start + bare.length - line.start});
            quoting = FALSE;
            has_written |= kind == OWN_WORDS;
            below_request = *bare.start == '#' && !line_starts(bare, "#end");
        }
    }
    return g_string_free(out, FALSE);
}
