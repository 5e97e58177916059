/* How a game stands and how it came to that, for the game master. Nothing is changed. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/service/report_file.h"

typedef enum {
    SEAT_APPLIED, /* these two before the start */
    SEAT_TAKEN,
    SEAT_WAITING, /* these five in the present turn */
    SEAT_ORDERED,
    SEAT_FINISHED,
    SEAT_EXCUSED, /* not waited for: it is leaving, or has nothing left */
    SEAT_AWAY,    /* nor is this, which the computer plays for a while */
    SEAT_COMPUTER,
    SEAT_WON, /* these two after the end */
    SEAT_PLAYED,
    SEAT_DEAD,
    SEAT_STATES
} SeatState;

typedef struct {
    Seat *seat;
    SeatState state;
    int silence; /* turns */
    int away;    /* turns that are left of an @ AWAY */
    int stored_orders;
    GPtrArray *stand_ins; /* StandIn */
} SeatStatus;

/* A SeatStatus for each seat, and then for each application. */
GArray *review_seats(Host *host, const HostedGame *hosted);

enum { NO_TURN = -1 };

/* JournalEntries, oldest first: the last ones of the server's log; and a game's, unless they are of
 * another seat or turn than one that is given. */
GPtrArray *review_log(Host *host, int count);
GPtrArray *review_journal(Host *host, const HostedGame *hosted, const Seat *seat, int turn);

/* All as it was typed. What was not given is NULL. */
typedef struct {
    const char *race; /* NULL sees everything */
    const char *turn; /* whose report is wanted as it was mailed; NULL for the present state */
    const char *format;
    const Language *language;
} ReportQuery;

gboolean review_report(Host *host, const HostedGame *hosted, ReportQuery query, ReportFile *file,
                       GError **error);

/* The page that plays the whole game. */
gboolean review_timelapse(Host *host, const HostedGame *hosted, ReportFile *file, GError **error);
