/* A game's next deadline: setting it, and putting it into words. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/service/schedule.h"

/* The least time that players get after a turn that came outside the schedule, and after a pause.
 */
enum { MARGIN_OFF_SCHEDULE = 12 * HOUR, MARGIN_AFTER_PAUSE = HOUR };

/* NULL only after a failure of the store. */
Schedule *deadline_schedule(Host *host, const HostedGame *hosted);

/* Sets the deadline to the first slot at least `margin` seconds away, and the reminder before it.
 * The caller saves the record. */
void deadline_set(Host *host, HostedGame *hosted, int margin);

/* Ends a pause. A deadline that has passed meanwhile moves to the next slot. */
void deadline_resume(Host *host, HostedGame *hosted);

/* One sentence, in the game's time zone: "Turn 8 runs on Fri 25 Dec 2026 18:00 UTC." */
Message *deadline_message(Host *host, const HostedGame *hosted);
