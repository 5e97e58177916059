#include "plain_battle.h"

enum { PLACES = 64, SHIPS = 1024 };

typedef struct {
    int places, ships;
    gboolean enemies[PLACES][PLACES];
    double chance[PLACES][PLACES]; /* 0 between friends */
    int place[SHIPS];
    gboolean alive[SHIPS];
    gint64 *left;
} Field;

static gboolean attacks(const Game *game, Orbit orbit, int race, int other)
{
    if (race == other || game->races[race].peace[other])
        return FALSE;
    for (int place = 0; place < orbit.count; place++)
        if (orbit.at[place].race == race && orbit_group(game, orbit, place)->state == IN_ORBIT &&
            orbit_type(game, orbit, place)->guns > 0)
            return TRUE;
    return FALSE;
}

static void line_up(Field *field, const Game *game, Orbit orbit)
{
    g_assert_cmpint(orbit.count, <=, PLACES);
    for (int a = 0; a < orbit.count; a++) {
        const Group *group = orbit_group(game, orbit, a);
        double attack = group_attack(game->rules, orbit_type(game, orbit, a), group);

        field->left[a] = group->ships;
        if (group->state != IN_ORBIT)
            continue;
        for (int i = 0; i < group->ships; i++) {
            g_assert_cmpint(field->ships, <, SHIPS);
            field->place[field->ships] = a;
            field->alive[field->ships++] = TRUE;
        }
        for (int b = 0; b < orbit.count; b++) {
            const Group *target = orbit_group(game, orbit, b);
            int race = orbit.at[a].race, other = orbit.at[b].race;

            if (target->state != IN_ORBIT ||
                !(attacks(game, orbit, race, other) || attacks(game, orbit, other, race)))
                continue;
            field->enemies[a][b] = TRUE;
            field->chance[a][b] =
                chance_to_destroy(game->rules, attack,
                                  group_defence(game->rules, orbit_type(game, orbit, b), target));
        }
    }
}

static gboolean anyone_has_a_chance(const Field *field)
{
    for (int a = 0; a < field->places; a++)
        for (int b = 0; b < field->places; b++)
            if (field->left[a] > 0 && field->left[b] > 0 && field->chance[a][b] > 0)
                return TRUE;
    return FALSE;
}

/* Returns whether the shot had a chance. */
static gboolean shoot(Field *field, int place, Random *random)
{
    int targets[SHIPS], count = 0;

    for (int ship = 0; ship < field->ships; ship++)
        if (field->alive[ship] && field->enemies[place][field->place[ship]])
            targets[count++] = ship;
    if (count == 0)
        return FALSE;

    int target = targets[random_below(random, count)];
    double chance = field->chance[place][field->place[target]];

    if (random_unit(random) < chance) {
        field->alive[target] = FALSE;
        field->left[field->place[target]]--;
    }
    return chance > 0;
}

gint64 plain_battle(const Game *game, Orbit orbit, Random *random, gint64 *left)
{
    g_autofree Field *field = g_new0(Field, 1);
    int order[SHIPS] = {0};
    gint64 listed = 0;

    field->places = orbit.count;
    field->left = left;
    line_up(field, game, orbit);
    for (int ship = 0; ship < field->ships; ship++)
        order[ship] = ship;
    while (anyone_has_a_chance(field)) {
        random_shuffle(random, order, field->ships);
        for (int i = 0; i < field->ships; i++) {
            int place = field->place[order[i]];
            int guns = field->alive[order[i]] ? orbit_type(game, orbit, place)->guns : 0;

            for (int gun = 0; gun < guns; gun++)
                listed += shoot(field, place, random);
        }
    }
    return listed;
}
