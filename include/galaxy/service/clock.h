/* When turns run, inside a transaction. */
#pragma once

#include "galaxy/service/host.h"

/* ---- The game master's changes. Each returns the news, which a running game's players are sent,
 * or NULL. ---- */

Message *clock_set_schedule(Host *host, HostedGame *hosted, const char *schedule, GError **error);

/* `until` is a date as schedule_moment reads it, or empty for no end. */
Message *clock_pause(Host *host, HostedGame *hosted, const char *until, GError **error);
Message *clock_resume(Host *host, HostedGame *hosted);

/* ---- Cron's calls ---- */

void clock_note_call(Host *host);

/* 0 if there has been none. */
gint64 clock_last_call(Host *host);

/* How fetching the mailbox went. */
typedef struct {
    gint64 time;         /* unless there is an error, every earlier letter has been handled */
    const GError *error; /* or NULL */
    gboolean rival;      /* the error is only that another program is fetching */
} Fetch;

/* Does what is due in the game with this id: the end of a pause, its turn, or the reminders. It is
 * read afresh, since the game master may just have run or paused it. Returns NULL, or why a turn
 * that is due has to wait. */
Message *clock_tend(Host *host, gint64 game, const Fetch *fetch);
