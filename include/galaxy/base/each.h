/* Loops over GLib's arrays, which may not grow or shrink meanwhile. `item` is a `Type *`. */
#pragma once

#include <glib.h>

/* Over a GPtrArray, which may be NULL. It stops at a NULL in it. */
#define FOR_EACH(Type, item, array)                                                                \
    for (Type **item##_at = (array) ? (Type **)(array)->pdata : NULL, *item;                       \
         item##_at && item##_at < (Type **)(array)->pdata + (array)->len && (item = *item##_at);   \
         item##_at++)

/* Over a GArray. */
#define FOR_EACH_IN(Type, item, array)                                                             \
    for (Type *item = (Type *)(array)->data; item && item < (Type *)(array)->data + (array)->len;  \
         item++)
