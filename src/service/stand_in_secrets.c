/* What a player and a stand-in must not learn from each other's texts, nor anybody else. */
#include "galaxy/base/text.h"
#include "stand_in.h"

#define PASSWORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS

/* A stand-in sees what is blanked, so each word that is tried is a guess at the player's password.
 * Few are, and only in an order, which is counted and of which the player hears. */
enum { WORDS_OF_A_STAND_IN = 16 };

typedef struct {
    const char *salt;
    GHashTable *hashes; /* of the passwords that are looked for */
    GHashTable *tried;  /* words */
    guint most;
    GString *text;
} Search;

static gboolean is_password(const Search *search, const char *word)
{
    g_autofree char *hash = password_hash(search->salt, word);

    return g_hash_table_contains(search->hashes, hash);
}

static void try_word(Search *search, const char *start, gsize length)
{
    if (length < PASSWORD_SHORTEST || length > PASSWORD_LONGEST ||
        g_hash_table_size(search->tried) == search->most)
        return;
    g_autofree char *word = g_strndup(start, length);
    /* A phone begins a line with a capital. */
    g_autofree char *small = g_strdup_printf("%c%s", g_ascii_tolower(*word), word + 1);

    if (g_hash_table_add(search->tried, g_strdup(word)) &&
        (is_password(search, word) || (*small != *word && is_password(search, small))))
        text_blank(search->text, word);
}

static void blank_others(Host *host, const Player *player, GString *blanked)
{
    g_autoptr(GPtrArray) stand_ins = stand_ins_of(host, player->seat);

    if (!stand_ins->len && player->password)
        return;
    g_autofree char *text = g_strdup(blanked->str);
    g_autoptr(GHashTable) hashes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {player->hosted->salt, hashes, tried,
                     player->stand_in ? WORDS_OF_A_STAND_IN : G_MAXUINT, blanked};

    FOR_EACH (const StandIn, stand_in, stand_ins)
        g_hash_table_add(hashes, stand_in->password_hash);
    /* A browser that has signed in gives no password. */
    if (player->seat->password_hash && (player->stand_in || !player->password))
        g_hash_table_add(hashes, player->seat->password_hash);
    for (const char *word = text; *(word += strcspn(word, PASSWORD_CHARACTERS));) {
        gsize length = strspn(word, PASSWORD_CHARACTERS);

        try_word(&search, word, length);
        /* In a treaty's text, \n begins a line. */
        if (word > text && word[-1] == '\\')
            try_word(&search, word + 1, length - 1);
        word += length;
    }
}

void player_blank(Host *host, const Player *player, GString *text)
{
    if (player->password)
        text_blank(text, player->password);
    if (!player->stand_in)
        blank_others(host, player, text);
}

char *stand_ins_redact(Host *host, const Player *player, const char *text, gboolean kept)
{
    g_autofree char *redacted = order_redact(text, player->password);
    GString *order = g_string_new(redacted);

    if (kept || !player->stand_in)
        blank_others(host, player, order);
    return g_string_free(order, FALSE);
}

char *stand_in_screen(const StandIn *reader, gint64 giver, const char *commands)
{
    if (!reader || reader->id == giver)
        return g_strdup(commands);
    int removed;
    g_autofree char *impersonal = order_without_personal(commands, &removed);
    g_autofree char *plain = order_without_diplomacy(impersonal);
    g_autofree char *public = order_public(plain);
    g_autofree char *blanked = text_without_addresses(public);

    return g_strconcat(blanked, *blanked ? "\n" : "", NULL);
}
