/* What goes in a letter's text, what in files, and which of those are packed. */
#include "contents.h"

#include "pack.h"

#include <string.h>

enum { LONGEST_FILE_NAME = 100, OPENING_BYTES = 2000 };

/* Past the second size, an extra is packed for every race, or no mail server would take it. */
enum { PACK_EXTRA_ABOVE = 1 << 20, ZIP_EXTRA_ABOVE = 8 << 20 };

File *file_copy(const File *file)
{
    File *copy = g_memdup2(file, sizeof *file);

    copy->name = g_strdup(file->name);
    copy->bytes = g_bytes_ref(file->bytes);
    return copy;
}

static void file_free(void *data)
{
    File *file = data;

    g_free(file->name);
    g_bytes_unref(file->bytes);
    g_free(file);
}

Contents *contents_new(GBytes *text)
{
    return g_memdup2(&(Contents){text, g_ptr_array_new_with_free_func(file_free)},
                     sizeof(Contents));
}

void contents_free(Contents *contents)
{
    g_bytes_unref(contents->text);
    g_ptr_array_unref(contents->files);
    g_free(contents);
}

static File *file_new(const Enclosure *enclosure)
{
    File *file = g_new0(File, 1);

    file->name = g_strcanon(g_strndup(enclosure->name, LONGEST_FILE_NAME),
                            G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-", '_');
    file->type = enclosure->type;
    file->bytes = g_bytes_new_static(enclosure->data, enclosure->size);
    return file;
}

static gboolean file_pack(File *file, const Draft *draft, Charset charset, GError **error)
{
    Packer packer = draft->packing.packer == PACK_UNPACK ? PACK_ZIP : draft->packing.packer;
    gsize size;
    const char *data = g_bytes_get_data(file->bytes, &size);
    g_autoptr(GBytes) text = charset_convert(charset, data, size, error);
    Enclosure converted = {.name = file->name};

    if (!text)
        return FALSE;
    converted.data = g_bytes_get_data(text, &converted.size);
    GBytes *archive = pack(packer, &converted, draft->date, error);

    if (!archive)
        return FALSE;
    g_autofree char *name = file->name;

    g_bytes_unref(file->bytes);
    *file = (File){pack_name(packer, name), pack_type(packer), archive, .packed = TRUE};
    return TRUE;
}

static gboolean add_document(Contents *contents, const Draft *draft, const Enclosure *document,
                             GError **error)
{
    File *file = file_new(document);

    g_ptr_array_insert(contents->files, 0, file);
    if (!file_pack(file, draft, draft->packing.charset, error))
        return FALSE;
    file->uuencoded = draft->packing.wrap == WRAP_UUE;
    return TRUE;
}

/* Extras stay in UTF-8: JSON and the viewer say so themselves. */
static gboolean add_extra(Contents *contents, const Draft *draft, const Enclosure *extra,
                          GError **error)
{
    gsize most = draft->packing.packer == PACK_UNPACK ? ZIP_EXTRA_ABOVE : PACK_EXTRA_ABOVE;
    File *file = file_new(extra);

    g_ptr_array_add(contents->files, file);
    return extra->size <= most || file_pack(file, draft, CHARSET_UTF8, error);
}

static gboolean document_is_the_text(const Draft *draft)
{
    return draft->document.data && document_goes_as_text(draft->packing, draft->document.size);
}

Contents *contents_of(const Draft *draft, GError **error)
{
    const Enclosure *document = &draft->document;
    const char *text = draft->text ? draft->text : "";
    gboolean as_text = document_is_the_text(draft);
    g_autoptr(Contents) contents =
        contents_new(as_text ? g_bytes_new_static(document->data, document->size)
                             : g_bytes_new_static(text, strlen(text)));

    if (document->data && !as_text && !add_document(contents, draft, document, error))
        return NULL;
    for (int i = 0; i < draft->extra_count; i++)
        if (!add_extra(contents, draft, &draft->extras[i], error))
            return NULL;
    return g_steal_pointer(&contents);
}

gboolean contents_pack_files(Contents *contents, const Draft *draft, GError **error)
{
    FOR_EACH (File, file, contents->files)
        if (!file->packed && g_bytes_get_size(file->bytes) > PACK_ABOVE &&
            !file_pack(file, draft, CHARSET_UTF8, error))
            return FALSE;
    return TRUE;
}

/* Its first whole lines. */
static GString *opening_of(const char *text)
{
    gsize size = strnlen(text, OPENING_BYTES + 1);
    const char *last = size > OPENING_BYTES ? memrchr(text, '\n', size) : text + size;

    return g_string_new_len(text, last ? last - text : 0);
}

gboolean contents_pack_text(Contents *contents, const Draft *draft, GError **error)
{
    const char *text = draft->text ? draft->text : "";
    Enclosure whole = document_is_the_text(draft)
                          ? draft->document
                          : (Enclosure){"letter.txt", "text/plain", text, strlen(text)};

    if (!add_document(contents, draft, &whole, error))
        return FALSE;
    const File *file = contents->files->pdata[0];
    g_autoptr(Message) note = message_of(
        "The whole text is too long for a letter, so it comes packed:\n%s\n", file->name);
    GString *rest = opening_of(text);

    g_string_set_size(rest, strlen(g_strchomp(rest->str)));
    g_string_append(rest, rest->len ? "\n\n" : "");
    message_append(note, draft->language, rest);
    g_bytes_unref(contents->text);
    contents->text = g_string_free_to_bytes(rest);
    return TRUE;
}
