/* The few hosts that requests take turns with. That bounds the work and the memory, however many
 * clients there are. Those who write have their own, so that no reader waits behind them. */
#pragma once

#include "galaxy/service/host.h"

typedef struct Hosts Hosts;

/* Each host reads the configuration's file afresh. */
Hosts *hosts_new(const Config *config);
void hosts_free(Hosts *hosts);

/* Waits its turn, first come first, for at most lock_wait. */
Host *hosts_borrow(Hosts *hosts, Access access, GError **error);

/* It takes NULL too. */
void hosts_return(Hosts *hosts, Access access, Host *host);

/* Closes those that nobody has asked for since the last call, so that a quiet server holds no file
 * open. Returns whether there were any. */
gboolean hosts_close_idle(Hosts *hosts);
