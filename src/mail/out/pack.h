/* Archives of one file. */
#pragma once

#include "galaxy/mail/compose.h"

/* The name and the MIME type of the archive that a packer makes of a file. */
char *pack_name(Packer packer, const char *name);
const char *pack_type(Packer packer);

/* The archive of `file`, dated `date`. The packer is not PACK_UNPACK. */
GBytes *pack(Packer packer, const Enclosure *file, gint64 date, GError **error);

GBytes *pack_zip(const Enclosure *file, gint64 date, GError **error);
GBytes *pack_gzip(const Enclosure *file, gint64 date, GError **error);
GBytes *pack_lha(const Enclosure *file, gint64 date, GError **error);
GBytes *pack_compress(const Enclosure *file, gint64 date, GError **error);

/* What an LHA archive holds of a file, which is below 2 GB. */
GByteArray *lh5_encode(const guint8 *data, gsize size);

/* ZIP and LHA headers hold text with no NUL, little-endian numbers and MS-DOS times. */
void pack_append_text(GByteArray *out, const char *text);
void pack_append_number(GByteArray *out, guint32 value, int bytes);
guint32 pack_dos_time(gint64 date);
