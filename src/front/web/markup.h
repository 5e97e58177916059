/* The site's pages. Every argument is text, and is escaped. */
#pragma once

#include "visit.h"

/* Appends to the body. Only the format, a literal, is markup. */
void markup(Visit *visit, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The site's frame, with the title as the heading. `script` is a file of web/, or NULL. The end
 * returns TRUE, for a handler's last statement. */
void frame_begin(Visit *visit, const char *title, const char *script);
gboolean frame_end(Visit *visit);

/* The same without the choice of a language. */
gboolean frame_end_bare(Visit *visit);

void markup_heading(Visit *visit, const char *text);
void markup_paragraph(Visit *visit, const char *text);
void markup_link(Visit *visit, const char *path, const char *label);

/* A link that looks like a form's button, on a line of its own. */
void markup_button(Visit *visit, const char *path, const char *label);

/* An error as a sentence that stands out; nothing for NULL. */
void markup_error(Visit *visit, const GError *error);

/* ---- Forms ---- */

/* On the page of a form that comes back: the error, and 400 unless a status has been set. Nothing
 * for NULL. */
void markup_refusal(Visit *visit, const GError *error);

typedef struct {
    const char *name, *label;
    const char *type;  /* of the input, or "textarea"; NULL for a word, typed verbatim */
    const char *value; /* NULL for what was posted under this name, unless it is a password */
    const char *hint;  /* these two may be NULL */
    const char *autocomplete;
    gboolean optional;
} FormField;

void markup_form(Visit *visit, const char *action);
void markup_field(Visit *visit, FormField field);
void markup_checkbox(Visit *visit, const char *name, const char *label, gboolean checked);
void markup_hidden(Visit *visit, const char *name, const char *value);

/* What makes a form of a route that RUNS_ONCE do so. */
void markup_key(Visit *visit);

/* The button, and the form's end. */
void markup_submit(Visit *visit, const char *label);
