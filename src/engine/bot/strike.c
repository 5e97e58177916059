/* Putting a force together from the warships at one planet. */
#include "mind.h"

/* A bot needs only to tell good odds from bad. */
static const OddsLimits effort = {.runs = 5, .work = 30000};

enum { OVERWHELMING = 20 };

static double strength_of(const Mind *mind, const Group *group)
{
    return ship_strength(mind_type(mind, group), group->tech);
}

double stack_strength(const Mind *mind, const Site *base)
{
    double strength = 0;

    FOR_EACH (Group, group, base->groups[WARSHIPS])
        strength += (double)group->ships * strength_of(mind, group);
    return strength;
}

double stack_power(const Mind *mind, const Site *base)
{
    double power = 0;

    FOR_EACH (Group, group, base->groups[WARSHIPS])
        power += group_bombing_power(mind->rules, mind_type(mind, group), group);
    return power;
}

static void enlist(GArray *strike, Group *group, double ships)
{
    Detachment detachment = {group, (gint64)ships};

    if (detachment.ships > 0)
        g_array_append_val(strike, detachment);
}

GArray *strike_muster(const Mind *mind, const Site *base, double strength)
{
    GArray *strike = g_array_new(FALSE, FALSE, sizeof(Detachment));
    double share = unit(strength / stack_strength(mind, base));

    FOR_EACH (Group, group, base->groups[WARSHIPS]) {
        double ships = CLAMP(ceil(strength / strength_of(mind, group)), 0, (double)group->ships);

        enlist(strike, group, ships);
        strength -= ships * strength_of(mind, group);
    }
    /* Every shot at a scout is one less at a warship. */
    FOR_EACH (Group, group, base->groups[SCOUTS])
        enlist(strike, group, share * (double)group->ships);
    return strike;
}

static double strike_strength(const Mind *mind, const GArray *strike)
{
    double strength = 0;

    for (guint i = 0; i < strike->len; i++) {
        const Detachment *part = &g_array_index(strike, Detachment, i);

        strength += (double)part->ships * strength_of(mind, part->group);
    }
    return strength;
}

/* Only ships whose guns are a match for the foes' best shields count. */
gboolean strike_overwhelms(const Mind *mind, const GArray *strike, const Site *target)
{
    double defence = 0, strength = 0;

    for (guint i = 0; i < target->foes->len; i++) {
        const Squad *foe = &g_array_index(target->foes, Squad, i);
        Group ship = squad_ship(foe);

        defence = fmax(defence, group_defence(mind->rules, &foe->type, &ship));
    }
    for (guint i = 0; i < strike->len; i++) {
        const Detachment *part = &g_array_index(strike, Detachment, i);

        if (group_attack(mind->rules, mind_type(mind, part->group), part->group) >= defence / 2)
            strength += (double)part->ships * strength_of(mind, part->group);
    }
    return strength >= OVERWHELMING * target->foe_force;
}

double strike_chance(const Mind *mind, const GArray *strike, const Site *target)
{
    g_autoptr(GArray) squads = g_array_copy(target->foes);

    for (guint i = 0; i < strike->len; i++) {
        const Detachment *part = &g_array_index(strike, Detachment, i);
        Squad squad = squad_of_group(mind_type(mind, part->group), part->group, part->ships);

        g_array_append_val(squads, squad);
    }
    g_autoptr(Odds) odds =
        odds_estimate(mind->view->rules, (Squad *)squads->data, (int)squads->len, effort);

    /* A battle too long to simulate is judged by strength. After a draw the bombing goes ahead. */
    if (odds->runs == 0)
        return unit(strike_strength(mind, strike) / target->foe_force - 1);
    return 1 - odds_chance(odds, LOSS);
}

static gboolean arrives_together(const Mind *mind, const GArray *strike, double distance)
{
    const Detachment *parts = (const Detachment *)strike->data;

    for (guint i = 1; i < strike->len; i++)
        if (mind_turns(mind, parts[i].group, distance) !=
            mind_turns(mind, parts[0].group, distance))
            return FALSE;
    return TRUE;
}

static void name_fleet(Mind *mind, Name name)
{
    do
        g_snprintf(name, sizeof(Name), "Fleet-%d", ++mind->fleets);
    while (name_find(mind->race->fleets, name) >= 0);
}

void strike_send(Mind *mind, const GArray *strike, const Site *base, Site *target)
{
    Name fleet = "";

    target->force += strike_strength(mind, strike);
    if (!arrives_together(mind, strike, sites_distance(mind, base, target)))
        name_fleet(mind, fleet);
    for (guint i = 0; i < strike->len; i++) {
        const Detachment *part = &g_array_index(strike, Detachment, i);

        if (target == base) {
            part->group->ships -= part->ships;
        } else if (*fleet) {
            mind_say(mind, "J %d %s %" G_GINT64_FORMAT, part->group->number, fleet, part->ships);
            mind_detach(mind, part->group, part->ships);
        } else {
            mind_send(mind, part->group, part->ships, target);
        }
    }
    if (*fleet)
        mind_say(mind, "S %s #%d", fleet, target->number);
}
