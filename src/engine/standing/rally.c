/* @ RALLY: sends on the armed ships that a planet has built, which the turn has marked. */
#include "standing.h"

typedef struct {
    long long sent, joined;
    Message *hitch; /* why some ships wait; or NULL */
} Tally;

static void move(Order *order, const Plan *rally, const Group *group, Tally *tally)
{
    int to = plan_step(rally, 0)->planet;
    const Step *last = plan_last_step(rally);
    GError *error = NULL;

    if (group->planet != to) {
        if (plan_command(order, &error, "S %d #%d", group->number, to))
            tally->sent += group->ships;
    } else if (last->kind == STEP_JOIN) {
        if (plan_command(order, &error, "J %d %s", group->number, last->fleet))
            tally->joined += group->ships;
    }
    if (error && !tally->hitch)
        tally->hitch = error_cause(error);
    g_clear_error(&error);
}

static void tell(const Order *order, const Plan *rally, Tally tally, PlanNews *news)
{
    int to = plan_step(rally, 0)->planet;

    if (tally.sent)
        g_ptr_array_add(news->deeds, message_plural("Rally from %p: %lld ship sent to %p.",
                                                    "Rally from %p: %lld ships sent to %p.",
                                                    tally.sent, order_place(order, rally->planet),
                                                    tally.sent, order_place(order, to)));
    if (tally.joined)
        g_ptr_array_add(news->deeds, message_plural("Rally from %p: %lld ship added to fleet %s.",
                                                    "Rally from %p: %lld ships added to fleet %s.",
                                                    tally.joined, order_place(order, rally->planet),
                                                    tally.joined, plan_last_step(rally)->fleet));
    if (tally.hitch)
        tell_trouble(news, "The rally from %p waits: %p.", order_place(order, rally->planet),
                     tally.hitch);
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
        if (((const Plan *)plans->pdata[i])->kind == PLAN_RALLY)
            tell(order, plans->pdata[i], tallies[i], news);
}
