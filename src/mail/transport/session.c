#include "session.h"

#include "galaxy/base/error.h"
#include "galaxy/base/text.h"

#include <arpa/inet.h>

/* A transfer slower than this many bytes a second is given up, however steadily it trickles. */
enum { SLOWEST_RATE = 16 * 1024, LONGEST_ANSWER = 300 };

/* libcurl cuts lines longer than half its buffer, and a mailbox is listed in one line. */
enum { BUFFER_SIZE = 512 * 1024 };

gboolean session_check_url(const char *url, GError **error)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);

    if (uri && g_uri_get_userinfo(uri))
        return fail(error, EX_CONFIG, "must hold no login: set the keys user and password");
    if (!uri || !g_uri_get_host(uri) || !*g_uri_get_host(uri) || g_uri_get_query(uri) ||
        g_uri_get_fragment(uri))
        return fail(error, EX_CONFIG, "must name a server, as HOST or HOST:PORT, and no login");
    return TRUE;
}

/* libcurl resolves "localhost" itself, so no name server can lead it elsewhere. */
static gboolean is_loopback(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    const char *host = g_uri_get_host(uri);
    struct in_addr v4;
    struct in6_addr v6;

    if (inet_pton(AF_INET, host, &v4) == 1)
        return ntohl(v4.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    if (inet_pton(AF_INET6, host, &v6) == 1)
        return IN6_IS_ADDR_LOOPBACK(&v6);
    return g_ascii_strcasecmp(host, "localhost") == 0;
}

static size_t on_data(const char *data, size_t one G_GNUC_UNUSED, size_t size, void *state)
{
    Session *session = state;

    g_string_append_len(session->received, data,
                        (gssize)MIN(size, session->room - session->received->len));
    return size;
}

static int on_debug(CURL *curl G_GNUC_UNUSED, curl_infotype type, const char *data, size_t size,
                    void *state)
{
    const Session *session = state;

    if (type == CURLINFO_HEADER_IN || type == CURLINFO_HEADER_OUT) {
        g_autofree char *line = g_strndup(data, size);

        session->listener(type == CURLINFO_HEADER_IN, g_strchomp(line), session->listener_data);
    }
    return 0;
}

static void set_security(CURL *curl, const Endpoint *endpoint)
{
    gboolean logs_in = endpoint->user || endpoint->password;
    gboolean needs_tls = endpoint->ca_file || (logs_in && !is_loopback(endpoint->url));

    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)(needs_tls ? CURLUSESSL_ALL : CURLUSESSL_TRY));
    curl_easy_setopt(curl, CURLOPT_USERNAME, endpoint->user);
    curl_easy_setopt(curl, CURLOPT_PASSWORD, endpoint->password);
    if (endpoint->ca_file) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, endpoint->ca_file);
        curl_easy_setopt(curl, CURLOPT_CAPATH, NULL);
    }
}

Session *session_new(const Endpoint *endpoint, Listener *listener, void *data, GError **error)
{
    CURL *curl = curl_easy_init();
    long timeout = endpoint->timeout;

    if (!curl)
        return fail_null(error, EX_TEMPFAIL, "libcurl would not start");
    Session *session = g_new(Session, 1);

    *session = (Session){.endpoint = endpoint,
                         .curl = curl,
                         .listener = listener,
                         .listener_data = data,
                         .received = g_string_new(NULL)};
    set_security(curl, endpoint);
    curl_easy_setopt(curl, CURLOPT_URL, endpoint->url);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, timeout);
    curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, timeout);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, timeout);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_BUFFERSIZE, (long)BUFFER_SIZE);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, session->cause);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_data);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, session);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, on_debug);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, session);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    return session;
}

void session_free(Session *session)
{
    curl_easy_cleanup(session->curl);
    g_string_free(session->received, TRUE);
    g_free(session);
}

gboolean session_run(Session *session, gsize size)
{
    session->room = size;
    g_string_truncate(session->received, 0);
    curl_easy_setopt(session->curl, CURLOPT_TIMEOUT,
                     2L * session->endpoint->timeout + (long)(size / SLOWEST_RATE));
    session->code = curl_easy_perform(session->curl);
    return session->code == CURLE_OK;
}

/* NULL if there is none. */
static const char *advice(CURLcode code)
{
    switch (code) {
    case CURLE_LOGIN_DENIED:
        return "check user, password and url; many providers want an app password";
    case CURLE_PEER_FAILED_VERIFICATION:
        return "use the host name on the certificate; for a private authority, set ca_file";
    case CURLE_USE_SSL_FAILED:
        return "TLS is required here, and the server does not offer it on this port";
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
        return "check the host and the port in url";
    case CURLE_SSL_CONNECT_ERROR:
        return "smtps:// is usually on port 465, smtp:// on 587 and imaps:// on 993";
    default:
        return NULL;
    }
}

void session_explain(const Session *session, const char *answer, int status, GError **error)
{
    const char *cause = *session->cause ? session->cause : curl_easy_strerror(session->code);
    g_autoptr(GString) said = g_string_new(*answer ? answer : cause);

    if (session->endpoint->password && *session->endpoint->password)
        text_blank(said, session->endpoint->password);
    g_autofree char *line = text_one_line(said->str, LONGEST_ANSWER);
    const char *remedy = advice(session->code);

    if (remedy)
        error_take(error, status,
                   message_plain("%s: %s (%s)", session->endpoint->url, line, remedy));
    else
        error_take(error, status, message_plain("%s: %s", session->endpoint->url, line));
}
