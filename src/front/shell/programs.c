#include "galaxy/front/programs.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Keeps one byte more than the limit. The rest is read too, or the mail system sees a broken pipe.
 */
static GBytes *read_letter(gsize limit, GError **error)
{
    g_autoptr(GByteArray) letter = g_byte_array_new();
    guint8 block[1 << 16];

    for (gsize size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        g_byte_array_append(letter, block, MIN(size, limit + 1 - letter->len));
    if (ferror(stdin)) {
        error_set(error, EX_IOERR, "standard input: %s", g_strerror(errno));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&letter));
}

/* A long letter is copied several times on its way. Left to itself, the allocator would keep each
 * copy's memory once it is freed. */
static void return_freed_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

int program_letter(const char *config)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(config, &error);
    g_autoptr(GBytes) raw = host ? read_letter(host->config->limits.letter.bytes, &error) : NULL;

    return_freed_memory();
    if (host)
        host->echo_log = TRUE;
    /* Whatever is wrong here, even the configuration, the mail system must keep the letter. */
    if (!raw || !host_letter(host, raw, &error)) {
        host_complain(error);
        return EX_TEMPFAIL;
    }
    program_flush(host);
    return EX_OK;
}

int program_fetch(const char *config)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(config, &error);

    if (!host)
        return host_complain(error);
    return_freed_memory();
    gboolean fetched = host_fetch(host, &error);

    if (!fetched)
        host_complain(error);
    program_flush(host);
    return fetched ? EX_OK : error_status(error) == EX_CONFIG ? EX_CONFIG : EX_TEMPFAIL;
}
