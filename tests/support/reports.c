#include "reports.h"

#include <string.h>

char *report_of(const Game *game, int reader, const char *sections)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    GString *out = g_string_new(NULL);

    report_text(view, sections, REPORT_TIME, ENGLISH, out);
    return g_string_free(out, FALSE);
}

char *reports_of(const Game *game, int reader)
{
    g_autoptr(Survey) survey = survey_new(game);
    g_autoptr(View) view = view_new(survey, reader);
    GString *out = g_string_new(NULL);

    report_text(view, NULL, REPORT_TIME, ENGLISH, out);
    report_json(view, REPORT_TIME, ENGLISH, out);
    report_summary(view, ENGLISH, out);
    return g_string_free(out, FALSE);
}

char *report_rows(const Game *game, int reader, const char *title)
{
    g_autofree char *report = report_of(game, reader, NULL);
    g_autofree char *heading = g_strdup_printf("\n\t\t%s\n\n", title);
    const char *section = g_strrstr(report, heading);
    GString *rows = g_string_new(NULL);

    if (section) {
        const char *end = strstr(section + strlen(heading), "\n\n");

        for (const char *at = strchr(section + strlen(heading), '\n') + 1; at <= end; at++)
            if (*at != ' ' || !g_ascii_isspace(at[-1]))
                g_string_append_c(rows, *at);
    }
    return g_string_free(rows, FALSE);
}

Battle *stage_battle(Game *game, int planet)
{
    Battle *battle = game_add_battle(game, planet);

    for (int race = 0; race < game->race_count; race++) {
        for (guint i = 0; i < game->races[race].groups->len; i++) {
            const Group *group = race_group(&game->races[race], i);
            BattleGroup copy = {.race = race,
                                .type = *race_type(&game->races[race], group->type),
                                .cargo = group->cargo,
                                .load = group->load,
                                .ships = group->ships,
                                .left = group->ships,
                                .in_battle = group->state == IN_ORBIT};

            memcpy(copy.tech, group->tech, sizeof copy.tech);
            if (group_location(group) == planet)
                g_array_append_val(battle->groups, copy);
        }
    }
    return battle;
}
