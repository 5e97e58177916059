#include "timelapse.h"

#include "audit_publish.h"
#include "galaxy/format/timelapse.h"
#include "internal.h"

gboolean timelapse_write(Host *host, const HostedGame *hosted, gboolean public,
                         const Language *language, GString *out)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);
    g_autoptr(Timelapse) timelapse = timelapse_new(language);

    for (guint i = 0; i < positions->len; i++) {
        gint64 position = g_array_index(positions, Position, i).id;
        g_autoptr(Game) as_run = store_load(host->store, hosted, position, AS_RUN);
        g_autoptr(Game) as_left =
            as_run ? store_load(host->store, hosted, position, AS_LEFT) : NULL;

        if (!as_left)
            return FALSE;
        if (public) {
            audit_withhold(host, hosted, as_run);
            audit_withhold(host, hosted, as_left);
        }
        g_autoptr(Snapshot) reported = snapshot_of(as_run, GAME_MASTER);
        g_autoptr(Snapshot) ordered = snapshot_of(as_left, GAME_MASTER);

        timelapse_add(timelapse, snapshot_view(reported), snapshot_view(ordered));
        if (i + 1 == positions->len)
            timelapse_html(timelapse, snapshot_view(ordered), out);
    }
    return TRUE;
}
