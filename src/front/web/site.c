/* The built-in files of web/, and whether the server is well. */
#include "galaxy/base/embedded.h"
#include "galaxy/service/health.h"
#include "route.h"

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {{".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"},
                                           {".json", TYPE_JSON}};

    for (guint i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_has_suffix(name, types[i][0]))
            return types[i][1];
    return NULL;
}

static gboolean send_file(Visit *visit, GError **error)
{
    const char *name = visit_part(visit, "file");
    g_autofree char *path = g_strconcat("web/", name, NULL);
    const char *text = embedded_text(path), *type = type_of(name);

    if (!text || !type)
        return reject(visit, 404, "not_found", error, "there is no such file");
    g_string_append(respond_with(visit, type), text);
    respond_header(visit, "Cache-Control", "max-age=%d", 10 * MINUTE);
    return TRUE;
}

static gboolean tell_health(Visit *visit, GError **error)
{
    return health_is_good(visit->host) ? respond_json(visit, json_pack("{s:s}", "status", "ok"))
                                       : reject_for_now(visit, error);
}

const Route site_routes[] = {
    {"GET", "/health", FOR_ANYBODY, SPEAKS_JSON, tell_health},
    {"GET", "/static/{file}", FOR_ANYBODY, NEEDS_NO_HOST, send_file},
    {0},
};
