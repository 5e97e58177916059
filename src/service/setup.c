#include "galaxy/service/setup.h"

#include "config_web.h"
#include "galaxy/base/error.h"
#include "secret.h"
#include "state.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { INVENTED_LENGTH = 20, HTTP_PORT = 80 };

gboolean setup_sends_by_smtp(const Setup *setup)
{
    return setup->send && g_str_has_prefix(setup->send, "smtp");
}

gboolean setup_check_web_url(const char *url, GError **error)
{
    WebConfig web = {.url = g_strdup(url)};
    gboolean good = config_settle_web(&web, error);

    g_free(web.url);
    g_free(web.listen);
    g_free(web.name);
    return good;
}

static void append_login(GString *text, const Setup *setup)
{
    const char *user = setup->user ? setup->user : setup->address;

    if (setup->token_command)
        g_string_append_printf(text, "user = %s\nauth = xoauth2\npassword_command = %s\n", user,
                               setup->token_command);
    else if (setup->password)
        g_string_append_printf(text, "user = %s\npassword = %s\n", user, setup->password);
}

/* Plain HTTP is served where the address says; HTTPS through a proxy on this machine. */
static void append_web(GString *text, const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);

    g_string_append_printf(text, "\n[web]\nurl = %s\n", url);
    if (uri && g_str_equal(g_uri_get_scheme(uri), "http")) {
        int port = g_uri_get_port(uri);
        g_autofree char *place = g_uri_join(G_URI_FLAGS_NONE, NULL, NULL, g_uri_get_host(uri),
                                            port < 0 ? HTTP_PORT : port, "", NULL, NULL);
        g_autofree char *listen = g_ascii_strdown(place + strspn(place, "/"), -1);

        g_string_append_printf(text, "listen = %s\n", listen);
    } else {
        g_string_append(text, "proxies = 127.0.0.1\n");
    }
}

static char *file_text(const Setup *setup)
{
    g_autofree char *invented = secret_word(INVENTED_LENGTH);
    g_autofree char *database =
        setup->database ? g_canonicalize_filename(setup->database, NULL) : NULL;
    GString *text = g_string_new("# galaxy.conf(5) explains every key. This file holds passwords: "
                                 "keep it private.\n");

    g_string_append_printf(text, "\n[server]\naddress = %s\ndatabase = %s\n", setup->address,
                           database ? database : "galaxy.db");
    g_string_append_printf(text, "\n[gm]\naddress = %s\npassword = %s\n", setup->gm_address,
                           setup->gm_password ? setup->gm_password : invented);
    if (setup->alert_command)
        g_string_append_printf(text, "alert_command = %s\n", setup->alert_command);
    g_string_append_printf(text, "\n[send]\nurl = %s\n", setup->send ? setup->send : "maildir:out");
    if (setup_sends_by_smtp(setup))
        append_login(text, setup);
    if (setup->fetch) {
        g_string_append_printf(text, "\n[fetch]\nurl = %s\n", setup->fetch);
        append_login(text, setup);
    }
    if (setup->web_url)
        append_web(text, setup->web_url);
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
    state_forget_database(config);
    return g_steal_pointer(&config);
}

/* ---- Units for systemd ---- */

#define TURN_UNIT                                                                                  \
    "[Unit]\nDescription=Galaxy PLUS: fetch mail, run the turns that are due, send mail\n"         \
    "Documentation=man:galaxy-turn\n"                                                              \
    "\n[Service]\nType=oneshot\nExecStart=%s -c %s\n"                                              \
    "# No call starts while one runs, so one that hangs must be ended.\nTimeoutStartSec=2h\n"      \
    "# sendmail may leave a process behind that is still delivering.\nKillMode=process\n"

#define TIMER_UNIT                                                                                 \
    "[Unit]\nDescription=Galaxy PLUS: call galaxy-turn every five minutes\n"                       \
    "\n[Timer]\nOnCalendar=*:0/5\nAccuracySec=1s\n"                                                \
    "\n[Install]\nWantedBy=timers.target\n"

#define WEB_UNIT                                                                                   \
    "[Unit]\nDescription=Galaxy PLUS: the web front\nDocumentation=man:galaxy-web\n"               \
    "\n[Service]\nType=exec\nExecStart=%s -c %s\nRestart=on-failure\nRestartSec=10\n"              \
    "# Requests in hand are finished, and may wait for the database.\nTimeoutStopSec=2min\n"       \
    "# sendmail may leave a process behind that is still delivering.\nKillMode=process\n"          \
    "LimitNOFILE=16384\nLimitCORE=0\nUMask=0077\n%s"                                               \
    "\n[Install]\nWantedBy=default.target\n"

/* Each of these keeps a program from gaining a user or a group, as sendmail must. */
#define CONFINEMENT                                                                                \
    "# Remove the rest of this section before [send] url names a sendmail program.\n"              \
    "NoNewPrivileges=yes\nSystemCallArchitectures=native\nSystemCallFilter=@system-service\n"      \
    "SystemCallErrorNumber=EPERM\nRestrictAddressFamilies=AF_INET AF_INET6 AF_UNIX AF_NETLINK\n"   \
    "RestrictNamespaces=yes\nRestrictRealtime=yes\nRestrictSUIDSGID=yes\nLockPersonality=yes\n"

/* A word of ExecStart. systemd looks for variables in the arguments, but not in the program. */
static char *unit_word(const char *text, gboolean is_argument)
{
    GString *word = g_string_new("\"");

    for (const char *c = text; *c; c++)
        if (*c == '%' || (*c == '$' && is_argument))
            g_string_append_printf(word, "%c%c", *c, *c);
        else if (*c == '"' || *c == '\\' || g_ascii_iscntrl(*c))
            g_string_append_printf(word, "\\x%02x", *c);
        else
            g_string_append_c(word, *c);
    return g_string_free(g_string_append_c(word, '"'), FALSE);
}

char *setup_unit_path(const Config *config, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(config->path);

    return g_build_filename(folder, name, NULL);
}

static gboolean write_unit(const Config *config, const char *name, const char *text, GError **error)
{
    g_autofree char *path = setup_unit_path(config, name);

    return write_new(path, text, error);
}

static void remove_unit(const Config *config, const char *name)
{
    g_autofree char *path = setup_unit_path(config, name);

    unlink(path);
}

static gboolean write_turn_units(const Config *config, GError **error)
{
    g_autofree char *path = command_path("galaxy-turn");
    g_autofree char *program = unit_word(path, FALSE), *file = unit_word(config->path, TRUE);
    g_autofree char *text = g_strdup_printf(TURN_UNIT, program, file);

    if (!write_unit(config, UNIT_TURN, text, error))
        return FALSE;
    if (write_unit(config, UNIT_TIMER, TIMER_UNIT, error))
        return TRUE;
    remove_unit(config, UNIT_TURN);
    return FALSE;
}

gboolean setup_write_web_unit(const Config *config, GError **error)
{
    g_autofree char *path = command_path("galaxy-web");
    g_autofree char *program = unit_word(path, FALSE), *file = unit_word(config->path, TRUE);
    g_autofree char *text = g_strdup_printf(
        WEB_UNIT, program, file, g_str_has_prefix(config->send.url, "smtp") ? CONFINEMENT : "");

    return write_unit(config, UNIT_WEB, text, error);
}

gboolean setup_write_units(const Config *config, GError **error)
{
    if (config->web.url && !setup_write_web_unit(config, error))
        return FALSE;
    if (write_turn_units(config, error))
        return TRUE;
    if (config->web.url)
        remove_unit(config, UNIT_WEB);
    return FALSE;
}
