/* What a bot reads in the count of votes, and how it casts its own. */
#include "politics.h"

/* A race has voted as it should if so much of its votes arrived: people move between two counts. */
#define ARRIVED 0.9

const Treaty *vote_pledge(const Court *court)
{
    const Treaty *pledge = NULL;
    int latest = -1;

    FOR_EACH (const Treaty, treaty, court->binding) {
        const TreatyEvent *event = treaty_last_event(treaty, EVENT_IN_FORCE, NO_RACE);
        int serial = event ? event->serial : G_MAXINT;

        if (has_vote(&treaty->terms) && serial >= latest) {
            pledge = treaty;
            latest = serial;
        }
    }
    return pledge;
}

double ring_people(const Court *court, const Treaty *treaty)
{
    double people = 0;

    FOR_EACH_IN (const int, party, treaty->parties)
        people += people_of(court, *party);
    return people;
}

gboolean would_crown(const Court *court, const Treaty *treaty, int race)
{
    double own = people_of(court, court->self), theirs = people_of(court, race);
    double others = backers_of(court, race) - (court->bot->race->vote == race ? own : 0);

    if (others >= ARRIVED * theirs)
        others -= theirs;
    if (treaty->terms.ring &&
        (others < 0.02 * court->needed || ring_people(court, treaty) >= court->needed))
        return FALSE;
    return own + theirs + others >= CLOSE * court->needed;
}

/* Whether the last count was made under this treaty, and no other. */
static gboolean was_counted(const Court *court, const Treaty *treaty)
{
    FOR_EACH (const Treaty, other, court->bot->race->treaties) {
        int last = g_array_index(other->history, TreatyEvent, other->history->len - 1).turn;

        if (other != treaty && has_vote(&other->terms) && in_force_since(other) != NEVER &&
            last >= court->view->turn - 1 && other->terms.ring)
            return FALSE;
    }
    return in_force_since(treaty) < court->view->turn &&
           (!treaty->terms.ring || treaty == vote_pledge(court));
}

/* Votes are secret, but everybody sees how many a race has received. */
static gboolean has_votes_of(const Court *court, int race, int voter)
{
    gboolean own_too = race == court->self && court->bot->race->vote == court->self;

    return backers_of(court, race) - (own_too ? people_of(court, race) : 0) >=
           ARRIVED * people_of(court, voter);
}

gboolean broke_its_vote(const Court *court, const Treaty *treaty, int party)
{
    int next = treaty_vote_of(treaty, party);

    return next != NO_RACE && !court->view->races[next].dead && was_counted(court, treaty) &&
           !has_votes_of(court, next, party);
}

/* The most populous of those that the bot is at peace with; else NO_RACE. */
static int largest_friend(const Court *court)
{
    int best = NO_RACE;

    FOR_EACH_RIVAL (race, court)
        if (court->bot->peace[race] &&
            (best == NO_RACE || people_of(court, race) > people_of(court, best)))
            best = race;
    return best;
}

/* Without a treaty, it does no more than return the vote of a friend of its own size. */
static int free_vote(const Court *court)
{
    Bot *bot = court->bot;
    int friend = largest_friend(court);
    double own = people_of(court, court->self);

    if (friend == NO_RACE || bot->people <= 0)
        return court->self;
    gboolean backed = bot->rules->alliances && has_votes_of(court, court->self, friend);

    bot->state[PACT] = clamp_to_unit((own + people_of(court, friend)) / bot->people);
    bot->state[BACKED] = backed;
    return bot_choose(bot, VOTE) == FOR_FRIEND && backed &&
                   people_of(court, friend) >= court->trait[PARTNER] * own &&
                   (court->trait[PARTNER] == 0 || !seems_unarmed(court, friend))
               ? friend
               : court->self;
}

void vote_cast(Court *court)
{
    const Treaty *pledge = vote_pledge(court);
    int race = pledge ? treaty_vote_of(pledge, court->self) : free_vote(court);

    if (court->view->races[race].dead ||
        (pledge && race != court->self && would_crown(court, pledge, race)))
        race = court->self;
    if (race != court->vote)
        bot_command(court->bot, "V %s", name_of(court, race));
}
