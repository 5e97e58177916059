/* A web page in one file, joined from files that are built into the programs. Its
 * Content-Security-Policy lets it run only its own script and styles, and reach nothing unless
 * it says so. */
#pragma once

#include "galaxy/base/message.h"

/* What a page needs to draw a GalaxyMap: see map.js. */
#define MAP_STYLES "viewer/map.css", "viewer/base.css"

/* Paths are those of galaxy/base/embedded.h, and lists end with NULL. The scripts are JavaScript
 * modules that become one with all that they import. An import takes one line, which is dropped, so
 * no two files may declare the same name. */
typedef struct {
    const char *body;
    const char *const *styles;
    const char *const *scripts;
    const char *preface; /* markup that comes before the body's: see preview.h */
    const char *policy;  /* further directives, each after "; ". These two may be NULL */
    const char *head;    /* further markup for the head */
} Page;

/* Appends the page up to its data: JSON without "<", which the caller appends next, and which the
 * script finds as the text of the element with the id "data". */
void page_open(const Page *page, const Message *title, const Language *language, GString *out);

/* Appends what follows the data. */
void page_close(GString *out);

/* Appends the element from which the sentences of `script` are translated; nothing for English. */
void page_translation(const char *script, const Language *language, GString *out);
