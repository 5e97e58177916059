/* The values that pieces are made of. One function serves both directions: it writes the value it
 * is pointed at, or reads into it, so the two cannot drift apart.
 *
 * A piece is its version in one byte, its values, and a CRC-32 with the low byte first. Reading
 * goes on after damage, and gives the least value allowed, so callers look at `damaged` only
 * before they use a value as an index. */
#pragma once

#include "galaxy/engine/name.h"

/* Raised with each new field, which is coded only if the coder's version is at least that. */
enum { PIECE_VERSION = 6 };

typedef struct Coder {
    gboolean reading;
    gboolean damaged;
    int version;
    guint8 *start, *at, *end;
} Coder;

/* `identity` goes into the CRC, so that a sound piece in another's place counts as damage. */
Coder coder_writer(int version);
GBytes *coder_finish_writing(Coder *coder, guint32 identity);

/* `bytes` must outlast the coder. */
Coder coder_reader(GBytes *bytes, guint32 identity);

/* Each of these is from `low` to `high`; the nearer to `low`, the fewer bytes it takes. */
void code_long(Coder *coder, gint64 *value, gint64 low, gint64 high);
void code_int(Coder *coder, int *value, int low, int high);

void code_flag(Coder *coder, gboolean *flag);
void code_flags(Coder *coder, guint8 *flags, int length);
void code_real(Coder *coder, double *value);
void code_reals(Coder *coder, double *values, int count);

/* Text in an array of `room` bytes. */
void code_label(Coder *coder, char *label, gsize room);
#define code_name(coder, name) code_label(coder, name, sizeof(Name))

/* A string that it owns. */
void code_text(Coder *coder, char **text);

/* The number of things that follow, each of at least one byte. */
guint code_count(Coder *coder, guint count);

/* An array's length. Reading makes it that many zeroed elements. */
guint code_length(Coder *coder, GArray *array);
