/* Each packer's archive, opened by the tool that players use for it. */
#include "../../src/mail/out/huffman.h"
#include "../../src/mail/out/pack.h"

#include <glib/gstdio.h>

enum { MEGABYTE = 1 << 20, SOME_DATE = 1700000000 };

/* Each checks the archive $1, where the format has a checksum, and unpacks it into $2. */
static const char *const openers[] = {
    [PACK_ZIP] = "unzip -tqq \"$1\" && unzip -p \"$1\" report.txt > \"$2\"",
    [PACK_GZIP] = "gzip -dc \"$1\" > \"$2\"",
    [PACK_LHA] = "lha tq \"$1\" && lha pq \"$1\" report.txt > \"$2\"",
    [PACK_COMPRESS] = "uncompress -c \"$1\" > \"$2\" && gzip -dc \"$1\" | cmp - \"$2\"",
};

/* Returns the size of the archive. */
static gsize assert_opens(Packer packer, const GString *text)
{
    Enclosure file = {"report.txt", "text/plain", text->str, text->len};
    g_autoptr(GBytes) archive = pack(packer, &file, SOME_DATE, NULL);
    g_autofree char *folder = g_dir_make_tmp("galaxy-pack-XXXXXX", NULL);
    g_autofree char *name = pack_name(packer, file.name);
    g_autofree char *packed = g_build_filename(folder, name, NULL);
    g_autofree char *opened = g_build_filename(folder, "opened", NULL);
    const char *command[] = {"/bin/sh", "-c", openers[packer], "sh", packed, opened, NULL};
    g_autofree char *found = NULL;
    gsize size;
    int status;

    g_assert_true(g_file_set_contents(packed, g_bytes_get_data(archive, NULL),
                                      (gssize)g_bytes_get_size(archive), NULL));
    g_assert_true(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    g_assert_true(g_file_get_contents(opened, &found, &size, NULL));
    g_assert_cmpmem(found, size, text->str, text->len);
    g_unlink(packed);
    g_unlink(opened);
    g_rmdir(folder);
    return g_bytes_get_size(archive);
}

static void append_noise(GString *text, GRand *random, int size)
{
    while (size--)
        g_string_append_c(text, g_rand_int(random));
}

static void test_tiny(gconstpointer packer)
{
    const char *texts[] = {"x", "ab", "aaa", "aaaaa", "abcdabcd", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GString) text = g_string_new(texts[i]);

        assert_opens(GPOINTER_TO_INT(packer), text);
    }
}

static void test_incompressible(gconstpointer packer)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL);

    append_noise(text, random, MEGABYTE / 2);
    assert_opens(GPOINTER_TO_INT(packer), text);
}

static void test_large_report(gconstpointer packer)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int row = 1; text->len < 4UL * MEGABYTE; row++)
        g_string_append_printf(text, "%6d %8.2f  Planet_%-8d 1000.00  Drive_Research  In_Orbit\n",
                               row, g_rand_double_range(random, 0, 900), row % 977);
    g_assert_cmpuint(assert_opens(GPOINTER_TO_INT(packer), text), <, text->len / 3);
}

/* Whole blocks of one symbol, and then noise in an archive that is compressed as a whole. */
static void test_runs(gconstpointer packer)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_set_size(text, 9UL * MEGABYTE);
    memset(text->str, ' ', text->len);
    append_noise(text, random, 100000);
    g_assert_cmpuint(assert_opens(GPOINTER_TO_INT(packer), text), <, MEGABYTE / 2);
}

static void test_lha_window_edge(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);

    for (int distance = 8190; distance <= 8194; distance++) {
        g_autoptr(GString) text = g_string_new(NULL);

        append_noise(text, random, distance);
        g_string_append_len(text, text->str, distance);
        g_string_append_printf(text, "%5000s", "");
        assert_opens(PACK_LHA, text);
    }
}

/* The format spells a gap of unused symbols in one of four ways, by its size. */
static void test_lha_gaps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);

    for (int gap = 0; gap <= 22; gap++) {
        g_autoptr(GString) text = g_string_new(NULL);

        while (text->len < 600)
            g_string_append_c(text, g_rand_int_range(random, 0, 8) * (gap + 1));
        g_assert_cmpuint(assert_opens(PACK_LHA, text), <, text->len);
    }
}

static void test_huffman_is_limited_and_complete(void)
{
    Huffman code = {.count = {1, 1}};
    guint32 room = 0;

    for (int symbol = 2; symbol < 30; symbol++)
        code.count[symbol] = code.count[symbol - 1] + code.count[symbol - 2];
    huffman_build(&code);
    for (int symbol = 0; symbol < 30; symbol++) {
        g_assert_cmpint(code.length[symbol], <=, 16);
        room += 1 << (16 - code.length[symbol]);
    }
    g_assert_cmpuint(room, ==, 1 << 16);
}

int main(int argc, char **argv)
{
    const char *names[] = {"zip", "gzip", "lha", "compress"};
    const struct {
        const char *name;
        GTestDataFunc test;
    } cases[] = {{"tiny", test_tiny},
                 {"incompressible", test_incompressible},
                 {"large-report", test_large_report},
                 {"runs", test_runs}};

    g_test_init(&argc, &argv, NULL);
    for (int packer = 0; packer < PACK_UNPACK; packer++)
        for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
            g_autofree char *path = g_strdup_printf("/pack/%s/%s", names[packer], cases[i].name);

            g_test_add_data_func(path, GINT_TO_POINTER(packer), cases[i].test);
        }
    g_test_add_func("/pack/lha/window-edge", test_lha_window_edge);
    g_test_add_func("/pack/lha/gaps", test_lha_gaps);
    g_test_add_func("/pack/huffman", test_huffman_is_limited_and_complete);
    return g_test_run();
}
