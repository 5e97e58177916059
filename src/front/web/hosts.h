/* The few hosts that requests take turns with. That bounds the work and the memory, however many
 * clients there are. Those who write have their own, so that no reader waits behind them. */
#pragma once

#include "galaxy/service/host.h"

typedef struct Hosts Hosts;

/* Each host reads the configuration at this path afresh. */
Hosts *hosts_new(const char *config);
void hosts_free(Hosts *hosts);

/* Waits its turn, first come first. What it returns, NULL too, must be given back. */
Host *hosts_borrow(Hosts *hosts, Access access, GError **error);
void hosts_return(Hosts *hosts, Access access, Host *host);

/* Closes those that have not been used since the last call, so that a quiet server holds no file
 * open. */
void hosts_close_idle(Hosts *hosts);
