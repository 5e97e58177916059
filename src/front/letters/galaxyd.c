/* What galaxyd does. */
#include "galaxy/front/letters.h"
#include "galaxy/front/program.h"

#include <errno.h>
#include <malloc.h>
#include <stdio.h>

/* Keeps one byte more than the limit, and reads the rest lest the sender see a broken pipe. */
static GBytes *read_letter(gsize limit, GError **error)
{
    g_autoptr(GByteArray) letter = g_byte_array_new();
    guint8 block[1 << 16];

    for (gsize size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        g_byte_array_append(letter, block, MIN(size, limit + 1 - letter->len));
    if (ferror(stdin))
        return fail_null(error, EX_IOERR, "standard input: %s", g_strerror(errno));
    return g_byte_array_free_to_bytes(g_steal_pointer(&letter));
}

/* A long letter is copied several times on its way, and the allocator would keep each copy's memory
 * once it is freed. This cuts the peak of the costliest letter in `make bench-limits` from 291 to
 * 245 MiB. */
static void return_freed_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

int letters_from_input(const char *config)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(config, &error);
    g_autoptr(GBytes) raw = host ? read_letter(host->config->limits.letter.bytes, &error) : NULL;

    return_freed_memory();
    if (host)
        host->observer.log = host->observer.warning;
    /* Whatever is wrong here, even the configuration, the mail system must keep the letter. */
    if (!raw || !letters_handle(host, raw, &error)) {
        program_complain(error);
        return EX_TEMPFAIL;
    }
    program_flush(host);
    return EX_OK;
}

int letters_from_mailbox(const char *config)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = program_open(config, &error);
    int status = EX_OK;

    if (!host)
        return program_complain(error);
    return_freed_memory();
    if (!letters_fetch(host, &error))
        status = program_complain(error) == EX_CONFIG ? EX_CONFIG : EX_TEMPFAIL;
    program_flush(host);
    return status;
}
