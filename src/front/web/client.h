/* Who is at the other end. */
#pragma once

#include <glib.h>
#include <sys/socket.h>

enum { CLIENT_NAME_BYTES = 64 };

/* A socket's address as text. */
char *client_peer(const struct sockaddr *address);

/* Whether the address is one of the proxies'. */
gboolean client_is_proxy(const char *address, GStrv proxies);

gboolean client_is_local(const char *address);

/* The name by which a request is counted and logged: its IPv4 address, or the /64 of its IPv6 one,
 * since a subscriber has all of that. `forwarded` is X-Forwarded-For or NULL, of which only what
 * the proxies have added is believed. */
char *client_name(const char *peer, const char *forwarded, GStrv proxies);
