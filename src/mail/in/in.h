/* The steps from a letter's bytes to its texts. The caller frees every string that one returns. */
#pragma once

#include "../mime.h"
#include "galaxy/mail/letter.h"
#include "line.h"

/* pattern.c: a regular expression that is known to be valid. It ignores case. */
GRegex *pattern_new(const char *pattern);
gboolean pattern_matches(const char *pattern, const char *text);

/* prune.c: a copy of the letter that GMime can parse in little time and memory. Of a letter past
 * a limit, only the header is left and *cause is set. */
GByteArray *prune_letter(GBytes *raw, const LetterLimits *limits, Message **cause);

/* robot.c. `envelope` is the sender in the mbox "From " line, or NULL. */
const char *robot_cause(GMimeMessage *message, const char *envelope, const char *own_address);
gboolean robot_flagged_spam(GMimeMessage *message);
gboolean robot_reads_field(Line name);
/* The first address in From, valid or not; it belongs to the message. NULL if there is none. */
const char *author_address(GMimeMessage *message);

/* absence.c: robots that only their subject or their name gives away. The first is sure of one. The
 * second needs the Letter's thread and texts, since a person could have written that header too. */
const char *absence_cause(const char *subject, const char *sender);
const char *absence_likely_cause(const Letter *letter);
gboolean absence_in_subject(const char *subject);

/* thread.c: fills in message_id, references, answered and reply. The subject must be there. */
void thread_read(GMimeMessage *message, Letter *letter);

/* bounce.c: fills in quoted_ids and bounce_cause, if this robot's letter reports a failure. */
void bounce_read(GMimeMessage *message, Letter *letter);

/* decode.c */
typedef struct {
    Charset charset; /* of text that is no UTF-8, and has no label that could be right */
    gboolean needed; /* there was such text */
} Fallback;

/* A part's content as UTF-8. */
char *part_decode(GMimePart *part, Fallback *fallback);

/* parts.c: the texts of a letter, or why it is unreadable. */
void parts_read(GMimeMessage *message, Fallback *fallback, Letter *letter);
/* Whether a line that is not quoted has a '#' before a letter, as every request does. */
gboolean may_hold_request(const char *text);

/* html.c */
typedef struct {
    gint64 work;    /* spent on the HTML parts of one letter so far */
    gboolean reply; /* one had the markup that mail programs put around a quoted letter */
} HtmlReading;

/* The text that a mail program would show; NULL if the markup is too tangled to read quickly. */
char *html_to_text(const char *html, HtmlReading *reading);

/* plain.c: undoing format=flowed and PGP armour. */
char *plain_unflow(const char *text, gboolean delete_space);
char *plain_unarmour(const char *text);
/* Plain characters on one line, with single spaces. The text need not be valid UTF-8. */
char *plain_one_line(const char *text);

/* quoting.c: puts LETTER_BREAK where the author's words break off, and cuts at a divider. */
#define QUOTING_DIVIDER "-----Original Message-----"
char *quoting_mark(const char *text);
