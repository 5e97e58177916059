#include "page.h"

#include "galaxy/base/language.h"

#include <string.h>

/* The file that a line such as "import {a} from './b.js';" names, or NULL. */
static char *imported_by(const char *line)
{
    if (!g_str_has_prefix(line, "import "))
        return NULL;

    const char *name = strstr(line, "'./") + strlen("'./");

    return g_strdup_printf("viewer/%.*s", (int)strcspn(name, "'"), name);
}

/* Appends a file after those that it imports, which is the order in which modules run. */
static void join_file(const char *path, GHashTable *joined, GString *out)
{
    if (!g_hash_table_add(joined, g_strdup(path)))
        return;

    const char *text = embedded_text(path);

    g_assert(text);
    while (*text) {
        const char *end = strchrnul(text, '\n');
        g_autofree char *line = g_strndup(text, (gsize)(end - text));
        g_autofree char *imported = imported_by(line);

        if (imported)
            join_file(imported, joined, out);
        else
            g_string_append_c(g_string_append(out, line), '\n');
        text = *end ? end + 1 : end;
    }
}

static GString *join_files(const char *const *paths)
{
    g_autoptr(GHashTable) joined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GString *out = g_string_new("\n");

    for (; *paths; paths++)
        join_file(*paths, joined, out);
    return out;
}

/* How a Content-Security-Policy names a script or a style sheet that it allows. */
static char *fingerprint(const GString *text)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)text->str, (gssize)text->len);
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

void page_open(const Page *page, const Message *title, const Language *language, GString *out)
{
    g_autoptr(GString) style = join_files(page->styles);
    g_autoptr(GString) script = join_files(page->scripts);
    g_autofree char *style_hash = fingerprint(style);
    g_autofree char *script_hash = fingerprint(script);
    g_autofree char *title_text = message_text(title, language);
    g_autofree char *safe_title = g_markup_escape_text(title_text, -1);

    /* A module runs once the whole page has been read, so the data may come after it. */
    g_string_append_printf(
        out,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        "script-src 'sha256-%s'; style-src 'sha256-%s'; base-uri 'none'; form-action 'none'; "
        "require-trusted-types-for 'script'%s\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "%s<title>%s</title>\n<style>%s</style>\n<script type=\"module\">%s</script>\n</head>\n"
        "<body>\n%s%s",
        language->code, script_hash, style_hash, page->policy ? page->policy : "",
        page->head ? page->head : "", safe_title, style->str, script->str, page->preface,
        embedded_text(page->body));
    page_translation(script->str, language, out);
    g_string_append(out, "<script type=\"application/json\" id=\"data\">");
}

void page_close(GString *out)
{
    g_string_append(out, "</script>\n</body>\n</html>\n");
}
