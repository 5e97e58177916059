#include "../support/sample_file.h"
#include "../support/world.h"
#include "galaxy/engine/plan.h"
#include "galaxy/format/piece.h"

#include <float.h>
#include <libdeflate.h>
#include <string.h>

enum { CRC_BYTES = 4 };

/* The game through its pieces, with `stand_in`, if any, for the first piece of its kind. */
static Game *through_pieces(const Game *game, PieceKind replaced, GBytes *stand_in, GError **error)
{
    g_autoptr(Game) copy = NULL;

    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        for (int number = 0; number < piece_count(game, kind); number++) {
            g_autoptr(GBytes) own = piece_encode(game, kind, number);
            GBytes *bytes = stand_in && kind == replaced && number == 0 ? stand_in : own;

            if (kind == PIECE_HEAD)
                copy = piece_decode_head(game->name, game->rules, game->seed, bytes, error);
            if (!copy || (kind != PIECE_HEAD && !piece_decode(copy, kind, number, bytes, error)))
                return NULL;
        }
    }
    return g_steal_pointer(&copy);
}

static GBytes *with_crc(const guint8 *body, gsize size, PieceKind kind)
{
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), body, size);
    guint32 crc = GUINT32_TO_LE(libdeflate_crc32((guint32)kind << 24, body, size));

    return g_byte_array_free_to_bytes(g_byte_array_append(bytes, (guint8 *)&crc, CRC_BYTES));
}

static void test_nothing_is_lost(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, "");
    g_autoptr(Game) original = file->game;
    g_autofree char *before = game_file_print(file);

    file->game = through_pieces(original, 0, NULL, NULL);

    g_autofree char *after = game_file_print(file);

    g_assert_cmpstr(after, ==, before);
    assert_near(file->game->races[BETA].votes_received, 1.500125);
}

static void test_teams_peace_and_runs_of_planets(void)
{
    g_autoptr(Rules) rules = rules_builtin("team");
    g_autoptr(Game) game = game_new("demo", rules, "seed", 500, 20, 129);

    g_array_append_vals(game->teams, (Name){"Red"}, 1);
    game->races[19].team = 0;
    for (int other = 0; other < 19; other++)
        game->races[19].peace[other] = other % 3 == 0;
    for (int number = 1; number <= 129; number++)
        game_planet(game, number)->x = number;

    g_autoptr(Game) copy = through_pieces(game, 0, NULL, NULL);

    g_assert_cmpint(piece_count(game, PIECE_PLANETS), ==, 3);
    g_assert_cmpstr(g_array_index(copy->teams, Name, copy->races[19].team), ==, "Red");
    g_assert_cmpmem(copy->races[19].peace, 20, game->races[19].peace, 20);
    for (int number = 1; number <= 129; number++)
        g_assert_cmpfloat(game_planet(copy, number)->x, ==, number);
}

static void test_reals_keep_every_bit(void)
{
    const double values[] = {0,    -0.0, 0.01,   0.07,    0.1 + 0.2, 1.0 / 3,         -1.5,
                             1e12, 1e18, 1e-300, DBL_MAX, INFINITY,  999999999999.99, NAN};
    g_autoptr(Game) game = world_new("standard");

    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        game->planets[0].progress = values[i];

        g_autoptr(Game) copy = through_pieces(game, 0, NULL, NULL);

        g_assert_cmpmem(&copy->planets[0].progress, sizeof(double), &values[i], sizeof(double));
    }
}

/* Stored games depend on these bytes. */
static void test_layout(void)
{
    /* Version, count; shape (In_Orbit, EMP), number, type, ships, 4 levels, fleet, planet. */
    static const guint8 expected[] = {2, 1, 24, 0, 0, 0xac, 0x02, 101, 1, 1, 1, 0, 3};
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 300, 4);

    g_autoptr(GBytes) bytes = piece_encode_as(2, game, PIECE_GROUPS, ALPHA);
    g_autoptr(GBytes) wanted = with_crc(expected, sizeof expected, PIECE_GROUPS);

    g_assert_true(g_bytes_equal(bytes, wanted));
}

/* Version 1 ends before the two counts of gifts, which take a byte each. */
static void test_a_race_of_version_1(void)
{
    g_autoptr(Game) game = world_new("standard");

    world_group(game, ALPHA, "Drone", 300, 4);
    game->races[ALPHA].groups_given = game->races[ALPHA].groups_received = 1;

    g_autoptr(GBytes) bytes = piece_encode_as(2, game, PIECE_RACE, ALPHA);
    gsize size = g_bytes_get_size(bytes) - CRC_BYTES - 2;
    g_autofree guint8 *body = g_memdup2(g_bytes_get_data(bytes, NULL), size);

    body[0] = 1;
    g_autoptr(GBytes) old = with_crc(body, size, PIECE_RACE);
    g_autoptr(Game) loaded = through_pieces(game, PIECE_RACE, old, NULL);

    g_assert_cmpint(loaded->races[ALPHA].last_group, ==, 1);
    g_assert_cmpint(loaded->races[ALPHA].groups_given + loaded->races[ALPHA].groups_received, ==,
                    0);
}

static void test_a_shot_takes_two_bytes(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, "");
    g_autoptr(GBytes) before = piece_encode(file->game, PIECE_EVENTS, 0);
    Shot shot = {.shooter = 1, .target = 1, .destroyed = TRUE};

    for (int i = 0; i < 100; i++)
        g_array_append_val(g_array_index(file->game->battles, Battle, 0).shots, shot);

    g_autoptr(GBytes) after = piece_encode(file->game, PIECE_EVENTS, 0);

    g_assert_cmpuint(g_bytes_get_size(after) - g_bytes_get_size(before), ==, 200);
}

static void test_groups_wait_for_their_piece(void)
{
    g_autoptr(Game) game = world_new("standard");
    g_autoptr(GBytes) head = piece_encode(game, PIECE_HEAD, 0);
    g_autoptr(GBytes) groups = piece_encode(game, PIECE_GROUPS, BETA);
    g_autoptr(Game) copy = piece_decode_head("demo", game->rules, "seed", head, NULL);

    g_assert_true(piece_decode(copy, PIECE_GROUPS, BETA, groups, NULL));
    g_assert_null(copy->races[ALPHA].groups);
    g_assert_nonnull(copy->races[BETA].groups);
    g_assert_false(piece_decode(copy, PIECE_GROUPS, GAMMA, groups, NULL));
    g_assert_false(piece_decode(copy, PIECE_GROUPS, 3, groups, NULL));
}

static void assert_refused(const Game *game, PieceKind kind, GBytes *bytes, const char *words)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(through_pieces(game, kind, bytes, &error));
    assert_refusal(error, words);
    g_bytes_unref(bytes);
}

static void test_any_damage_is_refused(void)
{
    g_autoptr(GameFile) file = sample_file(sample_full, "");

    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        gsize size;
        g_autofree guint8 *data = g_bytes_unref_to_data(piece_encode(file->game, kind, 0), &size);

        for (gsize at = 0; at < size; at++) {
            assert_refused(file->game, kind, g_bytes_new(data, at), "is damaged");
            if (at < size - CRC_BYTES)
                assert_refused(file->game, kind, with_crc(data, at, kind), "is damaged");
            data[at] ^= 1 << at % 8;
            assert_refused(file->game, kind, g_bytes_new(data, size), "is damaged");
            data[at] ^= 1 << at % 8;
        }
        assert_refused(file->game, kind, with_crc(data, size, kind), "is damaged");
        data[0]++;
        assert_refused(file->game, kind, with_crc(data, size - CRC_BYTES, kind), "newer server");
    }
}

static void test_plans_out_of_order_are_damage(void)
{
    static const int fleets[][2] = {{'B', 'A'}, {'A', 'A'}};

    for (gsize i = 0; i < G_N_ELEMENTS(fleets); i++) {
        g_autoptr(GameFile) file = sample_file(
            sample_full, "races/0/standing_orders=['@ FLEET A GO 2', '@ FLEET B GO 2']");
        g_autoptr(Game) wrong = game_copy(file->game);

        for (guint plan = 0; plan < 2; plan++)
            ((Plan *)wrong->races[0].plans->pdata[plan])->name[0] = (char)fleets[i][plan];
        assert_refused(file->game, PIECE_RACE, piece_encode(wrong, PIECE_RACE, 0), "is damaged");
    }
}

/* Behind a right CRC, a wrong byte gives an error or a game whose indexes all hold: encoding
 * asserts each of them. */
static void test_indexes_are_checked(void)
{
    static const guint8 wrong[] = {0, 1, 2, 5, 7, 0x1f, 0x7f, 0x80, 0xff};
    g_autoptr(GameFile) file = sample_file(
        sample_full, "races/0/groups/1/rally=1; races/0/standing_orders=['@ FLEET Guard GO 2', "
                     "'@ + LOAD CAP 2;UNLOAD;UPGRADE;WAIT 1 OF 2;JOIN Home', '@ RALLY 1 2 Home', "
                     "'@ PLANET 1 3 Fort;Mix UNTIL 2;CAP;REPEAT', '@ SETTLE Hauler', '@ AWAY 3']");

    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        gsize size;
        g_autofree guint8 *data = g_bytes_unref_to_data(piece_encode(file->game, kind, 0), &size);

        for (gsize i = 0; i < (size - CRC_BYTES) * sizeof wrong; i++) {
            g_autofree guint8 *changed = g_memdup2(data, size);

            changed[i / sizeof wrong] = wrong[i % sizeof wrong];

            g_autoptr(GError) error = NULL;
            g_autoptr(GBytes) bytes = with_crc(changed, size - CRC_BYTES, kind);
            g_autoptr(Game) copy = through_pieces(file->game, kind, bytes, &error);

            if (!copy)
                assert_refusal(error, "stored piece");
            else if (kind != PIECE_HEAD)
                game_free(through_pieces(copy, 0, NULL, NULL));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/piece/nothing-is-lost", test_nothing_is_lost);
    g_test_add_func("/piece/teams-peace-planets", test_teams_peace_and_runs_of_planets);
    g_test_add_func("/piece/reals", test_reals_keep_every_bit);
    g_test_add_func("/piece/layout", test_layout);
    g_test_add_func("/piece/version-1", test_a_race_of_version_1);
    g_test_add_func("/piece/shots", test_a_shot_takes_two_bytes);
    g_test_add_func("/piece/groups-wait", test_groups_wait_for_their_piece);
    g_test_add_func("/piece/damage", test_any_damage_is_refused);
    g_test_add_func("/piece/plans-out-of-order", test_plans_out_of_order_are_damage);
    g_test_add_func("/piece/indexes", test_indexes_are_checked);
    return g_test_run();
}
