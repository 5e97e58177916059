#include "demo.h"

#include "galaxy/base/error.h"
#include "galaxy/mail/mail.h"
#include "galaxy/service/command_line.h"

#include <errno.h>
#include <fcntl.h>
#include <gmime/gmime.h>
#include <unistd.h>

char *demo_folder(const char *wanted, GError **error)
{
    if (!wanted) {
        g_autofree char *made = g_dir_make_tmp("galaxy-demo-XXXXXX", error);

        return made ? g_canonicalize_filename(made, NULL) : NULL;
    }
    if (g_mkdir_with_parents(wanted, 0700) != 0) {
        error_set(error, EX_CANTCREAT, "%s: %s", wanted, g_strerror(errno));
        return NULL;
    }
    g_autoptr(GDir) folder = g_dir_open(wanted, 0, error);

    if (folder && !g_dir_read_name(folder))
        return g_canonicalize_filename(wanted, NULL);
    if (folder)
        error_set(error, EX_CANTCREAT, "%s is not empty; name a new folder, or none", wanted);
    return NULL;
}

static void read_from(void *path)
{
    if (path && dup2(open(path, O_RDONLY | O_CLOEXEC), STDIN_FILENO) < 0)
        _exit(EX_NOINPUT);
}

char *demo_run(const char *folder, const char *command, const char *input, GError **error)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autofree char *program = command_path(words[0]);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *output = NULL;
    int status;

    g_strv_builder_add_many(builder, program, "-c", DEMO_CONFIG, NULL);
    g_strv_builder_addv(builder, (const char **)words + 1);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    if (g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, read_from, (char *)input, &output, NULL,
                     &status, error) &&
        g_spawn_check_wait_status(status, error))
        return g_steal_pointer(&output);
    error_prefix(error, "%s: ", command);
    return NULL;
}

gboolean demo_send(const char *folder, const char *name, const char *from, const char *text,
                   GError **error)
{
    g_autofree char *sent = g_build_filename(folder, "sent", NULL);
    g_autofree char *path = g_strdup_printf("%s/%s.eml", sent, name);
    g_autofree char *letter = g_strdup_printf(
        "From: %s\nTo: " DEMO_SERVER "\nSubject: GALAXY PLUS\nMessage-ID: <%s@example.org>\n\n%s",
        from, name, text);

    if (g_mkdir_with_parents(sent, 0700) != 0)
        return fail(error, EX_CANTCREAT, "%s: %s", sent, g_strerror(errno));
    if (!g_file_set_contents(path, letter, -1, error))
        return FALSE;
    g_autofree char *output = demo_run(folder, "galaxyd", path, error);

    return output != NULL;
}

/* NULL unless it is a letter to this address. */
static char *text_if_to(const char *path, const char *to)
{
    GMimeStream *stream = g_mime_stream_fs_open(path, O_RDONLY, 0, NULL);

    if (!stream)
        return NULL;
    GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    GMimeMessage *message = g_mime_parser_construct_message(parser, NULL);
    GMimeObject *body = message ? g_mime_message_get_body(message) : NULL;
    gboolean wanted = GMIME_IS_TEXT_PART(body) &&
                      g_strcmp0(g_mime_object_get_header(GMIME_OBJECT(message), "To"), to) == 0;
    char *text = wanted ? g_mime_text_part_get_text(GMIME_TEXT_PART(body)) : NULL;

    g_clear_object(&message);
    g_object_unref(parser);
    g_object_unref(stream);
    return text;
}

/* A maildir's names sort in the order of sending. */
char *demo_newest_letter(const char *folder, const char *to, GError **error)
{
    g_autofree char *maildir = g_build_filename(folder, "out", "new", NULL);
    g_autoptr(GDir) letters = g_dir_open(maildir, 0, error);
    g_autofree char *newest = NULL;
    char *text = NULL;

    mail_init();
    for (const char *name; letters && (name = g_dir_read_name(letters));) {
        g_autofree char *path = g_build_filename(maildir, name, NULL);
        char *found = g_strcmp0(path, newest) > 0 ? text_if_to(path, to) : NULL;

        if (found) {
            g_free(text);
            g_free(newest);
            text = found;
            newest = g_steal_pointer(&path);
        }
    }
    if (letters && !text)
        error_set(error, EX_SOFTWARE, "%s holds no letter to %s", maildir, to);
    return text;
}
