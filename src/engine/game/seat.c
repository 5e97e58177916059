#include "galaxy/engine/seat.h"

#include "galaxy/base/error.h"
#include "galaxy/engine/game.h"

#include <string.h>

#define HASH_PREFIX "hmac-sha256:"

Seat *seat_new(const char *name)
{
    Seat *seat = g_new(Seat, 1);

    *seat = (Seat){.race = NO_RACE, .news = TRUE, .ordered_turn = -1, .finished_turn = -1};
    name_copy(seat->name, name);
    return seat;
}

void seat_free(Seat *seat)
{
    g_free(seat->address);
    g_free(seat->password_hash);
    g_free(seat->team_hash);
    g_free(seat->application);
    g_free(seat);
}

void stored_order_free(StoredOrder *order)
{
    g_free(order->text);
    g_free(order->sender);
    g_free(order->message_id);
    g_free(order);
}

gboolean password_check(const char *password, GError **error)
{
    size_t length = strspn(password, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS);

    if (password[length] || length < PASSWORD_SHORTEST || length > PASSWORD_LONGEST)
        return fail(error, EX_DATAERR, "a password is %d to %d Latin letters and digits",
                    PASSWORD_SHORTEST, PASSWORD_LONGEST);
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
