#include "memory_tables.h"

#include "tables.h"

static void code_product_label(Coder *coder, const Game *game G_GNUC_UNUSED, void *sighting)
{
    code_label(coder, ((Sighting *)sighting)->planet.product, sizeof(ProductLabel));
}

const Field remembered_planet_fields[] = {
    {"number", MEMBER(PLANET, Sighting, planet.number), .flags = REQUIRED | UNSTORED},
    {"turn", MEMBER(INT, Sighting, planet_turn), .flags = REQUIRED | READ_APART | UNSTORED},
    {"name", NAMED(Sighting, planet.name, NAME_PLANET)},
    {"size", NUMBER(REAL, Sighting, planet.size, 0, PLANET_SIZE_MAX), .flags = REQUIRED},
    {"resources", NUMBER(REAL, Sighting, planet.resources, 0, RESOURCES_MAX), .flags = REQUIRED},
    {"owner", MEMBER(RACE, Sighting, planet.owner), .flags = NULLABLE},
    {"population", NUMBER(REAL, Sighting, planet.population, 0, PLANET_SIZE_MAX)},
    {"industry", NUMBER(REAL, Sighting, planet.industry, 0, PLANET_SIZE_MAX)},
    {"capital", NUMBER(REAL, Sighting, planet.stock[CAP], 0, AMOUNT_MAX)},
    {"materials", NUMBER(REAL, Sighting, planet.stock[MAT], 0, AMOUNT_MAX)},
    {"colonists", NUMBER(REAL, Sighting, planet.stock[COL], 0, AMOUNT_MAX)},
    {"production", MEMBER(NAME, Sighting, planet.product), .flags = READ_APART,
     .code = code_product_label},
    {"free_production", NUMBER(REAL, Sighting, planet.production, 0, AMOUNT_MAX)},
    {"source", MEMBER(RACE, Sighting, planet_source), .flags = NULLABLE, .since = 6},
    {0},
};

const Field remembered_orbit_fields[] = {
    {"planet", MEMBER(PLANET, Sighting, planet.number), .flags = REQUIRED | READ_APART | UNSTORED},
    {"turn", MEMBER(INT, Sighting, ships_turn), .flags = REQUIRED | READ_APART | UNSTORED},
    {"source", MEMBER(RACE, Sighting, ships_source), .flags = NULLABLE, .since = 6},
    {"groups", MEMBER(TEXT, Sighting, groups), .flags = REQUIRED | IRREGULAR | UNSTORED},
    {0},
};

static void code_rank(Coder *coder, const Game *game G_GNUC_UNUSED, void *group)
{
    code_int(coder, &((RememberedGroup *)group)->rank, 0, RANKS);
}

const Field remembered_group_fields[] = {
    {"race", MEMBER(RACE, RememberedGroup, race), .flags = REQUIRED},
    {"type", NESTED(RememberedGroup, type, type_fields), .flags = REQUIRED | READ_APART},
    {"ships", NUMBER(LONG, RememberedGroup, ships, 1, SHIPS_MAX), .flags = REQUIRED},
    {"tech", NESTED(RememberedGroup, tech, tech_fields), .flags = READ_APART},
    {"cargo", ONE_OF(RememberedGroup, cargo, cargo_names, CARGOES)},
    {"load", NUMBER(REAL, RememberedGroup, load, 0, AMOUNT_MAX)},
    {"rank", NUMBER(INT, RememberedGroup, rank, 0, RANKS), .flags = SPARSE, .code = code_rank},
    {0},
};

const Field remembered_type_fields[] = {
    {"race", MEMBER(RACE, RememberedType, race), .flags = REQUIRED},
    {"turn", MEMBER(INT, RememberedType, turn), .flags = REQUIRED | READ_APART},
    {"type", NESTED(RememberedType, type, type_fields), .flags = REQUIRED | READ_APART},
    {"tech", NESTED(RememberedType, tech, tech_fields), .flags = READ_APART},
    {"source", MEMBER(RACE, RememberedType, source), .flags = NULLABLE, .since = 6},
    {0},
};

const Field clash_fields[] = {
    {"race", MEMBER(RACE, Clash, race), .flags = REQUIRED},
    {"turn", MEMBER(INT, Clash, turn), .flags = REQUIRED | READ_APART},
    {0},
};
