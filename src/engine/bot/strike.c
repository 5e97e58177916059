/* Putting a force together from the warships at one planet. */
#include "steps.h"

/* A bot needs only to tell good odds from bad. */
static const OddsLimits effort = {.runs = 5, .work = 30000};

enum { OVERWHELMING = 20 };

static double strength_of(const Bot *bot, const Group *group)
{
    return ship_strength(bot_type(bot, group), group->tech);
}

double stack_strength(const Bot *bot, const Site *base)
{
    double strength = 0;

    FOR_EACH (Group, group, base->groups[WARSHIPS])
        strength += (double)group->ships * strength_of(bot, group);
    return strength;
}

double stack_power(const Bot *bot, const Site *base)
{
    double power = 0;

    FOR_EACH (Group, group, base->groups[WARSHIPS])
        power += group_bombing_power(bot->rules, bot_type(bot, group), group);
    return power;
}

static void enlist(GArray *strike, Group *group, double ships)
{
    Detachment detachment = {group, (gint64)ships};

    if (detachment.ships > 0)
        g_array_append_val(strike, detachment);
}

GArray *strike_muster(const Bot *bot, const Site *base, double strength)
{
    GArray *strike = g_array_new(FALSE, FALSE, sizeof(Detachment));
    double share = clamp_to_unit(strength / stack_strength(bot, base));

    FOR_EACH (Group, group, base->groups[WARSHIPS]) {
        double ships = CLAMP(ceil(strength / strength_of(bot, group)), 0, (double)group->ships);

        enlist(strike, group, ships);
        strength -= ships * strength_of(bot, group);
    }
    /* Every shot at a scout is one less at a warship. */
    FOR_EACH (Group, group, base->groups[SCOUTS])
        enlist(strike, group, share * (double)group->ships);
    return strike;
}

static double strike_strength(const Bot *bot, const GArray *strike)
{
    double strength = 0;

    FOR_EACH_IN (const Detachment, part, strike)
        strength += (double)part->ships * strength_of(bot, part->group);
    return strength;
}

/* Only ships whose guns are a match for the foes' best shields count. */
gboolean strike_overwhelms(const Bot *bot, const GArray *strike, const Site *target)
{
    double defence = 0, strength = 0;

    FOR_EACH_IN (const Squad, foe, target->foes) {
        Group ship = squad_ship(foe);

        defence = fmax(defence, group_defence(bot->rules, &foe->type, &ship));
    }
    FOR_EACH_IN (const Detachment, part, strike)
        if (group_attack(bot->rules, bot_type(bot, part->group), part->group) >= defence / 2)
            strength += (double)part->ships * strength_of(bot, part->group);
    return strength >= OVERWHELMING * target->foe_force;
}

double strike_chance(const Bot *bot, const GArray *strike, const Site *target)
{
    g_autoptr(GArray) squads = g_array_copy(target->foes);

    FOR_EACH_IN (const Detachment, part, strike) {
        Squad squad = squad_of_group(bot_type(bot, part->group), part->group, part->ships);

        g_array_append_val(squads, squad);
    }
    g_autoptr(Odds) odds =
        odds_estimate(bot->view->rules, (Squad *)squads->data, (int)squads->len, effort);

    /* A battle too long to simulate is judged by strength. After a draw the bombing goes ahead. */
    if (odds->runs == 0)
        return clamp_to_unit(strike_strength(bot, strike) / target->foe_force - 1);
    return 1 - odds_chance(odds, LOSS);
}

static gboolean arrives_together(const Bot *bot, const GArray *strike, double distance)
{
    const Detachment *parts = (const Detachment *)strike->data;

    for (guint i = 1; i < strike->len; i++)
        if (bot_turns(bot, parts[i].group, distance) != bot_turns(bot, parts[0].group, distance))
            return FALSE;
    return TRUE;
}

static void name_fleet(Bot *bot, Name name)
{
    do
        g_snprintf(name, sizeof(Name), "Fleet-%d", ++bot->fleets);
    while (name_find(bot->race->fleets, name) >= 0);
}

void strike_send(Bot *bot, const GArray *strike, const Site *base, Site *target)
{
    Name fleet = "";

    target->force += strike_strength(bot, strike);
    if (!arrives_together(bot, strike, sites_distance(bot, base, target)))
        name_fleet(bot, fleet);
    FOR_EACH_IN (const Detachment, part, strike) {
        if (target == base) {
            part->group->ships -= part->ships;
        } else if (*fleet) {
            bot_command(bot, "J %d %s %" G_GINT64_FORMAT, part->group->number, fleet, part->ships);
            bot_detach(bot, part->group, part->ships);
        } else {
            bot_send(bot, part->group, part->ships, target);
        }
    }
    if (*fleet)
        bot_command(bot, "S %s #%d", fleet, target->number);
}
