/* The reader's own figures in the viewer's data, not rounded: by rounded ones the composer would
 * misjudge a planet at the edge of the range, a full hold or an arrival. */
#include "exact.h"

#include "../house/house.h"
#include "galaxy/engine/treaty.h"

static void append_row(const double *values, gsize count, GString *out)
{
    json_open(NULL, "[", out);
    for (gsize i = 0; i < count; i++)
        json_exact(NULL, values[i], out);
    g_string_append_c(out, ']');
}

void add_exact_figures(const View *view, GString *out)
{
    const Race *race = view->own->whole;

    json_open("exact", "{", out);
    json_exact("range", race_range(view->rules, race), out);
    json_exact("radar", race_radar(view->rules, race), out);
    json_exact("people_per_colonist", view->rules->people_per_colonist, out);
    json_exact("shortfall", race->shortfall, out);
    json_member("last_group", cell_count(race->last_group), out);
    json_member("turns_away", cell_count(race->turns_away), out);
    json_open("trusted_by_treaty", "[", out);
    for (int other = 0; other < view->race_count; other++)
        if (race->trust[other] == TRUST_BY_TREATY)
            json_text(NULL, view->races[other].name, out);
    g_string_append_c(out, ']');
    json_open("groups", "[", out);
    FOR_EACH_IN (const Group, group, race->groups) {
        const double row[] = {group->load, group->distance, group->speed, group->rally,
                              group->by_hand};

        append_row(row, G_N_ELEMENTS(row), out);
    }
    g_string_append_c(out, ']');
    json_open("planets", "[", out);
    FOR_EACH_IN (const Planet, planet, view->own->whole_planets) {
        const double row[] = {planet->stock[COL], planet->stock[CAP],
                              planet->stock[MAT], view_planet(view, planet->number)->production,
                              planet->progress,   planet->population,
                              planet->industry,   planet->by_hand};

        append_row(row, G_N_ELEMENTS(row), out);
    }
    g_string_append(out, "]}");
}
