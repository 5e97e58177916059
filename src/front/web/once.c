#include "once.h"

#include "galaxy/service/retries.h"

enum { KEY_BYTES_MAX = 200 };

/* Such a route answers in JSON, or else sends the browser on. */
static gboolean repeat(Visit *visit, const char *answer, gboolean taken_back, GError **error)
{
    respond_header(visit, "Idempotent-Replayed", "true");
    if (!*answer)
        return reject(visit, 409, "key_used", error,
                      "a request with this key has run, too long ago for its answer to be kept");
    if (*answer == '/')
        return respond_redirect(visit, "%s", answer);
    if (taken_back)
        return reject(visit, 409, "rolled_back", error,
                      "a request with this key has run, but the game has been rolled back since; "
                      "see whether it still stands, and if not send it with a new key");
    g_string_append(respond_with(visit, TYPE_JSON), answer);
    return TRUE;
}

gboolean once_run(Visit *visit, Handler *handler, GError **error)
{
    const char *header = visit_header(visit, "idempotency-key");
    /* A form that is filled in anew after Back has its old key, but is another request. */
    const char *key = header ? header : *visit_field(visit, "key") ? visit->body->str : "";

    if (!*key)
        return handler(visit, error);
    if (header && strlen(key) > KEY_BYTES_MAX)
        return refuse_limit(error, "an Idempotency-Key may have %d bytes", KEY_BYTES_MAX);
    gboolean taken_back;
    g_autofree char *answer = retries_find(visit->host, visit->player, key, &taken_back);

    if (answer)
        return repeat(visit, answer, taken_back, error);
    if (!handler(visit, error))
        return FALSE;
    const char *location = response_header(&visit->response, "Location");

    if (visit->response.status < 400)
        retries_keep(visit->host, visit->player, key,
                     location ? location + strlen(visit->site->config->web.url)
                              : visit->response.body->str);
    return TRUE;
}
