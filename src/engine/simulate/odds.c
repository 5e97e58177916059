/* Fights a battle again and again, and keeps count. */
#include "galaxy/engine/odds.h"

#include "galaxy/engine/battle.h"

#include <string.h>

enum { FIELD = 1 };

/* Starting a run and counting its result cost so many steps, and one more for each squad. */
enum { STEPS_A_RUN = 4 };

/* Mustering the survivors for a second battle costs so many, for each squad and once more. */
enum { STEPS_TO_MUSTER = 8 };

Squad squad_of_group(const ShipType *type, const Group *group, gint64 ships)
{
    Squad squad = {OURS, *type, ships, .load = group->load, .rank = group->rank};

    memcpy(squad.tech, group->tech, sizeof squad.tech);
    return squad;
}

Squad squad_of_seen(const KnownRace *race, const SeenGroup *group)
{
    Squad squad = {THEIRS, g_array_index(race->types, ShipType, group->type), group->ships,
                   .load = group->load, .rank = group->rank};

    memcpy(squad.tech, group->tech, sizeof squad.tech);
    return squad;
}

Squad squad_of_remembered(const RememberedGroup *group)
{
    Squad squad = {THEIRS, group->type, group->ships, .load = group->load, .rank = group->rank};

    memcpy(squad.tech, group->tech, sizeof squad.tech);
    return squad;
}

Group squad_ship(const Squad *squad)
{
    Group ship = {.ships = 1,
                  .load = squad->load,
                  .cargo = squad->load > 0 ? MAT : EMP,
                  .fleet = NO_FLEET,
                  .rank = squad->rank};

    memcpy(ship.tech, squad->tech, sizeof ship.tech);
    return ship;
}

/* The two sides as two races at war, in orbit at the one planet. */
typedef struct {
    Game *game;
    Orbits *orbits;
    const Squad *squads;
    int count;
    int *places;   /* in the orbit, for each squad */
    double *power; /* of one ship, for each squad */
} Field;

static Field field_new(Rules *rules, const Squad *squads, int count)
{
    Field field = {game_new("odds", rules, PUBLIC_SEED, 1, CAMPS, 1),
                   NULL,
                   squads,
                   count,
                   g_new0(int, count + 1),
                   g_new0(double, count + 1)};
    int place = 0;

    for (Camp camp = 0; camp < CAMPS; camp++) {
        Race *race = &field.game->races[camp];

        for (int i = 0; i < count; i++) {
            if (squads[i].camp != camp)
                continue;

            Group group = squad_ship(&squads[i]);

            group.type = race_add_type(race, &squads[i].type);
            group.planet = FIELD;
            field.power[i] = group_bombing_power(rules, &squads[i].type, &group);
            field.places[i] = place++;
            race_add_group(race, &group)->ships = squads[i].ships;
        }
    }
    field.orbits = orbits_new(field.game);
    return field;
}

static void field_clear(Field *field)
{
    orbits_free(field->orbits);
    game_free(field->game);
    g_free(field->places);
    g_free(field->power);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Field, field_clear)

/* The battle among so many ships at each place in the orbit, without the squads that stay only for
 * the `other` one; NULL if none can hurt an enemy. */
static Combat *muster(const Field *field, const gint64 *ships, Stay other)
{
    Orbit orbit = orbits_at(field->orbits, FIELD);

    for (int i = 0; i < field->count; i++) {
        Group *group = orbit_group(field->game, orbit, field->places[i]);

        group->ships = ships[field->places[i]];
        group->state = group->ships > 0 && field->squads[i].stay != other ? IN_ORBIT : UPGRADE;
    }
    return combat_new(field->game, orbit);
}

static gboolean has_arrivals(const Field *field)
{
    for (int i = 0; i < field->count; i++)
        if (field->squads[i].stay == SECOND_BATTLE)
            return TRUE;
    return FALSE;
}

/* FALSE if the work runs out. */
static gboolean fight_again(const Field *field, Random *random, gint64 *left, gint64 *work)
{
    *work -= STEPS_TO_MUSTER * (field->count + 1LL);
    if (*work < 0)
        return FALSE;

    g_autoptr(Combat) combat = muster(field, left, FIRST_BATTLE);

    return !combat || combat_fight(combat, random, left, NULL, work);
}

/* Takes in the `count`th value. */
static void spread_add(Spread *spread, double value, int count)
{
    spread->mean += (value - spread->mean) / count;
    spread->least = count == 1 ? value : MIN(spread->least, value);
    spread->most = MAX(spread->most, value);
}

static void count_run(Odds *odds, const Field *field, const gint64 *left)
{
    const Squad *squads = field->squads;
    gboolean alive[CAMPS] = {FALSE, FALSE};
    double power[CAMPS] = {0, 0};

    odds->runs++;
    for (int i = 0; i < field->count; i++) {
        double ships = (double)left[field->places[i]];

        spread_add(&odds->survivors[i], ships, odds->runs);
        if (squads[i].stay == FIRST_BATTLE)
            continue;
        alive[squads[i].camp] |= ships > 0;
        power[squads[i].camp] += ships * field->power[i];
    }
    odds->outcomes[alive[OURS] == alive[THEIRS] ? DRAW : (alive[OURS] ? WIN : LOSS)]++;
    for (Camp camp = 0; camp < CAMPS; camp++)
        g_array_append_val(odds->power[camp], power[camp]);
}

static void fight_runs(Odds *odds, const Field *field, gint64 *left, OddsLimits limits)
{
    g_autoptr(Combat) combat = muster(field, left, SECOND_BATTLE);
    gboolean again = combat && has_arrivals(field);
    Random random = random_stream(PUBLIC_SEED, 0, "odds", 0);
    gint64 work = limits.work;

    if (!combat)
        combat = muster(field, left, FIRST_BATTLE);
    odds->fought = combat != NULL;
    if (!combat)
        count_run(odds, field, left);
    while (combat && odds->runs < limits.runs) {
        work -= STEPS_A_RUN + field->count;
        if (work < 0 || !combat_fight(combat, &random, left, NULL, &work) ||
            (again && !fight_again(field, &random, left, &work)))
            break;
        count_run(odds, field, left);
    }
    odds->work = limits.work - MAX(work, 0);
}

Odds *odds_estimate(Rules *rules, const Squad *squads, int count, OddsLimits limits)
{
    g_auto(Field) field = field_new(rules, squads, count);
    g_autofree gint64 *left = g_new0(gint64, count + 1);
    Odds *odds = g_new0(Odds, 1);

    odds->survivors = g_new0(Spread, count + 1);
    for (Camp camp = 0; camp < CAMPS; camp++)
        odds->power[camp] = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < count; i++)
        left[field.places[i]] = squads[i].ships;
    fight_runs(odds, &field, left, limits);
    return odds;
}

void odds_free(Odds *odds)
{
    for (Camp camp = 0; camp < CAMPS; camp++)
        g_array_unref(odds->power[camp]);
    g_free(odds->survivors);
    g_free(odds);
}

double odds_chance(const Odds *odds, BattleEnd outcome)
{
    return odds->runs ? (double)odds->outcomes[outcome] / odds->runs : 0;
}

/* The far end of Wilson's interval, which stays honest at shares of 0 and 1 and with few runs. */
double odds_margin(const Odds *odds, int hits)
{
    const double z = 1.96;

    if (!odds->fought)
        return 0;
    if (odds->runs == 0)
        return 1;

    double runs = odds->runs, share = hits / runs, pull = z * z / runs;
    double centre = (share + pull / 2) / (1 + pull);
    double half = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);

    return fabs(centre - share) + half;
}

int odds_wipes(const Odds *odds, Camp camp, double population)
{
    int wipes = 0;

    for (int run = 0; run < odds->runs; run++) {
        double power = g_array_index(odds->power[camp], double, run);

        wipes += power > 0 && at_most(population, power);
    }
    return wipes;
}

Spread odds_damage(const Odds *odds, Camp camp, double limit)
{
    Spread spread = {0, 0, 0};

    for (int run = 0; run < odds->runs; run++)
        spread_add(&spread, MIN(g_array_index(odds->power[camp], double, run), limit), run + 1);
    return spread;
}
