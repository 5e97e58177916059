/* The demo's server: a scratch folder, changed only through the programs. */
#pragma once

#include "galaxy/service/snapshot.h"

#define DEMO_CONFIG "galaxy.conf"
#define DEMO_SERVER "galaxy@example.org"
#define DEMO_GM "gm@example.org"
#define DEMO_STORY "story.txt"
#define DEMO_REPORT "report.txt"
#define DEMO_VIEWER "report.html"

/* The seat that the reader takes. */
#define DEMO_RACE "Otters"
#define DEMO_ADDRESS "otters@example.org"
#define DEMO_PASSWORD "otterspass"

/* Whether a demo has been played to its end in this folder. */
gboolean demo_is_in(const char *folder);

/* Creates `wanted`, which may exist if it is empty, or with NULL a temporary folder. Returns its
 * absolute path. */
char *demo_folder(const char *wanted, GError **error);

/* Runs a program on the folder's configuration, and returns what it printed. `command` is split at
 * spaces. `input` is a file to read as standard input, or NULL. */
char *demo_run(const char *folder, const char *command, const char *input, GError **error);

/* Writes a letter, keeps it as sent/NAME.eml and hands it to galaxyd. */
gboolean demo_send(const char *folder, const char *name, const char *from, const char *text,
                   GError **error);

/* The text of the newest letter that the server has sent to an address. */
char *demo_newest_letter(const char *folder, const char *to, GError **error);

/* The game "demo" as a race sees it now. */
Snapshot *demo_snapshot(const char *folder, const char *race, GError **error);

/* Writes the reader's present report into the folder, as text and as the viewer. */
gboolean demo_save_reports(const char *folder, GError **error);

/* Lets one race send as many letters as a person can type, and gives galaxy-web a port. */
gboolean demo_open_up(const char *folder, GError **error);

/* demo_play.c: takes the reader's commands from standard input until it ends. */
void demo_play_on(const char *folder);
