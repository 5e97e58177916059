/* The handlers of the table's commands, by file. */
#pragma once

#include "galaxy/front/admin.h"

AdminHandler admin_create, admin_describe, admin_language, admin_start, admin_end, admin_delete,
    admin_rollback, admin_edit, admin_verify, admin_import, admin_export, admin_backup,
    admin_schedule, admin_pause, admin_resume, admin_run;
AdminHandler admin_add, admin_approve, admin_reject, admin_remove, admin_rename, admin_address,
    admin_handover, admin_password, admin_bot, admin_mute, admin_unmute, admin_resend, admin_ban,
    admin_unban;
AdminHandler admin_games, admin_status;
AdminHandler admin_players, admin_vacancies, admin_vacate, admin_standby, admin_forget;
AdminHandler admin_log, admin_report, admin_timelapse, admin_publish;
AdminHandler admin_outbox, admin_flush, admin_announce, admin_tell, admin_article, admin_times;
