/* init: a first configuration, from options or from questions on a terminal. */
#include "commands.h"
#include "galaxy/service/setup.h"

#include <string.h>
#include <unistd.h>

/* Refuses what the file could not give back as it was typed. */
static gboolean check_values(const Call *call, GError **error)
{
    GHashTableIter each;
    void *option, *value;

    g_hash_table_iter_init(&each, call->options);
    while (g_hash_table_iter_next(&each, &option, &value))
        if (!g_str_equal(option, "systemd") &&
            (!g_utf8_validate(value, -1, NULL) ||
             g_regex_match_simple("^$|^\\s|\\s$|[\\x00-\\x1f]", value, 0, 0)))
            return fail(error, EX_USAGE,
                        "--%s must be one line of UTF-8, not empty, with no space at either end",
                        (char *)option);
    return TRUE;
}

static gboolean read_setup(Call *call, Setup *setup, GError **error)
{
    if (isatty(STDIN_FILENO) && !init_interview(call))
        return fail(error, EX_USAGE, "a question got no answer, so nothing is written");
    *setup = (Setup){.address = call_option(call, "address"),
                     .gm_address = call_option(call, "gm"),
                     .gm_password = call_option(call, "gm-password"),
                     .database = call_option(call, "database"),
                     .send = call_option(call, "send"),
                     .fetch = call_option(call, "fetch"),
                     .user = call_option(call, "user"),
                     .password = call_option(call, "password"),
                     .token_command = call_option(call, "oauth"),
                     .alert_command = call_option(call, "alert"),
                     .web_url = call_option(call, "web")};
    if (!setup->address || !setup->gm_address)
        return fail(error, EX_USAGE,
                    "without a terminal to ask on, init needs --address (the server's) and --gm "
                    "(your own)");
    if (setup->password && setup->token_command)
        return fail(error, EX_USAGE, "the mailbox's login takes --password or --oauth, not both");
    if ((setup->user || setup->fetch) && !setup->password && !setup->token_command)
        return fail(error, EX_USAGE, "the mailbox's login needs --password, or --oauth");
    if (setup->token_command && !setup_sends_by_smtp(setup) && !setup->fetch)
        return fail(error, EX_USAGE, "--oauth is for an SMTP --send or for --fetch");
    if (setup->password && !setup_sends_by_smtp(setup) && !setup->fetch)
        return fail(error, EX_USAGE,
                    "--password is the mailbox's, for an SMTP --send or for --fetch; the game "
                    "master's is --gm-password");
    return check_values(call, error);
}

static void say_cron(Call *call, const Config *config)
{
    g_autofree char *line = command_for_cron(config->path);

    if (config->fetch.url)
        call_say(call, "\nAdd these lines with 'crontab -e'. They fetch the mail and run the turns "
                       "that are due:");
    else
        call_say(call, "\nAdd these lines with 'crontab -e'. They run the turns that are due:");
    call_say(call, "\nMAILTO=%s\n%s", config->gm_address, line);
    call_say(call,
             "\nOr, for a systemd timer in their place, run init again with --systemd alone.");
}

static gboolean say_systemd(Call *call, const Config *config)
{
    g_autofree char *service = setup_unit_path(config, UNIT_TURN);
    g_autofree char *timer = setup_unit_path(config, UNIT_TIMER);
    g_autofree char *service_word = command_word(service), *timer_word = command_word(timer);

    return call_say(
        call,
        "\nWrote two units for systemd, which call galaxy-turn in place of a cron line.\n"
        "Start them, and let them run while you are logged out:\n\n"
        "systemctl --user link %s\nsystemctl --user enable --now %s\n"
        "loginctl enable-linger",
        service_word, timer_word);
}

static gboolean say_web_unit(Call *call, const Config *config)
{
    g_autofree char *path = setup_unit_path(config, UNIT_WEB);
    g_autofree char *unit = command_word(path);

    return call_say(call,
                    "\nWrote a unit for systemd that keeps galaxy-web running. Start it:\n\n"
                    "systemctl --user enable --now %s",
                    unit);
}

static void say_web(Call *call, const Config *config)
{
    g_autofree char *command = command_to_run("galaxy-web", config->path);

    if (call_option(call, "systemd"))
        say_web_unit(call, config);
    else
        call_say(
            call,
            "\nThis serves the pages until you stop it. With --systemd alone, init also writes\n"
            "a unit that keeps it running.\n\n%s",
            command);
    if (config_web_is_secure(config))
        call_say(call,
                 "\nA proxy must pass %s on to %s.\n'man galaxy-web' leads to recipes for nginx "
                 "and Caddy.",
                 config->web.url, config->web.listen);
}

static void say_procmail(Call *call, const Config *config)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), ".procmailrc", NULL);
    g_autofree char *recipes = command_word(path);
    g_autofree char *galaxyd = command_to_run("galaxyd", config->path);

    call_say(call,
             "\nFor a mail server on this machine to hand the letters over, put this in\n"
             "~/.procmailrc of this account, which must get no other mail:\n\n"
             "SHELL=/bin/sh\nTIMEOUT=900\n:0 wi\n| %s\nEXITCODE=75\nHOST\n\n"
             "and this in ~/.forward:\n\n\"|/usr/bin/procmail -m %s || exit 75\"",
             galaxyd, recipes);
}

static gboolean say_next_steps(Call *call, const Config *config)
{
    g_autofree char *file = command_word(config->path);

    call_say(call, "Wrote %s, which only you can read.", config->path);
    if (!call_option(call, "gm-password"))
        call_say(call, "Your password for #gm letters, also kept there: %s", config->gm_password);
    if (g_str_has_prefix(config->send.url, "maildir:"))
        call_say(
            call,
            "No letter is really mailed until you change [send] url. They are filed in\n%s/new.",
            strchr(config->send.url, ':') + 1);
    if (!config->alert_command)
        call_say(call, "Alerts go only by mail. For a way out when that is broken, set [gm]\n"
                       "alert_command.");
    if (call_option(call, "systemd"))
        say_systemd(call, config);
    else
        say_cron(call, config);
    if (!config->fetch.url)
        say_procmail(call, config);
    if (config->web.url)
        say_web(call, config);
    return call->config
               ? call_say(call, "\nThen check it all with: galaxy-admin -c %s doctor", file)
               : call_say(call, "\nThen check it all with: galaxy-admin doctor");
}

static gboolean add_units(Call *call, const char *path, GError **error)
{
    g_autoptr(Config) config = config_load(path, error);

    if (!config)
        return FALSE;
    g_autofree char *timer = setup_unit_path(config, UNIT_TIMER);

    if (config->web.url && g_file_test(timer, G_FILE_TEST_EXISTS))
        return setup_write_web_unit(config, error) && say_web_unit(call, config);
    return setup_write_units(config, error) && say_systemd(call, config) &&
           (!config->web.url || say_web_unit(call, config));
}

gboolean admin_init(Call *call, GError **error)
{
    g_autofree char *path = config_path(call->config);
    Setup setup;
    gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);

    if (exists && call_option(call, "systemd") && g_hash_table_size(call->options) == 1)
        return add_units(call, path, error);
    if (exists)
        return fail(error, EX_CANTCREAT,
                    "%s exists already; edit it, or name a new file: galaxy-admin -c FILE init",
                    path);
    g_autoptr(Config) config =
        read_setup(call, &setup, error) ? setup_write(&setup, path, error) : NULL;

    if (!config)
        return FALSE;
    if (call_option(call, "systemd") && !setup_write_units(config, error)) {
        unlink(path);
        error_prefix(error, "nothing is written: ");
        return FALSE;
    }
    return say_next_steps(call, config);
}
