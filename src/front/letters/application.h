/* The rulebook's application: an answer a line, of which only the first is required. */
#pragma once

#include "galaxy/engine/seat.h"

typedef struct {
    char *race;    /* as typed */
    char *word;    /* with which the password is to start; may be empty */
    char *address; /* NULL if none was given */
    Packing packing;
    gboolean news;
    char *remark; /* what follows the answers, on one line; may be empty */
} Application;

/* An error (EX_DATAERR) never quotes a line, which might be the password. */
Application *application_parse(const char *text, GError **error);

void application_free(Application *application);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Application, application_free)
