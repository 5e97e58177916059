#include "once.h"

#include "galaxy/service/retries.h"

enum { KEY_BYTES_MAX = 200 };

/* Empty if it has none. A form that is filled in anew after Back has its old key, but is another
 * request. */
static const char *key_of(const Visit *visit)
{
    const char *header = visit_header(visit, "idempotency-key");

    if (header)
        return header;
    return *visit_field(visit, "key") ? visit->body->str : "";
}

/* Such a route answers in JSON, or else sends the browser on. */
static gboolean repeat(Visit *visit, const char *answer, gboolean taken_back, GError **error)
{
    respond_header(visit, "Idempotent-Replayed", "true");
    if (!*answer)
        return reject(visit, 409, "key_used", error,
                      "this request has run before, and its answer is no longer kept");
    if (taken_back)
        return reject(visit, 409, "rolled_back", error,
                      "this request has run before, in a turn that has been rolled back; if it no "
                      "longer stands, make it anew");
    if (*answer == '/')
        return respond_redirect(visit, "%s", answer);
    g_string_append(respond_with(visit, TYPE_JSON), answer);
    return TRUE;
}

Once once_repeat(Visit *visit, GError **error)
{
    const char *key = key_of(visit);
    gboolean taken_back = FALSE;

    if (key != visit->body->str && strlen(key) > KEY_BYTES_MAX) {
        reject(visit, 400, "refused", error, "an Idempotency-Key may have %d bytes", KEY_BYTES_MAX);
        return ONCE_REFUSED;
    }
    g_autofree char *answer =
        *key ? retries_find(visit->host, visit->player, key, &taken_back) : NULL;

    if (!answer)
        return ONCE_NEW;
    return repeat(visit, answer, taken_back, error) ? ONCE_REPEATED : ONCE_REFUSED;
}

void once_keep(Visit *visit)
{
    const char *key = key_of(visit), *location = response_header(&visit->response, "Location");

    if (*key && visit->response.status < 400)
        retries_keep(visit->host, visit->player, key,
                     location ? location + strlen(visit->site->config->web.url)
                              : visit->response.body->str);
}
