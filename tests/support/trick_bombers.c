/* Parking bombers in peace over all of a race's planets, and declaring war once they are there. */
#include "trick_steps.h"

/* The turns for which it waits for a whole blow, and for which it then fights. */
enum { PATIENCE = 12, TURNS_OF_WAR = 8 };

/* It strikes when it would wipe so much of its victims' people; less, once it is out of patience.
 */
#define WHOLE_BLOW 0.9
#define HALF_BLOW 0.6

/* So many times the defenders' strength, and the power that wipes the planet. */
#define MARGIN 1.5

/* Many guns bomb best for their mass. */
static const ShipType bomber = {
    .name = "Bomber", .guns = 11, .part = {[DRIVE] = 10, [WEAPONS] = 2.5, [SHIELDS] = 7}};

/* Of some ships: in battle, roughly, and in bombing. */
typedef struct {
    double strength, power;
} Weight;

typedef struct {
    const SeenPlanet *planet;
    Weight needed;
    int post; /* the planet at which its bombers wait */
} Target;

static double strength_of(const ShipType *type, const double *tech)
{
    return type->guns == 0 ? 0
                           : type_block_mass(type, WEAPONS) * tech[WEAPONS] +
                                 type->part[SHIELDS] * tech[SHIELDS];
}

static Weight ship_weight(const Ploy *ploy, Group group)
{
    const ShipType *type = race_type(ploy->race, group.type);

    group.ships = 1;
    return (Weight){strength_of(type, group.tech),
                    group_bombing_power(ploy->view->rules, type, &group)};
}

/* The bombers that are to wipe a planet must be left over when the battle is won. */
static gint64 ships_for(Weight needed, Weight ship)
{
    return (gint64)ceil(fmax(0, needed.strength) / ship.strength +
                        fmax(0, needed.power) / ship.power);
}

static void take_off(Weight *needed, Weight ship, gint64 ships)
{
    double fighting = fmin((double)ships, fmax(0, needed->strength) / ship.strength);

    needed->strength -= fighting * ship.strength;
    needed->power -= ((double)ships - fighting) * ship.power;
}

static gboolean is_covered(const Target *target)
{
    return target->needed.strength < 1 && target->needed.power < 1;
}

static double price_of(const Target *target)
{
    return (target->needed.strength + target->needed.power) / target->planet->population;
}

static int cheapest_first(const void *a, const void *b)
{
    return compare_numbers(price_of(a), price_of(b));
}

static gboolean is_in_range(const Ploy *ploy, int planet)
{
    return view_distance_from_home(ploy->view, planet) < race_range(ploy->view->rules, ploy->race);
}

/* The nearest planet that is its own or nobody's. */
static int hiding_place(const Ploy *ploy, int target)
{
    int best = target;
    double least = INFINITY;

    FOR_EACH_IN (const SeenPlanet, planet, ploy->view->planets) {
        double distance = ploy_distance(ploy, planet->number, target);

        if ((planet->owner == NO_RACE || planet->owner == ploy->view->reader) && distance < least &&
            is_in_range(ploy, planet->number)) {
            best = planet->number;
            least = distance;
        }
    }
    return best;
}

static GArray *find_targets(const Ploy *ploy)
{
    const View *view = ploy->view;
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(Target));

    FOR_EACH_IN (const SeenPlanet, planet, view->planets) {
        if (planet->owner == NO_RACE || !ploy->self->marked[planet->owner] ||
            !is_in_range(ploy, planet->number))
            continue;
        const KnownRace *owner = &view->races[planet->owner];
        Target target = {planet,
                         {0, 1 + fmin(planet->size * 1.05, MARGIN * planet->population)},
                         ploy->self->trick->lurks ? hiding_place(ploy, planet->number)
                                                  : planet->number};

        FOR_EACH_IN (const SeenGroup, group, owner->groups)
            if (group->planet == planet->number)
                target.needed.strength +=
                    MARGIN * (double)group->ships *
                    strength_of(&g_array_index(owner->types, ShipType, group->type), group->tech);
        g_array_append_val(targets, target);
    }
    g_array_sort(targets, cheapest_first);
    return targets;
}

/* Leaves a target what it needs of the ships that are at its post, or else on their way there.
 * The commands that would take the former to it are added to the order. */
static void keep_there(Ploy *ploy, const GPtrArray *navy, Target *target, gboolean in_orbit)
{
    FOR_EACH (Group, group, navy) {
        if (group->planet != target->post || (group->state == IN_ORBIT) != in_orbit)
            continue;
        Weight ship = ship_weight(ploy, *group);
        gint64 ships = MIN(group->ships, ships_for(target->needed, ship));

        take_off(&target->needed, ship, ships);
        if (in_orbit && ships > 0)
            ploy_send(ploy, group, ships, target->planet->number);
        else
            group->ships -= ships;
    }
}

static void reinforce(Ploy *ploy, const GPtrArray *spare, Target *target)
{
    for (Group *group; !is_covered(target) && (group = ploy_nearest(ploy, spare, target->post));) {
        Weight ship = ship_weight(ploy, *group);
        gint64 ships = MIN(group->ships, ships_for(target->needed, ship));

        take_off(&target->needed, ship, ships);
        ploy_send(ploy, group, ships, target->post);
    }
}

static double people_in_sight(const KnownRace *race)
{
    double people = 0;

    FOR_EACH (const SeenPlanet, planet, race->planets)
        people += planet->population;
    return people;
}

/* The most people, of a race that it can get at whole. */
static void mark_victims(Ploy *ploy)
{
    const View *view = ploy->view;

    memset(ploy->self->marked, 0, sizeof ploy->self->marked);
    for (int victims = 0; victims < ploy->self->trick->victims; victims++) {
        int best = NO_RACE;
        double most = 0;

        for (int race = 0; race < view->race_count; race++) {
            double seen = people_in_sight(&view->races[race]);
            double worth = seen * pow(seen / (1 + view->races[race].standing.population), 4);

            if (race != view->reader && !ploy->self->marked[race] && worth > most) {
                best = race;
                most = worth;
            }
        }
        if (best != NO_RACE)
            ploy->self->marked[best] = TRUE;
    }
}

/* Whoever bombs it has a war too. */
static gboolean is_at_war(const Ploy *ploy)
{
    const View *view = ploy->view;
    gboolean at_war = FALSE;

    FOR_EACH_IN (const Bombing, bombing, view->bombings)
        if (bombing->owner == view->reader)
            ploy->self->war_until[bombing->attacker] = view->turn + TURNS_OF_WAR / 2;
    for (int race = 0; race < view->race_count; race++)
        at_war |=
            view->turn < ploy->self->war_until[race] && view->races[race].standing.planets > 0;
    return at_war;
}

static gboolean is_time(const Ploy *ploy, double covered)
{
    double people = 0;

    for (int race = 0; race < ploy->view->race_count; race++)
        people += ploy->self->marked[race] * ploy->view->races[race].standing.population;
    return covered > people * (ploy->self->waited > PATIENCE ? HALF_BLOW : WHOLE_BLOW);
}

static void park(Ploy *ploy, const GPtrArray *navy)
{
    g_autoptr(GArray) targets = find_targets(ploy);
    g_autoptr(GPtrArray) spare = g_ptr_array_new();
    double covered = 0;
    gsize before_the_blow = ploy->order->len;

    FOR_EACH_IN (Target, target, targets) {
        keep_there(ploy, navy, target, TRUE);
        covered += target->needed.power < 0.2 * target->planet->population
                       ? target->planet->population
                       : 0;
    }
    if (is_time(ploy, covered)) {
        for (int race = 0; race < ploy->view->race_count; race++)
            if (ploy->self->marked[race])
                ploy->self->war_until[race] = ploy->view->turn + TURNS_OF_WAR;
        ploy->self->waited = 0;
        return;
    }
    g_string_truncate(ploy->order, before_the_blow);
    FOR_EACH (Group, group, navy)
        if (group->state == IN_ORBIT)
            g_ptr_array_add(spare, group);
    FOR_EACH_IN (Target, target, targets) {
        keep_there(ploy, navy, target, FALSE);
        reinforce(ploy, spare, target);
    }
    ploy->self->waited++;
}

/* In a war, the character has charge of the navy. */
void ploy_bombers(Ploy *ploy)
{
    const Trick *trick = ploy->self->trick;
    g_autoptr(GPtrArray) navy = g_ptr_array_new();

    if (!trick->arms_from || is_at_war(ploy) || ploy->view->turn < trick->arms_from)
        return;
    FOR_EACH_IN (Group, group, ploy->groups) {
        const ShipType *type = race_type(ploy->race, group->type);

        if (type->guns > 0 && type->part[DRIVE] > 0 && !type_is_picket(type)) {
            group->by_hand = TRUE;
            g_ptr_array_add(navy, group);
        }
    }
    if (ploy->self->waited % (2 * PATIENCE) == 0)
        mark_victims(ploy);
    park(ploy, navy);
    ploy_build(ploy, &bomber, trick->war_work * ploy->view->own->standing.industry);
}
