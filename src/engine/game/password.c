/* What a race's password may be, and how it is kept. */
#include "galaxy/base/error.h"
#include "galaxy/engine/seat.h"

#include <string.h>

#define HASH_PREFIX "hmac-sha256:"

gboolean password_check(const char *password, GError **error)
{
    size_t length = strspn(password, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);

    if (password[length] || length < PASSWORD_SHORTEST || length > PASSWORD_LONGEST)
        return fail_counted(error, EX_DATAERR, "a password is %d to %d Latin letters and digits",
                            PASSWORD_LONGEST, PASSWORD_SHORTEST, PASSWORD_LONGEST);
    return TRUE;
}

static char *keyed_hash(const char *key, const char *text)
{
    return g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)key, strlen(key), text, -1);
}

char *password_salt(const char *game, const char *seed)
{
    g_autofree char *label = g_strconcat("salt of ", game, NULL);

    return keyed_hash(seed, label);
}

char *password_hash(const char *salt, const char *password)
{
    g_autofree char *digits = keyed_hash(salt, password);

    return g_strconcat(HASH_PREFIX, digits, NULL);
}

gboolean password_is_hash(const char *text)
{
    enum { DIGITS = 64 };

    if (!g_str_has_prefix(text, HASH_PREFIX))
        return FALSE;
    text += strlen(HASH_PREFIX);
    return strspn(text, "0123456789abcdef") == DIGITS && !text[DIGITS];
}
