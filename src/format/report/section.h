/* The sections of a report. A new one is a Contents, and a row in the table in sections.c. */
#pragma once

#include "table.h"

/* What a section holds: either `columns` and `rows`, or `text` and `json`. */
typedef struct {
    const Column *columns;
    /* `race` is NULL in a section that is there ONCE. It may add to the table's title. */
    void (*rows)(Table *table, const View *view, const KnownRace *race);

    /* For what is no table. `json` appends one value. */
    void (*text)(Table *scratch, const View *view, const char *title, GString *out);
    void (*json)(Table *scratch, const View *view, GString *out);

    /* If set, whether this reader's report has such a section at all. */
    gboolean (*applies)(const View *view);
} Contents;

typedef enum {
    ONCE,
    OWN,     /* for the reader; the game master gets it for each race, under the race's name */
    FOREIGN, /* for each other race, under its name */
} Scope;

typedef struct {
    char letter; /* for Z; 0 if the section is always there */
    Scope scope;
    const char *title;
    const char *key; /* in the JSON */
    const Contents *contents;
    House house;
} Section;

/* In the order of the report, and ending with an empty one. */
extern const Section report_sections[];

/* Steps through the sections that a rule set has, and the house rule (or CLASSIC) of each. */
#define FOR_EACH_SECTION(section, owner, rules)                                                    \
    for (House owner = CLASSIC; owner < HOUSES; owner++)                                           \
        for (const Section *section = report_sections; section->title; section++)                  \
            if (section->house == owner && (rules)->has[owner])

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

/* In src/engine/house. */
extern const Contents price_contents, pool_contents, account_contents, ledger_contents,
    market_order_contents, upkeep_contents, veteran_contents, foreign_veteran_contents,
    event_contents, paper_contents;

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
