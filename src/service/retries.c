#include "galaxy/service/retries.h"

#include "galaxy/store/retries.h"
#include "secret.h"

enum { ANSWERS_KEPT = 20 };

/* An answer may quote an address. Sealed with the key, of which only a hash is kept, it is of use
 * only to whoever asked. */
char *retries_find(Host *host, const Player *player, const char *key)
{
    g_autofree char *hash = secret_code_hash(key);
    g_autofree char *sealed = store_retry_answer(host->store, player->seat, hash);
    char *answer = sealed && *sealed ? secret_unseal(key, sealed) : NULL;

    return sealed && !answer ? g_strdup("") : answer;
}

void retries_keep(Host *host, const Player *player, const char *key, const char *answer)
{
    g_autofree char *hash = secret_code_hash(key), *sealed = secret_seal(key, answer);

    store_add_retry(host->store, player->seat, hash, sealed, ANSWERS_KEPT);
}
