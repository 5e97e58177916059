/* The parts of position_from_json, in the order in which they are called. */
#pragma once

#include "format.h"

typedef struct {
    Game *game;
    Names *races;
    GPtrArray *types, *sciences; /* the Names of each race's */
    gint64 ships;                /* in the game so far */
} Reading;

void read_races(Reading *reading, const Node *top);
void read_groups(Reading *reading, const Node *node, int owner);
void read_planets(Reading *reading, const Node *top);
void read_events(const Reading *reading, const Node *top);

/* A race's or a planet's place, or `absent`. */
int read_race_name(const Reading *reading, const Node *node, const char *key, int absent);
int read_planet_number(const Reading *reading, const Node *node, const char *key);

/* A ship type whose serial must be above `last_serial`, and is by default the next. */
void read_type(const Node *node, int last_serial, ShipType *type);

/* The "tech" of ships of this type, and their "cargo" and "load". */
void read_ship_tech(const Node *node, const ShipType *type, double tech[TECHS]);
void read_cargo(const Node *node, Cargo *cargo, double *load);
