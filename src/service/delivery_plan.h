/* Which of the waiting letters leave next, and in what order. */
#pragma once

#include "galaxy/service/host.h"
#include "galaxy/store/sending.h"

/* The pause after so many failures running, which doubles from a minute to an hour. */
int pause_after(int failures);

/* Whether a pause that ends at this time still lasts. */
gboolean pause_lasts(const Host *host, gint64 retry_time);

typedef struct {
    Outage *outage;     /* or NULL */
    GPtrArray *waiting; /* every Queued, oldest first */
    GPtrArray *letters; /* those of them to offer now, in order */
} DeliveryPlan;

void delivery_plan_free(DeliveryPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeliveryPlan, delivery_plan_free)

/* Whether its letters were all queued within the last minute. */
gboolean delivery_plan_is_all_new(const Host *host, const DeliveryPlan *plan);

typedef enum {
    PLAN_NOTHING, /* only reads what waits */
    PLAN_TO_LOOK, /* chooses letters, but changes nothing */
    PLAN_TO_SEND, /* with the lock: first drops stale letters, and bundles chat if need be */
    PLAN_EAGERLY, /* the same, and a first failure of the way out has caused no pause */
} PlanMode;

/* In transactions of its own. It chooses no letter whose id (gint64) is in `tried`. */
DeliveryPlan *delivery_plan_make(Host *host, GHashTable *tried, PlanMode mode, GError **error);
