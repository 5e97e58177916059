/* What a turn does to plans: it counts turns and ships for them, and ends those that are over. What
 * they order is done before it, by commands. */
#include "galaxy/engine/names.h"
#include "galaxy/engine/plan.h"
#include "phases.h"

void plans_open_turn(Race *race)
{
    Plan *away = race_plan(race, PLAN_AWAY, NO_PLANET);

    race->turns_away = away ? race->turns_away + 1 : 0;
    if (away && !race->leaving)
        race->silence = 0;
    if (away)
        plan_count_off(away, 1);
}

void plans_note_building(Race *race, const Planet *planet, Group *built)
{
    Plan *queue = race_plan(race, PLAN_PLANET, planet->number);
    const Plan *rally = race_plan(race, PLAN_RALLY, planet->number);
    const ShipType *type = race_type(race, built->type);

    if (queue && products_equal(plan_step(queue, 0)->product, planet->product))
        plan_count_off(queue, built->ships);
    /* Ships without a drive would ground the fleet. */
    if (rally && type->guns > 0 && type->part[DRIVE] > 0)
        built->rally = planet->number;
}

/* One race's plans at the end of a turn. */
typedef struct {
    const Game *game;
    int self;
    Race *race;
    Names fleets;
    const Group **members; /* one of each fleet */
    PlanNews *news;
} Review;

static gboolean itinerary_goes_on(Review *review, const Plan *plan)
{
    int fleet = names_find(&review->fleets, plan->name);
    const Group *group = fleet == NO_PLACE ? NULL : review->members[fleet];
    const Step *step = plan_step(plan, 0);

    if (!group) {
        g_ptr_array_add(review->news->troubles, plan_loss(plan));
        return FALSE;
    }
    /* Any other GO stays the present step, so that a fleet which is called away comes back. */
    if (plan->repeat || plan->steps->len > 1 || step->kind != STEP_GO ||
        group_location(group) != step->planet)
        return TRUE;
    tell_trouble(review->news, "%s is at %p, where its itinerary ends.", plan->name,
                 plan_place(review->game, review->self, step->planet));
    return FALSE;
}

static gboolean queue_goes_on(Review *review, Plan *queue, const Planet *planet)
{
    ProductLabel label;

    queue_move_on(queue, review->race, planet);
    if (queue->repeat || !step_is_reached(review->race, planet, plan_step(queue, 0)) ||
        !products_equal(plan_step(queue, 0)->product, planet->product))
        return TRUE;
    planet_product_label(review->game, planet, label);
    tell_trouble(review->news, "The queue of %p is done. The planet goes on making %s.",
                 plan_place(review->game, review->self, planet->number), label);
    return FALSE;
}

static gboolean stand_in_goes_on(Review *review, const Plan *away)
{
    if (plan_step(away, 0)->left > 0)
        return TRUE;
    tell_trouble(review->news, "@ AWAY has run out: the computer plays your race no more. Planets "
                               "go on making what it chose.");
    return FALSE;
}

static gboolean goes_on(Review *review, Plan *plan)
{
    const Planet *planet = plan->planet ? game_planet(review->game, plan->planet) : NULL;

    if (planet && planet->owner != review->self) {
        g_ptr_array_add(review->news->troubles, plan_loss(plan));
        return FALSE;
    }
    if (planet && plan->kind == PLAN_PLANET)
        return queue_goes_on(review, plan, planet);
    if (plan->kind == PLAN_FLEET)
        return itinerary_goes_on(review, plan);
    return plan->kind != PLAN_AWAY || stand_in_goes_on(review, plan);
}

static void review_plans(const Game *game, int self, PlanNews *news)
{
    Race *race = &game->races[self];
    g_autofree const Group **members = g_new0(const Group *, race->fleets->len + 1);
    g_autoptr(PlanNews) unread = news ? NULL : plan_news_new();
    Review review = {game, self, race, names_of_array(race->fleets), members, news ? news : unread};

    FOR_EACH_IN (const Group, group, race->groups)
        if (group->fleet != NO_FLEET && group->ships > 0)
            members[group->fleet] = group;
    for (guint i = 0; i < race->plans->len;)
        if (goes_on(&review, race->plans->pdata[i]))
            i++;
        else
            g_ptr_array_remove_index(race->plans, i);
    names_clear(&review.fleets);
}

/* Ships that a rally has no more to do with may merge with others again. */
static void release_rallied(Race *race)
{
    FOR_EACH_IN (Group, group, race->groups) {
        const Plan *rally = group->rally ? race_plan(race, PLAN_RALLY, group->rally) : NULL;

        if (!rally || (rally->steps->len == 1 && plan_step(rally, 0)->planet == group->planet))
            group->rally = NO_PLANET;
    }
}

void plans_close_turn(Game *game, PlanNews *const *news)
{
    for (int race = 0; race < game->race_count; race++) {
        if (game->races[race].plans->len > 0)
            review_plans(game, race, news ? news[race] : NULL);
        release_rallied(&game->races[race]);
    }
}
