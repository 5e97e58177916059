/* @ RALLY: sends on the armed ships that a planet has built, which the turn has marked. */
#include "standing.h"

typedef struct {
    long long sent, joined, waiting;
    Message *hitch; /* why others cannot go on; or NULL */
} Tally;

static void move(Order *order, const Plan *rally, const Group *group, Tally *tally)
{
    int to = plan_step(rally, 0)->planet;
    const Step *last = plan_last_step(rally);
    g_autoptr(GError) error = NULL;

    if (group->planet != to) {
        if (plan_command(order, &error, "S %d #%d", group->number, to))
            tally->sent += group->ships;
        else if (!tally->hitch)
            tally->hitch = error_cause(error);
    } else if (last->kind == STEP_JOIN) {
        if (plan_command(order, &error, "J %d %s", group->number, last->fleet))
            tally->joined += group->ships;
        else if (roster_find_fleet(order, last->fleet) != NO_FLEET)
            tally->waiting += group->ships;
        else if (!tally->hitch)
            tally->hitch = error_cause(error);
    }
}

static void tell_deeds(const Order *order, const Plan *rally, Tally tally, PlanNews *news)
{
    if (!tally.sent && !tally.joined)
        return;
    Message *deeds = message_new();

    if (tally.sent)
        say_plural(deeds, "%lld ship sent to %p", "%lld ships sent to %p", tally.sent, tally.sent,
                   order_place(order, plan_step(rally, 0)->planet));
    if (tally.joined)
        say_plural(deeds, "%lld ship added to fleet %s", "%lld ships added to fleet %s",
                   tally.joined, tally.joined, plan_last_step(rally)->fleet);
    tell_deed(news, "Rally from %p: %p.", order_place(order, rally->planet),
              message_list(deeds, LIST_COMMAS));
}

/* Several rallies may wait for one fleet. The first of them tells of all their ships. */
static void tell_of_waiting(const Order *order, Tally *tallies, guint first, PlanNews *news)
{
    const GPtrArray *plans = order->race->plans;
    const Plan *rally = plans->pdata[first];
    int to = plan_step(rally, 0)->planet;
    long long ships = 0;

    for (guint i = first; i < plans->len; i++)
        if (tallies[i].waiting && plan_steps_equal(plans->pdata[i], rally)) {
            ships += tallies[i].waiting;
            tallies[i].waiting = 0;
        }
    g_ptr_array_add(
        news->troubles,
        message_plural("%lld rallied ship waits at %p for fleet %s, which is elsewhere.",
                       "%lld rallied ships wait at %p for fleet %s, which is elsewhere.", ships,
                       ships, order_place(order, to), plan_last_step(rally)->fleet));
}

static void tell(const Order *order, Tally *tallies, guint place, PlanNews *news)
{
    const Plan *rally = order->race->plans->pdata[place];

    tell_deeds(order, rally, tallies[place], news);
    if (tallies[place].hitch)
        tell_trouble(news, "The rally from %p waits: %p.", order_place(order, rally->planet),
                     tallies[place].hitch);
    if (tallies[place].waiting)
        tell_of_waiting(order, tallies, place, news);
}

void run_rallies(Order *order, PlanNews *news)
{
    const GPtrArray *plans = order->race->plans;
    g_autofree Tally *tallies = g_new0(Tally, plans->len);

    FOR_EACH_IN (const Group, group, order->race->groups) {
        guint place;

        if (!group->rally || group->by_hand || group->state != IN_ORBIT || group->fleet != NO_FLEET)
            continue;
        const Plan *rally =
            plans_find(plans, &(Plan){.kind = PLAN_RALLY, .planet = group->rally}, &place);

        if (rally)
            move(order, rally, group, &tallies[place]);
    }
    for (guint i = 0; i < plans->len; i++)
        tell(order, tallies, i, news);
}
