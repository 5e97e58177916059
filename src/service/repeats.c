#include "galaxy/service/repeats.h"

#include <string.h>

enum { MOST_DEEDS = 500, ID_HASH_LENGTH = 16 };

/* In place of a turn, for those who have no game. A daily routine is past it. */
enum { CURRENT_FOR = 12 * HOUR };

#define GAPS " \n>"

struct Memory {
    GPtrArray *deeds;
    GHashTable *current, *answered; /* sets of some of them */
    char *salt;
};

static DeedOwner owner_of(Doer doer)
{
    if (doer.player)
        return (DeedOwner){.seat = doer.player->seat->id};
    return (DeedOwner){.author = doer.address ? doer.address : "GM"};
}

/* A race's text has its password in it, and so is hashed with the same salt as that. The game
 * master's may have players' passwords, and gets a key that the database does not hold. */
static const char *salt_of(const Host *host, Doer doer)
{
    if (doer.player)
        return doer.player->hosted->salt;
    return doer.address ? "" : host->config->gm_password;
}

/* ---- Hashing a text word by word ---- */

typedef struct {
    GHmac *sum;
    const char *rest;
    int words;
} Reading;

static Reading reading_begin(const char *salt, const char *text)
{
    return (Reading){g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)salt, strlen(salt)), text, 0};
}

/* FALSE if the text has fewer words. */
static gboolean read_up_to(Reading *reading, int words)
{
    for (; reading->words < words; reading->words++) {
        const char *word = reading->rest + strspn(reading->rest, GAPS);
        gsize length = strcspn(word, GAPS);

        if (!length)
            return FALSE;
        g_hmac_update(reading->sum, (const guchar *)word, (gssize)length);
        g_hmac_update(reading->sum, (const guchar *)" ", 1);
        reading->rest = word + length;
    }
    return TRUE;
}

static char *hash_so_far(const Reading *reading)
{
    g_autoptr(GHmac) copy = g_hmac_copy(reading->sum);

    return g_strdup(g_hmac_get_string(copy));
}

/* A Message-ID may hold an address. */
static char *hash_of_id(const char *id)
{
    char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, id, -1);

    hash[ID_HASH_LENGTH] = '\0';
    return hash;
}

/* ---- Remembering ---- */

gint64 repeats_mark(Host *host)
{
    return deeds_outbox_mark(host->store);
}

/* Some mail programs name only the letter that they answer, so the answers' ids are needed too. */
static char *letters_of(Host *host, Doer doer, const Done *done)
{
    g_autoptr(GPtrArray) ids =
        deeds_answers_since(host->store, done->mark, owner_of(doer).seat,
                            doer.address ? doer.address : host->config->gm_address);
    GString *letters = g_string_new(NULL);

    if (done->message_id)
        g_ptr_array_add(ids, g_strdup(done->message_id));
    FOR_EACH (const char, id, ids) {
        g_autofree char *hash = hash_of_id(id);

        g_string_append_printf(letters, "%s%s", letters->len ? " " : "", hash);
    }
    return g_string_free(letters, FALSE);
}

void repeats_remember(Host *host, Doer doer, Done done)
{
    Reading reading = reading_begin(salt_of(host, doer), done.text);

    read_up_to(&reading, G_MAXINT);
    g_autofree char *hash = hash_so_far(&reading), *letters = letters_of(host, doer, &done);

    g_hmac_unref(reading.sum);
    deeds_add(host->store, owner_of(doer),
              &(Deed){.kind = done.kind,
                      .turn = done.turn,
                      .time = host->now,
                      .words = reading.words,
                      .hash = hash,
                      .letters = letters,
                      .followed = done.followed},
              MOST_DEEDS);
}

/* ---- Recalling ---- */

static gboolean is_in_thread(const Deed *deed, GHashTable *thread)
{
    g_auto(GStrv) letters = g_strsplit(deed->letters, " ", -1);

    for (char **letter = letters; *letter; letter++)
        if (g_hash_table_contains(thread, *letter))
            return TRUE;
    return FALSE;
}

static gboolean is_recent(const Host *host, Doer doer, const Deed *deed)
{
    return doer.player ? deed->turn >= doer.player->hosted->turn
                       : ABS(host->now - deed->time) < CURRENT_FOR;
}

Memory *repeats_recall(Host *host, Doer doer, const GPtrArray *thread)
{
    g_autoptr(GHashTable) hashes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Memory *memory = g_new(Memory, 1);

    *memory = (Memory){deeds_of(host->store, owner_of(doer)), g_hash_table_new(NULL, NULL),
                       g_hash_table_new(NULL, NULL), g_strdup(salt_of(host, doer))};
    FOR_EACH (const char, id, thread)
        g_hash_table_add(hashes, hash_of_id(id));
    FOR_EACH (Deed, deed, memory->deeds) {
        gboolean answered = is_in_thread(deed, hashes);

        if (answered)
            g_hash_table_add(memory->answered, deed);
        if (answered || is_recent(host, doer, deed))
            g_hash_table_add(memory->current, deed);
    }
    return memory;
}

void memory_free(Memory *memory)
{
    g_ptr_array_unref(memory->deeds);
    g_hash_table_unref(memory->current);
    g_hash_table_unref(memory->answered);
    g_free(memory->salt);
    g_free(memory);
}

Precedent repeats_find(const Memory *memory, const char *text, AddsNothing *adds_nothing,
                       const void *data)
{
    Reading reading = reading_begin(memory->salt, text);
    Precedent precedent = {0};

    FOR_EACH (const Deed, deed, memory->deeds) {
        if (!read_up_to(&reading, deed->words))
            break;
        g_autofree char *hash = hash_so_far(&reading);

        if (!g_str_equal(hash, deed->hash) || !adds_nothing(reading.rest, data))
            continue;
        precedent.known = TRUE;
        precedent.current |= g_hash_table_contains(memory->current, deed);
        precedent.answered |= g_hash_table_contains(memory->answered, deed);
        precedent.followed |= deed->followed;
    }
    g_hmac_unref(reading.sum);
    return precedent;
}
