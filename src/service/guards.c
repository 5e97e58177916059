#include "guards.h"

#include "galaxy/base/text.h"
#include "galaxy/service/lookup.h"

gboolean check_phase(const HostedGame *hosted, guint phases, GError **error)
{
    if (phases & 1U << hosted->phase)
        return TRUE;
    if (hosted->phase == GAME_OPEN)
        return refuse(error, "%s has not started", hosted->name);
    if (hosted->phase == GAME_RUNNING)
        return refuse(error, "%s has already started", hosted->name);
    return refuse(error, "%s is over", hosted->name);
}

Seat *seat_in_phase(Host *host, const HostedGame *hosted, guint phases, const char *race,
                    GError **error)
{
    return check_phase(hosted, phases, error) ? lookup_seat(host, hosted, race, error) : NULL;
}

char *checked_gm_text(const Host *host, const char *typed, GError **error)
{
    g_autofree char *tidy = g_strstrip(g_strdup(typed));

    if (!*tidy || strlen(tidy) > GM_TEXT_MAX || !g_utf8_validate(tidy, -1, NULL))
        return fail_null(error, EX_USAGE, "the text must be 1 to %d bytes of UTF-8", GM_TEXT_MAX);
    GString *text = g_string_new(tidy);

    text_blank(text, host->config->gm_password);
    return g_string_free(text, FALSE);
}

gboolean quota_has_room(Host *host, const char *what, int limit, int period)
{
    return store_count(host->store, what, host->now - period) < limit;
}

gboolean quota_take(Host *host, const char *what, int limit, int period)
{
    if (!quota_has_room(host, what, limit, period))
        return FALSE;
    store_tally(host->store, what, host->now);
    return TRUE;
}
