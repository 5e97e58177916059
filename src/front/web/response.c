/* What goes back: the body, and the headers that guard it. */
#include "visit.h"

#define POLICY "Content-Security-Policy"

void respond_header(Visit *visit, const char *name, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(visit->response.headers, g_strdup(name));
    g_ptr_array_add(visit->response.headers, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

GString *respond_with(Visit *visit, const char *type)
{
    visit->response.type = type;
    visit->response.language = visit_language(visit);
    return g_string_truncate(visit->response.body, 0);
}

GString *respond_with_own_policy(Visit *visit)
{
    /* A policy inside a page cannot say this. */
    respond_header(visit, POLICY, "frame-ancestors 'none'");
    return respond_with(visit, TYPE_HTML);
}

static int append_json(const char *text, size_t length, void *out)
{
    g_string_append_len(out, text, (gssize)length);
    return 0;
}

gboolean respond_json(Visit *visit, json_t *value)
{
    GString *out = respond_with(visit, TYPE_JSON);

    json_dump_callback(value, append_json, out, JSON_COMPACT);
    json_decref(value);
    g_string_append_c(out, '\n');
    return TRUE;
}

gboolean respond_redirect(Visit *visit, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *path = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    visit->response.status = 303;
    respond_with(visit, TYPE_TEXT);
    respond_header(visit, "Location", "%s%s", visit->site->config->web.url, path);
    return TRUE;
}

gboolean reject_with(Visit *visit, guint status, const char *code, GError **error, Message *cause)
{
    visit->response.status = status;
    visit->response.code = code;
    return fail_with(error, EX_DATAERR, cause);
}

gboolean reject_for_now(Visit *visit, GError **error)
{
    respond_header(visit, "Retry-After", "%d", MINUTE);
    return reject(visit, 503, "unavailable", error,
                  "the server cannot do that just now; try again in a minute");
}

void response_reset(Response *response)
{
    g_ptr_array_set_size(response->headers, 0);
    *response =
        (Response){.body = g_string_truncate(response->body, 0), .headers = response->headers};
}

const char *response_header(const Response *response, const char *name)
{
    for (guint i = 0; i < response->headers->len; i += 2)
        if (g_ascii_strcasecmp(response->headers->pdata[i], name) == 0)
            return response->headers->pdata[i + 1];
    return NULL;
}

void response_add_defaults(Visit *visit)
{
    static const char *const defaults[][2] = {
        {POLICY, "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                 "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
                 "frame-ancestors 'none'"},
        {"Cache-Control", "no-store"},
        {"X-Content-Type-Options", "nosniff"},
        /* With no referrer at all, browsers would not name the origin of a form. */
        {"Referrer-Policy", "same-origin"},
        {"Cross-Origin-Opener-Policy", "same-origin"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
    };

    if (visit->response.language && !response_header(&visit->response, "Cache-Control")) {
        respond_header(visit, "Content-Language", "%s", visit->response.language->code);
        respond_header(visit, "Vary", "Accept-Language, Cookie");
    }
    for (guint i = 0; i < G_N_ELEMENTS(defaults); i++)
        if (!response_header(&visit->response, defaults[i][0]))
            respond_header(visit, defaults[i][0], "%s", defaults[i][1]);
    if (config_web_is_secure(visit->site->config))
        respond_header(visit, "Strict-Transport-Security", "max-age=%d", 365 * DAY);
    if (visit->response.type)
        respond_header(visit, "Content-Type", "%s", visit->response.type);
}
