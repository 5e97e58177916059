/* init's questions on a terminal. Each answer becomes the option that could have given it. */
#include "commands.h"
#include "galaxy/base/address.h"
#include "galaxy/base/process.h"
#include "galaxy/base/text.h"
#include "galaxy/service/setup.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ANSWER_BYTES = 1000 };

static void answer(Call *call, const char *option, const char *value)
{
    g_hash_table_insert(call->options, g_strdup(option), g_strdup(value));
}

/* The answer, or for an empty one the suggestion. NULL if the input has ended. */
static char *ask(const char *question, const char *suggestion)
{
    char line[ANSWER_BYTES];

    do {
        fprintf(stderr, suggestion && *suggestion ? "%s [%s]: " : "%s: ", question, suggestion);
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

static gboolean check_choice(const char *value, GError **error)
{
    return (strlen(value) == 1 && strchr("123", *value)) ||
           fail(error, EX_USAGE, "must be 1, 2 or 3");
}

static gboolean check_clock(const char *value, GError **error)
{
    return text_keyword(value, (const char *const[]){"cron", "systemd", NULL}) >= 0 ||
           fail(error, EX_USAGE, "must be cron or systemd");
}

static gboolean check_command(const char *value, GError **error)
{
    g_auto(GStrv) words = *value ? process_words(value, error) : NULL;

    return !*value || words;
}

static gboolean is_none(const char *value)
{
    return !*value || g_ascii_strcasecmp(value, "none") == 0;
}

static gboolean check_web(const char *value, GError **error)
{
    g_autoptr(GError) cause = NULL;

    /* The cause begins with the key's name. */
    return is_none(value) || setup_check_web_url(value, &cause) ||
           fail(error, EX_USAGE, "%s", strstr(cause->message, ": ") + 2);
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

static gboolean ask_for_or_none(Call *call, const char *option, const char *question, Check *check)
{
    if (!ask_for(call, option, question, "", check))
        return FALSE;
    if (is_none(call_option(call, option)))
        g_hash_table_remove(call->options, option);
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

static gboolean ask_for_transport(Call *call)
{
    fputs("How does the server get and send its mail?\n"
          "  1  through a mailbox at a provider (SMTP and IMAP)\n"
          "  2  through this machine's own mail server (sendmail and procmail)\n"
          "  3  not yet: its letters are only filed in a folder\n",
          stderr);
    if (!ask_for(call, "choice", "Number", "1", check_choice))
        return FALSE;
    char choice = *call_option(call, "choice");

    if (choice == '2')
        answer(call, "send", "sendmail:/usr/sbin/sendmail");
    return choice != '1' || ask_for_provider(call);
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

static gboolean ask_for_login(Call *call)
{
    if (!(call_option(call, "user") || call_option(call, "fetch")) ||
        call_option(call, "password") || call_option(call, "oauth"))
        return TRUE;
    const char *password = getpass("The mailbox's password (not shown; none for OAuth): ");

    if (!password)
        return FALSE;
    if (!*password)
        return ask_for(call, "oauth", "The command that prints a token", NULL, check_command);
    answer(call, "password", password);
    return TRUE;
}

static gboolean ask_for_alerts(Call *call)
{
    if (call_option(call, "alert"))
        return TRUE;
    fputs("When the server is in trouble, its mail may be too. A command can pass the alert\n"
          "on another way; it gets the text on its standard input.\n",
          stderr);
    return ask_for_or_none(call, "alert", "Alert command, or none", check_command);
}

static gboolean ask_for_web(Call *call)
{
    if (call_option(call, "web"))
        return TRUE;
    fputs("Players can also play in a browser, if this machine has a public address such as\n"
          "https://galaxy.example.org.\n",
          stderr);
    return ask_for_or_none(call, "web", "Web address, or none", check_web);
}

static gboolean ask_for_clock(Call *call)
{
    if (call_option(call, "systemd"))
        return TRUE;
    if (!ask_for(call, "clock", "Is cron or systemd to run the turns", "cron", check_clock))
        return FALSE;
    if (g_ascii_strcasecmp(call_option(call, "clock"), "systemd") == 0)
        answer(call, "systemd", "");
    return TRUE;
}

/* With both addresses given as options, only a missing mail password is asked for. */
gboolean init_interview(Call *call)
{
    if (call_option(call, "address") && call_option(call, "gm"))
        return ask_for_gm(call) && ask_for_login(call);
    return ask_for(call, "address", "The server's address, which players write to", NULL,
                   check_address) &&
           ask_for_gm(call) && (call_option(call, "send") || ask_for_transport(call)) &&
           ask_for_login(call) && ask_for_alerts(call) && ask_for_web(call) && ask_for_clock(call);
}
