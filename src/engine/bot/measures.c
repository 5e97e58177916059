/* The state variables of the race as a whole. */
#include "mind.h"

enum { OLD_AGE = 100 };

/* A navy that would take this many turns of all production to build counts as half armed. */
enum { TURNS_OF_ARMS = 3 };

static double levels(const double *tech)
{
    return tech[DRIVE] + tech[WEAPONS] + tech[SHIELDS] + tech[CARGO];
}

double nearness_to_victory(const Mind *mind, int race)
{
    double needed = votes_to_win(mind->rules, mind->people);

    return needed > 0 ? unit(3 * mind->view->races[race].standing.population / needed - 2) : 0;
}

void step_measure_race(Mind *mind)
{
    const View *view = mind->view;
    const Standing *own = &view->own->standing;
    double people = 0, most_people = 0, most_levels = 0;

    for (const KnownRace *race = view->races; race < view->races + view->race_count; race++) {
        if (race->dead)
            continue;
        people += race->standing.population;
        most_people = fmax(most_people, race->standing.population);
        most_levels = fmax(most_levels, levels(race->standing.tech));
    }
    for (guint i = 0; i < mind->planets->len; i++)
        mind->production +=
            view_planet(mind->view, g_array_index(mind->planets, Planet, i).number)->production;
    for (Tech tech = 0; tech < TECHS; tech++)
        mind->state[OF_DRIVE + tech] = own->tech[tech] / levels(own->tech);
    mind->people = people;
    for (int race = 0; race < view->race_count; race++)
        if (race != view->reader)
            mind->state[PERIL] = fmax(mind->state[PERIL], nearness_to_victory(mind, race));
    mind->state[AGE] = unit((double)view->turn / OLD_AGE);
    mind->state[BEHIND] = 1 - levels(own->tech) / most_levels;
    mind->state[SHARE] = people > 0 ? own->population / people : 0;
    mind->state[LEADER] = people > 0 ? most_people / people : 0;
}

void step_measure_war(Mind *mind)
{
    const double *tech = mind->race->tech;
    double people = mind->view->own->standing.population;
    double room = 0, prey = 0, danger = 0;

    FOR_EACH (Site, site, mind->horizon) {
        if (site->seen && (site->own || site->owner == NO_RACE))
            room += site->seen->size - site->population;
        if (mind_is_enemy(mind, site->owner))
            prey += site->population;
        danger += site->foe_force + site->raid_force;
    }
    double buildable =
        mind->production / mind->rules->ship_cost * (tech[WEAPONS] + tech[SHIELDS]) / 3;

    mind->state[ROOM] = against(room, people);
    mind->state[PREY] = against(prey, people);
    mind->state[THREAT] = against(danger, mind->force + buildable);
    mind->state[ARMS] = against(mind->force, TURNS_OF_ARMS * buildable);
}
