#include "throttle.h"

/* Each count puts off the time at which its key has its whole room again. */
struct Throttle {
    GMutex mutex;
    GHashTable *rested; /* that time, as a gint64 of g_get_monotonic_time, by key */
};

Throttle *throttle_new(void)
{
    Throttle *throttle = g_new0(Throttle, 1);

    g_mutex_init(&throttle->mutex);
    throttle->rested = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return throttle;
}

void throttle_free(Throttle *throttle)
{
    g_hash_table_unref(throttle->rested);
    g_mutex_clear(&throttle->mutex);
    g_free(throttle);
}

static gint64 cost_of(Rate rate)
{
    return (gint64)rate.period * G_USEC_PER_SEC / MAX(rate.limit, 1);
}

int throttle_take(Throttle *throttle, const char *what, Rate rate)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&throttle->mutex);
    const gint64 *before = g_hash_table_lookup(throttle->rested, what);
    gint64 now = g_get_monotonic_time();
    gint64 rested = MAX(before ? *before : 0, now) + cost_of(rate);
    gint64 excess = rested - now - cost_of(rate) * rate.limit;

    if (excess > 0)
        return (int)((excess + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC);
    g_hash_table_insert(throttle->rested, g_strdup(what), g_memdup2(&rested, sizeof rested));
    return 0;
}

void throttle_return(Throttle *throttle, const char *what, Rate rate)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&throttle->mutex);
    gint64 *rested = g_hash_table_lookup(throttle->rested, what);

    if (rested)
        *rested -= cost_of(rate);
}

static gboolean has_rested(G_GNUC_UNUSED void *what, void *rested, void *now)
{
    return *(gint64 *)rested <= *(gint64 *)now;
}

void throttle_prune(Throttle *throttle)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&throttle->mutex);
    gint64 now = g_get_monotonic_time();

    g_hash_table_foreach_remove(throttle->rested, has_rested, &now);
}
