/* What a trickster works with while it writes one order. */
#pragma once

#include "galaxy/engine/treaty.h"
#include "trick.h"

/* What it does with its vote. */
typedef enum {
    KEEPS_VOTE,  /* and signs nothing that would take it */
    SELLS_VOTE,  /* promises it to anybody, and takes it back at once */
    JOINS_RINGS, /* votes as it has promised, in any alliance that would win */
} Voting;

typedef struct {
    const char *name;
    const char *weights; /* in which its character differs from the builder */
    Voting voting;
    int pickets_from; /* the turn from which it posts them; 0 for never */
    int arms_from;    /* the turn from which it builds bombers; 0 for never */
    double war_work;  /* the part of its production that goes into them */
    int victims;      /* of one blow */
    gboolean lurks;   /* they wait a turn's flight away, and not over the planets */
} Trick;

struct Trickster {
    const Trick *trick;
    Character *character;
    int waited;                 /* turns since its bombers began to park */
    gboolean marked[RACES_MAX]; /* the races over which they do */
    int war_until[RACES_MAX];   /* the turn from which it wants peace with each */
};

typedef struct {
    Trickster *self;
    const View *view;
    const Race *race; /* its groups are copies: `ships` are those that have no task yet */
    GArray *groups;
    GString *order;
} Ploy;

void ploy_command(Ploy *ploy, const char *format, ...) G_GNUC_PRINTF(2, 3);
double ploy_distance(const Ploy *ploy, int from, int to);

/* Has the planets with most production build a type, until so much goes into it. A planet that is
 * still short of industry or poor in ore is passed over. */
void ploy_build(Ploy *ploy, const ShipType *design, double production);

/* Of the Groups in `spare` that have ships left, the nearest to a planet; or NULL. */
Group *ploy_nearest(const Ploy *ploy, const GPtrArray *spare, int planet);

void ploy_send(Ploy *ploy, Group *group, gint64 ships, int planet);

/* ---- The steps, in their order ---- */

void ploy_pickets(Ploy *ploy);
void ploy_bombers(Ploy *ploy);
void ploy_politics(Ploy *ploy);

gboolean type_is_picket(const ShipType *type);
