/* The rule sets that a server offers. */
#pragma once

#include "galaxy/engine/rules.h"
#include "galaxy/service/config.h"

/* The game master's own rule set of that name, else the built-in one. */
Rules *rule_sets_find(const Config *config, const char *name, GError **error);
