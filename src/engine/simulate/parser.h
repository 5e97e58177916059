/* Reading the description of a battle. */
#pragma once

#include "galaxy/base/error.h"
#include "galaxy/engine/simulate.h"

typedef struct {
    const Rules *rules;
    const View *view;   /* may be NULL */
    Simulation *battle; /* as far as it has been read */
    Camp camp;          /* whose lines are being read */
} Parser;

gboolean parse_lines(Parser *parser, const char *text, GError **error);

/* Reads a line. word[0] is its first word; the table in lines.c has checked how many follow, and
 * absent ones are NULL. */
typedef gboolean LineParser(Parser *parser, char *const *word, GError **error);

/* forces.c */
LineParser parse_group, parse_fleet, parse_ships_at, parse_known_type, parse_design;
LineParser parse_seen_planet, parse_invented_planet;

/* words.c: each refuses with a cause that the player can act on, and that tells nothing unseen. */
gboolean parse_number(const char *word, double *value, GError **error);
gboolean parse_whole(const char *word, int *value, GError **error);
gboolean parse_ships(const char *word, gint64 *ships, GError **error);

/* A planet in sight, or one that is remembered. */
typedef struct {
    int number;
    const SeenPlanet *planet; /* NULL if reports have shown only battles there */
    int owner;                /* NO_RACE too if the one that is remembered cannot have it now */
    const Sighting *sighting; /* NULL if it is in sight */
} Spot;

gboolean find_spot(const View *view, const char *word, Spot *spot, GError **error);

/* The type in sight that has this name, or else the remembered one. It sets the turn and the source
 * of `origin`. */
const ShipType *find_type(const View *view, int owner, const char *word, Origin *origin,
                          GError **error);

/* These give a place in the view's lists, or NO_PLACE. */
int find_race(const View *view, const char *word, GError **error);
int find_fleet(const View *view, const char *word, GError **error);
