/* A race's standing orders in its piece. A game file has them as their commands. */
#include "galaxy/engine/plan.h"
#include "tables.h"

static void code_product_step(Coder *coder, const Race *race, Step *step)
{
    code_int(coder, (int *)&step->product.kind, PRODUCT_CAP, PRODUCT_KINDS - 1);
    code_int(coder, &step->product.index, 0, product_choices(race, step->product.kind) - 1);
    code_real(coder, &step->amount);
}

static void code_step(Coder *coder, const Game *game, const Race *race, Step *step)
{
    code_int(coder, (int *)&step->kind, 0, STEP_KINDS - 1);
    if (step->kind == STEP_GO)
        code_int(coder, &step->planet, 1, game->planet_count);
    if (step->kind == STEP_LOAD) {
        code_int(coder, (int *)&step->cargo, 0, STOCKS - 1);
        code_flag(coder, &step->full);
    }
    if (step->kind == STEP_LOAD || step->kind == STEP_UNLOAD)
        code_real(coder, &step->amount);
    if (step->kind == STEP_JOIN)
        code_name(coder, step->fleet);
    if (step->kind == STEP_PRODUCT)
        code_product_step(coder, race, step);
    if (step->kind == STEP_WAIT || step->kind == STEP_PRODUCT) {
        code_int(coder, &step->count, 0, G_MAXINT);
        code_int(coder, &step->left, 0, step->count);
    }
}

static gboolean step_fits(const Plan *plan, const Step *step)
{
    switch (plan->kind) {
    case PLAN_FLEET:
        return step->kind != STEP_PRODUCT;
    case PLAN_PLANET:
        return step->kind == STEP_PRODUCT;
    case PLAN_RALLY:
        return step->kind == (step == plan_step(plan, 0) ? STEP_GO : STEP_JOIN);
    case PLAN_AWAY:
        return step->kind == STEP_WAIT;
    default:
        return step->product.kind == PRODUCT_SHIP;
    }
}

static void code_plan(Coder *coder, const Game *game, const Race *race, Plan *plan)
{
    code_int(coder, (int *)&plan->kind, 0, PLAN_KINDS - 1);
    if (plan->kind == PLAN_PLANET || plan->kind == PLAN_RALLY)
        code_int(coder, &plan->planet, 1, game->planet_count);
    code_name(coder, plan->name);
    code_flag(coder, &plan->repeat);
    for (guint i = 0, count = code_length(coder, plan->steps); i < count; i++) {
        code_step(coder, game, race, plan_step(plan, i));
        coder->damaged |= !step_fits(plan, plan_step(plan, i));
    }
    coder->damaged |= plan->steps->len == 0;
}

void code_plans(Coder *coder, const Game *game, void *record)
{
    const Race *race = record;
    guint count = code_count(coder, race->plans->len);

    if (coder->reading)
        g_ptr_array_set_size(race->plans, 0);
    for (guint i = 0; i < count && !coder->damaged; i++) {
        if (coder->reading)
            g_ptr_array_add(race->plans, plan_new(PLAN_FLEET));
        code_plan(coder, game, race, race->plans->pdata[i]);
        /* They are looked up by bisection. */
        coder->damaged |= coder->reading && i > 0 &&
                          plan_compare(race->plans->pdata[i - 1], race->plans->pdata[i]) >= 0;
    }
}
