#include "galaxy/engine/random.h"

#include <string.h>

Random random_stream(const char *seed, int turn, const char *purpose, int place)
{
    g_autoptr(GHmac) hmac = g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)seed, strlen(seed));
    g_autofree char *label = g_strdup_printf("%d %s %d", turn, purpose, place);
    Random random;
    gsize size = sizeof random.state;

    g_hmac_update(hmac, (const guchar *)label, -1);
    g_hmac_get_digest(hmac, (guint8 *)random.state, &size);
    for (size_t i = 0; i < G_N_ELEMENTS(random.state); i++)
        random.state[i] = GUINT64_FROM_LE(random.state[i]);
    return random;
}

void random_shuffle(Random *random, int *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        gint64 drawn = random_below(random, last + 1);
        int item = items[drawn];

        items[drawn] = items[last];
        items[last] = item;
    }
}

int *random_permutation(Random *random, int count)
{
    int *numbers = g_new(int, count);

    for (int i = 0; i < count; i++)
        numbers[i] = i;
    random_shuffle(random, numbers, count);
    return numbers;
}
