/* libmicrohttpd's side: from a socket to a Visit, and back. Each connection has a thread. */
#pragma once

#include "connections.h"
#include "hosts.h"
#include "mailer.h"
#include "visit.h"

typedef struct {
    Site site;
    Hosts *hosts;
    Connections *connections;
    Mailer *mailer;
    GStrv proxies;
    char *certificate, *key; /* the texts; or NULL */
} Server;

typedef struct MHD_Daemon Daemon;

/* Takes a listening socket over. */
Daemon *http_start(Server *server, int listener, GError **error);

/* Closes every connection. */
void http_stop(Daemon *daemon);
