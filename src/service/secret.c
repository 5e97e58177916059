#include "galaxy/service/secret.h"

#include <string.h>
#include <unistd.h>

enum { CODE_LENGTH = 12, CODE_LIFE = 2 * DAY, NONCE_LENGTH = 16, BLOCK = 32 };

static char *random_text(const char *alphabet, int length)
{
    char *text = g_malloc0(length + 1);

    for (int i = 0; i < length; i++) {
        guint32 bits;

        if (getentropy(&bits, sizeof bits) != 0)
            g_error("the system has no source of secure randomness");
        text[i] = alphabet[bits % strlen(alphabet)];
    }
    return text;
}

char *secret_word(int length)
{
    return random_text("abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789", length);
}

char *secret_seed(void)
{
    return random_text("0123456789abcdef", 64);
}

/* HMAC in counter mode: applying it twice gives the bytes back. */
static void apply_cipher(const char *key, const char *nonce, guint8 *bytes, gsize size)
{
    for (gsize start = 0; start < size; start += BLOCK) {
        g_autoptr(GHmac) hmac = g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)key, strlen(key));
        g_autofree char *label = g_strdup_printf("%.*s %zu", NONCE_LENGTH, nonce, start);
        guint8 block[BLOCK];
        gsize length = sizeof block;

        g_hmac_update(hmac, (const guchar *)label, -1);
        g_hmac_get_digest(hmac, block, &length);
        for (gsize i = 0; i < BLOCK && start + i < size; i++)
            bytes[start + i] ^= block[i];
    }
}

char *secret_seal(const char *key, const char *text)
{
    /* The nonce is sealed in too, so that a wrong key shows. */
    g_autofree char *nonce = secret_word(NONCE_LENGTH);
    g_autofree char *plain = g_strconcat(nonce, text, NULL);
    gsize size = strlen(plain);

    apply_cipher(key, nonce, (guint8 *)plain, size);
    g_autofree char *encoded = g_base64_encode((guchar *)plain, size);

    return g_strconcat(nonce, encoded, NULL);
}

char *secret_unseal(const char *key, const char *sealed)
{
    gsize size = 0;
    g_autofree guint8 *bytes =
        strlen(sealed) > NONCE_LENGTH ? g_base64_decode(sealed + NONCE_LENGTH, &size) : NULL;

    apply_cipher(key, sealed, bytes, size);
    if (size < NONCE_LENGTH || memcmp(bytes, sealed, NONCE_LENGTH) != 0)
        return NULL;
    return g_strndup((char *)bytes + NONCE_LENGTH, size - NONCE_LENGTH);
}

char *code_issue(Host *host, const char *waiting)
{
    char *code = random_text("ABCDEFGHJKLMNPQRSTUVWXYZ23456789", CODE_LENGTH);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, code, -1);
    g_autofree char *sealed = secret_seal(code, waiting);

    store_add_code(host->store, hash, sealed, host->now + CODE_LIFE);
    return code;
}

char *code_redeem(Host *host, const char *code)
{
    g_autofree char *tidy = g_ascii_strup(code, (gssize)strcspn(code, ".,;!"));
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, tidy, -1);
    g_autofree char *sealed = store_take_code(host->store, hash, host->now);

    return sealed ? secret_unseal(tidy, sealed) : NULL;
}
