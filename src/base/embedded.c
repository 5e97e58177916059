#include "galaxy/base/embedded.h"

#include <string.h>

const char *embedded_text(const char *path)
{
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return file->text;
    return NULL;
}

GStrv embedded_names(const char *folder, const char *suffix)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        if (!g_str_has_prefix(file->path, folder) || !g_str_has_suffix(file->path, suffix))
            continue;
        const char *start = file->path + strlen(folder);
        g_autofree char *name = g_strndup(start, strlen(start) - strlen(suffix));

        if (!strchr(name, '/'))
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}
