/* The choice of a practice galaxy. It is an ordinary one, drawn again until it suits a newcomer. */
#include "galaxy/engine/creation.h"
#include "practice_game.h"
#include "secret.h"

/* A full Settler of the viewer's designer flies 9.64 light years in a turn. */
#define ONE_TURN 9.6

enum { NEWCOMER = 0, NEIGHBOURS = 2, GOOD_SIZE = 400, GOOD_RESOURCES = 1 };

/* From a rival's planet; and from any other, so that a finger can pick it on a phone's map. */
enum { RIVAL_GAP = 25, PLANET_GAP = 4 };

static double apart(const Game *game, const Planet *one, const Planet *other)
{
    return torus_distance(game->size, one->x, one->y, other->x, other->y);
}

/* Of the planets that are not the newcomer's, the nearest to home beyond a distance. */
static const Planet *next_from(const Game *game, const Planet *home, double beyond)
{
    const Planet *next = NULL;

    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner != NEWCOMER && apart(game, home, planet) > beyond &&
            (!next || apart(game, home, planet) < apart(game, home, next)))
            next = planet;
    return next;
}

static gboolean is_good(const Game *game, const Planet *place)
{
    FOR_EACH_PLANET (const Planet, planet, game) {
        gboolean rivals = planet->owner != NO_RACE && planet->owner != NEWCOMER;

        if (planet != place && apart(game, place, planet) < (rivals ? RIVAL_GAP : PLANET_GAP))
            return FALSE;
    }
    return place->owner == NO_RACE && place->size >= GOOD_SIZE &&
           place->resources >= GOOD_RESOURCES;
}

/* The nearest strange planet is a turn from home, and the next at most two. */
static gboolean has_good_neighbours(const Game *game, const Planet *home)
{
    double distance = 0;

    for (int turns = 1; turns <= NEIGHBOURS; turns++) {
        const Planet *planet = next_from(game, home, distance);

        distance = apart(game, home, planet);
        if (distance > turns * ONE_TURN || !is_good(game, planet))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_kind(const Game *game)
{
    FOR_EACH_PLANET (const Planet, planet, game)
        if (planet->owner == NEWCOMER && planet->size == game->rules->home_size)
            return has_good_neighbours(game, planet);
    return FALSE;
}

/* The layout does not depend on the races' names. */
char *practice_galaxy_seed(Rules *rules, int races)
{
    g_autofree Founder *founders = g_new0(Founder, races);
    g_autofree char *stem = secret_seed();

    for (int race = 0; race < races; race++)
        g_snprintf(founders[race].name, sizeof(Name), "Race%d", race);
    for (int draw = 0;; draw++) {
        g_autofree char *seed = g_strdup_printf("%s-%d", stem, draw);
        g_autoptr(Game) game = galaxy_new(
            &(GalaxyPlan){
                .name = "", .seed = seed, .rules = rules, .founders = founders, .races = races},
            NULL);

        if (is_kind(game))
            return g_steal_pointer(&seed);
    }
}
