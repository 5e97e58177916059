/* The handlers of the table's commands, by file, and what they share. */
#pragma once

#include "galaxy/front/admin.h"

AdminHandler admin_create, admin_start, admin_end, admin_delete, admin_rollback, admin_edit,
    admin_verify, admin_import, admin_export, admin_backup;
AdminHandler admin_add, admin_approve, admin_reject, admin_remove, admin_rename, admin_address,
    admin_password, admin_bot, admin_mute, admin_unmute, admin_ban, admin_unban;
AdminHandler admin_schedule, admin_pause, admin_resume, admin_run;
AdminHandler admin_games, admin_status;
AdminHandler admin_log, admin_report, admin_timelapse;
AdminHandler admin_resend, admin_outbox, admin_flush, admin_announce, admin_tell;
AdminHandler admin_article, admin_times;

/* Sets the call's game and seat by these names. Either may be NULL, for none. */
gboolean call_find(Call *call, const char *game, const char *race, GError **error);

/* Adds the game's next deadline to the output. Returns TRUE. */
gboolean call_say_deadline(Call *call);

/* A whole number within bounds; `what` names it in the error. */
gboolean admin_number(const char *word, const char *what, int min, int max, int *number,
                      GError **error);

/* The command's TEXT, without the game master's password; NULL if it is unfit. */
char *call_text(const Call *call, GStrv words, GError **error);
