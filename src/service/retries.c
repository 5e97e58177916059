#include "galaxy/service/retries.h"

#include "galaxy/store/retries.h"
#include "secret.h"

enum { ANSWERS_KEPT = 20 };

/* A stand-in that guesses a key must not get its player's answer. */
static char *hash_of(const Player *player, const char *key)
{
    g_autofree char *own =
        player->stand_in ? g_strdup_printf("%lld\n%s", (long long)player->stand_in->id, key) : NULL;

    return secret_code_hash(own ? own : key);
}

/* An answer may quote an address. Sealed with the key, of which only a hash is kept, it is of use
 * only to whoever asked. */
char *retries_find(Host *host, const Player *player, const char *key, gboolean *taken_back)
{
    g_autofree char *hash = hash_of(player, key);
    g_autofree char *sealed = store_retry_answer(host->store, player->seat, hash);
    g_autofree char *kept = sealed && *sealed ? secret_unseal(key, sealed) : NULL;
    char *answer = NULL;
    gint64 position = kept ? g_ascii_strtoll(kept, &answer, 10) : 0;

    *taken_back = position && store_is_undone(host->store, position);
    return sealed ? g_strdup(answer ? answer + 1 : "") : NULL;
}

void retries_keep(Host *host, const Player *player, const char *key, const char *answer)
{
    g_autofree char *kept = g_strdup_printf("%lld %s", (long long)player->hosted->position, answer);
    g_autofree char *hash = hash_of(player, key), *sealed = secret_seal(key, kept);

    store_add_retry(host->store, player->seat, hash, sealed, ANSWERS_KEPT);
}
