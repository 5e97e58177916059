/* Canonical Huffman codes, as LHA reads them. */
#pragma once

#include <glib.h>

enum { HUFFMAN_SYMBOLS = 510, HUFFMAN_LONGEST = 16 };

typedef struct {
    guint32 count[HUFFMAN_SYMBOLS]; /* how often each symbol is used: the caller fills it */
    guint16 bits[HUFFMAN_SYMBOLS];
    guint8 length[HUFFMAN_SYMBOLS];
    int end;  /* one past the last symbol with a length; 0 if fewer than two symbols are used */
    int only; /* if `end` is 0, the symbol that is meant, which takes no bits at all */
} Huffman;

/* Fills the other fields, which are zero, from `count`. */
void huffman_build(Huffman *code);
