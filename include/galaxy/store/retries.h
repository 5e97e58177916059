/* The keys that a seat's requests have used, with their answers. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

/* NULL if there is no such key. */
char *store_retry_answer(Store *store, const Seat *seat, const char *key);

/* Empties all but the seat's last `answers`. */
void store_add_retry(Store *store, const Seat *seat, const char *key, const char *answer,
                     int answers);

void store_forget_retries(Store *store, const Seat *seat);
