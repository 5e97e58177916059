#include "galaxy/mail/http.h"

#include <curl/curl.h>
#include <string.h>

#define EXPIRY "Expire date:"

static size_t discard(G_GNUC_UNUSED const char *data, G_GNUC_UNUSED size_t one, size_t size,
                      G_GNUC_UNUSED void *state)
{
    return size;
}

static gint64 read_expiry(CURL *curl)
{
    struct curl_certinfo *chain = NULL;

    if (curl_easy_getinfo(curl, CURLINFO_CERTINFO, &chain) != CURLE_OK || !chain->num_of_certs)
        return 0;
    for (const struct curl_slist *line = chain->certinfo[0]; line; line = line->next)
        if (g_str_has_prefix(line->data, EXPIRY))
            return MAX(curl_getdate(line->data + strlen(EXPIRY), NULL), 0);
    return 0;
}

static HttpAnswer *perform(CURL *curl)
{
    HttpAnswer *answer = g_new0(HttpAnswer, 1);
    char cause[CURL_ERROR_SIZE] = "", *location = NULL;

    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause);
    CURLcode code = curl_easy_perform(curl);

    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, NULL);
    if (code != CURLE_OK) {
        answer->outcome =
            code == CURLE_COULDNT_CONNECT ? HTTP_NOBODY_LISTENS
            : code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE
                ? HTTP_UNTRUSTED
                : HTTP_NO_ANSWER;
        answer->cause = g_strdup(*cause ? g_strchomp(cause) : curl_easy_strerror(code));
        return answer;
    }
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer->status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &location);
    answer->location = g_strdup(location);
    answer->expiry = read_expiry(curl);
    return answer;
}

HttpAnswer *http_probe(const HttpProbe *probe)
{
    CURL *curl = curl_easy_init();

    if (!curl)
        g_error("out of memory");
    g_autofree char *route = g_strdup_printf(strchr(probe->address, ':') ? "::[%s]:%d" : "::%s:%d",
                                             probe->address, probe->port);
    struct curl_slist *routes = curl_slist_append(NULL, route);

    curl_easy_setopt(curl, CURLOPT_URL, probe->url);
    curl_easy_setopt(curl, CURLOPT_CONNECT_TO, routes);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)probe->seconds);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl, CURLOPT_CAINFO, probe->ca_file);
    curl_easy_setopt(curl, CURLOPT_CAPATH, NULL);
    curl_easy_setopt(curl, CURLOPT_CERTINFO, 1L);
    HttpAnswer *answer = perform(curl);

    curl_easy_cleanup(curl);
    curl_slist_free_all(routes);
    return answer;
}

void http_answer_free(HttpAnswer *answer)
{
    g_free(answer->cause);
    g_free(answer->location);
    g_free(answer);
}
