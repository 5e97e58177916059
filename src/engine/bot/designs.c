/* The bot's ship types. */
#include "steps.h"

/* Warships come in few sizes, so that their groups merge: 12, 18, 27 and so on. */
enum { LIGHTEST = 12, SIZES = 12, TYPES_KEPT = 40 };
#define SIZE_STEP 1.5

const ShipType *role_design(Role role)
{
    static const ShipType designs[ROLES] = {
        [SETTLERS] = {.name = "Settler", .part = {[DRIVE] = 5, [CARGO] = 3}},
        [SCOUTS] = {.name = "Scout", .part = {[DRIVE] = 1}},
        [SENTRIES] = {.name = "Sentry", .guns = 2, .part = {[WEAPONS] = 2, [SHIELDS] = 3}},
    };

    return &designs[role];
}

gboolean pattern_design(const Rules *rules, const Pattern *pattern, double production,
                        ShipType *design)
{
    double mass = LIGHTEST;

    if (mass * rules->ship_cost > production)
        return FALSE;
    for (int size = 1; size < SIZES && floor(mass * SIZE_STEP) * rules->ship_cost <= production;
         size++)
        mass = floor(mass * SIZE_STEP);

    double battery = fmax(1, mass * pattern->share[WEAPONS]);

    *design = (ShipType){.guns = (int)fmin(pattern->guns, floor(2 * battery - 1))};
    g_snprintf(design->name, sizeof design->name, "%s-%.0f", pattern->name, mass);
    design->part[DRIVE] = fmax(1, floor2(mass * pattern->share[DRIVE]));
    design->part[WEAPONS] = floor2(2 * battery / (design->guns + 1));
    if (mass * pattern->share[SHIELDS] >= 1)
        design->part[SHIELDS] = floor2(mass * pattern->share[SHIELDS]);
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
