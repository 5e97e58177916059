/* Reading reports in tests. The strings are the caller's to free. */
#pragma once

#include "galaxy/format/report.h"

/* Tue Aug 30 03:59:01 2005 */
#define REPORT_TIME 1125374341

/* The text report with these Z letters, or with NULL the whole of it. */
char *report_of(const Game *game, int reader, const char *sections);

/* All that a reader is sent: the text, the JSON and the summary, one after another. */
char *reports_of(const Game *game, int reader);

/* The rows of the last section with this title, without the column letters and with single spaces
 * between cells. "" if there is no such section. */
char *report_rows(const Game *game, int reader, const char *title);

#define assert_rows(game, reader, title, expected)                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *rows_ = report_rows(game, reader, title);                                 \
        g_assert_cmpstr(rows_, ==, expected);                                                      \
    }                                                                                              \
    G_STMT_END

/* Adds a battle that no race has witnessed yet, between the groups now at the planet. */
Battle *stage_battle(Game *game, int planet);
