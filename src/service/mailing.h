/* The long letters that services compose for players. Each is queued like any other. */
#pragma once

#include "envelope.h"
#include "galaxy/service/ordering.h"

/* Mails a seat the password that it now has. `more` goes below it, and may be NULL. */
void mailing_password(Host *host, const HostedGame *hosted, const Seat *seat, const char *password,
                      Message *more);

/* Mails a new player the password, and how to begin. */
void mailing_welcome(Host *host, const HostedGame *hosted, const Seat *seat, const char *password);

/* Answers an order that has been run or checked, as ordering.h promises. */
void mailing_receipt(Host *host, const HostedGame *hosted, Receipt *receipt, Submission order);

/* The protocol alone, of an order that has changed no address. */
Envelope mailing_protocol(Host *host, const HostedGame *hosted, const Receipt *receipt,
                          Submission order);

/* Queues a report on a whole game for each of the Seats, working on all processors. Those that were
 * dead when the caller read them get only a game's last report. */
void mailing_reports(Host *host, const HostedGame *hosted, const Game *game,
                     const GPtrArray *seats);

/* Queues the last turn's report again, as it was: for one seat, or with NULL for all. */
void mailing_reports_again(Host *host, const HostedGame *hosted, const Seat *seat);

/* The same for a stand-in that has asked for it, as stand_in_answer does. */
void mailing_report_to_stand_in(Host *host, const HostedGame *hosted, const Seat *seat,
                                const StandIn *stand_in, const char *sender);
