/* The JSON halves of the sections on treaties and trust. */
#pragma once

#include "section.h"

void treaties_json(Table *table, const View *view, GString *out);
void trusted_json(Table *table, const View *view, GString *out);
void informants_json(Table *table, const View *view, GString *out);
