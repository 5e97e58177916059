/* Which of our letters a mail system gave up on, and why. */
#include "galaxy/base/text.h"
#include "in.h"

#include <string.h>

/* A report and the header of the returned letter are at the top of their parts. */
enum { SEARCHED_BYTES = 65536, MOST_IDS = 20, CAUSE_CHARACTERS = 200 };

typedef struct {
    GString *status;   /* the delivery-status parts of a DSN */
    GString *text;     /* all other text, the mail system's own words first */
    GString *enclosed; /* the Message-ID fields of enclosed letters */
} Bounce;

static void add_enclosed(GString *enclosed, GMimeMessage *returned, const char *field)
{
    const char *value = g_mime_object_get_header(GMIME_OBJECT(returned), field);
    g_autofree char *id = value ? g_mime_utils_decode_message_id(value) : NULL;

    if (id && g_utf8_validate(id, -1, NULL))
        g_string_append_printf(enclosed, "Message-ID: <%s>\n", id);
}

static void gather(GMimeObject *parent G_GNUC_UNUSED, GMimeObject *part, void *data)
{
    Bounce *bounce = data;
    GMimeContentType *type = g_mime_object_get_content_type(part);

    if (GMIME_IS_MESSAGE_PART(part)) {
        GMimeMessage *returned = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part));

        if (returned) {
            add_enclosed(bounce->enclosed, returned, OWN_ID_FIELD);
            add_enclosed(bounce->enclosed, returned, "Message-ID");
        }
    } else if (GMIME_IS_PART(part) && (g_mime_content_type_is_type(type, "text", "*") ||
                                       g_mime_content_type_is_type(type, "message", "*"))) {
        g_autofree char *whole = part_decode(GMIME_PART(part), &(Fallback){0});
        g_autofree char *top = g_utf8_make_valid(whole, (gssize)strnlen(whole, SEARCHED_BYTES));
        g_autofree char *text = plain_characters(top);
        gboolean status = g_mime_content_type_is_type(type, "*", "delivery-status") ||
                          g_mime_content_type_is_type(type, "*", "global-delivery-status");
        GString *kept = status ? bounce->status : bounce->text;
        if (kept->len < 4 * (gsize)SEARCHED_BYTES)
            g_string_append_printf(kept, "%s\n\n", text);
    }
}

/* What the pattern's first group matches, or NULL. */
static char *capture(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern_new(pattern);
    g_autoptr(GMatchInfo) match = NULL;

    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static void add_ids(GPtrArray *ids, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = pattern_new(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);

    g_regex_match(regex, valid, 0, &match);
    for (int i = 0; i < MOST_IDS && g_match_info_matches(match); i++) {
        g_autofree char *id = g_match_info_fetch(match, 1);
        if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_steal_pointer(&id));
        g_match_info_next(match, NULL);
    }
}

/* Amazon SES tells the sender an id, and makes a Message-ID of that and its own domain. */
static void add_provider_ids(GPtrArray *ids)
{
    for (guint i = 0, count = ids->len; i < count; i++) {
        const char *id = ids->pdata[i], *at = strchr(id, '@');

        if (at && at > id)
            g_ptr_array_add(ids, g_strndup(id, at - id));
    }
}

/* NULL if the DSN only tells of a delay or a success. */
static char *cause_in_status(const char *status)
{
    g_auto(GStrv) recipients = g_strsplit(status, "\n\n", 100);

    for (char **block = recipients; *block; block++) {
        if (!pattern_matches("^Action: *fail", *block))
            continue;
        g_autofree char *code = capture("^Status: *([\\d.]+)", *block);
        g_autofree char *diagnostic =
            capture("^Diagnostic-Code: *(?:[\\w-]+;)?(.*(?:\\n .*){0,9})", *block);
        if (code && diagnostic && !strstr(diagnostic, code))
            return g_strdup_printf("%s %s", code, diagnostic);
        return g_strdup(diagnostic ? diagnostic : code ? code : "");
    }
    return NULL;
}

/* An SMTP reply in the mail system's own words. What it returns below them may hold a password. */
static char *cause_in_words(const char *text)
{
    g_autoptr(GRegex) copy =
        pattern_new("^ *(?:(?:Received|Return-Path|From|Message-ID|Subject):|[#>]|"
                    "--.{0,80}(?:copy|original|returned|unsent|below))");
    g_autoptr(GMatchInfo) match = NULL;
    int end = (int)strlen(text);

    if (g_regex_match(copy, text, 0, &match))
        g_match_info_fetch_pos(match, 0, &end, NULL);
    g_autofree char *words = g_strndup(text, end);
    char *cause = capture("(?<![\\w.])((?:[45]\\d\\d[ :-]|[45]\\.\\d+\\.\\d+(?![\\d.])).*)", words);
    return cause ? cause : g_strdup("");
}

/* Absence notices have a null sender too, and name our letter, but it has reached them. */
static gboolean is_plain_bounce(GMimeMessage *message)
{
    const char *author = author_address(message);

    if (g_mime_object_get_header(GMIME_OBJECT(message), "X-Failed-Recipients"))
        return TRUE;
    return (!author || pattern_matches("^([^@]*-daemon|postmaster)(@|$)", author)) &&
           !pattern_matches("^warning\\b|\\bdelay", g_mime_message_get_subject(message));
}

void bounce_read(GMimeMessage *message, Letter *letter)
{
    g_autoptr(GString) status = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) enclosed = g_string_new(NULL);
    g_autofree char *cause = NULL;

    if (g_mime_message_get_mime_part(message))
        g_mime_message_foreach(message, gather, &(Bounce){status, text, enclosed});
    if (status->len)
        cause = cause_in_status(status->str);
    else if (is_plain_bounce(message))
        cause = cause_in_words(text->str);
    if (!cause)
        return;
    g_autofree char *tidy = plain_one_line(cause);
    letter->bounce_cause = text_one_line(*tidy ? tidy : "no cause was given", CAUSE_CHARACTERS);

    g_string_append(enclosed, text->str);
    g_string_append(enclosed, status->str);
    add_ids(letter->quoted_ids, "Message-ID:\\s{0,20}<([^<>\\s]{1,250})>", enclosed->str);
    /* A bounce's References may start with older letters of the thread, which did arrive. */
    add_ids(letter->quoted_ids, "<([^<>\\s]+)>",
            g_mime_object_get_header(GMIME_OBJECT(message), "In-Reply-To"));
    add_ids(letter->quoted_ids, "<([^<>\\s]+)>$",
            g_mime_object_get_header(GMIME_OBJECT(message), "References"));
    add_provider_ids(letter->quoted_ids);
}
