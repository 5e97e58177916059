/* O ADDR. Anybody with a password can forge the new address's letter, so its reader may say no. */
#pragma once

#include "galaxy/service/host.h"

/* Why no player may move to an address, whoever else has it; or NULL. */
Message *moving_refusal(Host *host, const char *address);

/* The seat's player has changed its address from `old`. */
void moving_record(Host *host, const HostedGame *hosted, const Seat *seat, const char *old);

/* A code for #stop: of the seat's mail, or with NULL only of stand-ins' mail to the address. */
char *moving_issue_stop_code(Host *host, const Seat *seat, const char *address);

/* A paragraph for the new address alone, with the code that stops the mail. */
Message *moving_notice(Host *host, const Seat *seat);

/* The game master has set the seat's address, so no #stop leads back to an earlier one. */
void moving_forget(Host *host, const Seat *seat);
