/* The floor under a turn: prints the seconds that all processors take to pack the named files,
 * which are in memory already, and to do nothing else. */
#include "../../src/mail/out/pack.h"

#include <stdio.h>

static void pack_one(void *file, G_GNUC_UNUSED void *data)
{
    g_bytes_unref(pack(PACK_ZIP, file, 0, NULL));
}

int main(int argc, char **argv)
{
    g_autofree Enclosure *files = g_new0(Enclosure, argc);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

    for (int i = 1; i < argc; i++) {
        char *text;

        if (!g_file_get_contents(argv[i], &text, &files[i].size, NULL))
            g_error("cannot read %s", argv[i]);
        g_ptr_array_add(texts, text);
        files[i].name = "report";
        files[i].data = text;
    }
    g_autoptr(GTimer) timer = g_timer_new();
    GThreadPool *pool = g_thread_pool_new(pack_one, NULL, (int)g_get_num_processors(), TRUE, NULL);

    for (int i = 1; i < argc; i++)
        g_thread_pool_push(pool, &files[i], NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    printf("%f\n", g_timer_elapsed(timer, NULL));
    return 0;
}
