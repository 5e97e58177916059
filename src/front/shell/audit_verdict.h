#pragma once

#include "galaxy/service/audit.h"

/* For a record that has replayed to `last`: what was checked, and all that the game master did. */
void audit_describe(const Record *record, const Game *last, GString *out);
