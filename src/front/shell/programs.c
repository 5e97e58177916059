#include "galaxy/front/programs.h"

#include "galaxy/front/admin.h"
#include "galaxy/front/cron.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/play.h"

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
    g_autoptr(Host) host = host_open(config, &error);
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
    g_autoptr(Host) host = host_open(config, &error);

    if (!host)
        return host_complain(error);
    return_freed_memory();
    gboolean fetched = host_fetch(host, &error);

    if (!fetched)
        host_complain(error);
    program_flush(host);
    return fetched ? EX_OK : error_status(error) == EX_CONFIG ? EX_CONFIG : EX_TEMPFAIL;
}

static gboolean run_now(Host *host, const char *game, GError **error)
{
    host_begin(host, WRITING);
    g_autoptr(HostedGame) hosted = lookup_game(host, game, error);

    if (!hosted || !play_check_running(hosted, error))
        return admin_give_up(host, error);
    play_turn(host, hosted, MARGIN_OFF_SCHEDULE);
    return store_commit(host->store, error);
}

/* A turn takes and frees megabytes for each report. Handing them back to the system in between
 * would cost a page fault for every one of their pages. */
static void keep_freed_memory(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

int program_turn(const char *config, const char *game, gboolean timings)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Host) host = host_open(config, &error);

    if (!host)
        return host_complain(error);
    keep_freed_memory();
    host->stopwatch = timings ? g_timer_new() : NULL;
    if (!game)
        return cron_run(host);
    if (!run_now(host, game, &error))
        return host_complain(error);
    host_lap(host, "commit");
    program_flush(host);
    host_lap(host, "sending");
    return EX_OK;
}

static int print_output(const Call *call)
{
    if (fwrite(call->out->str, 1, call->out->len, stdout) == call->out->len && fflush(stdout) == 0)
        return EX_OK;
    fprintf(stderr, "%s: standard output: %s\n", g_get_prgname(), g_strerror(errno));
    return EX_IOERR;
}

int program_admin(const char *config, GStrv words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Call) call = call_parse(words, &error);
    g_autoptr(Host) host = NULL;

    /* The complaint at a known command's --help is its usage, which is what was asked for. */
    if (!call && g_strcmp0(words[1], "--help") == 0 && admin_command_of_line(words[0]))
        return puts(error->message) < 0 ? EX_IOERR : EX_OK;
    if (!call)
        return host_complain(error);
    call->config = config;
    if (!(call->command->flags & WITHOUT_HOST) && !(host = host_open(config, &error)))
        return host_complain(error);
    gboolean done = call_run_alone(call, host, &error);
    int status = print_output(call);

    if (!done)
        return host_complain(error);
    if (!host || call->command->flags & (READS | SENDS_NOTHING))
        return status;
    return !program_flush(host) && host->flush_scope == FLUSH_ALL ? EX_TEMPFAIL : status;
}

char *program_admin_help(void)
{
    return admin_help();
}
