/* Times orders for a race at the limits: 50,000 groups and 5,000 types, sciences and fleets, with
 * half of a galaxy of 10,000 planets. */
#include "../support/ordering.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GROUPS = 50000, DESIGNS = 5000, PLANETS = 10000, COMMANDS = 100000, REPEATS = 5 };

static Game *empire(void)
{
    Game *game = world_new("standard");
    Race *race = &game->races[ALPHA];

    game->size = 2000;
    for (int i = 0; i < PLANETS; i++) {
        div_t cell = div(i, 100);
        Planet *planet = world_planet(game, cell.rem * 20, cell.quot * 20, 1000, 1);

        g_snprintf(planet->name, sizeof(Name), "Planet%d", i);
        if (i < PLANETS / 2) {
            planet->owner = ALPHA;
            planet->product.kind = PRODUCT_CAP;
            planet->stock[MAT] = 1e6;
        }
    }
    for (int i = 0; i < DESIGNS; i++) {
        Science science = {.share = {1}};
        Name name;

        g_snprintf(science.name, sizeof(Name), "Science%d", i);
        g_array_append_val(race->sciences, science);
        g_snprintf(name, sizeof name, "Type%d", i);
        world_type(game, ALPHA, name, 1, 0, 0, 0, 1);
        g_snprintf(name, sizeof name, "Fleet%d", i);
        g_array_append_val(race->fleets, name);
    }
    for (int i = 0; i < GROUPS; i++) {
        Group *group = race_build_group(race, i / (GROUPS / DESIGNS), 10, 6 + i % DESIGNS);

        group->fleet = i % DESIGNS;
    }
    return game;
}

/* Repeats the lines, with a different group for each ~g, planet for ~p and design for ~d. */
static char *expand(const char *lines, int commands)
{
    GString *text = g_string_new(NULL);

    for (gint64 round = 0; commands > 0; round++) {
        int spread = (int)(round * 7919 % GROUPS);

        for (const char *at = lines; *at; commands -= *at++ == '\n') {
            if (*at != '~') {
                g_string_append_c(text, *at);
                continue;
            }
            at++;
            g_string_append_printf(
                text, "%d", *at == 'g' ? spread + 1 : spread % (*at == 'p' ? PLANETS : DESIGNS));
        }
    }
    return g_string_free(text, FALSE);
}

/* The best of a few runs, in milliseconds. */
static double measure(const Game *start, const char *lines, int commands, int *errors)
{
    g_autofree char *text = expand(lines, commands);
    OrderContext context = default_context();
    double best = INFINITY;

    for (int i = 0; i < REPEATS; i++) {
        g_autoptr(Game) game = game_copy(start);
        clock_t began = clock();
        g_autoptr(OrderResult) result = order_run(game, ALPHA, text, &context);

        best = fmin(best, (double)(clock() - began) * 1000 / CLOCKS_PER_SEC);
        *errors = result->errors;
    }
    return best;
}

int main(void)
{
    static const struct {
        const char *name, *lines;
    } orders[] = {
        {"everyday", "L ~g MAT 1\nS max Planet~d\nP Planet~d Type~d\nS Fleet~d 6\n"},
        {"range", "R 1 COL #1~d\nR 1 CAP ~p\n"},
        {"designs", "H Science~d\nH Science~d 1 1 0 0\nT Type~d Old~d\nT Old~d Type~d\n"},
        {"fleets", "J ~g Fleet~d 1\nB ~g\n"},
        {"scrapping", "K max\nG max Beta\n"},
        {"merges", "J\nB ~g 1\n"},
        {"slips", "P Planet~d Tpye~d\nS ~g Plnaet~p\n"},
    };
    g_autoptr(Game) game = empire();

    printf("%-10s %14s %18s %8s\n", "order", "20 commands", "100,000 commands", "refused");
    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++) {
        int errors;
        double brief = measure(game, orders[i].lines, 20, &errors);
        double full = measure(game, orders[i].lines, COMMANDS, &errors);

        printf("%-10s %11.2f ms %15.0f ms %8d\n", orders[i].name, brief, full, errors);
    }
    return 0;
}
