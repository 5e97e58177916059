/* Each record's table, after the coders of its irregular fields. */
#include "tables.h"

#include "galaxy/engine/seat.h"

// clang-format off
#define STOCK_FIELDS(Record) \
    {"colonists", NUMBER(REAL, Record, stock[COL], 0, AMOUNT_MAX), .after = "materials"}, \
    {"capital", NUMBER(REAL, Record, stock[CAP], 0, AMOUNT_MAX)}, \
    {"materials", NUMBER(REAL, Record, stock[MAT], 0, AMOUNT_MAX)}
// clang-format on

const Field tech_fields[] = {
    {"drive", FIELD_REAL, DRIVE * sizeof(double), .low = LEVEL_MIN, .high = LEVEL_MAX},
    {"weapons", FIELD_REAL, WEAPONS * sizeof(double), .low = LEVEL_MIN, .high = LEVEL_MAX},
    {"shields", FIELD_REAL, SHIELDS * sizeof(double), .low = LEVEL_MIN, .high = LEVEL_MAX},
    {"cargo", FIELD_REAL, CARGO * sizeof(double), .low = LEVEL_MIN, .high = LEVEL_MAX},
    {0},
};

/* ---- Races ---- */

static void code_guns(Coder *coder, const Game *game G_GNUC_UNUSED, void *type)
{
    code_int(coder, &((ShipType *)type)->guns, 0, PART_MAX);
}

const Field type_fields[] = {
    {"name", NAMED(ShipType, name, NAME_TYPE), .flags = REQUIRED},
    {"serial", MEMBER(INT, ShipType, serial), .flags = READ_APART, .after = "cargo"},
    {"guns", NUMBER(INT, ShipType, guns, 0, PART_MAX), .after = "drive", .code = code_guns},
    {"drive", NUMBER(REAL, ShipType, part[DRIVE], 0, PART_MAX), .flags = ROUNDED},
    {"weapons", NUMBER(REAL, ShipType, part[WEAPONS], 0, PART_MAX), .flags = ROUNDED},
    {"shields", NUMBER(REAL, ShipType, part[SHIELDS], 0, PART_MAX), .flags = ROUNDED},
    {"cargo", NUMBER(REAL, ShipType, part[CARGO], 0, PART_MAX), .flags = ROUNDED},
    {0},
};

const Field science_fields[] = {
    {"name", NAMED(Science, name, NAME_SCIENCE), .flags = REQUIRED},
    {"drive", NUMBER(REAL, Science, share[DRIVE], 0, NUMBER_MAX)},
    {"weapons", NUMBER(REAL, Science, share[WEAPONS], 0, NUMBER_MAX)},
    {"shields", NUMBER(REAL, Science, share[SHIELDS], 0, NUMBER_MAX)},
    {"cargo", NUMBER(REAL, Science, share[CARGO], 0, NUMBER_MAX)},
    {0},
};

const Field map_fields[] = {
    {"x", NUMBER(REAL, MapWindow, x, 0, NUMBER_MAX)},
    {"y", NUMBER(REAL, MapWindow, y, 0, NUMBER_MAX)},
    {"side", NUMBER(REAL, MapWindow, side, 0.01, NUMBER_MAX)},
    {0},
};

/* piece.c packs these by hand, since it leaves out what most groups lack. A new row without
 * UNSTORED follows them. */
const Field group_fields[] = {
    {"number", NUMBER(INT, Group, number, 1, COUNTER_MAX), .flags = REQUIRED | UNSTORED},
    {"type", FIELD_TEXT, .flags = REQUIRED | IRREGULAR | UNSTORED},
    {"ships", NUMBER(LONG, Group, ships, 1, SHIPS_MAX), .flags = REQUIRED | UNSTORED},
    {"state", ONE_OF(Group, state, state_names, GROUP_STATES), .flags = READ_APART | UNSTORED},
    {"tech", NESTED(Group, tech, tech_fields), .flags = READ_APART | UNSTORED},
    {"planet", MEMBER(PLANET, Group, planet), .flags = REQUIRED | UNSTORED},
    {"from", MEMBER(PLANET, Group, from), .flags = NULLABLE | UNSTORED},
    {"distance", NUMBER(REAL, Group, distance, 0, SIDE_MAX), .flags = UNSTORED},
    {"speed", NUMBER(REAL, Group, speed, 0, AMOUNT_MAX), .flags = UNSTORED},
    {"cargo", ONE_OF(Group, cargo, cargo_names, CARGOES), .flags = UNSTORED},
    {"load", NUMBER(REAL, Group, load, 0, AMOUNT_MAX), .flags = UNSTORED},
    {"fleet", FIELD_TEXT, .flags = IRREGULAR | UNSTORED},
    {"by_hand", MEMBER(FLAG, Group, by_hand), .flags = SPARSE, .since = 5},
    {"rally", MEMBER(PLANET, Group, rally), .flags = NULLABLE, .since = 5},
    {0},
};

const Field gift_fields[] = {
    {"turn", NUMBER(INT, Gift, turn, 0, TURN_MAX), .flags = REQUIRED},
    {"giver", MEMBER(RACE, Gift, giver), .flags = REQUIRED},
    {"receiver", MEMBER(RACE, Gift, receiver), .flags = REQUIRED},
    {"groups", NUMBER(INT, Gift, groups, 1, COUNTER_MAX), .flags = REQUIRED},
    {"ships", NUMBER(LONG, Gift, ships, 1, AMOUNT_MAX), .flags = REQUIRED},
    {"mass", NUMBER(REAL, Gift, mass, 0, POWER_MAX), .flags = REQUIRED},
    {"type", NAMED(Gift, type, NAME_TYPE), .flags = REQUIRED},
    {"planet", MEMBER(PLANET, Gift, planet), .flags = REQUIRED},
    {"most_mass", NUMBER(REAL, Gift, most_mass, 0, POWER_MAX)},
    {0},
};

static void code_team(Coder *coder, const Game *game, void *race)
{
    code_int(coder, &((Race *)race)->team, NO_TEAM, (int)game->teams->len - 1);
}

static void code_peace(Coder *coder, const Game *game, void *race)
{
    code_flags(coder, ((Race *)race)->peace, game->race_count);
}

const Field race_fields[] = {
    {"name", NAMED(Race, name, NAME_RACE), .flags = REQUIRED},
    {"team", FIELD_TEXT, .flags = IRREGULAR, .code = code_team},
    {"dead", MEMBER(FLAG, Race, dead)},
    {NULL, MEMBER(FLAG, Race, winner)},
    {"silence", NUMBER(INT, Race, silence, 0, TURN_MAX)},
    {"vote", MEMBER(RACE, Race, vote), .flags = READ_APART},
    {NULL, MEMBER(REAL, Race, votes_received)},
    {"tech", NESTED(Race, tech, tech_fields)},
    {"peace", FIELD_RACE, .flags = LIST | IRREGULAR, .after = "silence", .code = code_peace},
    {"map", NESTED(Race, map, map_fields), .flags = READ_APART},
    {"types", NESTED(Race, types, type_fields), .flags = LIST, .after = "sciences"},
    {"sciences", NESTED(Race, sciences, science_fields), .flags = LIST, .after = "countermands"},
    {"fleets", MEMBER(NAME, Race, fleets), .flags = LIST | SPARSE, .after = "types"},
    {"conferences", MEMBER(NAME, Race, conferences), .flags = LIST | SPARSE},
    {"countermands", MEMBER(INT, Race, countermands), .flags = LIST | SPARSE},
    {"last_group", MEMBER(INT, Race, last_group), .flags = READ_APART},
    {"groups_given", NUMBER(INT, Race, groups_given, 0, COUNTER_MAX), .flags = SPARSE, .since = 2},
    {"groups_received", NUMBER(INT, Race, groups_received, 0, COUNTER_MAX), .flags = SPARSE,
     .since = 2},
    {"types_received", NUMBER(INT, Race, types_received, 0, COUNTER_MAX), .flags = SPARSE,
     .since = 4},
    {"gifts", NESTED(Race, gifts, gift_fields), .flags = LIST | SPARSE, .since = 4},
    {"refuses_gifts", MEMBER(FLAG, Race, refuses_gifts), .flags = SPARSE, .since = 4},
    {"own_protocols", MEMBER(FLAG, Race, own_protocols), .flags = SPARSE, .since = 4},
    {"leaving", MEMBER(FLAG, Race, leaving), .flags = SPARSE, .since = 4},
    {"shows_memory", MEMBER(FLAG, Race, shows_memory), .flags = SPARSE, .since = 5},
    {"standing_orders", FIELD_TEXT, .flags = LIST | IRREGULAR, .since = 5, .code = code_plans},
    {"turns_away", NUMBER(INT, Race, turns_away, 0, TURN_MAX), .flags = SPARSE, .since = 5},
    {"trusted", FIELD_RACE, .flags = LIST | IRREGULAR, .since = 6, .code = code_trust},
    {"trusted_by_treaty", FIELD_RACE, .flags = LIST | IRREGULAR | UNSTORED},
    {"informants", FIELD_RACE, .flags = LIST | IRREGULAR, .since = 6, .code = code_informants},
    {"last_treaty", NUMBER(INT, Race, last_treaty, 0, COUNTER_MAX), .flags = SPARSE, .since = 6},
    {"treaty_events", NUMBER(INT, Race, treaty_events, 0, COUNTER_MAX), .flags = SPARSE,
     .since = 6},
    {"treaties", FIELD_OBJECT, .flags = LIST | IRREGULAR, .since = 6, .code = code_treaties},
    {"groups", NESTED(Race, groups, group_fields), .flags = LIST | UNSTORED},
    {0},
};

const Field seat_fields[] = {
    {"bot", FIELD_TEXT, .flags = IRREGULAR},
    {"password", FIELD_TEXT, .flags = IRREGULAR},
    {"address", FIELD_TEXT, .flags = IRREGULAR},
    {"language", FIELD_TEXT, .flags = IRREGULAR},
    {"pack", MEMBER(WORD, Seat, packing.packer), .words = packer_names},
    {"charset", MEMBER(WORD, Seat, packing.charset), .words = charset_names, .flags = READ_APART},
    {"wrap", MEMBER(WORD, Seat, packing.wrap), .words = wrap_names},
    {"news", MEMBER(FLAG, Seat, news)},
    {"html", MEMBER(FLAG, Seat, html)},
    {"json", MEMBER(FLAG, Seat, json)},
    {"muted", MEMBER(FLAG, Seat, muted)},
    {"ordered_turn", NUMBER(INT, Seat, ordered_turn, 0, COUNTER_MAX)},
    {"finished_turn", NUMBER(INT, Seat, finished_turn, 0, COUNTER_MAX)},
    {"quit", MEMBER(FLAG, Seat, quit)},
    {0},
};

/* ---- Planets ---- */

int product_choices(const Race *owner, ProductKind kind)
{
    switch (kind) {
    case PRODUCT_TECH:
        return TECHS;
    case PRODUCT_SCIENCE:
        return owner ? (int)owner->sciences->len : 0;
    case PRODUCT_SHIP:
        return owner ? (int)owner->types->len : 0;
    case PRODUCT_HOUSE:
        return owner ? HOUSE_PRODUCTS : 0;
    default:
        return 1;
    }
}

static void code_product(Coder *coder, const Game *game, void *record)
{
    Planet *planet = record;
    const Race *owner = planet->owner == NO_RACE ? NULL : &game->races[planet->owner];

    code_int(coder, (int *)&planet->product.kind, 0, PRODUCT_KINDS - 1);
    code_int(coder, &planet->product.index, 0, product_choices(owner, planet->product.kind) - 1);
}

static void code_routes(Coder *coder, const Game *game, void *planet)
{
    for (Cargo cargo = 0; cargo < CARGOES; cargo++)
        code_int(coder, &((Planet *)planet)->route[cargo], NO_PLANET, game->planet_count);
}

const Field planet_fields[] = {
    {"number", MEMBER(PLANET, Planet, number), .flags = REQUIRED | UNSTORED},
    {"name", NAMED(Planet, name, NAME_PLANET)},
    {"x", MEMBER(REAL, Planet, x), .flags = REQUIRED | READ_APART},
    {"y", MEMBER(REAL, Planet, y), .flags = REQUIRED | READ_APART},
    {"size", NUMBER(REAL, Planet, size, 0, PLANET_SIZE_MAX), .flags = REQUIRED | ROUNDED},
    {"resources", NUMBER(REAL, Planet, resources, 0, RESOURCES_MAX), .flags = REQUIRED | ROUNDED},
    {"owner", MEMBER(RACE, Planet, owner), .flags = NULLABLE},
    {"population", NUMBER(REAL, Planet, population, 0, PLANET_SIZE_MAX)},
    {"industry", NUMBER(REAL, Planet, industry, 0, PLANET_SIZE_MAX)},
    STOCK_FIELDS(Planet),
    {"production", FIELD_TEXT, .flags = IRREGULAR, .code = code_product},
    {"progress", NUMBER(REAL, Planet, progress, 0, AMOUNT_MAX)},
    {"spent", NUMBER(REAL, Planet, spent, 0, AMOUNT_MAX)},
    {"routes", FIELD_OBJECT, .flags = IRREGULAR, .code = code_routes},
    {"by_hand", MEMBER(FLAG, Planet, by_hand), .flags = SPARSE, .since = 5},
    {0},
};

/* ---- Battles and bombings ---- */

const Field battle_group_fields[] = {
    {"cargo", ONE_OF(BattleGroup, cargo, cargo_names, CARGOES), .after = "tech"},
    {"race", MEMBER(RACE, BattleGroup, race), .flags = REQUIRED},
    {"type", NESTED(BattleGroup, type, type_fields), .flags = REQUIRED | READ_APART},
    {"tech", NESTED(BattleGroup, tech, tech_fields), .flags = READ_APART, .after = "left"},
    {"load", NUMBER(REAL, BattleGroup, load, 0, AMOUNT_MAX), .after = "cargo"},
    {"ships", NUMBER(LONG, BattleGroup, ships, 1, SHIPS_MAX), .flags = REQUIRED},
    {"left", MEMBER(LONG, BattleGroup, left), .flags = REQUIRED | READ_APART},
    {"in_battle", MEMBER(FLAG, BattleGroup, in_battle)},
    {0},
};

static void code_shots(Coder *coder, const Game *game G_GNUC_UNUSED, void *record)
{
    const Battle *battle = record;
    gint64 groups = battle->groups->len;

    for (guint i = 0, count = code_length(coder, battle->shots); i < count; i++) {
        Shot *shot = &g_array_index(battle->shots, Shot, i);
        gint64 shooter = shot->shooter, outcome = 2 * (gint64)shot->target + shot->destroyed;

        code_long(coder, &shooter, 0, groups - 1);
        code_long(coder, &outcome, 0, 2 * groups - 1);
        if (coder->reading)
            *shot = (Shot){.shooter = shooter, .target = outcome / 2, .destroyed = outcome % 2};
    }
}

const Field battle_fields[] = {
    {"planet", MEMBER(PLANET, Battle, planet), .flags = REQUIRED},
    {"planet_name", NAMED(Battle, planet_name, NAME_PLANET)},
    {"witnesses", MEMBER(RACE, Battle, witnesses), .flags = LIST | REQUIRED},
    {"groups", NESTED(Battle, groups, battle_group_fields), .flags = LIST | REQUIRED},
    {"shots", FIELD_TEXT, .flags = IRREGULAR, .code = code_shots},
    {"cut", MEMBER(FLAG, Battle, cut)},
    {"broken_off", MEMBER(FLAG, Battle, broken_off), .flags = SPARSE, .since = 4},
    {0},
};

static void code_product_label(Coder *coder, const Game *game G_GNUC_UNUSED, void *bombing)
{
    code_label(coder, ((Bombing *)bombing)->product, sizeof(ProductLabel));
}

const Field bombing_fields[] = {
    {"planet", MEMBER(PLANET, Bombing, planet), .flags = REQUIRED},
    {"planet_name", NAMED(Bombing, planet_name, NAME_PLANET)},
    {"witnesses", MEMBER(RACE, Bombing, witnesses), .flags = LIST | REQUIRED},
    {"attacker", MEMBER(RACE, Bombing, attacker), .flags = REQUIRED},
    {"owner", MEMBER(RACE, Bombing, owner), .flags = REQUIRED},
    {"population", NUMBER(REAL, Bombing, population, 0, PLANET_SIZE_MAX)},
    {"industry", NUMBER(REAL, Bombing, industry, 0, PLANET_SIZE_MAX)},
    {"product", MEMBER(NAME, Bombing, product), .flags = REQUIRED | READ_APART,
     .after = "colonists", .code = code_product_label},
    STOCK_FIELDS(Bombing),
    {"power", NUMBER(REAL, Bombing, power, 0, POWER_MAX), .flags = REQUIRED},
    {"wiped", MEMBER(FLAG, Bombing, wiped)},
    {"science", NESTED(Bombing, science, science_fields), .flags = READ_APART, .since = 4},
    {0},
};
