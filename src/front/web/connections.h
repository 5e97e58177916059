/* The open connections: how many each client has, how long each may take, and how much they hold.
 * libmicrohttpd's own timeout begins anew with every byte. Any thread may use these. */
#pragma once

#include "galaxy/service/config.h"

typedef struct Connections Connections;
typedef struct Connection Connection;

Connections *connections_new(const WebConfig *config);
void connections_free(Connections *all);

/* One client may have a tenth of them, unless it is a proxy or on this machine. */
gboolean connections_have_room(Connections *all, const char *peer);

/* It has the configured time for its first request. Remove it before its socket is closed. */
Connection *connections_add(Connections *all, const char *peer, int socket);
void connection_remove(Connection *connection);

/* Begins the configured time anew, with more for a response of so many bytes. */
void connection_allow(Connection *connection, gsize bytes);

/* Counts a request's body as having so many bytes. FALSE if its client's bodies, or all, would
 * together be too much to keep; a small one is always taken. */
gboolean connection_hold(Connection *connection, const char *client, gsize bytes);

/* A request is in hand from when it has arrived until its response has left, and has no time limit
 * until connection_allow. FALSE once the server is stopping. */
gboolean connection_take_request(Connection *connection);
void connection_end_request(Connection *connection);

/* Shuts down those whose time was up at `now`, of g_get_monotonic_time. */
void connections_cut_late(Connections *all, gint64 now);

/* Takes no more requests, and returns how many are still in hand. */
int connections_drain(Connections *all);
