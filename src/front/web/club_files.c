/* The files that browsers and crawlers look for at fixed paths. */
#include "club.h"
#include "galaxy/base/embedded.h"

/* Built-in files are text, so web/icon-N.base64 has web/icon.svg as a PNG of N pixels a side. */
gboolean club_icon(Visit *visit, G_GNUC_UNUSED GError **error)
{
    const char *name = g_str_has_prefix(visit->path, "/icon-") ? visit->path : "/icon-192.png";
    g_autofree char *path = g_strdup_printf("web%.*s.base64", (int)strcspn(name, "."), name);
    gsize size;
    g_autofree guchar *image = g_base64_decode(embedded_text(path), &size);

    g_string_append_len(respond_with(visit, "image/png"), (const char *)image, (gssize)size);
    respond_header(visit, "Cache-Control", "max-age=%d", DAY);
    return TRUE;
}

gboolean club_robots(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_string_append(respond_with(visit, TYPE_TEXT),
                    "User-agent: *\nDisallow: /api/\nDisallow: /play\nDisallow: /practice\n"
                    "Disallow: /sign-in\nDisallow: /confirm\nDisallow: /games/*/record\n"
                    "Disallow: /games/*/time-lapse\n");
    return TRUE;
}
