/* The votes are counted by the turn's own code, in a game where each race has one planet that holds
 * all its people. */
#include "ballot.h"

#include "galaxy/engine/turn.h"

enum { EVERYBODY = -1 };

/* For each race. */
typedef struct {
    int votes[RACES_MAX];
    double people[RACES_MAX];
    int sides[RACES_MAX]; /* the same number for all races whose votes may count together */
} Electorate;

/* The people who live where the forecast could not follow them. */
static double people_unseen(const KnownRace *race)
{
    double people = race->standing.population;

    FOR_EACH (const SeenPlanet, planet, race->planets)
        people -= planet->population;
    return (int)race->planets->len < race->standing.planets ? MAX(people, 0) : 0;
}

static double people_foreseen(const View *now, const Game *next, int race)
{
    double people = people_unseen(&now->races[race]);

    if (race == now->reader)
        FOR_EACH_PLANET (const Planet, planet, next)
            people += planet->owner == race ? planet->population : 0;
    else
        FOR_EACH (const SeenPlanet, planet, now->races[race].planets)
            people += game_planet(next, planet->number)->population;
    return people;
}

/* A race's team; or else the lowest race in the ring, perhaps of one, where its vote ends up. */
static int side_of(const View *view, const int *votes, int race)
{
    if (view->rules->teams)
        return MAX(view->races[race].team, 0);
    for (int step = 0; step < view->race_count; step++)
        race = votes[race];

    int lowest = race;

    for (int member = votes[race]; member != race; member = votes[member])
        lowest = MIN(lowest, member);
    return lowest;
}

static double people_of(const View *view, const Electorate *all, int side)
{
    double people = 0;

    for (int race = 0; race < view->race_count; race++)
        people += side == EVERYBODY || all->sides[race] == side ? all->people[race] : 0;
    return people;
}

static int strongest_side(const View *view, const Electorate *all)
{
    double most = 0;
    int strongest = 0;

    for (int race = 0; race < view->race_count; race++) {
        double people = people_of(view, all, all->sides[race]);

        if (people > most) {
            most = people;
            strongest = all->sides[race];
        }
    }
    return strongest;
}

/* In most turns no side is near winning, and the count can be spared. */
static gboolean could_win(const View *view, const Electorate *all, int side)
{
    double total = population_votes(view->rules, people_of(view, all, EVERYBODY));

    return at_most(votes_to_win(view->rules, total),
                   population_votes(view->rules, people_of(view, all, side)));
}

/* Its unseen planets all grow, and the silent races of other sides leave when they are due to. */
static void favour(const View *view, Electorate *all, int side)
{
    for (int race = 0; race < view->race_count; race++) {
        const KnownRace *known = &view->races[race];

        if (all->sides[race] == side)
            all->people[race] += people_unseen(known) * view->rules->growth;
        else if (race != view->reader && known->silence > 0 &&
                 view_removal_turn(view, known) == view->turn + 1)
            all->people[race] = 0;
    }
}

static int count_votes(const View *view, const Electorate *all, gboolean *winners)
{
    g_autoptr(Game) game = game_new(view->name, view->rules, PUBLIC_SEED, view->size,
                                    view->race_count, view->race_count);
    int count = 0;

    FOR_EACH_IN (const KnownTeam, team, view->teams)
        g_array_append_vals(game->teams, team->name, 1);
    for (int race = 0; race < view->race_count; race++) {
        Planet *planet = game_planet(game, race + 1);

        game->races[race].team = view->races[race].team;
        game->races[race].dead = view->races[race].dead;
        game->races[race].vote = all->votes[race];
        planet->owner = race;
        planet->size = planet->population = all->people[race];
    }
    turn_run(game, &(TurnOptions){.peaceful = TRUE});
    for (int race = 0; race < view->race_count; race++)
        count += winners[race] = game->races[race].winner;
    return count;
}

static void give_votes(const View *view, const Treaty *treaty, int *votes)
{
    FOR_EACH_IN (const int, party, treaty->parties) {
        int vote = treaty_vote_of(treaty, *party);

        if (vote != NO_RACE && !view->races[vote].dead)
            votes[*party] = vote;
    }
}

/* The last count cannot show the votes that treaties have given since. */
static void follow_treaties(const View *view, Ballot ballot, int *votes)
{
    FOR_EACH (const Treaty, treaty, view->own->whole->treaties) {
        const TreatyEvent *start = treaty_last_event(treaty, EVENT_IN_FORCE, NO_RACE);

        if (start && start->turn == view->turn)
            give_votes(view, treaty, votes);
    }
    votes[view->reader] = ballot.vote;
    if (ballot.supposed)
        give_votes(view, ballot.supposed, votes);
}

int ballot_winners(const View *now, const Game *next, Ballot ballot, gboolean winners[RACES_MAX])
{
    Electorate all = {0};

    ballot_guess(now, ballot.wary, all.votes);
    follow_treaties(now, ballot, all.votes);
    for (int race = 0; race < now->race_count; race++) {
        all.people[race] = people_foreseen(now, next, race);
        all.sides[race] = side_of(now, all.votes, race);
    }

    int side = strongest_side(now, &all);

    if (ballot.wary)
        favour(now, &all, side);
    return could_win(now, &all, side) ? count_votes(now, &all, winners) : 0;
}
