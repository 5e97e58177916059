/* Reading back what the server has sent to a maildir. */
#include "../mime.h"
#include "galaxy/base/error.h"
#include "galaxy/mail/transport.h"

/* NULL unless it is a letter to this address. */
static char *text_if_to(const char *path, const char *to)
{
    char *raw;
    gsize size;

    if (!g_file_get_contents(path, &raw, &size, NULL))
        return NULL;
    g_autoptr(GMimeMessage) message = mime_parse(g_byte_array_new_take((guint8 *)raw, size));
    GMimeObject *body = g_mime_message_get_body(message);

    if (!GMIME_IS_TEXT_PART(body) ||
        g_strcmp0(g_mime_object_get_header(GMIME_OBJECT(message), "To"), to) != 0)
        return NULL;
    return g_mime_text_part_get_text(GMIME_TEXT_PART(body));
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)b, *(const char *const *)a);
}

char *maildir_newest_text(const char *maildir, const char *to, GError **error)
{
    g_autofree char *folder = g_build_filename(maildir, "new", NULL);
    g_autoptr(GDir) letters = g_dir_open(folder, 0, error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    if (!letters)
        return NULL;
    for (const char *name; (name = g_dir_read_name(letters));)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, newest_first);
    mime_init();
    FOR_EACH (const char, path, paths) {
        char *text = text_if_to(path, to);

        if (text)
            return text;
    }
    return fail_null(error, EX_SOFTWARE, "%s holds no letter to %s", folder, to);
}
