/* What reading, composing and sending letters have in common. */
#pragma once

#include <gmime/gmime.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeContentType, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeFilter, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeObject, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeParser, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)

/* Starts GMime. It may be called often, and from any thread. */
void mime_init(void);

/* Takes the bytes. If they have no header at all, the message is an empty one. */
GMimeMessage *mime_parse(GByteArray *bytes);

/* Whether a Message-ID, without its angle brackets, may be written into a header. NULL may not. */
gboolean mime_id_is_safe(const char *id);

gboolean mime_is_7bit(const char *text, gsize size);

/* A copy whose lines end as they do in transit. */
GBytes *mime_with_crlf(GBytes *text);
