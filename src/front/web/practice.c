#include "practice.h"

#include "route.h"

Host *practice_host(Visit *visit, GError **error)
{
    reject(visit, 401, "unknown", error, "this browser has no practice game");
    return NULL;
}

gboolean practice_identify(Visit *visit, GError **error)
{
    return reject(visit, 401, "unknown", error, "this browser has no practice game");
}

const Route practice_routes[] = {
    {0},
};
