#include "galaxy/service/setup.h"

#include "galaxy/base/error.h"
#include "secret.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { INVENTED_LENGTH = 20 };

gboolean setup_sends_by_smtp(const Setup *setup)
{
    return setup->send && g_str_has_prefix(setup->send, "smtp");
}

static void append_login(GString *text, const Setup *setup)
{
    if (setup->password)
        g_string_append_printf(text, "user = %s\npassword = %s\n",
                               setup->user ? setup->user : setup->address, setup->password);
}

static char *file_text(const Setup *setup)
{
    g_autofree char *invented = secret_word(INVENTED_LENGTH);
    g_autofree char *database =
        setup->database ? g_canonicalize_filename(setup->database, NULL) : NULL;
    GString *text = g_string_new("# galaxy.conf(5) explains every key. This file holds passwords: "
                                 "keep it private.\n");

    g_string_append_printf(text,
                           "\n[server]\naddress = %s\ndatabase = %s\n"
                           "\n[gm]\naddress = %s\npassword = %s\n"
                           "\n[send]\nurl = %s\n",
                           setup->address, database ? database : "galaxy.db", setup->gm_address,
                           setup->gm_password ? setup->gm_password : invented,
                           setup->send ? setup->send : "maildir:out");
    if (setup_sends_by_smtp(setup))
        append_login(text, setup);
    if (setup->fetch) {
        g_string_append_printf(text, "\n[fetch]\nurl = %s\n", setup->fetch);
        append_login(text, setup);
    }
    return g_string_free(text, FALSE);
}

static gboolean make_folder_of(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return g_mkdir_with_parents(folder, 0700) == 0 ||
           fail(error, EX_CANTCREAT, "%s: %s", folder, g_strerror(errno));
}

/* The name is claimed first, so that of two calls at once only one writes. */
static gboolean write_new(const char *path, const char *text, GError **error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

    if (file < 0)
        return fail(error, EX_CANTCREAT, "%s: %s", path, g_strerror(errno));
    close(file);
    if (g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_DURABLE, 0600, error))
        return TRUE;
    unlink(path);
    return FALSE;
}

Config *setup_write(const Setup *setup, const char *path, GError **error)
{
    g_autofree char *text = file_text(setup);
    g_autoptr(Config) config = config_parse(text, path, error);

    if (!config) {
        error_prefix(error, "nothing is written: ");
        return NULL;
    }
    if (!make_folder_of(config->database, error) || !make_folder_of(path, error) ||
        !write_new(path, text, error))
        return NULL;
    return g_steal_pointer(&config);
}
