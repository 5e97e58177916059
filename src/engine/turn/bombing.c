/* Armed groups bomb the planets of races that they are at war with. */
#include "galaxy/engine/sight.h"
#include "phases.h"

typedef struct {
    int race;
    double power;
    guint64 lot; /* orders equal powers */
} Bomber;

/* Of the groups of one race; 0 unless it is at war with the planet's owner. */
static double bombing_power(const Game *game, Orbit groups, int planet)
{
    int race = groups.at->race, owner = game_planet(game, planet)->owner;
    double power = 0;

    if (owner == NO_RACE || owner == race || game->races[race].peace[owner])
        return 0;
    for (int place = 0; place < groups.count; place++) {
        const Group *group = orbit_group(game, groups, place);

        if (group->state == IN_ORBIT)
            power += group_bombing_power(game->rules, orbit_type(game, groups, place), group);
    }
    return power;
}

static void find_bombers(const Game *game, Orbit orbit, int planet, GArray *bombers)
{
    g_array_set_size(bombers, 0);
    for (int place = 0, next; place < orbit.count; place = next) {
        next = orbit_next_race(orbit, place);

        Orbit own = {orbit.at + place, next - place};
        Bomber bomber = {.race = own.at->race, .power = bombing_power(game, own, planet)};

        if (bomber.power > 0)
            g_array_append_val(bombers, bomber);
    }
}

static int strongest_first(const void *first, const void *second)
{
    const Bomber *a = first, *b = second;

    if (a->power != b->power)
        return a->power > b->power ? -1 : 1;
    return (a->lot > b->lot) - (a->lot < b->lot);
}

static void hit(Game *game, Planet *planet, Orbit orbit, const Bomber *bomber)
{
    Bombing *bombing = game_add_bombing(game, planet->number);
    double ruined = fmin(planet->industry, bomber->power);

    witnesses_add(bombing->witnesses, game, planet->number, orbit);
    bombing->attacker = bomber->race;
    bombing->owner = planet->owner;
    bombing->population = planet->population;
    bombing->industry = planet->industry;
    planet_product_label(game, planet, bombing->product);
    if (planet->product.kind == PRODUCT_SCIENCE && game->revision >= REVISION_TELLING)
        bombing->science =
            g_array_index(game->races[planet->owner].sciences, Science, planet->product.index);
    memcpy(bombing->stock, planet->stock, sizeof bombing->stock);
    bombing->power = bomber->power;
    bombing->wiped = at_most(planet->population, bomber->power);

    planet->population -= bomber->power;
    planet->stock[COL] = fmax(0, planet->stock[COL] - bomber->power);
    planet->industry -= ruined;
    planet->stock[MAT] += ruined;
    if (bombing->wiped)
        planet_wipe(planet);
}

static void bomb(Game *game, Planet *planet, Orbit orbit, GArray *bombers)
{
    Random random = random_stream(game->seed, game->turn, "bombing", planet->number);

    FOR_EACH_IN (Bomber, bomber, bombers)
        bomber->lot = random_bits(&random);
    g_array_sort(bombers, strongest_first);
    for (guint i = 0; i < bombers->len && planet->owner != NO_RACE; i++)
        hit(game, planet, orbit, &g_array_index(bombers, Bomber, i));
    if (planet->owner != NO_RACE)
        planet_settle(game->rules, planet);
}

void phase_bombing(Game *game)
{
    g_autoptr(Orbits) orbits = orbits_new(game);
    g_autoptr(GArray) bombers = g_array_new(FALSE, FALSE, sizeof(Bomber));

    for (int planet = 1; planet <= game->planet_count; planet++) {
        Orbit orbit = orbits_at(orbits, planet);

        find_bombers(game, orbit, planet, bombers);
        if (bombers->len > 0)
            bomb(game, game_planet(game, planet), orbit, bombers);
    }
}
