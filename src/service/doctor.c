#include "galaxy/service/date.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/setup.h"
#include "internal.h"
#include "schedule.h"

#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXAMPLE_PASSWORD "change-this-password"

/* How late cron, a turn or a letter may be before that counts as a fault. */
enum { PATIENCE = HOUR };

G_GNUC_PRINTF(3, 4)
static void add_finding(GArray *found, FindingKind kind, const char *sentence, ...)
{
    va_list arguments;

    va_start(arguments, sentence);
    Finding finding = {kind, message_of_va(sentence, arguments)};
    va_end(arguments);
    g_array_append_val(found, finding);
}

#define fine(found, ...) add_finding(found, FINDING_FINE, __VA_ARGS__)
#define remark(found, ...) add_finding(found, FINDING_NOTE, __VA_ARGS__)
#define wrong(found, ...) add_finding(found, FINDING_WRONG, __VA_ARGS__)

static gboolean has_mode(const char *path, mode_t bits)
{
    struct stat status;

    return stat(path, &status) == 0 && status.st_mode & bits;
}

static Message *as_word(const char *path)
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
              "The database's folder %s: %s.\nMend: create it for this user, or change [server] "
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
          "%s.\nMend: check [server] database; if the file is damaged, restore a backup, as the\n"
          "game master's manual describes.",
          cause->message);
    return NULL;
}

static void check_mail(GArray *found, const Config *config)
{
    g_autoptr(GError) cause = NULL;

    if (!sender_probe(&config->send, &cause))
        wrong(found, "Letters cannot leave: %s.\nMend: check [send] in %s.", cause->message,
              config->path);
    else if (g_str_has_prefix(config->send.url, "maildir:"))
        remark(found, "Letters are only filed in %s/new.\nTo mail them, change [send] url.",
               strchr(config->send.url, ':') + 1);
    else
        fine(found, "Letters can leave through %s.", config->send.url);
    g_clear_error(&cause);
    if (!config->fetch.url)
        remark(found, "No mailbox is fetched: a mail server must hand letters to galaxyd.");
    else if (mailbox_probe(&config->fetch, &cause))
        fine(found, "Letters can be fetched from %s.", config->fetch.url);
    else
        wrong(found, "Letters cannot be fetched: %s.\nMend: check [fetch] in %s.", cause->message,
              config->path);
}

static void check_outbox(GArray *found, Host *host)
{
    g_autoptr(GPtrArray) letters = delivery_troubles(host);
    const char *cause = "nothing has tried to send them";
    int stuck = 0, undelivered = 0;

    FOR_EACH (const Queued, letter, letters) {
        gboolean forgotten = !host->config->send_rate && host->now - letter->time > PATIENCE;

        if (letter->state != OUTBOX_WAITING) {
            undelivered++;
        } else if (letter->attempts || forgotten) {
            stuck++;
            cause = letter->cause ? letter->cause : cause;
        }
    }
    if (stuck)
        wrong(found,
              "Letters stuck in the outbox: %d (%s).\nMend: remove that cause, then run "
              "'galaxy-admin flush'.",
              stuck, cause);
    else
        fine(found, "No letter is stuck in the outbox.");
    if (undelivered)
        remark(found, "Letters refused or bounced lately: %d. 'galaxy-admin outbox' lists them.",
               undelivered);
}

static void check_kept_letters(GArray *found, const Config *config)
{
    g_autofree char *home = g_path_get_dirname(config->database);
    g_autofree char *folder = g_build_filename(home, "letters", NULL);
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
            wrong(found, "%s.\nMend: correct the file %s, or remove it.", cause->message, file);
    }
}

static void check_game(GArray *found, Host *host, const HostedGame *hosted)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(Schedule) schedule = schedule_parse(hosted->schedule, &cause);

    if (!schedule)
        wrong(
            found,
            "The schedule of %s: %s.\nMend: install tzdata, or run 'galaxy-admin schedule %s DAYS "
            "TIMES'.",
            hosted->name, cause->message, hosted->name);
    else if (hosted->phase == GAME_RUNNING && !hosted->paused && hosted->deadline &&
             host->now - hosted->deadline > PATIENCE)
        wrong(
            found,
            "Turn %d of %s was due on %p.\nMend: it runs once cron calls and mail flows. To run it "
            "regardless: galaxy-admin run %s",
            hosted->turn + 1, hosted->name, date_message(hosted->deadline, schedule->zone),
            hosted->name);
    else
        fine(found, "Game %s: its schedule is %s, and no turn is overdue.", hosted->name,
             schedule->text);
}

static void check_cron(GArray *found, Host *host, gboolean needed)
{
    gint64 called = turns_last_cron_call(host);
    g_autofree char *line = command_for_cron(host->config->path);

    if (called && host->now - called <= PATIENCE) {
        fine(found, "cron last called galaxy-turn on %p.", date_message(called, NULL));
        return;
    }
    Message *lack =
        called ? message_of("cron has not called galaxy-turn since %p.", date_message(called, NULL))
               : message_of("cron has not called galaxy-turn yet.");

    if (needed)
        wrong(
            found,
            "%p\nMend: see that cron runs, add this with 'crontab -e', and wait five minutes:\n%s",
            lack, line);
    else
        remark(found,
               "%p\nBefore a game starts, see that cron runs, add this with 'crontab -e', and wait "
               "five minutes:\n%s",
               lack, line);
}

static void check_records(GArray *found, Host *host)
{
    g_autoptr(GError) cause = NULL;
    gboolean running = FALSE;

    host_begin(host, READING);
    g_autoptr(GPtrArray) games = store_games(host->store);

    check_outbox(found, host);
    FOR_EACH (const HostedGame, hosted, games) {
        if (hosted->phase != GAME_ENDED)
            check_game(found, host, hosted);
        running |= hosted->phase == GAME_RUNNING;
    }
    check_cron(found, host, running);
    if (!host_commit(host, &cause))
        wrong(found, "%s.\nMend: restore a backup.", cause->message);
}

static void examine(GArray *found, const char *given)
{
    g_autofree char *path = config_path(given);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Config) config = config_load(path, &cause);

    if (!config) {
        wrong(found, "%s.\nMend: 'man galaxy.conf' and galaxy.conf.example explain the file.",
              cause->message);
        return;
    }
    fine(found, "The configuration %s is valid.", config->path);
    if (g_str_equal(config->gm_password, EXAMPLE_PASSWORD))
        wrong(found, "[gm] password is the example's.\nMend: choose one of your own.");
    /* Another user must not go on: what the checks create would be that user's. */
    if (!check_files(found, config))
        return;
    g_autoptr(Host) host = open_database(found, config);

    check_mail(found, config);
    check_kept_letters(found, config);
    if (host) {
        check_own_rules(found, host);
        check_records(found, host);
    }
}

static void finding_clear(void *finding)
{
    message_free(((Finding *)finding)->text);
}

GArray *doctor_examine(const char *config)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(Finding));

    g_array_set_clear_func(found, finding_clear);
    examine(found, config);
    return found;
}
