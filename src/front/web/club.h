/* The club's pages, which anybody may see. They tell what #games and the newspaper do, and never
 * who plays. */
#pragma once

#include "galaxy/service/lobby.h"
#include "markup.h"
#include "route.h"

Handler club_front, club_game, club_rules, club_manual, club_times, club_archive, club_fame;
Handler club_timelapse, club_record, club_icon, club_robots;
Handler club_join, club_standby_form, club_stand_by, club_withdrawal_form, club_withdraw;
Handler club_code_form, club_confirm, club_confirmed;

/* The one that the path names, or a refusal with 404. */
HostedGame *club_find_game(Visit *visit, GError **error);

/* "/games/GAME" and what follows it, for as long as the visit lasts. */
const char *club_path(Visit *visit, const char *game, const char *rest);

/* A game's description, and a list of its terms. */
void club_describe(Visit *visit, const Listing *game);

/* The whole page of a game that has not ended, with the cause for which its form was refused, if
 * any; and that of an ended one. */
gboolean club_show_game(Visit *visit, const HostedGame *hosted, const GError *refusal);
gboolean club_show_result(Visit *visit, const HostedGame *hosted);

void club_join_form(Visit *visit, const HostedGame *hosted);
