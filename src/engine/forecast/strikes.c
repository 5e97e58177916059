/* Shares out the work among a race's strikes. Each is fought a few times, to find the worst, and
 * those are then fought often enough to tell of. */
#include "fronts.h"

/* Many races' stored orders may ask for a forecast in one turn, so each of the two rounds gets only
 * this part of a simulation's work. */
enum { PARTS = 10, TRIAL_RUNS = 10 };

/* Setting a battle up takes time and memory too. */
enum { STEPS_A_SQUAD = 16 };

static double mean_lost(const Strike *strike, guint squad)
{
    return (double)g_array_index(strike->squads, Squad, squad).ships -
           strike->odds->survivors[squad].mean;
}

double strike_losses(const Strike *strike, Camp camp)
{
    double ships = 0;

    for (guint i = 0; i < strike->squads->len; i++)
        if (g_array_index(strike->squads, Squad, i).camp == camp)
            ships += mean_lost(strike, i);
    return ships;
}

/* A side's mass lost and people killed. Without odds, the reader may lose all or nothing. */
static double harm_to(const Strike *strike, Camp camp)
{
    double harm = 0;

    if (!strike->odds)
        return camp == OURS && (strike->enemies > 0 || !strike_has_enemy(strike)) ? strike->mass / 2
                                                                                  : 0;
    for (guint i = 0; i < strike->squads->len; i++) {
        const Squad *squad = &g_array_index(strike->squads, Squad, i);

        if (squad->camp == camp)
            harm += mean_lost(strike, i) * type_mass(&squad->type);
    }
    if (strike->bombers != CAMPS && strike->bombers != camp)
        harm += odds_damage(strike->odds, strike->bombers, strike->seen->population).mean;
    return harm;
}

static int worst_first(const void *first, const void *second)
{
    const Strike *a = first, *b = second;

    for (Camp camp = 0; camp < CAMPS; camp++)
        if (a->harm[camp] != b->harm[camp])
            return compare_numbers(b->harm[camp], a->harm[camp]);
    return a->planet - b->planet;
}

static int smallest_first(const void *first, const void *second)
{
    const Strike *a = first, *b = second;

    return compare_numbers((double)(a->ships[OURS] + a->ships[THEIRS]),
                           (double)(b->ships[OURS] + b->ships[THEIRS]));
}

/* Keeps the odds that rest on more runs, and returns the work done. */
static gint64 fight(Strike *strike, Rules *rules, OddsLimits limits)
{
    gint64 work = (gint64)STEPS_A_SQUAD * strike->squads->len;

    limits.work -= work;
    if (limits.work < 0)
        return 0;

    Odds *odds =
        odds_estimate(rules, (const Squad *)strike->squads->data, (int)strike->squads->len, limits);

    work += odds->work;
    if (odds->runs > (strike->odds ? strike->odds->runs : 0)) {
        g_clear_pointer(&strike->odds, odds_free);
        strike->odds = odds;
    } else {
        odds_free(odds);
    }
    return work;
}

static void rank(GArray *strikes)
{
    FOR_EACH_IN (Strike, strike, strikes)
        for (Camp camp = 0; camp < CAMPS; camp++)
            strike->harm[camp] = harm_to(strike, camp);
    g_array_sort(strikes, worst_first);
}

/* Each gets an even share of the work that the smaller ones have left. */
static void fight_all(GArray *strikes, Rules *rules, OddsLimits limits)
{
    guint waiting = strikes->len;

    g_array_sort(strikes, smallest_first);
    FOR_EACH_IN (Strike, strike, strikes)
        limits.work -= fight(strike, rules, (OddsLimits){limits.runs, limits.work / waiting--});
}

static void keep_worst(StrikeList *list, guint most)
{
    rank(list->told);
    list->left_out = (int)(MAX(list->told->len, most) - most);
    g_array_set_size(list->told, MIN(list->told->len, most));
}

Strikes *strikes_foresee(const View *now, const Trial *next, gint64 steps)
{
    Strikes *strikes = fronts_find(now, next->flown);

    fight_all(strikes->seen.told, now->rules, (OddsLimits){TRIAL_RUNS, steps / PARTS});
    keep_worst(&strikes->seen, STRIKES_TOLD);
    fight_all(strikes->seen.told, now->rules, (OddsLimits){STRIKE_RUNS, steps / PARTS});
    rank(strikes->seen.told);
    keep_worst(&strikes->blind, BLIND_STRIKES_TOLD);
    return strikes;
}

void strikes_free(Strikes *strikes)
{
    g_array_unref(strikes->seen.told);
    g_array_unref(strikes->blind.told);
    g_free(strikes);
}
