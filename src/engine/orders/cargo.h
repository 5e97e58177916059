/* What loading and unloading share. */
#pragma once

#include "order.h"

/* Only in a trial, after a recall to a planet that was out of sight. */
static inline gboolean refuse_blank(const Planet *planet, GError **error)
{
    return refuse(error, "a trial cannot tell whether this works: you do not see planet %d now",
                  planet->number);
}

static inline gboolean is_foreign(const Order *order, const Planet *planet)
{
    return planet->owner != order->self && planet->owner != NO_RACE;
}

/* Not by so little that both figures would read the same. */
static inline gboolean falls_short(double amount, double wanted)
{
    return round2(amount) < round2(wanted);
}
