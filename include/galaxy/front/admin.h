/* The game master's commands. One table serves the shell, #gm letters, --help and the manual. */
#pragma once

#include "galaxy/service/host.h"

typedef enum {
    OF_GAME = 1 << 0, /* its first word is a game, which is looked up for it */
    SHELL_ONLY = 1 << 1,
    NEEDS_CODE = 1 << 2,       /* by mail, it waits for a #confirm */
    READS = 1 << 3,            /* it changes nothing */
    OWN_TRANSACTIONS = 1 << 4, /* it is not run inside one */
    WITHOUT_HOST = 1 << 5,     /* it runs before the configuration is read */
    SENDS_NOTHING = 1 << 6,
    MUST_SEND = 1 << 7, /* in the shell, it fails if letters stay behind */
} AdminFlags;

typedef struct Call Call;

/* Appends what it has to say to call->out. FALSE is a refusal, and undoes all that it did. */
typedef gboolean AdminHandler(Call *call, GError **error);

typedef struct {
    const char *name;
    /* Never translated, since it is also the grammar: WORD is required and [WORD] is not;
     * [--option VALUE] and [--flag] may come anywhere; a last WORD... takes all the remaining
     * words, and a last TEXT the rest as typed. */
    const char *usage;
    const char *help;
    guint flags;
    AdminHandler *run; /* NULL if it is the shell's to supply */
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
    AdminHandler *run;   /* at first the command's */
    GStrv words;         /* after the command's name, without the options */
    GHashTable *options; /* by name, without dashes; a flag's value is empty */
    const char *config;  /* the file that -c named, or NULL */
    Host *host;
    HostedGame *hosted; /* with OF_GAME */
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

/* That of --language, or else English. */
const Language *call_language(const Call *call, GError **error);

/* An option as a whole number within bounds. If it was not given, `number` stays as it is. */
gboolean call_number(const Call *call, const char *option, int min, int max, int *number,
                     GError **error);

/* Adds a line to the output; %p is a Message. Returns TRUE, for a handler's last statement. */
gboolean call_say(Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* These add what a service has returned as it is, and free it. FALSE if that is NULL. */
gboolean call_show(Call *call, Message *message);
gboolean call_print(Call *call, char *text);

void call_free(Call *call);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Call, call_free)
