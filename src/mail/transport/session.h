/* A connection to an SMTP or IMAP server, through libcurl. Loading that library is a quarter of
 * the work for a letter, so it is loaded only when a session is made. */
#pragma once

#include "galaxy/mail/transport.h"

#include <curl/curl.h>

/* Is shown each line of the dialogue with the server, without its line end. */
typedef void Listener(gboolean from_server, const char *line, void *data);

typedef struct {
    const Endpoint *endpoint;
    CURL *curl;
    __typeof__(curl_easy_setopt) *set;
    __typeof__(curl_easy_perform) *perform;
    __typeof__(curl_easy_strerror) *describe;
    __typeof__(curl_easy_cleanup) *cleanup;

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

#define session_set(session, option, value) (session)->set((session)->curl, option, value)

/* Makes one request, which moves at most `size` bytes and gets the time for that. No more than
 * that is kept in `received`. */
gboolean session_run(Session *session, gsize size);

/* Sets the error for a request that failed. `answer` is the server's refusal, or empty. */
void session_explain(const Session *session, const char *answer, int status, GError **error);
