/* Designs, and the formulas for a ship. */
#include "galaxy/base/error.h"
#include "galaxy/engine/game.h"

static Message *part_refusal(Tech block)
{
    switch (block) {
    case DRIVE:
        return message_of("the drive must be 0, or from 1 to %d", PART_MAX);
    case WEAPONS:
        return message_of("weapons must be 0, or from 1 to %d", PART_MAX);
    case SHIELDS:
        return message_of("shields must be 0, or from 1 to %d", PART_MAX);
    default:
        return message_of("the hold must be 0, or from 1 to %d", PART_MAX);
    }
}

gboolean type_check(const ShipType *type, GError **error)
{
    for (Tech block = 0; block < TECHS; block++) {
        double part = type->part[block];

        if (part != 0 && !(part >= 1 && part <= PART_MAX))
            return fail_with(error, EX_DATAERR, part_refusal(block));
    }
    if (type->guns < 0 || type->guns > PART_MAX)
        return refuse_limit(error, "a ship has at most %d guns", PART_MAX);
    if ((type->guns == 0) != (type->part[WEAPONS] == 0))
        return refuse(error, "guns and weapons must both be 0, or both at least 1");
    if (type_mass(type) == 0)
        return refuse(error, "a ship needs at least one part that is not 0");
    return TRUE;
}

gboolean type_same_design(const ShipType *a, const ShipType *b)
{
    for (Tech block = 0; block < TECHS; block++)
        if (!about_equal(a->part[block], b->part[block]))
            return FALSE;
    return a->guns == b->guns;
}

double type_cost_with_mining(const Rules *rules, const ShipType *type, double missing,
                             double resources)
{
    return type_cost(rules, type) + (missing > 0 ? missing / resources : 0);
}

double group_upgrade_cost(const Rules *rules, const ShipType *type, const Group *group,
                          const double to[TECHS])
{
    double cost = 0;

    for (Tech tech = 0; tech < TECHS; tech++)
        if (to[tech] > group->tech[tech])
            cost += (1 - group->tech[tech] / to[tech]) * rules->upgrade_cost *
                    type_block_mass(type, tech);
    return cost;
}

double group_capacity(const Rules *rules, const ShipType *type, const Group *group)
{
    double hold = type->part[CARGO];

    return group->tech[CARGO] * (hold + hold * hold / rules->hold_divisor);
}

double group_full_mass(const ShipType *type, const Group *group)
{
    return type_mass(type) + (group->load > 0 ? group->load / group->tech[CARGO] : 0);
}

double group_speed(const Rules *rules, const ShipType *type, const Group *group)
{
    return rules->speed_factor * type->part[DRIVE] * group->tech[DRIVE] /
           group_full_mass(type, group);
}

static double rank_factor(const Rules *rules, const Group *group)
{
    return 1 + rules->veterans.rank_bonus * group->rank;
}

double group_attack(const Rules *rules, const ShipType *type, const Group *group)
{
    return type->part[WEAPONS] * group->tech[WEAPONS] * rank_factor(rules, group);
}

double group_defence(const Rules *rules, const ShipType *type, const Group *group)
{
    return type->part[SHIELDS] * group->tech[SHIELDS] *
           cbrt(rules->defence_mass / group_full_mass(type, group)) * rank_factor(rules, group);
}

double group_bombing_power(const Rules *rules, const ShipType *type, const Group *group)
{
    double attack = group_attack(rules, type, group);

    return (sqrt(attack) / rules->bombing_divisor + 1) * attack * type->guns * (double)group->ships;
}

double chance_to_destroy(const Rules *rules, double attack, double defence)
{
    if (attack <= 0 || attack * rules->odds_base <= defence)
        return 0;
    if (attack >= defence * rules->odds_base)
        return 1;
    double chance = (log(attack / defence) / log(rules->odds_base) + 1) / 2;

    return at_most(rules->least_chance, chance) ? fmin(chance, 1) : 0;
}
