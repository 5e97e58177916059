#include "galaxy/service/config.h"

#include "config_web.h"
#include "galaxy/base/address.h"
#include "galaxy/base/error.h"
#include "galaxy/base/language.h"
#include "galaxy/base/process.h"
#include "galaxy/base/text.h"
#include "galaxy/engine/simulate.h"
#include "galaxy/mail/compose.h"
#include "schedule.h"

#include <string.h>

#define SYSTEM_FILE "/etc/galaxy.conf"

enum { FILE_BYTES_MAX = 1 << 20, GM_PASSWORD_SHORTEST = 12, MANY = 1000000000, TIMEOUT = 30 };

#define TEXT(section, key, field)                                                                  \
    {                                                                                              \
        section, key, SETTING_TEXT, offsetof(Config, field), 0, 0                                  \
    }
#define WHOLE(section, key, field, min, max)                                                       \
    {                                                                                              \
        section, key, SETTING_INT, offsetof(Config, field), min, max                               \
    }
#define LIMIT(key, field, min, max) WHOLE("limits", key, limits.field, min, max)
#define ENDPOINT(name)                                                                             \
    TEXT(#name, "url", name.url), TEXT(#name, "user", name.user),                                  \
        TEXT(#name, "password", name.password),                                                    \
        TEXT(#name, "password_command", name.password_command), TEXT(#name, "auth", name.auth),    \
        TEXT(#name, "ca_file", name.ca_file), WHOLE(#name, "timeout", name.timeout, 1, 3600)

const Setting config_keys[] = {
    TEXT("server", "address", address),
    TEXT("server", "database", database),
    TEXT("server", "language", language),
    TEXT("server", "rules", rules_folder),
    {"server", "require_subject", SETTING_FLAG, offsetof(Config, require_subject), 0, 0},
    WHOLE("server", "lock_wait", lock_wait, 0, 3600),
    WHOLE("server", "threads", threads, 0, 256),
    WHOLE("server", "reminder_hours", reminder_hours, 0, 1000),
    TEXT("gm", "address", gm_address),
    TEXT("gm", "password", gm_password),
    TEXT("gm", "senders", gm_senders),
    TEXT("gm", "alert_command", alert_command),
    ENDPOINT(send),
    WHOLE("send", "rate", send_rate, 0, MANY),
    WHOLE("send", "daily", send_daily, 0, MANY),
    WHOLE("send", "letter_bytes", send_bytes, SMALLEST_SIZE_LIMIT, MANY),
    ENDPOINT(fetch),
    TEXT("times", "schedule", times_schedule),
    TEXT("web", "url", web.url),
    TEXT("web", "listen", web.listen),
    TEXT("web", "name", web.name),
    TEXT("web", "proxies", web.proxies),
    TEXT("web", "certificate", web.certificate),
    TEXT("web", "key", web.key),
    WHOLE("web", "practice_games", web.practice_games, 0, 100000),
    WHOLE("web", "connections", web.connections, 1, 10000),
    WHOLE("web", "timeout", web.timeout, 1, 3600),
    WHOLE("web", "body_bytes", web.body_bytes, 1000, MANY),
    LIMIT("letter_bytes", letter.bytes, 1000, MANY),
    LIMIT("mime_nesting", letter.nesting, 1, 100),
    LIMIT("mime_parts", letter.parts, 1, 100000),
    LIMIT("commands", commands, 1, MANY),
    LIMIT("command_length", order.command_length, 20, MANY),
    LIMIT("merges", order.merges, 1, MANY),
    LIMIT("relayed_bytes", relayed_bytes, 1, MANY),
    LIMIT("stored_orders", stored_orders, 0, MANY),
    LIMIT("turns_ahead", order.turns_ahead, 0, 100000),
    LIMIT("types", order.types, 1, 100000),
    LIMIT("groups", order.groups, 1, MANY),
    LIMIT("game_groups", order.game_groups, 1000, MANY),
    LIMIT("sciences", order.sciences, 0, 100000),
    LIMIT("fleets", order.fleets, 0, 100000),
    LIMIT("conferences", order.conferences, 0, 100000),
    LIMIT("simulation_steps", simulation_steps, 1000, MANY),
    LIMIT("race_letters", race_letters, 1, MANY),
    LIMIT("walls", walls, 0, MANY),
    LIMIT("answers", answers, 0, MANY),
    LIMIT("all_answers", all_answers, 0, MANY),
    LIMIT("spam_answers", spam_answers, 0, MANY),
    LIMIT("failed_logins", failed_logins, 1, MANY),
    LIMIT("anonymous_letters", anonymous_letters, 0, MANY),
    LIMIT("web_requests", web_requests, 1, MANY),
    LIMIT("web_guesses", web_guesses, 1, MANY),
    {0},
};

static const Config defaults = {
    .require_subject = TRUE,
    .lock_wait = 60,
    .reminder_hours = 6,
    .send_bytes = 10000000,
    .fetch.timeout = TIMEOUT,
    .web = {.practice_games = 100, .connections = 500, .timeout = TIMEOUT, .body_bytes = 1 << 20},
    .limits = {.letter = {.bytes = 10 << 20, .nesting = 20, .parts = 200},
               .order = {.command_length = 1000,
                         .turns_ahead = 100,
                         .types = 5000,
                         .sciences = 5000,
                         .fleets = 5000,
                         .conferences = 5000,
                         .merges = 100,
                         .groups = 50000,
                         .game_groups = 1000000},
               .commands = 100000,
               .relayed_bytes = 256 << 10,
               .stored_orders = 100,
               .simulation_steps = SIMULATION_STEPS,
               .race_letters = 200,
               .answers = 5,
               .all_answers = 100,
               .failed_logins = 50,
               .web_requests = 1200,
               .web_guesses = 20,
               .walls = 10,
               .anonymous_letters = 20},
};

char *config_path(const char *given)
{
    if (!given)
        given = g_getenv("GALAXY_CONFIG");
    if (given && *given)
        return g_strdup(given);
    g_autofree char *own = g_build_filename(g_get_home_dir(), ".config/galaxy/galaxy.conf", NULL);

    if (!g_file_test(own, G_FILE_TEST_EXISTS) && g_file_test(SYSTEM_FILE, G_FILE_TEST_EXISTS))
        return g_strdup(SYSTEM_FILE);
    return g_steal_pointer(&own);
}

static gboolean check_address(const char *key, const char *address, GError **error)
{
    if (!address)
        return fail(error, EX_CONFIG, "%s: missing", key);
    if (!address_is_valid(address))
        return fail(error, EX_CONFIG, "%s: must be a bare address, such as name@example.org", key);
    return TRUE;
}

static void spell_canonically(char **address)
{
    char *canonical = *address ? address_canonical(*address) : NULL;

    if (canonical) {
        g_free(*address);
        *address = canonical;
    }
}

static GStrv gm_senders(const Config *config)
{
    GStrv senders = g_strsplit(config->gm_senders ? config->gm_senders : "", ",", -1);

    for (char **sender = senders; *sender; sender++) {
        g_strstrip(*sender);
        spell_canonically(sender);
    }
    return senders;
}

gboolean config_is_gm_sender(const Config *config, const char *address)
{
    g_auto(GStrv) senders = gm_senders(config);

    return address_equal(address, config->gm_address) ||
           text_keyword(address, (const char *const *)senders) >= 0;
}

static gboolean check_people(const Config *config, GError **error)
{
    g_auto(GStrv) senders = gm_senders(config);

    if (!check_address("[server] address", config->address, error) ||
        !check_address("[gm] address", config->gm_address, error))
        return FALSE;
    for (char **sender = senders; *sender; sender++)
        if (!check_address("[gm] senders", *sender, error))
            return FALSE;
    if (address_is_robot(config->gm_address) && !*senders)
        return fail(error, EX_CONFIG,
                    "[gm] address: letters from %s are dropped as a robot's; use another address, "
                    "or add one that you write from as senders",
                    config->gm_address);
    if (address_equal(config->address, config->gm_address))
        return fail(error, EX_CONFIG, "[gm] address: must not be the server's own address");
    if (!config->gm_password || g_utf8_strlen(config->gm_password, -1) < GM_PASSWORD_SHORTEST)
        return fail(error, EX_CONFIG, "[gm] password: needs at least %d characters",
                    GM_PASSWORD_SHORTEST);
    if (strchr(config->gm_password, '"'))
        return fail(error, EX_CONFIG, "[gm] password: must not hold quotation marks");
    return TRUE;
}

/* Replaces a path, after a prefix of `kept` characters, by its absolute form. */
static void anchor(char **text, size_t kept, const char *folder)
{
    g_autofree char *old = *text;
    const char *path = old + kept;
    g_autofree char *absolute = g_str_has_prefix(path, "~/")
                                    ? g_build_filename(g_get_home_dir(), path + 2, NULL)
                                    : g_canonicalize_filename(path, folder);

    *text = g_strdup_printf("%.*s%s", (int)kept, old, absolute);
}

static gboolean settle_login(Endpoint *endpoint, const char *section, GError **error)
{
    static const char *const ways[] = {"password", "xoauth2", NULL};
    int way = endpoint->auth ? text_keyword(endpoint->auth, ways) : 0;

    if (way < 0)
        return fail(error, EX_CONFIG, "[%s] auth: must be password or xoauth2", section);
    if (endpoint->password && endpoint->password_command)
        return fail(error, EX_CONFIG, "[%s] password_command: cannot stand beside password",
                    section);
    if (endpoint->user && !endpoint->password && !endpoint->password_command)
        return fail(error, EX_CONFIG,
                    "[%s] password: missing; a login needs both user and password, or "
                    "password_command",
                    section);
    if (!endpoint->user && (endpoint->password || endpoint->password_command || way > 0))
        return fail(error, EX_CONFIG, "[%s] user: missing; a login needs both user and password",
                    section);
    g_free(endpoint->auth);
    endpoint->auth = g_strdup(ways[way]);
    return TRUE;
}

static gboolean settle_endpoint(Endpoint *endpoint, const char *section,
                                gboolean (*check_url)(const char *, GError **), const char *folder,
                                GError **error)
{
    if (!check_url(endpoint->url, error)) {
        error_prefix(error, "[%s] url: ", section);
        return FALSE;
    }
    if (!settle_login(endpoint, section, error))
        return FALSE;
    endpoint->folder = g_strdup(folder);
    endpoint->patient = !endpoint->timeout;
    if (!endpoint->timeout)
        endpoint->timeout = TIMEOUT;

    /* A program's bare name is looked for on the PATH. */
    size_t scheme = strcspn(endpoint->url, ":") + 1;
    gboolean is_program = g_ascii_strncasecmp(endpoint->url, "sendmail:", scheme) == 0;

    if (g_ascii_strncasecmp(endpoint->url, "maildir:", scheme) == 0 ||
        (is_program && strchr(endpoint->url, '/')))
        anchor(&endpoint->url, scheme, folder);
    if (endpoint->ca_file)
        anchor(&endpoint->ca_file, 0, folder);
    return TRUE;
}

static gboolean check_command(const Setting *key, const char *command, GError **error)
{
    g_auto(GStrv) words = process_words(command, error);

    if (!words) {
        error_prefix(error, "[%s] %s: ", key->section, key->key);
        return FALSE;
    }
    if (!words[1] && strchr(words[0], ' ') && !g_file_test(words[0], G_FILE_TEST_EXISTS))
        return fail(error, EX_CONFIG, "[%s] %s: write it without quotes around the whole command",
                    key->section, key->key);
    return TRUE;
}

/* Quotes or a remark would become a part of the value, and so name another database or folder. */
static gboolean check_text(const Setting *key, const char *text, GError **error)
{
    if (!*text)
        return fail(error, EX_CONFIG, "[%s] %s: has no value", key->section, key->key);
    if (g_str_has_suffix(key->key, "_command"))
        return check_command(key, text, error);
    if (!g_str_equal(key->key, "password") && g_regex_match_simple("^[\"']|\\s[#;]", text, 0, 0))
        return fail(error, EX_CONFIG,
                    "[%s] %s: write the value without quotes, and a comment on a line of its own",
                    key->section, key->key);
    return TRUE;
}

static gboolean settle_times(Config *config, GError **error)
{
    if (!config->times_schedule)
        config->times_schedule = g_strdup("sun 12:00");
    g_autoptr(Schedule) schedule = schedule_parse(config->times_schedule, NULL);

    return schedule ||
           fail(error, EX_CONFIG,
                "[times] schedule: must be like sun 12:00, mon,thu 08:00 Europe/Moscow or none");
}

static gboolean settle_language(Config *config, GError **error)
{
    g_autoptr(GError) unknown = NULL;

    if (!config->language)
        config->language = g_strdup(ENGLISH->code);
    return language_read(config->language, &unknown) ||
           fail(error, EX_CONFIG, "[server] language: %p", error_cause(unknown));
}

static gboolean settle(Config *config, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(config->path);

    for (const Setting *key = config_keys; key->section; key++) {
        const char *text =
            key->type == SETTING_TEXT ? G_STRUCT_MEMBER(char *, config, key->offset) : NULL;

        if (text && !check_text(key, text, error))
            return FALSE;
    }
    if (!config->send.url && config->send.user)
        return fail(error, EX_CONFIG, "[send] url: missing");
    if (!config->database)
        config->database = g_strdup("galaxy.db");
    if (!config->rules_folder)
        config->rules_folder = g_strdup("rules");
    if (!config->fetch.auth)
        config->fetch.auth = g_strdup("password");
    if (!config->send.url)
        config->send.url = g_strdup("maildir:out");
    anchor(&config->database, 0, folder);
    anchor(&config->rules_folder, 0, folder);
    if (config->web.certificate)
        anchor(&config->web.certificate, 0, folder);
    if (config->web.key)
        anchor(&config->web.key, 0, folder);
    if (!config->fetch.url && config->fetch.user)
        return fail(error, EX_CONFIG, "[fetch] url: missing");
    spell_canonically(&config->address);
    spell_canonically(&config->gm_address);
    return check_people(config, error) && settle_language(config, error) &&
           settle_times(config, error) && config_settle_web(&config->web, error) &&
           settle_endpoint(&config->send, "send", sender_check_url, folder, error) &&
           (!config->fetch.url ||
            settle_endpoint(&config->fetch, "fetch", mailbox_check_url, folder, error));
}

Config *config_parse(const char *text, const char *path, GError **error)
{
    g_autoptr(Config) config = g_memdup2(&defaults, sizeof defaults);

    config->path = g_canonicalize_filename(path, NULL);
    if (!settings_parse(config_keys, config, text, path, error))
        return NULL;
    if (!settle(config, error)) {
        error_prefix(error, "%s: ", path);
        return NULL;
    }
    return g_steal_pointer(&config);
}

Config *config_load(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = text_read_file(path, FILE_BYTES_MAX, &cause);

    if (text)
        return config_parse(text, path, error);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        error_take(error, EX_CONFIG, error_cause(cause));
    else
        error_set(error, EX_CONFIG,
                  "%p; 'galaxy-admin init' writes a configuration, and -c FILE names another",
                  error_cause(cause));
    return NULL;
}

void config_free(Config *config)
{
    settings_clear(config_keys, config);
    g_free(config->send.folder);
    g_free(config->fetch.folder);
    g_free(config->path);
    g_free(config);
}
