/* What a race is told of its plans. */
#include "galaxy/engine/plan.h"

PlanNews *plan_news_new(void)
{
    PlanNews news = {g_ptr_array_new_with_free_func((GDestroyNotify)message_free),
                     g_ptr_array_new_with_free_func((GDestroyNotify)message_free)};

    return g_memdup2(&news, sizeof news);
}

void plan_news_free(PlanNews *news)
{
    g_ptr_array_unref(news->deeds);
    g_ptr_array_unref(news->troubles);
    g_free(news);
}

Message *plan_place(const Game *game, int race, int planet)
{
    const Planet *place = game_planet(game, planet);

    if (place->owner == race && !planet_is_blank(place) && !g_ascii_isdigit(place->name[0]))
        return message_plain("%s", place->name);
    return message_plain("#%d", planet);
}

Message *plan_loss(const Plan *plan)
{
    if (plan->kind == PLAN_FLEET)
        return message_of("The itinerary of %s ends: you have that fleet no more.", plan->name);
    return plan->kind == PLAN_PLANET
               ? message_of("The queue of #%d ends: the planet is yours no more.", plan->planet)
               : message_of("The rally from #%d ends: the planet is yours no more.", plan->planet);
}
