/* What a player may have overlooked. */
#pragma once

#include "galaxy/engine/view.h"

/* Appends the section. `next` is the forecast that was made from `now`. */
void warnings_write(const View *now, const View *next, GString *out);
