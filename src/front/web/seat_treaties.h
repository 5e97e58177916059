/* The parts of the page of treaties. */
#pragma once

#include "galaxy/format/treaty.h"
#include "seat.h"

typedef struct {
    Visit *visit;
    Standpoint standpoint;
    const View *view;
    const char *const *names; /* of its races */
    gboolean may_act;         /* the game runs, and the reader is the race's own player */
} TreatyPage;

/* One treaty, with a form for each thing that the reader can do to it. */
void seat_markup_treaty(const TreatyPage *page, const Treaty *treaty);

/* The form for a new one, as it was posted or as the query asks for it. */
void seat_markup_proposing(const TreatyPage *page, gboolean open);

/* Carries that form out, and returns the treaty's number. */
int seat_propose(Visit *visit, GError **error);
