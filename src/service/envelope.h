/* The two halves of post_send. */
#pragma once

#include "galaxy/service/post.h"

typedef struct {
    PostKind kind;
    gint64 seat, stand_in;
    gboolean secret;
    char *recipient;
    char *words;        /* of chat, as in an Outgoing */
    GPtrArray *letters; /* Composed; NULL for a bot, in practice, and with an error */
    GError *error;
} Envelope;

/* Any number of threads may compose at once. */
Envelope post_compose(const Host *host, Post post);

/* Takes the envelope over. `position` is that of a turn's report, or else 0. */
void post_queue(Host *host, Envelope envelope, gint64 position);

/* The copy shares the letters. */
Envelope envelope_copy(const Envelope *envelope);
gsize envelope_size(const Envelope *envelope);
void envelope_clear(Envelope *envelope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Envelope, envelope_clear)
