#include "links.h"

static Message *page_of(const Host *host, const HostedGame *hosted)
{
    return message_plain("%s/play/%s", host->config->web.url, hosted->name);
}

Message *links_to_game(const Host *host, const HostedGame *hosted)
{
    return host->config->web.url
               ? message_of("\nThe game in a browser:\n%p\n", page_of(host, hosted))
               : NULL;
}

Message *links_for_newcomer(const Host *host, const HostedGame *hosted)
{
    if (!host->config->web.url)
        return NULL;
    return message_of("\nYou can also play in a browser, on a phone too. Sign in there with this\n"
                      "password, or with your address:\n%p\n",
                      page_of(host, hosted));
}

Message *links_to_letters(const Host *host, const HostedGame *hosted, const Topic *topic)
{
    if (!host->config->web.url)
        return NULL;
    g_autofree char *word = topic_word(topic);
    /* A mail program would take a word with an @ for an address. */
    g_autofree char *escaped = g_uri_escape_string(word, NULL, FALSE);

    return message_of("\nThis letter in a browser:\n%p/letters?to=%s\n", page_of(host, hosted),
                      escaped);
}
