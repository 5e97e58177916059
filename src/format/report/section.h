/* The sections of a report. A new classic one is a Contents, and a row in the table in sections.c.
 */
#pragma once

#include "../toolkit/contents.h"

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

extern const Contents broadcast_contents, battle_contents, bombing_contents, map_contents;

extern const Contents conference_contents, countermand_contents, vote_contents, team_contents,
    player_contents, peace_contents, science_contents, type_contents;

extern const Contents planet_contents, building_contents, route_contents, uninhabited_contents,
    unseen_contents;

extern const Contents incoming_contents, fleet_contents, own_group_contents, foreign_group_contents,
    unidentified_contents;

/* Runs of columns that several sections have, each with its cells. */

// clang-format off
#define TECH_COLUMNS(object) \
    {"D", "drive", RIGHT, object}, {"W", "weapons", RIGHT, object}, \
    {"S", "shields", RIGHT, object}, {"C", "cargo", RIGHT, object}
#define TECH_CELLS(tech) \
    cell_number((tech)[DRIVE]), cell_number((tech)[WEAPONS]), \
    cell_number((tech)[SHIELDS]), cell_number((tech)[CARGO])

#define STANDING_COLUMNS \
    TECH_COLUMNS("tech"), {"P", "population", RIGHT, NULL}, {"I", "industry", RIGHT, NULL}, \
    {"#", "planets", RIGHT, NULL}
#define STANDING_CELLS(standing) \
    TECH_CELLS((standing).tech), cell_number((standing).population), \
    cell_number((standing).industry), cell_count((standing).planets)

#define PLACE_COLUMNS \
    {"#", "number", RIGHT, NULL}, {"X", "x", RIGHT, NULL}, {"Y", "y", RIGHT, NULL}
#define PLACE_CELLS(number, place) \
    cell_count(number), cell_number((place).x), cell_number((place).y)

#define STOCK_COLUMNS \
    {"$", "capital", RIGHT, NULL}, {"M", "materials", RIGHT, NULL}, {"C", "colonists", RIGHT, NULL}
#define STOCK_CELLS(stock) \
    cell_number((stock)[CAP]), cell_number((stock)[MAT]), cell_number((stock)[COL])

#define SHIP_COLUMNS \
    {"#", "ships", RIGHT, NULL}, {"T", "type", LEFT, NULL}, TECH_COLUMNS("tech"), \
    {"T", "cargo", LEFT, NULL}, {"Q", "load", RIGHT, NULL}
#define SHIP_CELLS(type, group) \
    cell_count((group)->ships), cell_word((type)->name), TECH_CELLS((group)->tech), \
    cell_cargo((group)->cargo), cell_number((group)->load)

#define COURSE_COLUMNS \
    {"D", "planet", LEFT, NULL}, {"F", "from", LEFT, NULL}, {"R", "distance", RIGHT, NULL}
#define COURSE_CELLS(view, group) \
    cell_planet(view, (group)->planet), cell_planet(view, (group)->from), \
    cell_number((group)->distance)
// clang-format on
