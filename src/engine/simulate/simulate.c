#include "parser.h"

/* A side may be empty only if its planet is there to be bombed. */
static gboolean check_sides(const Simulation *battle, GError **error)
{
    gboolean has_ships[CAMPS] = {FALSE, FALSE};

    FOR_EACH_IN (const Squad, squad, battle->squads)
        has_ships[squad->camp] = TRUE;
    if ((has_ships[OURS] && (has_ships[THEIRS] || battle->target.kind == IMPLIED)) ||
        (battle->target.kind == STATED && has_ships[battle->target.bombers]))
        return TRUE;
    return refuse(error, "a battle needs your ships, then \"vs\", and then the others");
}

static gboolean is_attacked(const Simulation *battle, const View *view, int race)
{
    for (guint i = 0; i < battle->squads->len; i++)
        if (simulation_squad(battle, i)->camp == THEIRS &&
            g_array_index(battle->origins, Origin, i).race == view->races[race].name)
            return TRUE;
    return battle->target.seen && battle->target.seen->owner == race;
}

static void list_races_at_peace(Simulation *battle, const View *view)
{
    for (int race = 0; view && race < view->race_count; race++)
        if (view->own->whole->peace[race] && is_attacked(battle, view, race))
            g_ptr_array_add(battle->at_peace, view->races[race].name);
}

static gboolean fight(Simulation *battle, Rules *rules, gint64 steps, GError **error)
{
    battle->odds = odds_estimate(rules, simulation_squad(battle, 0), (int)battle->squads->len,
                                 (OddsLimits){SIMULATION_RUNS, steps});
    return battle->odds->runs > 0 ||
           refuse(error, "this battle is too large to be fought even once within the limit on "
                         "work; try a tenth of the ships on each side");
}

Simulation *simulation_run(Rules *rules, const View *view, const char *text, gint64 steps,
                           GError **error)
{
    g_autoptr(Simulation) battle = g_new0(Simulation, 1);

    battle->turn = view ? view->turn : 0;
    battle->squads = g_array_new(FALSE, FALSE, sizeof(Squad));
    battle->origins = g_array_new(FALSE, FALSE, sizeof(Origin));
    battle->at_peace = g_ptr_array_new();
    if (!parse_lines(&(Parser){rules, view, battle, OURS}, text, error) ||
        !check_sides(battle, error) || !fight(battle, rules, steps, error))
        return NULL;
    list_races_at_peace(battle, view);
    return g_steal_pointer(&battle);
}

void simulation_free(Simulation *simulation)
{
    g_array_unref(simulation->squads);
    g_array_unref(simulation->origins);
    g_ptr_array_unref(simulation->at_peace);
    g_clear_pointer(&simulation->odds, odds_free);
    g_free(simulation);
}
