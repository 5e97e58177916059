/* The files of rules/ and the viewer, built into the programs so that they need no checkout. */
#pragma once

#include <glib.h>

typedef struct {
    const char *path; /* from the project's root, such as "rules/standard.conf" */
    const char *text;
} EmbeddedFile;

/* In order of path; the last entry's path is NULL. */
extern const EmbeddedFile embedded_files[];

/* NULL if there is no such file. */
const char *embedded_text(const char *path);

/* What stands between `folder`, which ends in a slash, and `suffix` in each file directly there. */
GStrv embedded_names(const char *folder, const char *suffix);
