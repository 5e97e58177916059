/* When ships fire.
 *
 * A ship's moment is uniform in the round, and it has a shot to try then with probability q, its
 * volley_odds. So the probability that it is still fresh falls from 1 at the rate q, and all the
 * fresh ships of a battery are alike, whether their moments have passed or not. That is why a
 * battery's next moment can be forgotten and drawn again at any time, and with another q. */
#include "combat.h"

static const Time never = {INFINITY, 0};
static const double last_moment = 1 - 0x1p-53;

static gboolean is_before(Time a, Time b)
{
    return (a.round < b.round) | ((a.round == b.round) & (a.moment < b.moment));
}

void clock_start(Combat *combat)
{
    combat->now = (Time){0, 0};
    for (int node = 0; node < 2 * combat->battery_count; node++)
        combat->agenda[node] = (Appointment){never, NO_BATTERY};
    for (Battery *b = combat->batteries; b < combat->batteries + combat->battery_count; b++) {
        b->seen = (Time){-1, 0};
        b->volley_odds = 0;
    }
}

void clock_catch_up(const Combat *combat, Battery *battery)
{
    Time now = combat->now;

    if (battery->seen.round < now.round) {
        battery->seen.moment = 0;
        battery->spent = 0;
        battery->freshness = 1;
    }
    battery->freshness -= battery->volley_odds * (now.moment - battery->seen.moment);
    battery->freshness = MAX(battery->freshness, 1 - now.moment); /* against rounding */
    battery->seen = now;
}

/* The first moment among ships that are all fresh from the next round on. */
static Time draw_in_later_round(const Combat *combat, double odds, gint64 ships)
{
    double hazard = random_exponential(combat->random) / (double)ships;
    double idle_rounds = 0;

    if (odds < 1 && hazard > odds) {
        double per_round = -log1p(-odds);

        idle_rounds = floor(hazard / per_round);
        hazard -= idle_rounds * per_round;
    }

    double moment = -expm1(-hazard) / odds;

    return (Time){combat->now.round + 1 + idle_rounds, CLAMP(moment, 0, last_moment)};
}

static Time draw_time(const Combat *combat, Battery *battery)
{
    gint64 left = combat->units[battery->unit].left, fresh = left - battery->spent;
    double odds = battery->volley_odds;

    if (left == 0 || odds == 0)
        return never;
    if (fresh > 0) {
        /* The least of as many uniform numbers as there are fresh ships. */
        double least = fresh == 1 ? random_unit(combat->random)
                                  : -expm1(-random_exponential(combat->random) / (double)fresh);
        double moment = combat->now.moment + least * battery->freshness / odds;

        battery->drawn_from = fresh;
        if (moment < 1)
            return (Time){combat->now.round, moment};
    }
    battery->drawn_from = left;
    return draw_in_later_round(combat, odds, left);
}

void clock_schedule(Combat *combat, Battery *battery)
{
    int index = (int)(battery - combat->batteries);
    Appointment *agenda = combat->agenda;
    int node = combat->battery_count + index;

    agenda[node] = (Appointment){draw_time(combat, battery), index};
    for (int winner = node; node > 1; node /= 2) {
        winner = is_before(agenda[node ^ 1].time, agenda[winner].time) ? node ^ 1 : winner;
        agenda[node / 2] = agenda[winner];
    }
    combat->work--;
}

Battery *clock_next(Combat *combat)
{
    while (combat->agenda[1].time.round < never.round) {
        Battery *battery = &combat->batteries[combat->agenda[1].battery];

        combat->now = combat->agenda[1].time;
        clock_catch_up(combat, battery);

        /* The moment may belong to a ship that has been destroyed since it was drawn. */
        gint64 fresh = combat->units[battery->unit].left - battery->spent;
        gboolean alive = random_below(combat->random, battery->drawn_from) < fresh;

        battery->spent += alive;
        clock_schedule(combat, battery);
        if (alive)
            return battery;
    }
    return NULL;
}

void clock_lose_ship(const Combat *combat, Battery *battery)
{
    if (battery->seen.round == combat->now.round)
        battery->spent -=
            random_below(combat->random, combat->units[battery->unit].left) < battery->spent;
}
