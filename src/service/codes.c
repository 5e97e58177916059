#include "galaxy/service/codes.h"

#include "galaxy/service/login.h"
#include "galaxy/service/secret.h"

enum { CODE_LENGTH = 12, CODE_LIFE = 2 * DAY };

char *code_issue(Host *host, CodeKind kind, const char *waiting)
{
    char *code = secret_capitals(CODE_LENGTH);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, code, -1);
    g_autofree char *tagged = g_strdup_printf("%c%s", kind, waiting);
    g_autofree char *sealed = secret_seal(code, tagged);

    store_add_code(host->store, hash, sealed, host->now + CODE_LIFE);
    return code;
}

char *code_redeem(Host *host, const char *code, const char *client, CodeKind *kind, GError **error)
{
    g_autofree char *tidy = g_ascii_strup(code, (gssize)strcspn(code, ".,;!"));
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, tidy, -1);
    g_autofree char *sealed = store_take_code(host->store, hash, host->now);
    g_autofree char *tagged = sealed ? secret_unseal(tidy, sealed) : NULL;

    if (!tagged) {
        login_count_failure(host, client);
        error_set(error, EX_NOPERM, "that code is wrong, used or more than two days old");
        return NULL;
    }
    *kind = (CodeKind)tagged[0];
    return g_strdup(tagged + 1);
}
