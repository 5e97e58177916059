/* The few hosts that requests take turns with. That bounds the work and the memory, however many
 * clients there are. Each kind of work has its own, so that a quick page waits behind no other. */
#pragma once

#include "galaxy/service/host.h"

typedef struct Hosts Hosts;

typedef enum {
    WORK_LIGHT,
    WORK_HEAVY,   /* reads, and may have a whole game in memory */
    WORK_WRITING, /* may wait for the database, or for a game's turn */
    WORK_KINDS
} Work;

/* Each host reads the configuration's file afresh. */
Hosts *hosts_new(const Config *config);
void hosts_free(Hosts *hosts);

/* Waits its turn, first come first, for at most lock_wait. */
Host *hosts_borrow(Hosts *hosts, Work work, GError **error);

/* It takes NULL too. */
void hosts_return(Hosts *hosts, Work work, Host *host);

/* Closes the idle ones if nobody has asked for one since the last call, so that a quiet server
 * holds no file open. Returns whether there were any. */
gboolean hosts_close_idle(Hosts *hosts);
