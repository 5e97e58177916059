/* Jobs that only one program may do at a time. A lock ends with its program, however that ends. */
#pragma once

#include "galaxy/service/config.h"

typedef struct Lock Lock;

/* Never waits. NULL without an error means that another program has the job. */
Lock *lock_try(const Config *config, const char *job, GError **error);

void lock_release(Lock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lock, lock_release)
