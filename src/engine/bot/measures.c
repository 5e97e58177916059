/* The state variables of the race as a whole. */
#include "steps.h"

enum { OLD_AGE = 100 };

/* A navy that would take this many turns of all production to build counts as half armed. */
enum { TURNS_OF_ARMS = 3 };

static double levels(const double *tech)
{
    return tech[DRIVE] + tech[WEAPONS] + tech[SHIELDS] + tech[CARGO];
}

double nearness_to_victory(const Bot *bot, int race)
{
    double needed = votes_to_win(bot->rules, bot->people);

    return needed > 0 ? clamp_to_unit(3 * bot->view->races[race].standing.population / needed - 2)
                      : 0;
}

void step_measure_race(Bot *bot)
{
    const View *view = bot->view;
    const Standing *own = &view->own->standing;
    double people = 0, most_people = 0, most_levels = 0;

    FOR_EACH_RACE (const KnownRace, race, view) {
        if (race->dead)
            continue;
        people += race->standing.population;
        most_people = fmax(most_people, race->standing.population);
        most_levels = fmax(most_levels, levels(race->standing.tech));
    }
    FOR_EACH_IN (const Planet, planet, bot->planets)
        bot->production += view_planet(bot->view, planet->number)->production;
    for (Tech tech = 0; tech < TECHS; tech++)
        bot->state[OF_DRIVE + tech] = own->tech[tech] / levels(own->tech);
    bot->people = people;
    for (int race = 0; race < view->race_count; race++)
        if (race != view->reader)
            bot->state[PERIL] = fmax(bot->state[PERIL], nearness_to_victory(bot, race));
    bot->state[AGE] = clamp_to_unit((double)view->turn / OLD_AGE);
    bot->state[BEHIND] = 1 - levels(own->tech) / most_levels;
    bot->state[SHARE] = people > 0 ? own->population / people : 0;
    bot->state[LEADER] = people > 0 ? most_people / people : 0;
}

void step_measure_war(Bot *bot)
{
    const double *tech = bot->race->tech;
    double people = bot->view->own->standing.population;
    double room = 0, prey = 0, danger = 0;

    FOR_EACH (Site, site, bot->horizon) {
        if (site->seen && (site->own || site->owner == NO_RACE))
            room += site->seen->size - site->population;
        if (bot_is_enemy(bot, site->owner))
            prey += site->population;
        danger += site->foe_force + site->raid_force;
        if (site->distance <= site->reach)
            danger += site->parked_force;
    }
    double buildable =
        bot->production / bot->rules->ship_cost * (tech[WEAPONS] + tech[SHIELDS]) / 3;

    bot->state[ROOM] = share_against(room, people);
    bot->state[PREY] = share_against(prey, people);
    bot->state[THREAT] = share_against(danger, bot->force + buildable);
    bot->state[OUTGUNNED] = share_against(bot->rival_force, bot->force + buildable);
    bot->state[ARMS] = share_against(bot->force, TURNS_OF_ARMS * buildable);
}
