/* The bot's ship types. */
#include "steps.h"

/* Armed ships come in few sizes, so that there are few types: 6, 7, 8, 9, 10, 12, 14 and so on. */
enum { LIGHTEST = 6, HEAVIEST = 2000 };
#define SIZE_STEP 1.2

/* With more types than the first it deletes the unused; with the second it makes do with its own.
 */
enum { TYPES_KEPT = 40, TYPES_ENOUGH = 80 };

const ShipType scout_design = {.name = "Scout", .part = {[DRIVE] = 1}};
const ShipType hauler_design = {.name = "Hauler", .part = {[DRIVE] = 20, [CARGO] = 20}};

ShipType settler_design(const Settling *settling)
{
    return (ShipType){
        .name = "Settler",
        .part = {[DRIVE] = floor2(settling->drive), [CARGO] = floor2(settling->hold)}};
}

/* In steps of a twentieth, so that research does not call for a new type in every turn. */
static double drive_share(const Bot *bot, const Pattern *pattern)
{
    double enough = pattern->speed / (bot->rules->speed_factor * bot->race->tech[DRIVE]);

    return fmin(pattern->share[DRIVE], ceil(20 * enough) / 20);
}

static int guns_for(const Bot *bot, const Pattern *pattern, double battery)
{
    double power = fmax(1, pattern->pierce * bot->rival_defence / bot->race->tech[WEAPONS]);

    return (int)CLAMP(floor(2 * battery / power - 1), 1, pattern->guns);
}

/* For a race with types enough: its heaviest armed one for the role, up to this mass. Else NULL. */
static const ShipType *known_design(const Bot *bot, Role role, double mass)
{
    const ShipType *best = NULL;
    int named = 0;

    FOR_EACH_IN (const ShipType, type, bot->types) {
        named += *type->name != '\0';
        if (*type->name && type->guns > 0 && type_role(type) == role && type_mass(type) <= mass &&
            (!best || type_mass(type) >= type_mass(best)))
            best = type;
    }
    return named >= TYPES_ENOUGH ? best : NULL;
}

gboolean pattern_design(const Bot *bot, const Pattern *pattern, Role role, double production,
                        ShipType *design)
{
    double most = fmin(production / bot->rules->ship_cost, HEAVIEST), mass = LIGHTEST;

    if (mass > most)
        return FALSE;
    if (role == WARSHIPS)
        most = fmin(most, pattern->mass);
    while (floor(mass * SIZE_STEP) <= most)
        mass = floor(mass * SIZE_STEP);

    const ShipType *known = known_design(bot, role, mass);

    if (known) {
        *design = *known;
        return TRUE;
    }
    double drive = role == WARSHIPS ? fmax(1, floor2(mass * drive_share(bot, pattern))) : 0;
    double arms = (mass - drive) / (1 - pattern->share[DRIVE]);
    double battery = fmax(1, arms * pattern->share[WEAPONS]);

    *design = (ShipType){.guns = guns_for(bot, pattern, battery), .part[DRIVE] = drive};
    g_snprintf(design->name, sizeof design->name, "%s-%.0f",
               role == WARSHIPS ? pattern->name : "Sentry", mass);
    design->part[WEAPONS] = floor2(2 * battery / (design->guns + 1));
    if (mass - drive - battery >= 1)
        design->part[SHIELDS] = floor2(mass - drive - battery);
    return TRUE;
}

int bot_design(Bot *bot, const ShipType *design)
{
    ShipType type = *design;
    char parts[TECHS][G_ASCII_DTOSTR_BUF_SIZE];

    for (guint i = 0; i < bot->types->len; i++) {
        const ShipType *known = &g_array_index(bot->types, ShipType, i);

        if (*known->name && type_same_design(known, design))
            return (int)i;
    }
    for (int mark = 2; name_find(bot->types, type.name) >= 0; mark++)
        g_snprintf(type.name, sizeof type.name, "%.16s-%d", design->name, mark);
    for (Tech tech = 0; tech < TECHS; tech++)
        g_ascii_formatd(parts[tech], sizeof parts[tech], "%g", type.part[tech]);
    bot_command(bot, "D %s %s %d %s %s %s", type.name, parts[DRIVE], type.guns, parts[WEAPONS],
                parts[SHIELDS], parts[CARGO]);
    g_array_append_val(bot->types, type);
    return (int)bot->types->len - 1;
}

/* A deleted type keeps its place in the bot's list, and loses its name. */
void bot_forget_designs(Bot *bot)
{
    if (bot->types->len <= TYPES_KEPT)
        return;
    g_autofree gboolean *used = g_new0(gboolean, bot->types->len);

    FOR_EACH_IN (const Group, group, bot->groups)
        used[group->type] = TRUE;
    FOR_EACH (Site, colony, bot->colonies)
        if (colony->own->product.kind == PRODUCT_SHIP)
            used[colony->own->product.index] = TRUE;
    for (guint i = 0; i < bot->types->len; i++) {
        ShipType *type = &g_array_index(bot->types, ShipType, i);

        if (!used[i]) {
            bot_command(bot, "D %s", type->name);
            *type->name = '\0';
        }
    }
}
