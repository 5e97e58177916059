/* What L, U, X, G, K and B share when they take a fleet in place of a group. */
#pragma once

#include "order.h"

/* Why a command leaves a group out. A limit is no such cause: a replay has no limits, so one must
 * refuse the whole command. */
typedef enum {
    NO_OBSTACLE,
    IN_THE_YARDS,
    NO_HOLD,
    OTHER_CARGO,
    HOLD_FULL,
    NO_LANDING,
    NO_SUCH_BLOCK,
    UP_TO_DATE,
    AT_LEVEL,
    UNPAID,
    NAME_TAKEN,
    OBSTACLES
} Obstacle;

/* A fleet during one command. */
typedef struct {
    const char *name;
    Planet *planet;          /* where it is, or is bound */
    GPtrArray *groups;       /* by number; a split leaves these pointers stale */
    int left_out[OBSTACLES]; /* groups */
} Muster;

void muster_clear(Muster *fleet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Muster, muster_clear)

/* Refuses a fleet that has left its planet. */
gboolean check_fleet_stays(Order *order, int fleet, GError **error);

/* Both charge for the fleet's groups at once, since a refusal may take as long as the work. */
gboolean muster_anywhere(Order *order, const char *word, Muster *fleet, GError **error);
gboolean muster_at_planet(Order *order, const char *word, Muster *fleet, GError **error);

/* Whether there is no obstacle. If there is one, a group is counted as left out by it. */
gboolean muster_admits(Muster *fleet, Obstacle obstacle);

/* Such as "1 group has no hold and 2 groups are full"; NULL if no group was left out. */
Message *muster_obstacles(const Muster *fleet);

void remark_on_left_out(Order *order, const Muster *fleet);

/* Such as "30.00 COL and 5.00 MAT"; NULL for no goods. */
Message *goods_message(const double goods[STOCKS]);

/* Such as "12 ships of fleet Guard with 30.00 COL". `goods` may be NULL. */
Message *muster_ships(const Muster *fleet, gint64 ships, const double *goods);
