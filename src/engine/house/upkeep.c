/* Upkeep: ships cost doubloons, people pay them, and debt costs ships and production. */
#include "galaxy/engine/upkeep.h"

#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"
#include "galaxy/engine/market.h"
#include "galaxy/engine/random.h"

static const Setting keys[] = {
    HOUSE_SWITCH(upkeep, HOUSE_UPKEEP),
    HOUSE_REAL(upkeep, mass_cost, 0, 1e6),
    HOUSE_REAL(upkeep, tax, 0, 1e6),
    HOUSE_REAL(upkeep, desertion, 0, 1),
    HOUSE_REAL(upkeep, shortfall_step, 0, 1),
    HOUSE_REAL(upkeep, shortfall_max, 0, 1),
    {0},
};

static gboolean prepare(Rules *rules, GError **error)
{
    return rules->has[HOUSE_MARKET] ||
           fail(error, EX_CONFIG, "[upkeep] upkeep: needs market = true in [market]");
}

static void *begin(const Game *game)
{
    Bills *state = g_new0(Bills, 1);

    state->race_count = game->race_count;
    return state;
}

static void *copy(const void *state, int reader)
{
    Bills *known = g_memdup2(state, sizeof(Bills));

    for (int race = 0; race < known->race_count; race++)
        if (reader != GAME_MASTER && reader != race)
            known->bills[race] = (Bill){0};
    return known;
}

/* ---- The turn ---- */

static void follow_debt(const UpkeepRules *rules, Race *race, Bill *bill, gboolean in_debt)
{
    if (in_debt)
        race->shortfall = fmin(race->shortfall + rules->shortfall_step, rules->shortfall_max);
    else if (bill->recovering)
        race->shortfall -= rules->shortfall_step;
    if (at_most(race->shortfall, 0))
        race->shortfall = 0;
    bill->recovering = !in_debt && !bill->recovering && race->shortfall > 0;
}

/* A gift is its giver's to pay for until a report has warned the receiver. Its ships are not
 * traced further: scrapping them to keep the rebate wastes far more than it saves. */
static double mass_to_pay_for(const Race *race, int index)
{
    double mass = 0;

    FOR_EACH_IN (const Group, group, race->groups)
        mass += type_mass(race_type(race, group->type)) * (double)group->ships;
    FOR_EACH_IN (const Gift, gift, race->gifts)
        mass += gift->giver == index ? gift->mass : -gift->mass;
    return at_most(mass, 0) ? 0 : mass;
}

static void phase_upkeep(Game *game)
{
    const UpkeepRules *rules = &game->rules->upkeep;
    g_autofree double *people = g_new0(double, game->race_count);

    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->owner != NO_RACE)
            people[planet->owner] += planet->population;
    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];
        Bill *bill = bill_of(game->house, index);
        double *doubloons = &game_market(game)->accounts[index].doubloons;

        bill->cost = mass_to_pay_for(race, index) * rules->mass_cost;
        bill->taxes = people[index] * rules->tax;
        bill->deserted = 0;
        *doubloons += bill->taxes - bill->cost;
        if (about_equal(*doubloons, 0))
            *doubloons = 0;
        follow_debt(rules, race, bill, *doubloons < 0);
    }
}

/* A part of a ship is a chance to lose it, so that splitting a group saves nothing. */
static void phase_desertion(Game *game)
{
    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];
        Bill *bill = bill_of(game->house, index);
        double debt = -game_market(game)->accounts[index].doubloons;

        if (debt <= 0 || bill->cost == 0)
            continue;

        Random random = random_stream(game->seed, game->turn, "desertion", index);
        double share = game->rules->upkeep.desertion * fmin(1, debt / bill->cost);

        FOR_EACH_IN (Group, group, race->groups) {
            gint64 lost = (gint64)(share * (double)group->ships + random_unit(&random));

            lost = MIN(lost, group->ships);
            group->ships -= lost;
            bill->deserted += lost;
        }
        race_sweep(race);
    }
}

static const HousePhase phases[] = {
    {PHASE_PRODUCTION, {"upkeep", phase_upkeep, FALSE}},
    {PHASE_PRODUCTION, {"desertion", phase_desertion, TRUE}},
    {0},
};

const HouseRule upkeep_rule = {
    .name = "upkeep",
    .letter = 'U',
    .keys = keys,
    .phases = phases,
    .prepare = prepare,
    .begin = begin,
    .copy = copy,
    .end = g_free,
};
