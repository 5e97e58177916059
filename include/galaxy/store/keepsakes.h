/* The files that an ended game leaves to the public. They belong to its last position, so a
 * rollback takes them away. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* Stored numbers. */
typedef enum { KEEPSAKE_TIMELAPSE, KEEPSAKE_RECORD } Keepsake;

gint64 store_end_time(Store *store, const HostedGame *hosted);

gboolean store_is_published(Store *store, const HostedGame *hosted);
void store_set_published(Store *store, const HostedGame *hosted);

/* Each kind has one in English, which stands in for any language that has none of its own. */
void store_add_keepsake(Store *store, const HostedGame *hosted, Keepsake kind,
                        const Language *language, GBytes *data);

/* -1 if there is none. */
gint64 store_keepsake_size(Store *store, const HostedGame *hosted, Keepsake kind,
                           const Language *language);
void store_append_keepsake(Store *store, const HostedGame *hosted, Keepsake kind,
                           const Language *language, GString *out);
