/* What a line below a request looks like: a command, or something that a mail program or a person
 * has put around the commands. Each takes a text, and looks at its first line. */
#pragma once

#include <glib.h>

typedef enum {
    LOOKS_BLANK,   /* or a comment */
    LOOKS_QUOTED,  /* it has some mail program's quote mark */
    LOOKS_COMMAND, /* as the manual writes one */
    LOOKS_UNSURE,  /* "Attack Beta" is a command, and "Alpha Player" is not */
    LOOKS_PROSE,   /* no command is written so */
    LOOKS_ORIGIN,  /* prose that tells who wrote a letter, or when */
} Looks;

Looks line_looks(const char *text);

/* Whether line_looks would say so, at much less cost. */
gboolean line_looks_quoted(const char *text);
gboolean line_looks_like_command(const char *text);

/* The start of the next line, or the end of the text. */
const char *line_after(const char *text);

/* The start of the line that ends just before `line`, which is past `top`. */
const char *line_before(const char *top, const char *line);
