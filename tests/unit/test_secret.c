/* Sealed texts, and the hashes of chosen passwords. */
#include "../../src/service/secret.h"

#include <string.h>

static void test_only_the_key_opens(void)
{
    g_autofree char *sealed = secret_seal("key", "antsword"),
                    *again = secret_seal("key", "antsword");
    g_autofree char *text = secret_unseal("key", sealed);

    g_assert_cmpstr(text, ==, "antsword");
    g_assert_cmpstr(sealed, !=, again);
    g_assert_null(secret_unseal("Key", sealed));
}

static void test_damage_shows(void)
{
    g_autofree char *sealed = secret_seal("key", "antsword");
    char *last = sealed + strlen(sealed) - 1;

    *last = *last == 'A' ? 'B' : 'A';
    for (gsize length = strlen(sealed) + 1; length-- > 0;) {
        sealed[length] = '\0';
        g_assert_null(secret_unseal("key", sealed));
    }
}

/* From the database of release 1.0, in which an applicant had given this word. */
static void test_released_value(void)
{
    const char *sealed = "8Dp8LeKy9VqS9X3pBmVd4Mim5WsYy7A19xYU6o62EIPqoe3c";
    g_autofree char *word = secret_unseal("gamemasterpass", sealed);

    g_assert_cmpstr(word, ==, "antsword");
    g_assert_null(secret_unseal("another password", sealed));
}

/* Stored hashes must stay valid. The value is from the reference implementation of Argon2. */
/* Stored hashes must stay valid. The value is from the reference implementation of Argon2. */
static void test_slow_hash(void)
{
    g_autofree char *hash = secret_slow_hash("salt", "redsecret");
    g_autofree char *of_another = secret_slow_hash("salt", "Redsecret");
    g_autofree char *elsewhere = secret_slow_hash("salty", "redsecret");

    g_assert_cmpstr(hash, ==, "argon2id:salt:+NSX27V1iylGiv+9L/kCHYO9ilszi9po1awFRuL+/BI=");
    g_assert_cmpstr(hash, !=, of_another);
    g_assert_cmpstr(strrchr(hash, ':'), !=, strrchr(elsewhere, ':'));
    g_assert_true(secret_hash_has_salt(hash, "salt"));
    g_assert_false(secret_hash_has_salt(elsewhere, "salt"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/secret/only-the-key-opens", test_only_the_key_opens);
    g_test_add_func("/secret/damage-shows", test_damage_shows);
    g_test_add_func("/secret/released-value", test_released_value);
    g_test_add_func("/secret/slow-hash", test_slow_hash);
    return g_test_run();
}
