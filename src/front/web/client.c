#include "client.h"

#include <arpa/inet.h>

enum { IPV4_AT = 12, NETWORK_BYTES = 8, LOOPBACK_NETWORK = 127 };

/* An IPv4 address is mapped, as a socket for both kinds gives it. */
static gboolean parse(const char *text, struct in6_addr *address)
{
    *address = (struct in6_addr){.s6_addr = {[IPV4_AT - 2] = 0xff, 0xff}};
    return inet_pton(AF_INET, text, address->s6_addr + IPV4_AT) == 1 ||
           inet_pton(AF_INET6, text, address) == 1;
}

static char *print(int family, const void *address)
{
    char text[INET6_ADDRSTRLEN] = "";

    inet_ntop(family, address, text, sizeof text);
    return g_strdup(text);
}

char *client_peer(const struct sockaddr *address)
{
    return address->sa_family == AF_INET
               ? print(AF_INET, &((const struct sockaddr_in *)address)->sin_addr)
               : print(AF_INET6, &((const struct sockaddr_in6 *)address)->sin6_addr);
}

static gboolean is_among(const struct in6_addr *address, GStrv proxies)
{
    struct in6_addr proxy;

    for (; *proxies; proxies++)
        if (parse(*proxies, &proxy) && IN6_ARE_ADDR_EQUAL(address, &proxy))
            return TRUE;
    return FALSE;
}

gboolean client_is_proxy(const char *address, GStrv proxies)
{
    struct in6_addr parsed;

    return parse(address, &parsed) && is_among(&parsed, proxies);
}

gboolean client_is_local(const char *address)
{
    struct in6_addr parsed;

    return parse(address, &parsed) &&
           (IN6_IS_ADDR_V4MAPPED(&parsed) ? parsed.s6_addr[IPV4_AT] == LOOPBACK_NETWORK
                                          : IN6_IS_ADDR_LOOPBACK(&parsed));
}

char *client_name(const char *peer, const char *forwarded, GStrv proxies)
{
    g_auto(GStrv) hops = g_strsplit(forwarded ? forwarded : "", ",", -1);
    struct in6_addr client, earlier;

    parse(peer, &client);
    for (guint i = g_strv_length(hops);
         i-- && is_among(&client, proxies) && parse(g_strstrip(hops[i]), &earlier);)
        client = earlier;
    if (IN6_IS_ADDR_V4MAPPED(&client))
        return print(AF_INET, client.s6_addr + IPV4_AT);
    memset(client.s6_addr + NETWORK_BYTES, 0, sizeof client - NETWORK_BYTES);
    g_autofree char *network = print(AF_INET6, &client);

    return g_strconcat(network, "/64", NULL);
}
