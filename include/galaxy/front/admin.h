/* The game master's commands. One table serves the shell, #gm letters, --help and the manual. */
#pragma once

#include "galaxy/service/lookup.h"
#include "galaxy/service/reports.h"

enum { ADMIN_TEXT_MAX = 10000 };

typedef enum {
    /* With IF_OPEN or the like, its first word is a game in such a phase. */
    OF_GAME = IN_ANY_PHASE,
    OF_RACE = 1 << 3, /* its second word is a race of that game */
    SHELL_ONLY = 1 << 4,
    NEEDS_CODE = 1 << 5,       /* by mail, it waits for a #confirm */
    READS = 1 << 6,            /* it changes nothing */
    OWN_TRANSACTIONS = 1 << 7, /* it is not run inside one */
    WITHOUT_HOST = 1 << 8,     /* it runs before the configuration is read */
    SENDS_NOTHING = 1 << 9,
} AdminFlags;

typedef struct Call Call;

/* Appends what it has to say to call->out. FALSE is a refusal, and undoes all that it did. */
typedef gboolean AdminHandler(Call *call, GError **error);

typedef struct {
    const char *name;
    /* Also the grammar: WORD is required and [WORD] is not; [--option VALUE] and [--flag] may come
     * anywhere; a last WORD... takes all the remaining words, and a last TEXT the rest as typed. */
    const char *usage;
    const char *help;
    guint flags;
    AdminHandler *run;
} AdminCommand;

/* Ends with an entry whose name is NULL. */
extern const AdminCommand admin_commands[];

/* The command that a line starts with, or NULL. */
const AdminCommand *admin_command_of_line(const char *line);
gboolean admin_takes_text(const AdminCommand *command);

/* Every command with its usage and help. */
char *admin_help(void);

/* A line of a letter without the words that may be passwords. */
char *admin_echo(Host *host, const char *line);

struct Call {
    const AdminCommand *command;
    GStrv words;         /* after the command's name, without the options */
    GHashTable *options; /* by name, without dashes; a flag's value is empty */
    const char *config;  /* the file that -c named, or NULL */
    Host *host;
    HostedGame *hosted; /* these two as the flags ask */
    Seat *seat;
    GString *out;
    GPtrArray *files; /* by mail, the ReportFiles to attach; NULL in the shell */
};

/* From the shell's words, and from a line of a letter. A mistake is an EX_USAGE error. */
Call *call_parse(GStrv words, GError **error);
Call *call_parse_line(const char *line, GError **error);

/* Inside a transaction, which the caller undoes after a refusal; and in one of its own. */
gboolean call_run(Call *call, Host *host, GError **error);
gboolean call_run_alone(Call *call, Host *host, GError **error);

/* NULL if it was not given. */
const char *call_option(const Call *call, const char *name);

/* Adds a line to the output. Returns TRUE, for a handler's last statement. */
gboolean call_say(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for the game's next deadline. */
gboolean call_say_deadline(Call *call);

/* The same for a file, which by mail is attached: the call then takes its text. */
gboolean call_give_file(Call *call, ReportFile *file);

void call_free(Call *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Call, call_free)

/* Refuses a name that another game has in any letter case. */
gboolean admin_check_name_is_free(Host *host, const char *name, GError **error);

/* Refuses an address that the call's seat may not have. */
gboolean admin_check_address(const Call *call, const char *address, GError **error);

/* Deletes the call's seat or application in an open game, and says so. Returns TRUE. */
gboolean admin_turn_away(Call *call);

/* The command's TEXT, without the game master's password; NULL if it is unfit. */
char *admin_text(const Call *call, GStrv words, GError **error);

/* What --format asks for, or text. */
gboolean admin_format(const Call *call, Format *format, GError **error);

/* A whole number within bounds; `what` names it in the error. */
gboolean admin_number(const char *word, const char *what, int min, int max, int *number,
                      GError **error);

/* The game master's own rule set of that name, else the built-in one. `host` is a Host. */
Rules *admin_find_rules(const char *name, void *host, GError **error);

/* Undoes the transaction, and returns FALSE. A failure of the store replaces the error, which
 * would be only its consequence. */
gboolean admin_give_up(Host *host, GError **error);

/* The handlers, by file. */
AdminHandler admin_create, admin_add, admin_approve, admin_reject, admin_start;
AdminHandler admin_schedule, admin_pause, admin_resume, admin_run;
AdminHandler admin_games, admin_status;
AdminHandler admin_log, admin_report, admin_timelapse;
AdminHandler admin_resend, admin_outbox, admin_flush, admin_announce, admin_tell, admin_ban,
    admin_unban;
AdminHandler admin_rename, admin_address, admin_password, admin_remove, admin_mute, admin_unmute;
AdminHandler admin_bot, admin_add_bot, admin_replace_bot; /* the last two for add and address */
AdminHandler admin_rollback, admin_edit, admin_verify, admin_end, admin_delete;
AdminHandler admin_import, admin_export, admin_backup;
AdminHandler admin_simulate;
AdminHandler admin_article, admin_times;
AdminHandler admin_record, admin_audit;
