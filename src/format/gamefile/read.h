/* The parts of position_from_json, in the order in which they are called. */
#pragma once

#include "format.h"

typedef struct Reading {
    Game *game;
    NameTable *races;
    GPtrArray *types, *sciences; /* the NameTable of each race's */
    gint64 ships;                /* in the game so far */
} Reading;

void load_races(Reading *reading, const Node *top);
void load_groups(Reading *reading, const Node *node, int owner);
void load_planets(Reading *reading, const Node *top);
void load_events(const Reading *reading, const Node *top);
void load_house_rules(const Reading *reading, const Node *top);

/* A race's or a planet's place, or `absent`. */
int load_race_name(const Reading *reading, const Node *node, const char *key, int absent);
int load_planet_number(const Reading *reading, const Node *node, const char *key);

/* A ship type whose serial must be above `last_serial`, and is by default the next. */
void load_type(const Node *node, int last_serial, ShipType *type);

/* The "tech" of ships of this type, and their "cargo" and "load". */
void load_ship_tech(const Node *node, const ShipType *type, double tech[TECHS]);
void load_cargo(const Node *node, Cargo *cargo, double *load);
