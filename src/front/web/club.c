#include "club.h"

#include "galaxy/service/confirming.h"

const Route club_routes[] = {
    {"GET", "/", FOR_ANYBODY, 0, club_front},
    {"GET", "/manual", FOR_ANYBODY, 0, club_manual},
    {"GET", "/times", FOR_ANYBODY, 0, club_times},
    {"GET", "/times/archive", FOR_ANYBODY, 0, club_archive},
    {"GET", "/times/{issue}", FOR_ANYBODY, 0, club_times},
    {"GET", "/fame", FOR_ANYBODY, COSTLY, club_fame},

    {"GET", "/games/{game}", FOR_ANYBODY, 0, club_game},
    {"GET", "/games/{game}/rules", FOR_ANYBODY, 0, club_rules},
    {"GET", "/games/{game}/time-lapse", FOR_ANYBODY, COSTLY, club_timelapse},
    {"GET", "/games/{game}/record", FOR_ANYBODY, COSTLY, club_record},

    {"GET", "/games/{game}/join", FOR_ANYBODY, 0, club_game},
    {"POST", "/games/{game}/join", FOR_ANYBODY, TRANSACTS | COSTLY, club_join},
    {"GET", "/standby", FOR_ANYBODY, 0, club_standby_form},
    {"POST", "/standby", FOR_ANYBODY, WRITES, club_stand_by},
    {"GET", "/games/{game}/standby", FOR_ANYBODY, 0, club_standby_form},
    {"POST", "/games/{game}/standby", FOR_ANYBODY, WRITES, club_stand_by},
    {"GET", "/withdraw", FOR_ANYBODY, 0, club_withdrawal_form},
    {"POST", "/withdraw", FOR_ANYBODY, WRITES, club_withdraw},
    {"GET", "/games/{game}/withdraw", FOR_ANYBODY, 0, club_withdrawal_form},
    {"POST", "/games/{game}/withdraw", FOR_ANYBODY, WRITES, club_withdraw},
    {"GET", CONFIRMING_PAGE, FOR_ANYBODY, 0, club_code_form},
    {"POST", CONFIRMING_PAGE, FOR_ANYBODY, WRITES, club_confirm},
    {"GET", "/confirmed/{what}", FOR_ANYBODY, 0, club_confirmed},

    {"GET", "/icon-180.png", FOR_ANYBODY, NEEDS_NO_HOST, club_icon},
    {"GET", "/icon-192.png", FOR_ANYBODY, NEEDS_NO_HOST, club_icon},
    {"GET", "/icon-512.png", FOR_ANYBODY, NEEDS_NO_HOST, club_icon},
    {"GET", "/favicon.ico", FOR_ANYBODY, NEEDS_NO_HOST, club_icon},
    {"GET", "/robots.txt", FOR_ANYBODY, NEEDS_NO_HOST, club_robots},
    {0},
};
