/* @ SETTLE, @ SCOUT and @ AWAY: the bots' code writes their commands, from the race's view. */
#include "galaxy/engine/bot.h"
#include "standing.h"

/* So many planets are named in a list. */
enum { PLANETS_NAMED = 8 };

/* Fewer colonists than this are not worth a word. */
#define COLONISTS_WORTH_TELLING 20

char *chores_write(const View *view)
{
    const Plan *away = race_plan(view->own->whole, PLAN_AWAY, NO_PLANET);
    g_autoptr(Character) character = away ? character_builtin(away->name, NULL) : NULL;

    return character ? bot_caretaker(view, character) : bot_chores(view);
}

/* ---- What came of them ---- */

/* The planets whose flags, by number, are set. */
static Message *list_planets(const Order *order, const guint8 *flags)
{
    Message *list = message_new();
    int count = 0;

    for (int planet = 1; planet <= order->game->planet_count; planet++)
        if (flags[planet] && ++count <= PLANETS_NAMED)
            message_add(list, order_place(order, planet));
    if (count > PLANETS_NAMED)
        say_counted(list, "%d more", count - PLANETS_NAMED, count - PLANETS_NAMED);
    return message_list(list, LIST_AND);
}

/* The ships that a plan has charge of, once its commands have run. */
typedef struct {
    long long ships, sent, laden_sent;
    double capacity, colonists_sent;
    gboolean stranded; /* some stay where colonists wait, or with colonists aboard */
    guint8 *bound_for; /* by planet number; of settlers, only the laden ones */
} Crew;

static void count_group(const Order *order, const Plan *plan, const Group *group, Crew *crew)
{
    const Planet *planet = game_planet(order->game, group->planet);

    crew->ships += group->ships;
    crew->capacity += (double)group->ships *
                      group_capacity(order->rules, race_type(order->race, group->type), group);
    if (group->by_hand)
        return;
    if (group->state == IN_ORBIT)
        crew->stranded |= group->cargo == COL || (planet->owner == order->self &&
                                                  planet->stock[COL] >= COLONISTS_WORTH_TELLING);
    if (group->state != LAUNCHED)
        return;
    crew->sent += group->ships;
    if (group->cargo == COL) {
        crew->laden_sent += group->ships;
        crew->colonists_sent += group->load * (double)group->ships;
    }
    crew->bound_for[group->planet] |= group->cargo == COL || plan->kind == PLAN_SCOUT;
}

static Crew crew_of(const Order *order, const Plan *plan)
{
    Crew crew = {.bound_for = g_malloc0(order->game->planet_count + 1)};

    FOR_EACH_IN (const Group, group, order->race->groups)
        if (race_has_chore_for(order->race, plan->kind, group))
            count_group(order, plan, group, &crew);
    return crew;
}

static gboolean is_being_built(Order *order, const Plan *plan)
{
    FOR_EACH_IN (const Step, step, plan->steps) {
        if (territory_makers(order, step->product) > 0)
            return TRUE;
        FOR_EACH (const Plan, queue, order->race->plans)
            if (queue->kind == PLAN_PLANET && plan_has_product(queue, step->product))
                return TRUE;
    }
    return FALSE;
}

/* These come first among the deeds, since a letter may have no room for all. */
static void tell_first(PlanNews *news, Message *deed)
{
    g_ptr_array_insert(news->deeds, 0, deed);
}

static double colonists_waiting(const Order *order)
{
    double colonists = 0;

    FOR_EACH_PLANET (const Planet, planet, order->game)
        colonists += planet->owner == order->self ? planet->stock[COL] : 0;
    return colonists;
}

static void tell_of_settlers(Order *order, const Plan *plan, const Crew *crew, PlanNews *news)
{
    double waiting = colonists_waiting(order);
    long long empty = crew->sent - crew->laden_sent;

    if (!crew->stranded && waiting >= fmax(crew->capacity, COLONISTS_WORTH_TELLING) &&
        !is_being_built(order, plan))
        tell_first(news, message_of("Settlers: %.2f COL left behind, for lack of ships.",
                                    round2(waiting)));
    if (empty > 0)
        tell_first(news, message_plural("Settlers: %lld empty ship sent for more colonists.",
                                        "Settlers: %lld empty ships sent for more colonists.",
                                        empty, empty));
    if (crew->laden_sent > 0)
        tell_first(news, message_of("Settlers: %.2f COL sent to %p.", round2(crew->colonists_sent),
                                    list_planets(order, crew->bound_for)));
    else if (crew->stranded)
        tell_trouble(news, "@ SETTLE waits: you know of no more safe room in range.");
}

static void tell_of_ships(Order *order, PlanKind kind, PlanNews *news)
{
    const Plan *plan = race_plan(order->race, kind, NO_PLANET);

    if (!plan)
        return;
    Crew crew = crew_of(order, plan);

    if (crew.ships == 0 && !is_being_built(order, plan))
        tell_trouble(news, "@ %s waits: you have no %s outside fleets, and build none.",
                     plan_names[kind],
                     race_type(order->race, plan_step(plan, 0)->product.index)->name);
    else if (kind == PLAN_SETTLE)
        tell_of_settlers(order, plan, &crew, news);
    else if (crew.sent > 0)
        tell_first(news,
                   message_plural("Scouts: %lld ship sent to %p.", "Scouts: %lld ships sent to %p.",
                                  crew.sent, crew.sent, list_planets(order, crew.bound_for)));
    g_free(crew.bound_for);
}

static void tell_of_caretaker(const Order *order, const Plan *away, PlanNews *news)
{
    int left = plan_step(away, 0)->left - 1, commands = order->result->commands;

    if (left > 0)
        tell_first(news, message_plural("@ AWAY lasts %d more turn. Any order of yours ends it.",
                                        "@ AWAY lasts %d more turns. Any order of yours ends it.",
                                        left, left));
    tell_first(news, message_plural("The computer plays for you as a %s: %d command.",
                                    "The computer plays for you as a %s: %d commands.", commands,
                                    away->name, commands));
}

void chores_run(Order *order, const char *commands, PlanNews *news)
{
    const Game *game = order->game;
    g_autofree Planet *before = g_memdup2(game->planets, game->planet_count * sizeof(Planet));
    g_autofree guint8 *founded = g_malloc0(game->planet_count + 1);
    const Plan *away = race_plan(order->race, PLAN_AWAY, NO_PLANET);
    int colonies = 0;

    order_run_text(order, commands);
    FOR_EACH_PLANET (const Planet, planet, game) {
        const Planet *was = &before[planet->number - 1];

        colonies += founded[planet->number] = planet->owner != was->owner;
        if (planet->owner == was->owner && !products_equal(planet->product, was->product))
            tell_of_product(order, planet, news);
    }
    if (!away) {
        tell_of_ships(order, PLAN_SCOUT, news);
        tell_of_ships(order, PLAN_SETTLE, news);
    }
    if (colonies == 1)
        tell_first(news, message_of("New colony: %p.", list_planets(order, founded)));
    else if (colonies > 1)
        tell_first(news, message_of("New colonies: %p.", list_planets(order, founded)));
    if (away)
        tell_of_caretaker(order, away, news);
}
