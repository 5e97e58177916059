/* Plans and their steps: making, finding and moving on. */
#include "galaxy/engine/plan.h"

#include <string.h>

Plan *plan_new(PlanKind kind)
{
    Plan plan = {.kind = kind, .steps = g_array_new(FALSE, TRUE, sizeof(Step))};

    return g_memdup2(&plan, sizeof plan);
}

Plan *plan_copy(const Plan *plan)
{
    Plan *copy = g_memdup2(plan, sizeof *plan);

    copy->steps = g_array_copy(plan->steps);
    return copy;
}

void plan_free(Plan *plan)
{
    g_array_unref(plan->steps);
    g_free(plan);
}

static gboolean steps_equal(const Step *a, const Step *b)
{
    return a->kind == b->kind && a->planet == b->planet && a->cargo == b->cargo &&
           a->full == b->full && a->amount == b->amount && a->count == b->count &&
           a->left == b->left && products_equal(a->product, b->product) &&
           strcmp(a->fleet, b->fleet) == 0;
}

gboolean plan_steps_equal(const Plan *copy, const Plan *plan)
{
    if (copy->steps->len != plan->steps->len)
        return FALSE;
    for (guint i = 0; i < plan->steps->len; i++)
        if (!steps_equal(plan_step(copy, i), plan_step(plan, i)))
            return FALSE;
    return TRUE;
}

void plan_advance(Plan *plan)
{
    Step done = *plan_step(plan, 0);

    g_array_remove_index(plan->steps, 0);
    done.left = done.count;
    if (plan->repeat)
        g_array_append_val(plan->steps, done);
}

void plan_count_off(Plan *plan, gint64 done)
{
    Step *step = plan_step(plan, 0);

    step->left -= (int)MIN(done, step->left);
    /* Only REPEAT needs the whole count again. A step without one would have no end. */
    if (!plan->repeat && step->left > 0)
        step->count = step->left;
}

gboolean plan_has_product(const Plan *plan, Product product)
{
    FOR_EACH_IN (const Step, step, plan->steps)
        if (step->kind == STEP_PRODUCT && products_equal(step->product, product))
            return TRUE;
    return FALSE;
}

/* ---- Queues ---- */

gboolean step_has_an_end(const Step *step)
{
    return step->count > 0 || step->amount > 0 || step->product.kind == PRODUCT_CAP;
}

/* As reports show the levels, and as ships get them. */
static gboolean science_has_reached(const Race *race, const Science *science, double level)
{
    for (Tech tech = 0; tech < TECHS; tech++)
        if (science->share[tech] > 0 && !at_most(level, round2(race->tech[tech])))
            return FALSE;
    return TRUE;
}

gboolean step_is_reached(const Race *race, const Planet *planet, const Step *step)
{
    int index = step->product.index;

    if (!step_has_an_end(step))
        return FALSE;
    switch (step->product.kind) {
    case PRODUCT_CAP:
        return at_most(planet->population, planet->industry);
    case PRODUCT_MAT:
        return at_most(step->amount, round2(planet->stock[MAT]));
    case PRODUCT_TECH:
        return at_most(step->amount, round2(race->tech[index]));
    case PRODUCT_SCIENCE:
        return science_has_reached(race, &g_array_index(race->sciences, Science, index),
                                   step->amount);
    default:
        return step->left == 0;
    }
}

gboolean queue_is_spent(const Plan *queue, const Race *race, const Planet *planet)
{
    FOR_EACH_IN (const Step, step, queue->steps)
        if (!step_is_reached(race, planet, step) || step->count > 0)
            return FALSE;
    return queue->repeat;
}

gboolean queue_move_on(Plan *queue, const Race *race, const Planet *planet)
{
    guint most = queue->steps->len - !queue->repeat, passed = 0;

    for (; passed < most && step_is_reached(race, planet, plan_step(queue, 0)); passed++)
        plan_advance(queue);
    return passed > 0;
}

/* ---- A race's plans ---- */

GPtrArray *plans_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
}

GPtrArray *plans_copy(const GPtrArray *plans)
{
    GPtrArray *copy = plans_new();

    FOR_EACH (const Plan, plan, plans)
        g_ptr_array_add(copy, plan_copy(plan));
    return copy;
}

int plan_compare(const Plan *one, const Plan *other)
{
    if (one->kind != other->kind)
        return (int)one->kind - (int)other->kind;
    return one->kind == PLAN_FLEET ? strcmp(one->name, other->name) : one->planet - other->planet;
}

Plan *plans_find(const GPtrArray *plans, const Plan *like, guint *place)
{
    guint low = 0, high = plans->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (plan_compare(plans->pdata[middle], like) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (place)
        *place = low;
    return low < plans->len && plan_compare(plans->pdata[low], like) == 0 ? plans->pdata[low]
                                                                          : NULL;
}

Plan *race_itinerary(const Race *race, const char *fleet)
{
    Plan like = {.kind = PLAN_FLEET};

    name_copy(like.name, fleet);
    return plans_find(race->plans, &like, NULL);
}

gboolean race_has_chores(const Race *race)
{
    for (PlanKind kind = PLAN_SETTLE; kind <= PLAN_AWAY; kind++)
        if (race_plan(race, kind, NO_PLANET))
            return TRUE;
    return FALSE;
}

gboolean race_has_chore_for(const Race *race, PlanKind kind, const Group *group)
{
    const Plan *plan = race_plan(race, kind, NO_PLANET);

    return plan && group->fleet == NO_FLEET && group->rally == NO_PLANET &&
           plan_has_product(plan, (Product){PRODUCT_SHIP, group->type});
}

void game_clear_marks(Game *game)
{
    FOR_EACH_PLANET (Planet, planet, game)
        planet->by_hand = FALSE;
    FOR_EACH_RACE (Race, race, game)
        FOR_EACH_IN (Group, group, race->groups)
            group->by_hand = FALSE;
}
