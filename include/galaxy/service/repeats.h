/* Knowing a request again when a later letter quotes it. Only hashes of its words are kept, so
 * spaces, line ends and quote marks make no difference. */
#pragma once

#include "galaxy/service/access.h"
#include "galaxy/store/deeds.h"

/* Who asks: a race, or else somebody at an address, or else the game master. */
typedef struct {
    const Player *player;
    const char *address;
} Doer;

typedef struct {
    const char *text;
    DeedKind kind;
    int turn;               /* of a race's request: in which it acts */
    gboolean followed;      /* as in a Deed */
    const char *message_id; /* of its letter; may be NULL */
    gint64 mark;            /* from before it was answered */
} Done;

gint64 repeats_mark(Host *host);
void repeats_remember(Host *host, Doer doer, Done done);

/* All that is remembered of a doer, as a letter with these Message-IDs (char *) in its thread sees
 * it. */
typedef struct Memory Memory;

Memory *repeats_recall(Host *host, Doer doer, const GPtrArray *thread);
void memory_free(Memory *memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memory, memory_free)

typedef struct {
    gboolean known;    /* it has been carried out at some time */
    gboolean current;  /* in this turn or for a later one, or by a letter of the thread */
    gboolean answered; /* by a letter of the thread */
    gboolean followed; /* as in a Deed */
} Precedent;

/* Whether what is left of a text, after all the words of an earlier one, adds nothing to it. */
typedef gboolean AddsNothing(const char *rest, const void *data);

Precedent repeats_find(const Memory *memory, const char *text, AddsNothing *adds_nothing,
                       const void *data);
