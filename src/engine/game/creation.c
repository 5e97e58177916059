/* A galaxy is laid out by drawing places until each planet keeps its distances. A layout that jams
 * is thrown away, and after a few of those the side grows. */
#include "galaxy/engine/creation.h"

#include "creation_homes.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"

#include <string.h>

#define GROWTH 1.03

/* A small galaxy jams by bad luck, and gets more layouts at each side than a large one. */
enum { LAYOUTS_MAX = 20, PLANETS_A_SIDE = 2000 };

/* Two decimals may hold no place at exactly one distance, so a daughter's ring is this wide. */
#define THINNEST_RING 0.02

typedef struct {
    Game *game;
    Random *random;
    Grid *planets, *homes;
    int *numbers; /* from 0, shuffled, and handed out in order */
    int placed;
} Layout;

static Planet *add_planet(Layout *layout, Point place, double size, double resources)
{
    Planet *planet = game_planet(layout->game, layout->numbers[layout->placed++] + 1);

    planet->x = place.x;
    planet->y = place.y;
    planet->size = round2(size);
    planet->resources = round2(resources);
    grid_add(layout->planets, place);
    return planet;
}

static void add_own_planet(Layout *layout, int race, Point place, double size)
{
    homes_populate(add_planet(layout, place, size, layout->game->rules->home_resources), race);
}

static gboolean place_daughter(Layout *layout, int race, Point home)
{
    const Rules *rules = layout->game->rules;
    double side = layout->game->size, near = rules->daughter_near;
    double far = MAX(rules->daughter_far, near + THINNEST_RING);

    for (int tries = 0; tries < PLACE_TRIES; tries++) {
        double angle = random_between(layout->random, 0, 2 * G_PI);
        double away = random_between(layout->random, near, far);
        Point place = point_on_map(side, home.x + away * cos(angle), home.y + away * sin(angle));

        away = torus_distance(side, home.x, home.y, place.x, place.y);
        if (away >= near && away <= far &&
            grid_is_clear(layout->planets, place, rules->planet_gap)) {
            add_own_planet(layout, race, place, rules->daughter_size);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean place_races(Layout *layout, const Point *clusters)
{
    Game *game = layout->game;
    g_autofree Point *homes = g_new0(Point, game->race_count);

    if (clusters ? !homes_cluster(game, layout->random, clusters, layout->homes, homes)
                 : !homes_scatter(game, layout->random, layout->homes, homes))
        return FALSE;
    for (int race = 0; race < game->race_count; race++) {
        add_own_planet(layout, race, homes[race], game->rules->home_size);
        game->races[race].map = (MapWindow){homes[race].x, homes[race].y, game->size};
    }
    for (int race = 0; race < game->race_count; race++)
        for (int i = 0; i < game->rules->daughters; i++)
            if (!place_daughter(layout, race, homes[race]))
                return FALSE;
    return TRUE;
}

static gboolean place_kind(Layout *layout, const PlanetKind *kind, int count)
{
    const Game *game = layout->game;
    g_autoptr(Grid) kin = grid_new(game->size, count);

    for (int i = 0; i < count; i++) {
        Point place;
        int tries = 0;

        do {
            if (tries++ == PLACE_TRIES)
                return FALSE;
            place = point_anywhere(layout->random, game->size);
        } while (!grid_is_clear(layout->homes, place, kind->gap) ||
                 !grid_is_clear(kin, place, kind->gap) ||
                 !grid_is_clear(layout->planets, place, game->rules->planet_gap));

        double size = random_between(layout->random, kind->size_min, kind->size_max);

        add_planet(layout, place, size,
                   random_between(layout->random, kind->resources_min, kind->resources_max));
        grid_add(kin, place);
    }
    return TRUE;
}

/* Each kind gets the whole part of its share, and the largest remainders get one more. */
static void share_out(const Rules *rules, int total, int counts[PLANET_KINDS])
{
    double weights = 0, remainders[PLANET_KINDS];
    int left = total;

    for (int kind = 0; kind < PLANET_KINDS; kind++)
        weights += rules->kinds[kind].share;
    for (int kind = 0; kind < PLANET_KINDS; kind++) {
        double exact = total * (rules->kinds[kind].share / weights);

        counts[kind] = (int)exact;
        remainders[kind] = exact - counts[kind];
        left -= counts[kind];
    }
    for (; left > 0; left--) {
        int largest = 0;

        for (int kind = 1; kind < PLANET_KINDS; kind++)
            if (remainders[kind] > remainders[largest])
                largest = kind;
        counts[largest]++;
        remainders[largest]--;
    }
}

static gboolean lay_out(Game *game, Random *random, const Point *clusters)
{
    g_autoptr(Grid) planets = grid_new(game->size, game->planet_count);
    g_autoptr(Grid) homes = grid_new(game->size, game->race_count);
    g_autofree int *numbers = random_permutation(random, game->planet_count);
    Layout layout = {game, random, planets, homes, numbers, 0};
    int counts[PLANET_KINDS];

    if (!place_races(&layout, clusters))
        return FALSE;
    share_out(game->rules, game->planet_count - layout.placed, counts);
    for (int kind = 0; kind < PLANET_KINDS; kind++)
        if (!place_kind(&layout, &game->rules->kinds[kind], counts[kind]))
            return FALSE;
    return TRUE;
}

/* Gives each founder's team its place in order of first mention, and returns how many there are. */
static int number_teams(const Founder *founders, int count, int *teams)
{
    int known = 0;

    for (int race = 0; race < count; race++) {
        int first = 0;

        while (strcmp(founders[first].team, founders[race].team) != 0)
            first++;
        teams[race] = !founders[race].team[0] ? NO_TEAM : first < race ? teams[first] : known++;
    }
    return known;
}

Game *galaxy_empty(const GalaxyPlan *plan, double side, int planets)
{
    Game *game = game_new(plan->name, plan->rules, plan->seed, side, plan->races, planets);
    const Founder *founders = plan->founders;
    g_autofree int *teams = g_new0(int, plan->races);

    if (plan->revision)
        game->revision = plan->revision;
    number_teams(founders, plan->races, teams);
    for (int index = 0; index < game->race_count; index++) {
        Race *race = &game->races[index];

        name_copy(race->name, founders[index].name);
        race->team = teams[index];
        if (race->team == (int)game->teams->len)
            g_array_append_vals(game->teams, founders[index].team, 1);
        for (int other = 0; other < game->race_count; other++)
            race->peace[other] =
                race->team != NO_TEAM && race->team == teams[other] && other != index;
    }
    return game;
}

static gboolean check_founders(const Rules *rules, const Founder *founders, int count,
                               GError **error)
{
    if (count < 1 || count > RACES_MAX)
        return refuse_limit(error, "a galaxy holds 1 to %d races, not %d", RACES_MAX, count);
    FOR_EACH_OF (const Founder, founder, founders, count) {
        if (rules->teams && !founder->team[0])
            return refuse(error, "race %s needs a team under the %s rules", founder->name,
                          rules->name);
        if (!rules->teams && founder->team[0])
            return refuse(error, "race %s is in a team, but the %s rules have none", founder->name,
                          rules->name);
        for (const Founder *earlier = founders; earlier < founder; earlier++)
            if (strcmp(earlier->name, founder->name) == 0)
                return refuse(error, "two races are called %s", founder->name);
    }
    return TRUE;
}

/* Teams lie far apart, so their galaxy has the usual density and not the usual number a race. */
static double planets_wanted(const Rules *rules, double side, int races)
{
    double shares = side / rules->side_factor * side / rules->side_factor;

    if (!rules->teams)
        return (double)races * rules->planets_per_race;
    return MAX(round(shares * rules->planets_per_race), races * (1 + rules->daughters));
}

static double first_side(const Rules *rules, double size, int races, int teams)
{
    if (size == 0)
        size = teams ? rules->team_side_factor * sqrt(teams) : rules->side_factor * sqrt(races);
    return MAX(count_up(size), 1);
}

int galaxy_seats(const Rules *rules, double size, int wanted, GError **error)
{
    int seats = RACES_MAX;

    if (!(size >= 0 && size <= SIDE_MAX))
        return refuse(error, "a galaxy's side is from 1 to %d", SIDE_MAX);
    FOR_EACH_HOUSE (house, rules, seats)
        seats = house_rules[house]->seats(rules, size, error);
    if (seats == 0 || wanted <= seats)
        return seats;
    if (size > 0)
        return fail_counted(error, EX_DATAERR,
                            "at this size the map of the %s rules holds at most %d races, not %d",
                            seats, rules->name, seats, wanted);
    return fail_counted(error, EX_DATAERR, "the map of the %s rules holds at most %d races, not %d",
                        seats, rules->name, seats, wanted);
}

static Game *create_classic(const GalaxyPlan *plan, GError **error)
{
    const Rules *rules = plan->rules;
    Random random = random_stream(plan->seed, 0, "galaxy", 0);
    g_autofree int *teams = g_new0(int, plan->races);
    int count = plan->races, team_count = number_teams(plan->founders, count, teams);
    g_autofree Point *clusters =
        team_count ? homes_draw_clusters(rules, &random, teams, count) : NULL;
    double side = first_side(rules, plan->size, count, team_count);

    while (side <= SIDE_MAX) {
        double planets = planets_wanted(rules, side, count);

        if (planets > PLANETS_MAX)
            return fail_null(
                error, EX_DATAERR,
                "%d races at a side of %.0f make %.0f planets; a galaxy holds at most %d", count,
                side, planets, PLANETS_MAX);
        for (int tries = CLAMP(PLANETS_A_SIDE / (int)planets, 1, LAYOUTS_MAX); tries > 0; tries--) {
            g_autoptr(Game) game = galaxy_empty(plan, side, (int)planets);

            if (lay_out(game, &random, clusters))
                return g_steal_pointer(&game);
        }
        side = ceil(side * GROWTH);
    }
    return fail_null(error, EX_DATAERR,
                     "the planets cannot keep the distances of the %s rules at any side up to %d",
                     rules->name, SIDE_MAX);
}

static Game *create(const GalaxyPlan *plan, GError **error)
{
    FOR_EACH_HOUSE (house, plan->rules, create)
        return house_rules[house]->create(plan);
    return create_classic(plan, error);
}

Game *galaxy_new(const GalaxyPlan *plan, GError **error)
{
    if (!check_founders(plan->rules, plan->founders, plan->races, error) ||
        !galaxy_seats(plan->rules, plan->size, plan->races, error))
        return NULL;

    Game *game = create(plan, error);

    if (game)
        game_count_votes(game);
    return game;
}
