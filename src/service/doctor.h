/* The doctor's checks, and how they say what they find. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/service/setup.h"

#include <sys/stat.h>

/* How late cron, a turn or a letter may be before that counts as a fault. */
enum { DOCTOR_PATIENCE = HOUR };

void add_finding(GArray *found, FindingKind kind, const char *sentence, ...) G_GNUC_PRINTF(3, 4);

#define fine(found, ...) add_finding(found, FINDING_FINE, __VA_ARGS__)
#define remark(found, ...) add_finding(found, FINDING_NOTE, __VA_ARGS__)
#define wrong(found, ...) add_finding(found, FINDING_WRONG, __VA_ARGS__)

/* An error with a full stop, unless it ends in a question. */
Message *as_sentence(const GError *error);

/* A path as one word of a shell. */
Message *as_word(const char *path);

gboolean has_mode(const char *path, mode_t bits);

/* Gives the findings that have none yet the name of their check. */
void name_findings(GArray *found, const char *check);

void check_mail(GArray *found, const Config *config);
void check_web(GArray *found, const Config *config);
void check_alerts(GArray *found, const Config *config, gboolean try_alert);

/* Inside a transaction: the letters that wait and the allowance; the games' schedules and cron. */
void check_outbox(GArray *found, Host *host);
void check_clocks(GArray *found, Host *host);
