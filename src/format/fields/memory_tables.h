/* The fields of the records of a race's memory. */
#pragma once

#include "field.h"
#include "galaxy/engine/memory.h"

extern const Field remembered_planet_fields[]; /* of a Sighting whose planet has been seen */
extern const Field remembered_orbit_fields[];  /* of any Sighting */
extern const Field remembered_group_fields[], remembered_type_fields[], clash_fields[];
