#include "proof_codes.h"

#include "galaxy/base/address.h"
#include "galaxy/service/proofs.h"
#include "secret.h"

enum { GROUP_LENGTH = 4, CODE_LENGTH = 2 * GROUP_LENGTH, TRIES = 5 };

char *proofs_new_browser(void)
{
    return secret_seed();
}

char *proof_parse_address(const char *typed, GError **error)
{
    char *address = address_canonical(typed);

    return address ? address
                   : fail_null(error, EX_DATAERR,
                               "the address must be a bare one, such as name@example.org");
}

char *proof_new_code(void)
{
    g_autofree char *code = secret_capitals(CODE_LENGTH);

    return g_strdup_printf("%.*s %s", GROUP_LENGTH, code, code + GROUP_LENGTH);
}

static char *letters_and_digits(const char *typed)
{
    GString *code = g_string_new(NULL);

    for (; *typed; typed++)
        if (g_ascii_isalnum(*typed))
            g_string_append_c(code, g_ascii_toupper(*typed));
    return g_string_free(code, FALSE);
}

/* A code is short enough to be found from a hash of its own. */
static char *hash_of_code(const char *browser, const char *typed)
{
    g_autofree char *code = letters_and_digits(typed);
    g_autofree char *both = g_strjoin(" ", browser, code, NULL);

    return secret_code_hash(both);
}

void proof_keep(Host *host, Proof proof)
{
    g_autofree char *browser = secret_code_hash(proof.browser);
    g_autofree char *link = proof.link ? secret_code_hash(proof.link) : NULL;
    g_autofree char *code = proof.code ? hash_of_code(proof.browser, proof.code) : NULL;

    proof.browser = browser;
    proof.link = link;
    proof.code = code;
    proof.expiry = host->now + PROOF_LIFE;
    store_prune_proofs(host->store, host->now);
    store_add_proof(host->store, &proof);
}

/* Those whose codes are not void, the latest first. */
static GPtrArray *awaited_by(Host *host, const char *browser, gint64 seat)
{
    g_autofree char *hash = secret_code_hash(browser ? browser : "");
    GPtrArray *proofs = store_proofs(host->store, hash, seat, host->now);

    for (guint i = proofs->len; i-- > 0;)
        if (((const Proof *)proofs->pdata[i])->tries >= TRIES)
            g_ptr_array_remove_index(proofs, i);
    return proofs;
}

char *proofs_awaited(Host *host, const char *browser, const Seat *seat, char **next)
{
    g_autoptr(GPtrArray) proofs = awaited_by(host, browser, seat ? seat->id : 0);
    const Proof *latest = proofs->len ? proofs->pdata[0] : NULL;

    if (latest && next)
        *next = g_strdup(latest->next);
    return latest ? g_strdup(latest->address) : NULL;
}

static Proof *refuse_wrong_code(int tries_left, GError **error)
{
    if (!tries_left)
        return fail_null(error, EX_DATAERR,
                         "that code is wrong, and it was the last try; ask for a new letter");
    error_take(error, EX_DATAERR,
               message_plural("that code is wrong; you have %d more try",
                              "that code is wrong; you have %d more tries", tries_left,
                              tries_left));
    return NULL;
}

Proof *proof_take(Host *host, const char *browser, gint64 seat, const char *typed,
                  const char *client, GError **error)
{
    g_autoptr(GPtrArray) proofs = awaited_by(host, browser, seat);
    g_autofree char *code = letters_and_digits(typed);

    if (!proofs->len)
        return fail_null(error, EX_DATAERR,
                         "this browser waits for no code. A code works once, for %d minutes, and "
                         "only in the browser that asked for it, which must keep cookies",
                         PROOF_MINUTES);
    if (strlen(code) != CODE_LENGTH)
        return fail_null(error, EX_DATAERR, "a code has %d Latin letters and digits", CODE_LENGTH);
    g_autofree char *hash = hash_of_code(browser, code);
    const Proof *latest = proofs->pdata[0];

    for (guint i = 0; i < proofs->len; i++)
        if (g_strcmp0(((const Proof *)proofs->pdata[i])->code, hash) == 0) {
            store_use_proof(host->store, proofs->pdata[i]);
            return g_ptr_array_steal_index(proofs, i);
        }
    store_count_wrong_code(host->store, latest->browser, seat);
    login_count_failure(host, client);
    return refuse_wrong_code(TRIES - latest->tries - 1, error);
}
