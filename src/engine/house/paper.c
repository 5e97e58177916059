/* The paper map: a galaxy that can be worked out with a pencil from two published bytes. */
#include "../game/creation_homes.h"
#include "galaxy/base/error.h"
#include "galaxy/engine/house.h"

#include <string.h>

enum { CELLS_MAX = 42, FIRST_ORDINARY = 0x75, FIRST_RICH = 0xE0 };

/* Home worlds take at most one cell in so many. */
enum { CELLS_A_HOME = 4 };

static const Setting keys[] = {
    HOUSE_SWITCH(paper, HOUSE_PAPER),
    RULE_KEY("paper", "column_byte", SETTING_TEXT, paper.column_byte, 0, 0),
    RULE_KEY("paper", "row_byte", SETTING_TEXT, paper.row_byte, 0, 0),
    HOUSE_REAL(paper, cell, 1, 1000),
    HOUSE_REAL(paper, size_step, 0.01, 1000),
    HOUSE_REAL(paper, resources, 0, 1000),
    HOUSE_REAL(paper, rich_size, 1, 1e5),
    HOUSE_REAL(paper, rich_resources, 0, 1000),
    {0},
};

static void run_sequence(const char *first, guint8 bytes[CELLS_MAX])
{
    guint byte = (guint)g_ascii_strtoull(first, NULL, 16);

    for (int i = 0; i < CELLS_MAX; i++) {
        bytes[i] = (guint8)byte;
        byte = (byte << 1 | ((byte ^ byte >> 1 ^ byte >> 3 ^ byte >> 6) & 1)) & 0xFF;
    }
}

static gboolean check_byte(const char *key, const char *text, GError **error)
{
    guint8 bytes[CELLS_MAX];

    if (!g_regex_match_simple("^(0x)?[0-9a-f]{2}$", text, G_REGEX_CASELESS, 0))
        return fail(error, EX_CONFIG, "[paper] %s: must be two hexadecimal digits, such as 77",
                    key);
    run_sequence(text, bytes);
    for (int i = 1; i < CELLS_MAX; i++)
        if (memchr(bytes, bytes[i], i))
            return fail(error, EX_CONFIG,
                        "[paper] %s: %s repeats after %d of the %d values needed; try another", key,
                        text, i, CELLS_MAX);
    return TRUE;
}

static gboolean prepare(Rules *rules, GError **error)
{
    if (rules->teams)
        return fail(error, EX_CONFIG, "[paper] paper: a paper map has no place for teams");
    if (rules->daughters > 0)
        return fail(error, EX_CONFIG, "[paper] paper: needs daughters = 0 in [galaxy]");
    return check_byte("column_byte", rules->paper.column_byte, error) &&
           check_byte("row_byte", rules->paper.row_byte, error);
}

/* ---- The galaxy ---- */

/* Unless a size is given: the usual side, or more where large cells leave no room for the homes. */
static double cells_a_side(const Rules *rules, double size, int races)
{
    if (size > 0)
        return count_up(size / rules->paper.cell);
    return count_up(
        fmax(rules->side_factor * sqrt(races) / rules->paper.cell, sqrt(races * CELLS_A_HOME)));
}

static gboolean races_fit(const Rules *rules, double size, int races)
{
    double cells = cells_a_side(rules, size, races);

    return cells <= CELLS_MAX && races * CELLS_A_HOME <= cells * cells;
}

static int seats(const Rules *rules, double size, GError **error)
{
    int races = 0;

    while (races < RACES_MAX && races_fit(rules, size, races + 1))
        races++;
    if (races == 0)
        error_set(error, EX_DATAERR, "a paper map has 2 to %d cells each way, so a side up to %g",
                  CELLS_MAX, CELLS_MAX * rules->paper.cell);
    return races;
}

/* For each cell, row by row, the race whose home it is. They lie on a lattice, shifted at random.
 */
static int *spread_homes(const char *seed, int cells, int races)
{
    Random random = random_stream(seed, 0, "paper map", 0);
    int *owners = g_new(int, (gsize)cells *cells), step = homes_widest_step(races);
    int left = (int)random_below(&random, cells), top = (int)random_below(&random, cells);
    g_autofree int *order = random_permutation(&random, races);

    for (int cell = 0; cell < cells * cells; cell++)
        owners[cell] = NO_RACE;
    for (int i = 0; i < races; i++) {
        int column = (left + i * cells / races) % cells;
        int row = (top + i * step % races * cells / races) % cells;

        owners[row * cells + column] = order[i];
    }
    return owners;
}

static void fill_cell(Game *game, Planet *planet, guint value, int owner)
{
    const Rules *rules = game->rules;

    if (owner != NO_RACE) {
        planet->size = rules->home_size;
        planet->resources = rules->home_resources;
        game->races[owner].map = (MapWindow){planet->x, planet->y, game->size};
    } else if (value < FIRST_RICH) {
        planet->size = rules->paper.size_step * (value - FIRST_ORDINARY + 1);
        planet->resources = rules->paper.resources;
    } else {
        planet->size = rules->paper.rich_size;
        planet->resources = ldexp(rules->paper.rich_resources, g_bit_nth_lsf(value, -1));
    }
    planet->size = round2(planet->size);
    planet->resources = round2(planet->resources);
    if (owner != NO_RACE)
        homes_populate(planet, owner);
}

static Game *create(const GalaxyPlan *plan)
{
    const Rules *rules = plan->rules;
    int cells = (int)cells_a_side(rules, plan->size, plan->races), count = 0;
    g_autofree int *owners = spread_homes(plan->seed, cells, plan->races);
    guint8 columns[CELLS_MAX], rows[CELLS_MAX];
    int taken[CELLS_MAX * CELLS_MAX];

    run_sequence(rules->paper.column_byte, columns);
    run_sequence(rules->paper.row_byte, rows);
    for (int cell = 0; cell < cells * cells; cell++)
        if (owners[cell] != NO_RACE ||
            (columns[cell % cells] ^ rows[cell / cells]) >= FIRST_ORDINARY)
            taken[count++] = cell;

    Game *game = galaxy_empty(plan, round2(cells * rules->paper.cell), count);

    for (int i = 0; i < count; i++) {
        int column = taken[i] % cells, row = taken[i] / cells;
        Planet *planet = game_planet(game, i + 1);

        planet->x = round2(column * rules->paper.cell);
        planet->y = round2(row * rules->paper.cell);
        fill_cell(game, planet, columns[column] ^ rows[row], owners[taken[i]]);
    }
    return game;
}

const HouseRule paper_rule = {
    .name = "paper",
    .letter = 'X',
    .keys = keys,
    .prepare = prepare,
    .seats = seats,
    .create = create,
};
