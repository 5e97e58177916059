/* Loops over arrays, which may not grow or shrink meanwhile. `item` is a `Type *`. */
#pragma once

#include <glib.h>

/* Over a GPtrArray, which may be NULL. It stops at a NULL in it. */
#define FOR_EACH(Type, item, array)                                                                \
    for (Type **item##_at = (array) ? (Type **)(array)->pdata : NULL, *item;                       \
         item##_at && item##_at < (Type **)(array)->pdata + (array)->len && (item = *item##_at);   \
         item##_at++)

/* Over `count` things that begin at `first`. */
#define FOR_EACH_OF(Type, item, first, count)                                                      \
    for (Type *item = (first); item && item < (first) + (count); item++)

/* Over a GArray. */
#define FOR_EACH_IN(Type, item, array) FOR_EACH_OF (Type, item, (Type *)(array)->data, (array)->len)
