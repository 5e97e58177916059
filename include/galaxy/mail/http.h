/* One GET, to find out whether a server answers. It lies here since this layer has libcurl. */
#pragma once

#include <glib.h>

typedef struct {
    const char *url;
    const char *address; /* the IP address and the port to connect to, whatever the URL's are */
    int port;
    const char *ca_file; /* for HTTPS: the only certificates that are trusted */
    int seconds;
} HttpProbe;

typedef enum { HTTP_ANSWERED, HTTP_NOBODY_LISTENS, HTTP_UNTRUSTED, HTTP_NO_ANSWER } HttpOutcome;

typedef struct {
    HttpOutcome outcome;
    char *cause; /* unless it has answered */
    long status;
    char *location; /* of a redirection, or NULL */
    gint64 expiry;  /* of the server's certificate, in Unix time, or 0 */
} HttpAnswer;

HttpAnswer *http_probe(const HttpProbe *probe);

void http_answer_free(HttpAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HttpAnswer, http_answer_free)
