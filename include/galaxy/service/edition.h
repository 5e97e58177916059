/* The pages of the next issue of the Galaxy TIMES. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/press.h"

typedef struct {
    Issue issue;
    GString *text;
    GString *cover; /* its headlines, for the letter around a packed copy */
} Edition;

/* Inside a transaction, in which it changes nothing. */
Edition edition_make(Host *host);

void edition_clear(Edition *edition);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edition, edition_clear)
