#include "doctor.h"

#include "alert_ledger.h"
#include "galaxy/service/arrivals.h"

#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#define EXAMPLE_PASSWORD "change-this-password"

void add_finding(GArray *found, FindingKind kind, const char *sentence, ...)
{
    va_list arguments;

    va_start(arguments, sentence);
    Finding finding = {.kind = kind, .text = message_of_va(sentence, arguments)};
    va_end(arguments);
    g_array_append_val(found, finding);
}

Message *as_sentence(const GError *error)
{
    return message_plain(g_str_has_suffix(error->message, "?") ? "%s" : "%s.", error->message);
}

void name_findings(GArray *found, const char *check)
{
    FOR_EACH_IN (Finding, finding, found)
        if (!finding->check)
            finding->check = check;
}

gboolean has_mode(const char *path, mode_t bits)
{
    struct stat status;

    return stat(path, &status) == 0 && status.st_mode & bits;
}

Message *as_word(const char *path)
{
    g_autofree char *word = command_word(path);

    return message_plain("%s", word);
}

static char *user_name(uid_t id)
{
    const struct passwd *user = getpwuid(id);

    return user ? g_strdup(user->pw_name) : g_strdup_printf("%u", id);
}

/* A file that another user has left, most often root, locks the server's own account out. */
static gboolean check_owner(GArray *found, const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0 || status.st_uid == geteuid())
        return TRUE;
    g_autofree char *owner = user_name(status.st_uid);
    g_autofree char *self = user_name(geteuid());

    wrong(
        found,
        "%s belongs to %s, and you are %s.\nMend: run the programs as %s, or as root: chown %s %p",
        path, owner, self, owner, self, as_word(path));
    return FALSE;
}

/* FALSE if the database is not ours to open. */
static gboolean check_files(GArray *found, const Config *config)
{
    g_autofree char *folder = g_path_get_dirname(config->database);
    g_autofree char *base = g_path_get_basename(config->database);
    g_autofree char *companion = g_strconcat(base, "-", NULL);
    g_autofree char *alerts = ledger_path(config);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    gboolean exists = g_file_test(config->database, G_FILE_TEST_EXISTS);
    gboolean ours = exists || check_owner(found, folder);
    guint before = found->len;

    if (has_mode(config->path, S_IRWXG | S_IRWXO))
        wrong(found, "Other users can get at the passwords in %s.\nMend: chmod 600 %p",
              config->path, as_word(config->path));
    if (has_mode(folder, S_IWGRP | S_IWOTH))
        wrong(found, "Other users can replace the database in %s.\nMend: chmod go-w %p", folder,
              as_word(folder));
    if (access(folder, W_OK | X_OK) != 0) {
        wrong(found,
              "The database's folder %s: %s.\nMend: mount its disk, create it for this user, or "
              "change [server] "
              "database.",
              folder, g_strerror(errno));
        return FALSE;
    }
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (!g_str_equal(name, base) && !g_str_has_prefix(name, companion) &&
            !g_str_equal(name, "letters"))
            continue;
        ours &= check_owner(found, path);
        if (has_mode(path, S_IRWXG | S_IRWXO))
            wrong(found, "Other users can get at the games in %s.\nMend: chmod go= %p", path,
                  as_word(path));
    }
    ours &= check_owner(found, alerts);
    if (ours && found->len == before)
        fine(found, "The configuration and the database are private.");
    return ours;
}

static Host *open_database(GArray *found, const Config *config)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(Host) host = host_open(config->path, &cause);

    if (host && store_check(host->store, &cause)) {
        fine(found, "The database %s is sound.", config->database);
        return g_steal_pointer(&host);
    }
    wrong(found,
          "%p\nMend: check [server] database; if the file is damaged, restore a backup, as the\n"
          "game master's manual describes.",
          as_sentence(cause));
    return NULL;
}

static void check_kept_letters(GArray *found, const Config *config)
{
    g_autofree char *folder = arrivals_folder(config);
    g_autofree char *galaxyd = command_to_run("galaxyd", config->path);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_str_has_suffix(name, ".eml"))
            wrong(
                found,
                "A letter that crashed the server is kept aside.\nMend: try it again with %s < %p\n"
                "or answer its sender yourself; then delete the file.",
                galaxyd, as_word(path));
    }
}

static void check_own_rules(GArray *found, Host *host)
{
    g_autoptr(GDir) files = g_dir_open(host->config->rules_folder, 0, NULL);

    for (const char *file; files && (file = g_dir_read_name(files));) {
        if (!g_str_has_suffix(file, ".conf"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".conf"));
        g_autoptr(GError) cause = NULL;
        g_autoptr(Rules) rules = config_rule_set(host->config, name, &cause);

        if (rules)
            fine(found, "Your rule set %s can be used.", name);
        else
            wrong(found, "%p\nMend: correct the file %s, or remove it.", as_sentence(cause), file);
    }
}

static Config *read_configuration(GArray *found, const char *given)
{
    g_autofree char *path = config_path(given);
    g_autoptr(GError) cause = NULL;
    Config *config = config_load(path, &cause);

    if (!config) {
        wrong(found, "%p\nMend: 'man galaxy.conf' and galaxy.conf.example explain the file.",
              as_sentence(cause));
        return NULL;
    }
    fine(found, "The configuration %s is valid.", config->path);
    if (g_str_equal(config->gm_password, EXAMPLE_PASSWORD))
        wrong(found, "[gm] password is the example's.\nMend: choose one of your own.");
    return config;
}

static void check_records(GArray *found, Host *host)
{
    g_autoptr(GError) cause = NULL;

    host_begin(host, READING);
    check_outbox(found, host);
    check_clocks(found, host);
    if (!host_commit(host, &cause))
        wrong(found, "%p\nMend: restore a backup.", as_sentence(cause));
    name_findings(found, "database");
}

static void examine(GArray *found, const char *given, gboolean try_alert)
{
    g_autoptr(Config) config = read_configuration(found, given);

    name_findings(found, "configuration");
    gboolean ours = config && check_files(found, config);

    name_findings(found, "files");
    /* Another user must not go on: what the checks create would be that user's. */
    if (!ours)
        return;
    g_autoptr(Host) host = open_database(found, config);

    name_findings(found, "database");
    check_mail(found, config);
    check_kept_letters(found, config);
    name_findings(found, "letters");
    if (host) {
        check_own_rules(found, host);
        name_findings(found, "rules");
        check_records(found, host);
    }
    check_alerts(found, config, try_alert);
    if (config->web.url)
        check_web(found, config);
}

static void finding_clear(void *finding)
{
    message_free(((Finding *)finding)->text);
}

GArray *doctor_examine(const char *config, gboolean try_alert)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Finding));

    g_array_set_clear_func(found, finding_clear);
    examine(found, config, try_alert);
    return found;
}
