/* A game's whole course as a page. */
#include "galaxy/format/timelapse.h"

#include "galaxy/front/admin.h"

gboolean admin_timelapse(Call *call, G_GNUC_UNUSED GError **error)
{
    Store *store = call->host->store;
    g_autoptr(GArray) positions = store_positions(store, call->hosted);
    g_autoptr(Timelapse) timelapse = timelapse_new();
    g_auto(ReportFile) file = {.type = "text/html", .text = g_string_new(NULL)};

    for (guint i = 0; i < positions->len; i++) {
        /* As orders left it, with the ships that were launched. */
        g_autoptr(Game) game =
            store_load(store, call->hosted, g_array_index(positions, Position, i).id, AS_LEFT);

        if (!game)
            return FALSE;
        g_autoptr(Survey) survey = survey_new(game);
        g_autoptr(View) view = view_new(survey, GAME_MASTER);

        timelapse_add(timelapse, view);
        if (i + 1 == positions->len)
            timelapse_html(timelapse, view, file.text);
    }
    g_snprintf(file.name, sizeof file.name, "%s-timelapse.html", call->hosted->name);
    return call_give_file(call, &file);
}
