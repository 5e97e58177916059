/* Putting a force together from the warships at several planets, and sending it. */
#include "steps.h"

static double strength_of(const Bot *bot, const Group *group)
{
    return ship_strength(bot_type(bot, group), group->tech);
}

static double power_of(const Bot *bot, Group group)
{
    group.ships = 1;
    return group_bombing_power(bot->rules, bot_type(bot, &group), &group);
}

double stack_strength(const Bot *bot, const Site *base)
{
    double strength = 0;

    FOR_EACH (Group, group, base->groups[WARSHIPS])
        strength += (double)group->ships * strength_of(bot, group);
    return strength;
}

void strike_clear(Strike *strike)
{
    g_clear_pointer(&strike->parts, g_array_unref);
}

static void enlist(Strike *strike, Group *group, double ships)
{
    Detachment detachment = {group, (gint64)fmin(ships, (double)group->ships)};

    if (detachment.ships > 0)
        g_array_append_val(strike->parts, detachment);
}

static gboolean is_answered(const Strike *strike, const Call *call)
{
    return strike->strength >= call->strength && strike->power >= call->power;
}

static double ships_called(const Bot *bot, const Strike *strike, const Call *call,
                           const Group *group)
{
    return fmax((call->strength - strike->strength) / strength_of(bot, group),
                (call->power - strike->power) / power_of(bot, *group));
}

static void enlist_warships(const Bot *bot, Strike *strike, const Call *call, Group *group)
{
    double ships = fmin(ceil(ships_called(bot, strike, call, group)), (double)group->ships);

    enlist(strike, group, ships);
    strike->strength += ships * strength_of(bot, group);
    strike->power += ships * power_of(bot, *group);
}

/* Every shot at a scout is one less at a warship. */
static void enlist_cover(const Bot *bot, Strike *strike, const Site *base, double distance,
                         const Call *call, double share)
{
    double wanted = 0;

    FOR_EACH (Group, group, base->groups[SCOUTS])
        wanted += share * (double)group->ships;
    FOR_EACH (Group, group, base->groups[SCOUTS]) {
        if (bot_turns(bot, group, distance) > call->turns)
            continue;
        enlist(strike, group, round(wanted));
        wanted -= (double)group->ships;
    }
}

/* The group that comes nearest to what is still called for. */
static guint best_fit(const Bot *bot, const Strike *strike, const Call *call,
                      const GPtrArray *ready)
{
    guint best = 0;
    double least = INFINITY;

    for (guint i = 0; i < ready->len && !isinf(call->strength); i++) {
        double ships = ships_called(bot, strike, call, ready->pdata[i]);
        double misfit = ships >= 1 ? ships : 1 / ships;

        if (misfit < least) {
            best = i;
            least = misfit;
        }
    }
    return best;
}

static void muster_at(Bot *bot, Strike *strike, const Site *base, const Call *call)
{
    double distance = sites_distance(bot, base, call->target), before = strike->strength;
    g_autoptr(GPtrArray) ready = g_ptr_array_new();
    Group *pacer = NULL;

    FOR_EACH (Group, group, base->groups[WARSHIPS]) {
        double turns = group->ships > 0 ? fmax(1, bot_turns(bot, group, distance)) : INFINITY;

        if (call->together && call->turns > 1 && turns == call->turns && !pacer)
            pacer = group;
        else if (turns <= call->turns)
            g_ptr_array_add(ready, group);
    }
    bot->effort += base->groups[WARSHIPS]->len;
    if (pacer)
        enlist_warships(bot, strike, call, pacer);
    else if (call->together && call->turns > 1)
        return;
    while (ready->len > 0 && !is_answered(strike, call)) {
        guint place = bot_can_look(bot, ready->len) ? best_fit(bot, strike, call, ready) : 0;

        enlist_warships(bot, strike, call, g_ptr_array_steal_index_fast(ready, place));
    }
    if (strike->strength > before)
        enlist_cover(bot, strike, base, distance, call,
                     (strike->strength - before) / stack_strength(bot, base));
}

void strike_muster(Bot *bot, Strike *strike, const GPtrArray *bases, Call call)
{
    strike_clear(strike);
    *strike = (Strike){.parts = g_array_new(FALSE, FALSE, sizeof(Detachment))};
    FOR_EACH (const Site, base, bases)
        if (!is_answered(strike, &call))
            muster_at(bot, strike, base, &call);
}

gboolean strike_wins(Bot *bot, const Strike *strike, const Site *target, double times)
{
    g_autoptr(GArray) squads = g_array_new(FALSE, FALSE, sizeof(Squad));

    FOR_EACH_IN (const Detachment, part, strike->parts) {
        Squad squad = squad_of_group(bot_type(bot, part->group), part->group, part->ships);

        g_array_append_val(squads, squad);
    }
    FOR_EACH (const Group, group, target->groups[SENTRIES]) {
        Squad squad = squad_of_group(bot_type(bot, group), group, group->ships);

        g_array_append_val(squads, squad);
    }
    return clash_is_won(bot, squads, target->foes, times);
}

static gboolean arrives_together(const Bot *bot, const Detachment *parts, guint count,
                                 double distance)
{
    for (guint i = 1; i < count; i++)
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

static void send_from(Bot *bot, const Detachment *parts, guint count, const Site *target)
{
    const Site *base = &bot->sites[parts->group->planet];
    Name fleet = "";

    if (!arrives_together(bot, parts, count, sites_distance(bot, base, target)))
        name_fleet(bot, fleet);
    FOR_EACH_OF (const Detachment, part, parts, count) {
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

void strike_send(Bot *bot, const Strike *strike, Site *target)
{
    const Detachment *parts = (const Detachment *)strike->parts->data;

    target->force += strike->strength;
    target->power += strike->power;
    for (guint first = 0, next = 1; first < strike->parts->len; next++) {
        if (next < strike->parts->len && parts[next].group->planet == parts[first].group->planet)
            continue;
        send_from(bot, parts + first, next - first, target);
        first = next;
    }
}
