/* A connection to an SMTP or IMAP server, through libcurl. */
#pragma once

#include "galaxy/mail/transport.h"

#include <curl/curl.h>

/* Is shown each line of the dialogue with the server, without its line end. */
typedef void Listener(gboolean from_server, const char *line, void *data);

typedef struct {
    const Endpoint *endpoint;
    CURL *curl;
    Listener *listener;
    void *listener_data;

    /* Of the last request. */
    CURLcode code;
    char cause[CURL_ERROR_SIZE];
    GString *received;
    gsize room;
} Session;

gboolean session_check_url(const char *url, GError **error);

Session *session_new(const Endpoint *endpoint, Listener *listener, void *data, GError **error);
void session_free(Session *session);

/* Makes one request, which moves at most `size` bytes and gets the time for that. No more than
 * that is kept in `received`. */
gboolean session_run(Session *session, gsize size);

/* Sets the error for a request that failed. `answer` is the server's refusal, or empty. */
void session_explain(const Session *session, const char *answer, int status, GError **error);
