/* Veterans: kills earn experience, and experience earns ranks. What a rank is worth is part of a
 * ship's formulas, and of the order of fire. */
#include "galaxy/engine/veterans.h"

#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"

#define RANK_KEY(key, rank) RULE_KEY("veterans", key, SETTING_REAL, veterans.ranks[rank], 1, 1e9)

static const Setting keys[] = {
    HOUSE_SWITCH(veterans, HOUSE_VETERANS),
    HOUSE_REAL(veterans, equal_kill, 0, 1e6),
    HOUSE_REAL(veterans, least_kill, 0, 1e6),
    HOUSE_REAL(veterans, most_kill, 0, 1e6),
    RANK_KEY("rank_1", 0),
    RANK_KEY("rank_2", 1),
    RANK_KEY("rank_3", 2),
    HOUSE_REAL(veterans, rank_bonus, 0, 1),
    {0},
};

static gboolean prepare(Rules *rules, GError **error)
{
    const VeteranRules *own = &rules->veterans;

    for (int rank = 1; rank < RANKS; rank++)
        if (own->ranks[rank] <= own->ranks[rank - 1])
            return fail(error, EX_CONFIG, "[veterans] rank_%d: must be above rank_%d", rank + 1,
                        rank);
    return own->least_kill <= own->most_kill ||
           fail(error, EX_CONFIG, "[veterans] least_kill: must not be above most_kill");
}

/* ---- The turn ---- */

static void earn(const Rules *rules, Group *group, gint64 shooters, double attack, double defence)
{
    const VeteranRules *own = &rules->veterans;
    double earned = own->equal_kill * defence / attack;

    earned = CLAMP(earned, own->least_kill, own->most_kill);
    group->experience += earned / (double)shooters;
}

void group_promote(const Rules *rules, Group *group)
{
    while (group->rank < RANKS && at_most(rules->veterans.ranks[group->rank], group->experience))
        group->rank++;
}

static void phase_promotions(Game *game)
{
    FOR_EACH_RACE (Race, race, game)
        FOR_EACH_IN (Group, group, race->groups)
            group_promote(game->rules, group);
}

static const HousePhase phases[] = {
    {PHASE_BATTLES_BEFORE_FLIGHT, {"promotions before flight", phase_promotions, TRUE}},
    {PHASE_BATTLES_AFTER_FLIGHT, {"promotions after flight", phase_promotions, TRUE}},
    {0},
};

const HouseRule veterans_rule = {
    .name = "veterans",
    .letter = 'V',
    .keys = keys,
    .phases = phases,
    .prepare = prepare,
    .kill = earn,
};
