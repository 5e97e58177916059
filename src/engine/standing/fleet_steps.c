#include "fleet_steps.h"

/* In turns still to come. */
enum { LONGEST_UPGRADE = 2 };

#define FOR_EACH_MEMBER(group, trip)                                                               \
    for (const Group *group = roster_fleet_first((trip)->order, (trip)->fleet); group;             \
         group = roster_fleet_next((trip)->order, group))

static Outcome hindered(Trip *trip, Outcome outcome, Message *cause)
{
    trip->cause = cause;
    return outcome;
}

static Outcome refused(Trip *trip, GError **error)
{
    return hindered(trip, WAITS, error_steal_cause(error));
}

static Message *here(const Trip *trip)
{
    return order_place(trip->order, trip->planet->number);
}

static Outcome go(Trip *trip, const Step *step)
{
    GError *error = NULL;

    if (trip->planet->number == step->planet)
        return DONE;
    FOR_EACH_MEMBER (group, trip) {
        const ShipType *type = race_type(trip->order->race, group->type);

        if (type->part[DRIVE] == 0)
            return hindered(trip, NEVER, message_of("its type %s has no drive", type->name));
    }
    if (!plan_command(trip->order, &error, "S %s #%d", trip->plan->name, step->planet))
        return refused(trip, &error);
    say(trip->deeds, "sent to %p", order_place(trip->order, step->planet));
    return UNDER_WAY;
}

/* A fleet's holds. */
typedef struct {
    double capacity;
    double aboard[CARGOES];
    double room[STOCKS]; /* in the ships that are empty or have that cargo */
} Holds;

static Holds holds_of(const Trip *trip)
{
    const Order *order = trip->order;
    Holds holds = {0};

    FOR_EACH_MEMBER (group, trip) {
        double capacity = group_capacity(order->rules, race_type(order->race, group->type), group);

        holds.capacity += capacity * (double)group->ships;
        holds.aboard[group->cargo] += group->load * (double)group->ships;
        for (Cargo cargo = 0; cargo < STOCKS; cargo++)
            if ((group->cargo == cargo || group->cargo == EMP) && !at_most(capacity, group->load))
                holds.room[cargo] += (capacity - group->load) * (double)group->ships;
    }
    return holds;
}

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} Amount;

/* The end of a command that has the step's amount, if there is one. */
static Amount amount_of(const Step *step)
{
    Amount amount = {""};

    if (step->amount > 0) {
        amount.text[0] = ' ';
        g_ascii_formatd(amount.text + 1, sizeof amount.text - 1, "%.12g", step->amount);
    }
    return amount;
}

/* Without FULL, a fleet that has any of the cargo aboard does not wait for more. */
static Outcome load(Trip *trip, const Step *step)
{
    const char *cargo = cargo_names[step->cargo];
    Holds before = holds_of(trip);
    gboolean laden = before.aboard[step->cargo] > 0;
    GError *error = NULL;

    if (before.capacity == 0)
        return hindered(trip, NEVER, message_of("none of its ships has a hold"));
    if (laden && before.room[step->cargo] == 0)
        return DONE;
    if (!plan_command(trip->order, &error, "L %s %s%s", trip->plan->name, cargo,
                      amount_of(step).text)) {
        if (!laden || step->full)
            return refused(trip, &error);
        g_error_free(error);
        return DONE;
    }
    Holds after = holds_of(trip);

    say(trip->deeds, "%.2f %s loaded at %p",
        round2(after.aboard[step->cargo] - before.aboard[step->cargo]), cargo, here(trip));
    if (!step->full || after.room[step->cargo] == 0)
        return DONE;
    say(trip->deeds, "waiting for %.2f more", round2(after.room[step->cargo]));
    return UNDER_WAY;
}

/* U would leave goods to whoever has taken the planet, and part of a fleet's cargo aboard. */
static Outcome check_harbour(Trip *trip, Holds holds)
{
    const Order *order = trip->order;
    int owner = trip->planet->owner;

    if (owner == NO_RACE && trip->planet->size == 0 && holds.aboard[COL] > 0)
        return hindered(trip, NEVER, message_of("the planet has size 0, so nobody can live there"));
    if (owner == NO_RACE || owner == order->self)
        return DONE;
    if (holds.aboard[COL] > 0)
        return hindered(trip, WAITS,
                        message_of("the planet belongs to %s, so colonists cannot land",
                                   order->game->races[owner].name));
    if (!order->race->peace[owner])
        return hindered(trip, WAITS,
                        message_of("the planet belongs to %s, with whom you are at war",
                                   order->game->races[owner].name));
    return DONE;
}

static Outcome unload(Trip *trip, const Step *step)
{
    Holds before = holds_of(trip);
    gboolean was_own = trip->planet->owner == trip->order->self;
    GError *error = NULL;

    if (before.aboard[COL] + before.aboard[CAP] + before.aboard[MAT] == 0)
        return DONE;
    Outcome outcome = check_harbour(trip, before);

    if (outcome != DONE)
        return outcome;
    if (!plan_command(trip->order, &error, "U %s%s", trip->plan->name, amount_of(step).text))
        return refused(trip, &error);
    Holds after = holds_of(trip);

    for (Cargo cargo = 0; cargo < STOCKS; cargo++)
        if (!at_most(before.aboard[cargo], after.aboard[cargo]))
            say(trip->deeds, "%.2f %s unloaded at %p",
                round2(before.aboard[cargo] - after.aboard[cargo]), cargo_names[cargo], here(trip));
    if (!was_own && trip->planet->owner == trip->order->self)
        say(trip->deeds, "a new colony founded");
    return DONE;
}

static gboolean is_outdated(const Trip *trip)
{
    FOR_EACH_MEMBER (group, trip)
        if (upgrade_is_due(trip->order, group))
            return TRUE;
    return FALSE;
}

/* In turns of all that the planet makes. */
static double upgrade_left(const Trip *trip)
{
    const Order *order = trip->order;
    Planet unspent = *trip->planet;
    double cost = 0;

    unspent.spent = 0;
    FOR_EACH_MEMBER (group, trip) {
        const ShipType *type = race_type(order->race, group->type);

        cost +=
            group_upgrade_cost(order->rules, type, group, order->race->tech) * (double)group->ships;
    }
    return count_up(cost / planet_production(order->game, &unspent));
}

/* Research may outrun a small planet for ever, so a long stay counts as stuck. */
static Outcome upgrade(Trip *trip, const Step *step G_GNUC_UNUSED)
{
    GError *error = NULL;

    if (!is_outdated(trip))
        return DONE;
    if (!plan_command(trip->order, &error, "X %s ALL", trip->plan->name))
        return refused(trip, &error);
    if (is_outdated(trip)) {
        double turns = upgrade_left(trip);

        say(trip->deeds, "upgraded in part at %p", here(trip));
        if (turns <= LONGEST_UPGRADE)
            return UNDER_WAY;
        return hindered(trip, WAITS,
                        message_counted("the rest takes all of the planet's production for %.0f "
                                        "turns, and longer as your levels rise",
                                        (gint64)MIN(turns, G_MAXINT), turns));
    }
    say(trip->deeds, "upgraded at %p", here(trip));
    return DONE_FOR_TURN;
}

static Outcome stay(Trip *trip, const Step *step)
{
    if (step->left == 0)
        return DONE;
    say(trip->deeds, "a turn of WAIT spent at %p", here(trip));
    plan_count_off(trip->plan, 1);
    return step->left > 0 ? UNDER_WAY : DONE_FOR_TURN;
}

static Outcome join(Trip *trip, const Step *step)
{
    if (roster_find_fleet(trip->order, step->fleet) == NO_FLEET)
        return hindered(trip, NEVER, message_of("you have fleet %s no more", step->fleet));
    /* Where that is would be out of date in the letter. */
    if (!plan_command(trip->order, NULL, "J %s %s", trip->plan->name, step->fleet))
        return hindered(trip, WAITS, message_of("that fleet is elsewhere"));
    say(trip->deeds, "made part of %s at %p", step->fleet, here(trip));
    return DONE_FOR_TURN;
}

Outcome trip_take_step(Trip *trip)
{
    static Outcome (*const takers[STEP_PRODUCT])(Trip *, const Step *) = {
        [STEP_GO] = go,           [STEP_LOAD] = load, [STEP_UNLOAD] = unload,
        [STEP_UPGRADE] = upgrade, [STEP_WAIT] = stay, [STEP_JOIN] = join,
    };
    const Step *step = plan_step(trip->plan, 0);

    return takers[step->kind](trip, step);
}
