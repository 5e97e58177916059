/* LHA's -lh5- method: repeats within 8 KB, then Huffman codes made anew for each block. */
#pragma once

#include <glib.h>

/* The size is below 2 GB. */
GByteArray *lh5_encode(const guint8 *data, gsize size);
