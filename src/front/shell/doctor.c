/* doctor: the usual mistakes, each with its cure. It sends nothing and changes no game. */
#include "first_steps.h"
#include "galaxy/front/cron.h"
#include "galaxy/service/schedule.h"
#include "galaxy/store/outbox.h"
#include "shell.h"

#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXAMPLE_PASSWORD "change-this-password"

/* How late cron, a turn or a letter may be before that counts as a fault. */
enum { PATIENCE = HOUR };

typedef struct {
    Call *call;
    Host *host; /* NULL until the database is open */
    int faults;
} Doctor;

typedef enum { FINE, NOTE, WRONG } Verdict;

/* Further lines of the text are indented below the first. */
G_GNUC_PRINTF(3, 4) static void note(Doctor *doctor, Verdict verdict, const char *format, ...)
{
    static const char *const labels[] = {"ok", "note", "WRONG"};
    g_autoptr(GString) text = g_string_new(NULL);
    va_list arguments;

    va_start(arguments, format);
    g_string_vprintf(text, format, arguments);
    va_end(arguments);
    g_string_replace(text, "\n", "\n       ", 0);
    call_say(doctor->call, "%-6s %s", labels[verdict], text->str);
    doctor->faults += verdict == WRONG;
}

static void check_mode(Doctor *doctor, const char *path, mode_t forbidden, const char *danger,
                       const char *cure)
{
    g_autofree char *word = shell_word(path);
    struct stat status;

    if (stat(path, &status) == 0 && status.st_mode & forbidden)
        note(doctor, WRONG, "Other users can %s %s.\nMend: chmod %s %s", danger, path, cure, word);
}

static char *user_name(uid_t id)
{
    const struct passwd *user = getpwuid(id);

    return user ? g_strdup(user->pw_name) : g_strdup_printf("%u", id);
}

/* A file that another user has left, most often root, locks the server's own account out. */
static gboolean check_owner(Doctor *doctor, const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0 || status.st_uid == geteuid())
        return TRUE;
    g_autofree char *owner = user_name(status.st_uid);
    g_autofree char *self = user_name(geteuid());
    g_autofree char *word = shell_word(path);

    note(doctor, WRONG,
         "%s belongs to %s, and you are %s.\nMend: run the programs as %s, or as root: chown %s %s",
         path, owner, self, owner, self, word);
    return FALSE;
}

/* FALSE if the database is not ours to open. */
static gboolean check_files(Doctor *doctor, const Config *config)
{
    g_autofree char *folder = g_path_get_dirname(config->database);
    g_autofree char *base = g_path_get_basename(config->database);
    g_autofree char *companion = g_strconcat(base, "-", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    gboolean exists = g_file_test(config->database, G_FILE_TEST_EXISTS);
    gboolean ours = exists || check_owner(doctor, folder);
    int before = doctor->faults;

    check_mode(doctor, config->path, S_IRWXG | S_IRWXO, "get at the passwords in", "600");
    check_mode(doctor, folder, S_IWGRP | S_IWOTH, "replace the database in", "go-w");
    if (access(folder, W_OK | X_OK) != 0) {
        note(doctor, WRONG,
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
        ours &= check_owner(doctor, path);
        check_mode(doctor, path, S_IRWXG | S_IRWXO, "get at the games in", "go=");
    }
    if (ours && doctor->faults == before)
        note(doctor, FINE, "The configuration and the database are private.");
    return ours;
}

static Host *open_database(Doctor *doctor, const Config *config)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(Host) host = host_open(config->path, &cause);

    if (host && store_check(host->store, &cause)) {
        note(doctor, FINE, "The database %s is sound.", config->database);
        return g_steal_pointer(&host);
    }
    note(doctor, WRONG,
         "%s.\nMend: check [server] database; if the file is damaged, restore a backup, as the\n"
         "game master's manual describes.",
         cause->message);
    return NULL;
}

static void check_mail(Doctor *doctor, const Config *config)
{
    g_autoptr(GError) cause = NULL;

    if (!sender_probe(&config->send, &cause))
        note(doctor, WRONG, "Letters cannot leave: %s.\nMend: check [send] in %s.", cause->message,
             config->path);
    else if (g_str_has_prefix(config->send.url, "maildir:"))
        note(doctor, NOTE, "Letters are only filed in %s/new.\nTo mail them, change [send] url.",
             strchr(config->send.url, ':') + 1);
    else
        note(doctor, FINE, "Letters can leave through %s.", config->send.url);
    g_clear_error(&cause);
    if (!config->fetch.url)
        note(doctor, NOTE, "No mailbox is fetched: a mail server must hand letters to galaxyd.");
    else if (mailbox_probe(&config->fetch, &cause))
        note(doctor, FINE, "Letters can be fetched from %s.", config->fetch.url);
    else
        note(doctor, WRONG, "Letters cannot be fetched: %s.\nMend: check [fetch] in %s.",
             cause->message, config->path);
}

static void check_outbox(Doctor *doctor)
{
    const Host *host = doctor->host;
    g_autoptr(GPtrArray) letters = outbox_troubles(host->store);
    const char *cause = "nothing has tried to send them";
    int stuck = 0, undelivered = 0;

    for (guint i = 0; i < letters->len; i++) {
        const Queued *letter = letters->pdata[i];
        gboolean forgotten = !host->config->send_rate && host->now - letter->time > PATIENCE;

        if (letter->state != OUTBOX_WAITING) {
            undelivered++;
        } else if (letter->attempts || forgotten) {
            stuck++;
            cause = letter->cause ? letter->cause : cause;
        }
    }
    if (stuck)
        note(doctor, WRONG,
             "Letters stuck in the outbox: %d (%s).\nMend: remove that cause, then run "
             "'galaxy-admin flush'.",
             stuck, cause);
    else
        note(doctor, FINE, "No letter is stuck in the outbox.");
    if (undelivered)
        note(doctor, NOTE,
             "Letters refused or bounced lately: %d. 'galaxy-admin outbox' lists them.",
             undelivered);
}

static void check_kept_letters(Doctor *doctor, const Config *config)
{
    g_autofree char *home = g_path_get_dirname(config->database);
    g_autofree char *folder = g_build_filename(home, "letters", NULL);
    g_autofree char *galaxyd = shell_command("galaxyd", config->path);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *word = shell_word(path);

        if (g_str_has_suffix(name, ".eml"))
            note(
                doctor, WRONG,
                "A letter that crashed the server is kept aside.\nMend: try it again with %s < %s\n"
                "or answer its sender yourself; then delete the file.",
                galaxyd, word);
    }
}

static void check_own_rules(Doctor *doctor)
{
    g_autoptr(GDir) files = g_dir_open(doctor->host->config->rules_folder, 0, NULL);

    for (const char *file; files && (file = g_dir_read_name(files));) {
        if (!g_str_has_suffix(file, ".conf"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".conf"));
        g_autoptr(GError) cause = NULL;
        g_autoptr(Rules) rules = admin_find_rules(name, doctor->host, &cause);

        if (rules)
            note(doctor, FINE, "Your rule set %s can be used.", name);
        else
            note(doctor, WRONG, "%s.\nMend: correct the file %s, or remove it.", cause->message,
                 file);
    }
}

static void check_game(Doctor *doctor, const HostedGame *hosted)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(Schedule) schedule = schedule_parse(hosted->schedule, &cause);
    g_autofree char *due = host_time_text(hosted->deadline, schedule ? schedule->zone : NULL);

    if (!schedule)
        note(doctor, WRONG,
             "The schedule of %s: %s.\nMend: install tzdata, or run 'galaxy-admin schedule %s DAYS "
             "TIMES'.",
             hosted->name, cause->message, hosted->name);
    else if (hosted->phase == GAME_RUNNING && !hosted->paused && hosted->deadline &&
             doctor->host->now - hosted->deadline > PATIENCE)
        note(
            doctor, WRONG,
            "Turn %d of %s was due on %s.\nMend: it runs once cron calls and mail flows. To run it "
            "regardless: galaxy-admin run %s",
            hosted->turn + 1, hosted->name, due, hosted->name);
    else
        note(doctor, FINE, "Game %s: its schedule is %s, and no turn is overdue.", hosted->name,
             schedule->text);
}

static void check_cron(Doctor *doctor, gboolean needed)
{
    const Host *host = doctor->host;
    gint64 called = store_fact(host->store, FACT_CRON);
    g_autofree char *when = host_time_text(called, NULL);
    g_autofree char *line = shell_cron_line(host->config->path);

    if (called && host->now - called <= PATIENCE)
        note(doctor, FINE, "cron last called galaxy-turn on %s.", when);
    else
        note(doctor, needed ? WRONG : NOTE,
             "cron has not called galaxy-turn %s%s.\n%s see that cron runs, add this with 'crontab "
             "-e', and wait five minutes:\n%s",
             called ? "since " : "yet", called ? when : "",
             needed ? "Mend:" : "Before a game starts,", line);
}

static void check_records(Doctor *doctor)
{
    g_autoptr(GError) cause = NULL;
    gboolean running = FALSE;

    host_begin(doctor->host, READING);
    g_autoptr(GPtrArray) games = store_games(doctor->host->store);

    check_outbox(doctor);
    for (guint i = 0; i < games->len; i++) {
        const HostedGame *hosted = games->pdata[i];

        if (hosted->phase != GAME_ENDED)
            check_game(doctor, hosted);
        running |= hosted->phase == GAME_RUNNING;
    }
    check_cron(doctor, running);
    if (!store_commit(doctor->host->store, &cause))
        note(doctor, WRONG, "%s.\nMend: restore a backup.", cause->message);
}

static void examine(Doctor *doctor)
{
    g_autofree char *path = config_path(doctor->call->config);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Config) config = config_load(path, &cause);

    if (!config) {
        note(doctor, WRONG,
             "%s.\nMend: 'man galaxy.conf' and galaxy.conf.example explain the file.",
             cause->message);
        return;
    }
    note(doctor, FINE, "The configuration %s is valid.", config->path);
    if (g_str_equal(config->gm_password, EXAMPLE_PASSWORD))
        note(doctor, WRONG, "[gm] password is the example's.\nMend: choose one of your own.");
    /* Another user must not go on: what the checks create would be that user's. */
    if (!check_files(doctor, config))
        return;
    g_autoptr(Host) host = doctor->host = open_database(doctor, config);

    check_mail(doctor, config);
    check_kept_letters(doctor, config);
    if (host) {
        check_own_rules(doctor);
        check_records(doctor);
    }
    doctor->host = NULL;
}

gboolean admin_doctor(Call *call, GError **error)
{
    Doctor doctor = {.call = call};

    examine(&doctor);
    if (doctor.faults)
        return fail(error, EX_CONFIG, "%d %s mending", doctor.faults,
                    doctor.faults == 1 ? "thing needs" : "things need");
    return call_say(call, "\nAll is well.");
}
