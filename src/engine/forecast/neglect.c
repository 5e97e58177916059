/* Ships and planets that nothing puts to use. */
#include "galaxy/engine/forecast.h"
#include "galaxy/engine/plan.h"

/* So many of each are named. */
enum { IDLERS_NAMED = 5, PLANETS_NAMED = 20 };

/* ---- Ships ---- */

/* Those of one type at one planet. */
typedef struct {
    int planet, type;
    gboolean armed;
    long long ships;
    double mass;
} Idlers;

static gboolean is_under_plan(const Race *race, const Group *group)
{
    if (group->fleet != NO_FLEET)
        return race_itinerary(race, g_array_index(race->fleets, Name, group->fleet)) != NULL;
    return group->rally != NO_PLANET || race_has_chore_for(race, PLAN_SETTLE, group) ||
           race_has_chore_for(race, PLAN_SCOUT, group);
}

static gboolean awaits_route(const Planet *own, const Group *group)
{
    for (Cargo cargo = 0; own && cargo < CARGOES; cargo++)
        if (own->route[cargo] != NO_PLANET && (group->cargo == EMP || group->cargo == cargo))
            return group->fleet == NO_FLEET;
    return FALSE;
}

/* Abroad, a ship without a hold keeps watch; and an armed fleet is a guard anywhere. */
static gboolean is_idle(const Race *race, const Planet *own, const Group *group)
{
    const ShipType *type = race_type(race, group->type);
    gboolean transport = type->part[CARGO] > 0;

    return group->state == IN_ORBIT && type->part[DRIVE] > 0 && (own || transport) &&
           !(type->guns > 0 && group->fleet != NO_FLEET) &&
           !(transport && awaits_route(own, group)) && !is_under_plan(race, group);
}

static int by_place(const void *first, const void *second)
{
    const Idlers *a = first, *b = second;

    return a->planet != b->planet ? a->planet - b->planet : a->type - b->type;
}

static int most_wasteful_first(const void *first, const void *second)
{
    const Idlers *a = first, *b = second;

    return a->armed != b->armed ? a->armed - b->armed : compare_numbers(b->mass, a->mass);
}

static void add_up(GArray *idlers)
{
    Idlers *all = (Idlers *)idlers->data;
    guint kept = 0;

    g_array_sort(idlers, by_place);
    for (guint i = 0; i < idlers->len; i++) {
        if (kept == 0 || by_place(&all[kept - 1], &all[i]) != 0) {
            all[kept++] = all[i];
        } else {
            all[kept - 1].ships += all[i].ships;
            all[kept - 1].mass += all[i].mass;
        }
    }
    g_array_set_size(idlers, kept);
}

static GArray *find_idlers(const View *view)
{
    const Race *race = view->own->whole;
    g_autofree const Planet **own = g_new0(const Planet *, view->planet_count + 1);
    GArray *idlers = g_array_new(FALSE, FALSE, sizeof(Idlers));

    FOR_EACH_IN (const Planet, planet, view->own->whole_planets)
        own[planet->number] = planet;
    FOR_EACH_IN (const Group, group, race->groups) {
        const ShipType *type = race_type(race, group->type);
        Idlers some = {group->planet, group->type, type->guns > 0, group->ships,
                       type_mass(type) * (double)group->ships};

        if (is_idle(race, own[group->planet], group))
            g_array_append_val(idlers, some);
    }
    add_up(idlers);
    g_array_sort(idlers, most_wasteful_first);
    return idlers;
}

static void tell_of_ships(const View *view, Message *text)
{
    g_autoptr(GArray) idlers = find_idlers(view);
    long long others = 0;

    if (idlers->len == 0)
        return;
    Message *list = message_new();

    FOR_EACH_IN (const Idlers, some, idlers)
        if (some - (const Idlers *)idlers->data < IDLERS_NAMED)
            say(list, "%lld %s at %s", some->ships, race_type(view->own->whole, some->type)->name,
                planet_label(view, some->planet).text);
        else
            others += some->ships;
    if (others > 0)
        say_counted(list, "%lld more", others, others);
    say(text, "Idle ships: %p.\n", message_list(list, LIST_AND));
}

/* ---- Planets ---- */

typedef enum { NO_WASTE, SPARE_CAPITAL, NO_ORE, WASTES } Waste;

/* Marks the planets at which an itinerary loads capital. */
static guint8 *find_capital_ferries(const View *view)
{
    guint8 *served = g_malloc0(view->planet_count + 1);

    FOR_EACH (const Plan, plan, view->own->whole->plans) {
        int stop = NO_PLANET;

        /* Twice, since under REPEAT the GO may come last. */
        for (guint i = 0; i < plan->steps->len * (1 + plan->repeat); i++) {
            const Step *step = plan_step(plan, i % plan->steps->len);

            stop = step->kind == STEP_GO ? step->planet : stop;
            served[stop] |= step->kind == STEP_LOAD && step->cargo == CAP;
        }
    }
    return served;
}

static gboolean lacks_ore(const Race *race, const Planet *planet)
{
    if (planet->resources > 0)
        return FALSE;
    if (planet->product.kind == PRODUCT_SHIP)
        return !at_most(type_mass(race_type(race, planet->product.index)), planet->stock[MAT]);
    return planet->product.kind == PRODUCT_MAT ||
           (planet->product.kind == PRODUCT_CAP && at_most(planet->stock[MAT], 0));
}

static Waste waste_of(const Race *race, const Planet *planet, const guint8 *served)
{
    const Plan *queue = race_plan(race, PLAN_PLANET, planet->number);

    if (lacks_ore(race, planet))
        return NO_ORE;
    if (planet->product.kind != PRODUCT_CAP || planet->route[CAP] != NO_PLANET ||
        served[planet->number] || (queue && !queue_is_spent(queue, race, planet)))
        return NO_WASTE;
    return at_most(planet->size, planet->industry + planet->stock[CAP]) ? SPARE_CAPITAL : NO_WASTE;
}

static void tell_of_planets(const View *view, Message *text)
{
    g_autofree guint8 *served = find_capital_ferries(view);
    g_autoptr(Message) spare = message_new(), barren = message_new();
    Message *lists[WASTES] = {[SPARE_CAPITAL] = spare, [NO_ORE] = barren};
    int counts[WASTES] = {0};

    FOR_EACH_IN (const Planet, planet, view->own->whole_planets) {
        Waste waste = waste_of(view->own->whole, planet, served);

        if (waste != NO_WASTE && ++counts[waste] <= PLANETS_NAMED)
            say_plain(lists[waste], "%s", planet_label(view, planet->number).text);
    }
    for (Waste waste = SPARE_CAPITAL; waste < WASTES; waste++)
        if ((counts[waste] -= PLANETS_NAMED) > 0)
            say_counted(lists[waste], "%d more", counts[waste], counts[waste]);
    if (!message_is_empty(spare))
        say(text, "Wasted production, on more capital than the planet can use: %p.\n",
            message_list(g_steal_pointer(&spare), LIST_AND));
    if (!message_is_empty(barren))
        say(text, "Wasted production, for lack of resources and materials: %p.\n",
            message_list(g_steal_pointer(&barren), LIST_AND));
}

Message *forecast_neglect(const View *view)
{
    Message *text = message_new();

    if (!view->ended && !race_plan(view->own->whole, PLAN_AWAY, NO_PLANET)) {
        tell_of_ships(view, text);
        tell_of_planets(view, text);
    }
    return text;
}
