/* The two rounds in which plans run: those that name their steps, and then those that choose. */
#include "galaxy/engine/standing.h"

#include "galaxy/engine/turn.h"
#include "standing.h"

gboolean plan_command(Order *order, GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);

    va_end(arguments);
    return order_try(order, line, error);
}

void plan_restate(Order *order, const Plan *plan)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    plan_append(order->race, plan, lines);
    order_run_text(order, lines->str);
}

static Order open_for(Game *game, int race, const OrderLimits *limits)
{
    Order order = order_open(game, race, NULL);

    order.by_plan = TRUE;
    if (limits) {
        order.limits.types = limits->types;
        order.limits.fleets = limits->fleets;
        order.limits.groups = limits->groups;
        order.limits.game_groups = limits->game_groups;
    }
    return order;
}

static void close_for(PlanRun *run, Order *order)
{
    g_autoptr(OrderResult) result = order_close(order);

    if (result->journal->len > 0)
        g_array_append_vals(run->orders, &(PlanOrder){order->self, g_strdup(result->journal->str)},
                            1);
}

static gboolean has_lost_its_subject(Order *order, const Plan *plan)
{
    if (plan->kind == PLAN_FLEET)
        return roster_find_fleet(order, plan->name) == NO_FLEET;
    return plan->planet != NO_PLANET &&
           game_planet(order->game, plan->planet)->owner != order->self;
}

/* Of fleets and planets that have gone since the last turn. */
static void cancel_orphans(Order *order, PlanNews *news)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    FOR_EACH (const Plan, plan, order->race->plans)
        if (has_lost_its_subject(order, plan)) {
            g_ptr_array_add(news->troubles, plan_loss(plan));
            plan_append_cancellation(plan, lines);
        }
    order_run_text(order, lines->str);
}

static void run_steps(PlanRun *run, Game *game, int race, const OrderLimits *limits)
{
    Order order = open_for(game, race, limits);
    PlanNews *news = run->news[race] = plan_news_new();

    cancel_orphans(&order, news);
    run_rallies(&order, news);
    run_itineraries(&order, news);
    run_queues(&order, news);
    close_for(run, &order);
}

/* For each race its commands, or NULL. All are written before any runs, as the bots' are. */
static GPtrArray *write_chores(const Game *game, const View *source)
{
    GPtrArray *orders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Survey) survey = NULL;

    g_ptr_array_set_size(orders, game->race_count);
    for (int race = 0; race < game->race_count; race++) {
        if (!race_has_chores(&game->races[race]))
            continue;
        if (!survey)
            survey = survey_new(game);
        g_autoptr(View) view = view_new(survey, race);

        if (source)
            view_inherit(view, source);
        orders->pdata[race] = chores_write(view);
    }
    return orders;
}

static void clear_order(void *order)
{
    g_free(((PlanOrder *)order)->journal);
}

PlanRun *standing_run(Game *game, const OrderLimits *limits, const View *source)
{
    g_autofree int *races = turn_order_of_races(game);
    PlanRun *run = g_new(PlanRun, 1);

    *run = (PlanRun){g_array_new(FALSE, FALSE, sizeof(PlanOrder)), game->race_count,
                     g_new0(PlanNews *, game->race_count)};
    g_array_set_clear_func(run->orders, clear_order);
    for (int i = 0; i < game->race_count; i++)
        if (game->races[races[i]].plans->len > 0)
            run_steps(run, game, races[i], limits);
    g_autoptr(GPtrArray) chores = write_chores(game, source);

    for (int i = 0; i < game->race_count; i++) {
        if (!chores->pdata[races[i]])
            continue;
        Order order = open_for(game, races[i], limits);

        chores_run(&order, chores->pdata[races[i]], run->news[races[i]]);
        close_for(run, &order);
    }
    return run;
}

void plan_run_free(PlanRun *run)
{
    for (int race = 0; race < run->race_count; race++)
        g_clear_pointer(&run->news[race], plan_news_free);
    g_free(run->news);
    g_array_unref(run->orders);
    g_free(run);
}
