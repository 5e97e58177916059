/* @ RALLY: sends on the armed ships that a planet has built, which the turn has marked. */
#include "standing.h"

typedef struct {
    long long sent, joined;
    Message *grounded, *alone; /* why some ships cannot leave, or join the fleet; or NULL */
} Tally;

static void move(Order *order, const Plan *rally, const Group *group, Tally *tally)
{
    int to = plan_step(rally, 0)->planet;
    const Step *last = plan_last_step(rally);
    Message **hitch = group->planet == to ? &tally->alone : &tally->grounded;
    GError *error = NULL;

    if (group->planet != to) {
        if (plan_command(order, &error, "S %d #%d", group->number, to))
            tally->sent += group->ships;
    } else if (last->kind == STEP_JOIN) {
        if (plan_command(order, &error, "J %d %s", group->number, last->fleet))
            tally->joined += group->ships;
    }
    if (error && !*hitch)
        *hitch = error_cause(error);
    g_clear_error(&error);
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

/* Several rallies may wait for one fleet, which is told once. */
static void tell_hitch(const Order *order, const Plan *rally, Tally tally, GHashTable *told,
                       PlanNews *news)
{
    int to = plan_step(rally, 0)->planet;

    if (tally.grounded)
        tell_trouble(news, "The rally from %p waits: %p.", order_place(order, rally->planet),
                     tally.grounded);
    if (tally.alone &&
        g_hash_table_add(told, g_strdup_printf("%d %s", to, plan_last_step(rally)->fleet)))
        tell_trouble(news, "Rallied ships wait at %p for their fleet: %p.", order_place(order, to),
                     message_copy(tally.alone));
    message_free(tally.alone);
}

void run_rallies(Order *order, PlanNews *news)
{
    const GPtrArray *plans = order->race->plans;
    g_autofree Tally *tallies = g_new0(Tally, plans->len);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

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
        if (((const Plan *)plans->pdata[i])->kind == PLAN_RALLY) {
            tell_deeds(order, plans->pdata[i], tallies[i], news);
            tell_hitch(order, plans->pdata[i], tallies[i], told, news);
        }
}
