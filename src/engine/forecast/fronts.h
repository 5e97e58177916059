/* Where a race's armed ships will meet whom. */
#pragma once

#include "galaxy/engine/strikes.h"

/* All the strikes, in no order and as yet without odds. `flown` is a Trial's. */
Strikes *fronts_find(const View *now, const GArray *flown);
