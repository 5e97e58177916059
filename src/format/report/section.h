/* The sections of a report. A new classic one is a Rows function, and a line in sections.c. */
#pragma once

#include "../toolkit/contents.h"
#include "galaxy/engine/plan.h"

/* Those that a house rule or CLASSIC gives a rule set, in the order of the report and ending with
 * an empty one. */
const Section *sections_of(const Rules *rules, House house);

#define FOR_EACH_SECTION(section, house, rules)                                                    \
    for (House house = CLASSIC; house < HOUSES; house++)                                           \
        for (const Section *section = sections_of(rules, house); section->title; section++)

/* Appends a section to a text report. */
void section_text(const Section *section, Table *table, const View *view, GString *out);

/* The title as it stands after a race's name. */
const char *section_subject(const Section *section);

/* The Broadcast Message, in an array that owns its lines: UTF-8, trimmed, not empty, and with no
 * control characters. */
GPtrArray *broadcast_lines(const View *view, const Language *language);

/* Whether the reader only watched, and has asked to be spared the shots of such battles. */
gboolean protocol_is_left_out(const View *view, const SeenBattle *battle);

extern const Contents broadcast_contents, battle_contents, map_contents, plan_contents;
extern const Contents treaty_contents, trusted_contents, informant_contents;

/* Appends the section of a forecast that tells what standing orders will do. */
void plan_news_append(const PlanNews *news, const Language *language, GString *out);

Rows conference_rows, countermand_rows, vote_rows, team_rows, player_rows, peace_rows, science_rows,
    type_rows;
Rows planet_rows, building_rows, route_rows, uninhabited_rows, unseen_rows, bombing_rows;
Rows incoming_rows, fleet_rows, own_group_rows, foreign_group_rows, unidentified_rows;
Rows remembered_planet_rows, remembered_group_rows, remembered_type_rows;

/* Whether the reader has given O MEMORY YES. */
gboolean memory_is_wanted(const View *view);

/* Whether the reader is the game master, and any race has a treaty or trusts another. */
gboolean master_wants_treaties(const View *view);

/* Runs of cells that several sections have. In the JSON, levels go into `object` if that is set. */
void table_levels(Table *table, const char *object, const double levels[TECHS]);
void table_standing(Table *table, const Standing *standing);
void table_place(Table *table, int number, Point place);
void table_design(Table *table, const ShipType *type);
void table_stocks(Table *table, const double stock[STOCKS]);
void table_ships(Table *table, gint64 ships, const ShipType *type, const double tech[TECHS],
                 Cargo cargo, double load);
