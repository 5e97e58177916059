/* Setting a server up, and finding what is wrong with one. None of this needs a Host. */
#pragma once

#include "galaxy/service/config.h"

/* ---- A first configuration ---- */

/* Each is one line of UTF-8. All but the two addresses may be NULL, for a default or for none. */
typedef struct {
    const char *address, *gm_address;
    const char *gm_password, *database;
    const char *send, *fetch;    /* URLs */
    const char *user, *password; /* the login for both */
    const char *token_command;   /* in place of the password, for OAuth */
    const char *alert_command;
    const char *web_url;
} Setup;

gboolean setup_check_web_url(const char *url, GError **error);
gboolean setup_sends_by_smtp(const Setup *setup);

/* Writes a new file that only its owner can read, and returns what it configures. */
Config *setup_write(const Setup *setup, const char *path, GError **error);

#define UNIT_TURN "galaxy-turn.service"
#define UNIT_TIMER "galaxy-turn.timer"
#define UNIT_WEB "galaxy-web.service"

/* Writes units for systemd beside the configuration, where none of them may be yet: UNIT_TURN,
 * UNIT_TIMER and, with [web] url, UNIT_WEB. */
gboolean setup_write_units(const Config *config, GError **error);
gboolean setup_write_web_unit(const Config *config, GError **error);

char *setup_unit_path(const Config *config, const char *name);

/* ---- The usual mistakes, each with its cure ---- */

typedef enum { FINDING_FINE, FINDING_NOTE, FINDING_WRONG } FindingKind;

typedef struct {
    FindingKind kind;
    const char *check; /* a word for programs, such as "outbox" */
    Message *text;     /* a line; what to do about it may follow on further ones */
} Finding;

/* The Findings on the server that config_path finds from `config`, which need not work at all. It
 * changes no game, and sends nothing but, if asked to, a trial to the alert command. */
GArray *doctor_examine(const char *config, gboolean try_alert);

/* ---- Commands that are printed for a person to paste ---- */

/* The absolute path of one of the programs, which lie beside the running one. */
char *command_path(const char *name);

/* The text as one word of a shell, in quotes only if it needs them. */
char *command_word(const char *text);

/* "/usr/bin/NAME -c CONFIG" */
char *command_to_run(const char *name, const char *config);

/* The line of a crontab that calls galaxy-turn. */
char *command_for_cron(const char *config);
