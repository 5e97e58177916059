/* When ships fire.
 *
 * A ship's moment is uniform in the round, and it has a shot to try then with probability q, its
 * volley_odds. So the probability that it is still fresh falls from 1 at the rate q, and all the
 * fresh ships of a battery are alike, whether their moments have passed or not. That is why a
 * battery's next moment can be forgotten and drawn again at any time, and with another q. */
#include "combat.h"

/* So much of the top of the agenda stays in the cache. */
enum { CACHED_NODES = 256 };

static const Time never = {INFINITY, 0};
static const double last_moment = 1 - 0x1p-53;

/* Doubles that are not negative are in the order of their bits, which compare without a branch.
 * With a plain comparison, 250 races in 10,000 groups take a fifth longer in `make bench-battles`.
 */
static unsigned __int128 rank_of(Time time)
{
    guint64 bits[2];

    memcpy(bits, &time, sizeof bits);
    return (unsigned __int128)bits[0] << 64 | bits[1];
}

void clock_start(Combat *combat)
{
    combat->now = (Time){0, 0};
    for (int node = 0; node < 2 * combat->battery_count; node++)
        combat->agenda[node] = (Appointment){.time = never};
    for (Unit *unit = combat->units; unit < combat->units + combat->unit_count; unit++)
        unit->round = -1;
    for (int i = 0; i < combat->battery_count; i++)
        combat->batteries[i].volley_odds = 0;
}

void clock_catch_up(const Combat *combat, Battery *battery)
{
    Unit *unit = &combat->units[battery->unit];
    Time now = combat->now;

    if (unit->round < now.round) {
        unit->round = now.round;
        unit->spent = 0;
        battery->seen = 0;
        battery->freshness = 1;
    }
    battery->freshness -= battery->volley_odds * (now.moment - battery->seen);
    battery->freshness = MAX(battery->freshness, 1 - now.moment); /* against rounding */
    battery->seen = now.moment;
}

/* From this round to the first that is the battery's stage: 0 if it is this one. */
static double rounds_to_stage(const Combat *combat, const Battery *battery, double round)
{
    if (combat->stages == 1)
        return 0;
    return (battery->stage + combat->stages - (int)fmod(round, combat->stages)) % combat->stages;
}

/* The first moment among ships that are all fresh from the next round on. */
static Time draw_in_later_round(const Combat *combat, const Battery *battery, gint64 ships)
{
    double odds = battery->volley_odds, next = combat->now.round + 1;
    double hazard = random_exponential(combat->random) / (double)ships;
    double idle_rounds = 0;

    if (odds < 1 && hazard > odds) {
        double per_round = -log1p(-odds);

        idle_rounds = floor(hazard / per_round);
        hazard -= idle_rounds * per_round;
    }

    double moment = -expm1(-hazard) / odds;

    return (Time){next + rounds_to_stage(combat, battery, next) + idle_rounds * combat->stages,
                  moment > 0 ? MIN(moment, last_moment) : 0};
}

static Time draw_time(const Combat *combat, Battery *battery)
{
    const Unit *unit = &combat->units[battery->unit];
    gint64 left = unit->left, fresh = left - unit->spent;
    double odds = battery->volley_odds;

    if (left == 0 || odds == 0)
        return never;
    if (fresh > 0 && rounds_to_stage(combat, battery, combat->now.round) == 0) {
        /* The least of as many uniform numbers as there are fresh ships. */
        double least = fresh == 1 ? random_unit(combat->random)
                                  : -expm1(-random_exponential(combat->random) / (double)fresh);
        double moment = combat->now.moment + least * battery->freshness / odds;

        battery->drawn_from = fresh;
        if (moment < 1)
            return (Time){combat->now.round, moment};
    }
    battery->drawn_from = left;
    return draw_in_later_round(combat, battery, left);
}

void clock_schedule(Combat *combat, Battery *battery)
{
    int index = (int)(battery - combat->batteries);
    Appointment *agenda = combat->agenda;
    int node = combat->battery_count + index;

    agenda[node] = (Appointment){draw_time(combat, battery), index, battery->unit};

    unsigned __int128 earliest = rank_of(agenda[node].time);

    for (int winner = node; node > 1; node /= 2) {
        unsigned __int128 rival = rank_of(agenda[node ^ 1].time);

        winner ^= (winner ^ node ^ 1) & -(rival < earliest);
        earliest = MIN(rival, earliest);
        agenda[node / 2] = agenda[winner];
    }
    combat->work--;
}

/* Without this, 250 races in 100,000 groups take 30% longer in `make bench-battles`. */
static void prefetch_next(const Combat *combat)
{
    const Appointment *next = &combat->agenda[1];
    const Battery *battery = &combat->batteries[next->battery];

    __builtin_prefetch(battery);
    __builtin_prefetch(&battery->shot_odds);
    __builtin_prefetch(&battery->drawn_from);
    __builtin_prefetch(&combat->units[next->unit]);
    for (int node = combat->battery_count + next->battery; node > CACHED_NODES; node /= 2)
        __builtin_prefetch(&combat->agenda[node | 1]);
}

Battery *clock_next(Combat *combat)
{
    while (combat->agenda[1].time.round < never.round) {
        Battery *battery = &combat->batteries[combat->agenda[1].battery];
        Unit *unit = &combat->units[combat->agenda[1].unit];

        combat->now = combat->agenda[1].time;
        clock_catch_up(combat, battery);

        /* The moment may belong to a ship that has been destroyed since it was drawn. */
        gint64 fresh = unit->left - unit->spent;
        gboolean alive = random_below(combat->random, battery->drawn_from) < fresh;

        unit->spent += alive;
        clock_schedule(combat, battery);
        prefetch_next(combat);
        if (alive)
            return battery;
    }
    return NULL;
}

void clock_lose_ship(const Combat *combat, Unit *unit)
{
    if (unit->round == combat->now.round)
        unit->spent -= random_below(combat->random, unit->left) < unit->spent;
}
