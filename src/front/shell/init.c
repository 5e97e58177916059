/* init: a first configuration, from options or from questions on a terminal. */
#include "first_steps.h"
#include "galaxy/base/address.h"
#include "galaxy/service/secret.h"
#include "shell.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { INVENTED_LENGTH = 20, ANSWER_BYTES = 1000 };

static void answer(Call *call, const char *option, const char *value)
{
    g_hash_table_insert(call->options, g_strdup(option), g_strdup(value));
}

/* The answer, or for an empty one the suggestion. NULL if the input has ended. */
static char *ask(const char *question, const char *suggestion)
{
    char line[ANSWER_BYTES];

    do {
        fprintf(stderr, suggestion ? "%s [%s]: " : "%s: ", question, suggestion);
        if (!fgets(line, sizeof line, stdin))
            return NULL;
    } while (!*g_strstrip(line) && !suggestion);
    return g_strdup(*line ? line : suggestion);
}

typedef gboolean Check(const char *value, GError **error);

static gboolean check_address(const char *value, GError **error)
{
    return address_is_valid(value) ||
           fail(error, EX_USAGE, "must be a bare address, such as name@example.org");
}

static gboolean check_road(const char *value, GError **error)
{
    return (strlen(value) == 1 && strchr("123", *value)) ||
           fail(error, EX_USAGE, "must be 1, 2 or 3");
}

/* Asks until an option has a good value. FALSE if the input has ended. */
static gboolean ask_for(Call *call, const char *option, const char *question,
                        const char *suggestion, Check *check)
{
    while (!call_option(call, option)) {
        g_autofree char *value = ask(question, suggestion);
        g_autoptr(GError) cause = NULL;

        if (!value)
            return FALSE;
        if (!check || check(value, &cause))
            answer(call, option, value);
        else
            fprintf(stderr, "  That %s.\n", cause->message);
    }
    return TRUE;
}

static gboolean ask_for_provider(Call *call)
{
    const char *address = call_option(call, "address");
    const char *at = strchr(address, '@');
    g_autofree char *smtp = g_strconcat("smtps://smtp.", at ? at + 1 : "", NULL);
    g_autofree char *imap = g_strconcat("imaps://imap.", at ? at + 1 : "", "/INBOX", NULL);

    fputs("The mailbox must hold nothing else: each letter in it is deleted once handled.\n"
          "For a provider that sends on port 587, write smtp://HOST:587.\n",
          stderr);
    return ask_for(call, "send", "SMTP server", smtp, sender_check_url) &&
           ask_for(call, "fetch", "IMAP mailbox", imap, mailbox_check_url) &&
           ask_for(call, "user", "Login name", address, NULL);
}

static gboolean ask_for_road(Call *call)
{
    fputs("How does the server get and send its mail?\n"
          "  1  through a mailbox at a provider (SMTP and IMAP)\n"
          "  2  through this machine's own mail server (sendmail and procmail)\n"
          "  3  not yet: its letters are only filed in a folder\n",
          stderr);
    if (!ask_for(call, "road", "Number", "1", check_road))
        return FALSE;
    char road = *call_option(call, "road");

    if (road == '2')
        answer(call, "send", "sendmail:/usr/sbin/sendmail");
    return road != '1' || ask_for_provider(call);
}

static gboolean has_smtp(const Call *call)
{
    return call_option(call, "send") && g_str_has_prefix(call_option(call, "send"), "smtp");
}

static gboolean ask_for_gm(Call *call)
{
    while (ask_for(call, "gm", "Your own address, as the game master", NULL, check_address)) {
        if (!address_equal(call_option(call, "gm"), call_option(call, "address")))
            return TRUE;
        fputs("  The game master's address must not be the server's.\n", stderr);
        g_hash_table_remove(call->options, "gm");
    }
    return FALSE;
}

/* With both addresses given as options, only a missing mail password is asked for. */
static gboolean interview(Call *call)
{
    gboolean from_options = call_option(call, "address") && call_option(call, "gm");

    if (!ask_for(call, "address", "The server's address, which players write to", NULL,
                 check_address) ||
        !ask_for_gm(call) || (!from_options && !call_option(call, "send") && !ask_for_road(call)))
        return FALSE;
    if ((call_option(call, "user") || call_option(call, "fetch")) &&
        !call_option(call, "password")) {
        const char *password = getpass("The mailbox's password (not shown): ");

        if (!password || !*password)
            return FALSE;
        answer(call, "password", password);
    }
    return TRUE;
}

/* Refuses what the file could not give back as it was typed. */
static gboolean check_values(const Call *call, GError **error)
{
    GHashTableIter each;
    void *option, *value;

    g_hash_table_iter_init(&each, call->options);
    while (g_hash_table_iter_next(&each, &option, &value))
        if (!g_utf8_validate(value, -1, NULL) ||
            g_regex_match_simple("^$|^\\s|\\s$|[\\x00-\\x1f]", value, 0, 0))
            return fail(error, EX_USAGE,
                        "--%s must be one line of UTF-8, not empty, with no space at either end",
                        (char *)option);
    return TRUE;
}

static gboolean complete(Call *call, GError **error)
{
    if (isatty(STDIN_FILENO) && !interview(call))
        return fail(error, EX_USAGE, "a question got no answer, so nothing is written");
    if (!call_option(call, "address") || !call_option(call, "gm"))
        return fail(error, EX_USAGE,
                    "without a terminal to ask on, init needs --address (the server's) and --gm "
                    "(your own)");
    if ((call_option(call, "user") || call_option(call, "fetch")) && !call_option(call, "password"))
        return fail(error, EX_USAGE, "the mailbox's login needs --password");
    if (call_option(call, "password") && !has_smtp(call) && !call_option(call, "fetch"))
        return fail(error, EX_USAGE,
                    "--password is the mailbox's, for an SMTP --send or for --fetch; the game "
                    "master's is --gm-password");
    return check_values(call, error);
}

static void append_login(GString *text, const Call *call)
{
    const char *user = call_option(call, "user"), *password = call_option(call, "password");

    if (password)
        g_string_append_printf(text, "user = %s\npassword = %s\n",
                               user ? user : call_option(call, "address"), password);
}

static char *file_text(const Call *call)
{
    const char *send = call_option(call, "send"), *fetch = call_option(call, "fetch");
    g_autofree char *invented = secret_word(INVENTED_LENGTH);
    const char *password = call_option(call, "gm-password");
    const char *given = call_option(call, "database");
    g_autofree char *database = given ? g_canonicalize_filename(given, NULL) : NULL;
    GString *text = g_string_new("# galaxy.conf(5) explains every key. This file holds passwords: "
                                 "keep it private.\n");

    g_string_append_printf(text,
                           "\n[server]\naddress = %s\ndatabase = %s\n"
                           "\n[gm]\naddress = %s\npassword = %s\n"
                           "\n[send]\nurl = %s\n",
                           call_option(call, "address"), database ? database : "galaxy.db",
                           call_option(call, "gm"), password ? password : invented,
                           send ? send : "maildir:out");
    if (has_smtp(call))
        append_login(text, call);
    if (fetch) {
        g_string_append_printf(text, "\n[fetch]\nurl = %s\n", fetch);
        append_login(text, call);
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

static void say_cron(Call *call, const Config *config)
{
    g_autofree char *line = shell_cron_line(config->path);

    call_say(call,
             "\nAdd these lines with 'crontab -e'. They %srun the turns that are due:\n\n"
             "MAILTO=%s\n%s",
             config->fetch.url ? "fetch the mail and " : "", config->gm_address, line);
}

static void say_procmail(Call *call, const Config *config)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), ".procmailrc", NULL);
    g_autofree char *recipes = shell_word(path);
    g_autofree char *galaxyd = shell_command("galaxyd", config->path);

    call_say(call,
             "\nFor a mail server on this machine to hand the letters over, put this in\n"
             "~/.procmailrc of this account, which must get no other mail:\n\n"
             "SHELL=/bin/sh\nTIMEOUT=900\n:0 wi\n| %s\nEXITCODE=75\nHOST\n\n"
             "and this in ~/.forward:\n\n\"|/usr/bin/procmail -m %s || exit 75\"",
             galaxyd, recipes);
}

static gboolean say_next_steps(Call *call, const Config *config)
{
    g_autofree char *file = shell_word(config->path);

    call_say(call, "Wrote %s, which only you can read.", config->path);
    if (!call_option(call, "gm-password"))
        call_say(call, "Your password for #gm letters, also kept there: %s", config->gm_password);
    if (g_str_has_prefix(config->send.url, "maildir:"))
        call_say(
            call,
            "No letter is really mailed until you change [send] url. They are filed in\n%s/new.",
            strchr(config->send.url, ':') + 1);
    say_cron(call, config);
    if (!config->fetch.url)
        say_procmail(call, config);
    return call_say(call, "\nThen check it all with: galaxy-admin %s%s%sdoctor",
                    call->config ? "-c " : "", call->config ? file : "", call->config ? " " : "");
}

gboolean admin_init(Call *call, GError **error)
{
    g_autofree char *path = config_path(call->config);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail(error, EX_CANTCREAT,
                    "%s exists already; edit it, or name a new file: galaxy-admin -c FILE init",
                    path);
    if (!complete(call, error))
        return FALSE;
    g_autofree char *text = file_text(call);
    g_autoptr(Config) config = config_parse(text, path, error);

    if (!config) {
        error_prefix(error, "nothing is written: ");
        return FALSE;
    }
    return make_folder_of(config->database, error) && make_folder_of(path, error) &&
           write_new(path, text, error) && say_next_steps(call, config);
}
