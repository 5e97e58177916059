/* To which rings of votes a bot will belong: those of a few armed races, each of which carries its
 * weight. */
#include "politics.h"

enum { RING_MAX = 3 };

/* An ally may win alone by keeping its vote, and nothing shows that before the count. So the bot
 * wants to have known it for so many times its OPENNESS. */
enum { TRIALS = 2 };

/* And it waits for so many times its ALLIANCE. Until then, it joins only a ring that cannot win
 * yet, in which a cheat is found out in time. */
#define LATE 2.5

/* Of the votes that win, a ring needs so many to be worth joining. */
#define WORTH_JOINING 0.5

/* An ally is kept until it is down to this part of what the bot asks of a new one. */
#define LENIENCE 0.6

static Message *objection_to_crowning(const Court *court, const Treaty *treaty)
{
    int next = treaty_vote_of(treaty, court->self);

    if (!would_crown(court, treaty, next))
        return NULL;
    return message_of("With the votes that %s gets from elsewhere, mine could let it win alone.",
                      name_of(court, next));
}

static Message *objection_to_size(const Court *court, const Treaty *treaty, int reader,
                                  double least)
{
    double own = people_of(court, court->self);

    FOR_EACH_PARTNER (party, court, treaty) {
        double theirs = people_of(court, *party);

        if (theirs >= least * own)
            continue;
        return *party == reader
                   ? message_of("You have %.0f people to my %.0f, and I share a victory with no "
                                "race that has under %.0f.",
                                theirs, own, least * own)
                   : message_of("%s has %.0f people to my %.0f, and I share a victory with no "
                                "race that has under %.0f.",
                                name_of(court, *party), theirs, own, least * own);
    }
    return NULL;
}

static Message *objection_to_arms(const Court *court, int race, int reader)
{
    if (court->trait[PARTNER] == 0 || !seems_unarmed(court, race))
        return NULL;
    return race == reader
               ? message_of(
                     "I see no navy of yours to speak of, and I carry no passenger to victory.")
               : message_of(
                     "I see no navy of %s's to speak of, and I carry no passenger to victory.",
                     name_of(court, race));
}

static Message *objection_to_stranger(const Court *court, const Treaty *treaty, int race,
                                      int reader)
{
    int trial = (int)(TRIALS * court->trait[OPENNESS]), faith = turns_of_faith(court, race);

    if (faith >= trial || ring_people(court, treaty) < CLOSE * court->needed)
        return NULL;
    if (race != reader)
        return message_of("I do not know %s well enough to stake the game on its word.",
                          name_of(court, race));
    return message_counted("My vote could decide the game before I saw yours. I risk that after %d "
                           "turns under a treaty with you, and we have had %d.",
                           trial, trial, faith);
}

static Message *objection_to_ring(const Court *court, const Treaty *treaty)
{
    int members = (int)treaty->parties->len;
    int first = (int)court->trait[ALLIANCE], blind = (int)(LATE * court->trait[ALLIANCE]);
    double people = ring_people(court, treaty), own = people_of(court, court->self);

    if (!court->bot->rules->alliances)
        return message_of("No alliance can win under this game's rules.");
    if (members > RING_MAX || members >= court->view->living_races)
        return message_of("I share a victory with two races at most, and never with everybody.");
    if (own >= court->trait[AMBITION] * court->needed)
        return message_of("I have %.0f%% of all people, and mean to win alone.",
                          percent_of_all(court, own));
    if (court->view->turn < first)
        return message_of("It is too early: I join no alliance before turn %d.", first);
    if (court->view->turn < blind && people >= CLOSE * court->needed)
        return message_of("My vote could decide the game before I had seen one of yours. I take no "
                          "such risk before turn %d.",
                          blind);
    if (people < (members == 2 ? WORTH_JOINING : 1) * court->needed)
        return message_of("Together we have %.0f%% of all people, too few for the %.0f%% that win.",
                          floor(percent_of_all(court, people)),
                          percent_of_all(court, court->needed));
    FOR_EACH_PARTNER (party, court, treaty)
        if (members > 2 && people - people_of(court, *party) >= court->needed)
            return message_of("The others can win without %s.", name_of(court, *party));
    return NULL;
}

/* A wider ring may take the place of one, since all its members sign for that. */
static gboolean gives_way(const Court *court, const Treaty *old, const Treaty *treaty)
{
    if (old == treaty || !has_vote(&old->terms))
        return TRUE;
    if (!old->terms.ring)
        return old->terms.vote == court->self && treaty->terms.vote == court->self;
    FOR_EACH_IN (const int, party, old->parties)
        if (!treaty_has_party(treaty, *party))
            return FALSE;
    return treaty->terms.ring;
}

static gboolean is_free_for(const Court *court, const Treaty *treaty)
{
    FOR_EACH (const Treaty, old, court->binding)
        if (!gives_way(court, old, treaty))
            return FALSE;
    FOR_EACH (const Treaty, old, court->pending)
        if (!gives_way(court, old, treaty))
            return FALSE;
    return TRUE;
}

static Message *objection_to_gift(const Court *court, const Treaty *treaty)
{
    if (treaty->terms.vote == court->self)
        return NULL;
    return message_of("My vote for %s would bring me no share in a victory.",
                      name_of(court, treaty->terms.vote));
}

Message *objection_to_vote(const Court *court, const Treaty *treaty, int reader)
{
    Message *objection =
        treaty->terms.ring ? objection_to_ring(court, treaty) : objection_to_gift(court, treaty);

    if (!objection && !is_free_for(court, treaty))
        return message_of("My vote is not free to promise.");
    if (objection || !treaty->terms.ring)
        return objection;
    objection = objection_to_size(court, treaty, reader, court->trait[PARTNER]);
    FOR_EACH_PARTNER (party, court, treaty) {
        if (!objection)
            objection = objection_to_arms(court, *party, reader);
        if (!objection)
            objection = objection_to_stranger(court, treaty, *party, reader);
    }
    return objection ? objection : objection_to_crowning(court, treaty);
}

Message *objection_to_pledge(const Court *court, const Treaty *treaty, int reader)
{
    if (!treaty->terms.ring)
        return objection_to_gift(court, treaty);

    FOR_EACH_IN (const int, party, treaty->parties)
        if (court->view->races[*party].dead)
            return message_of("Our ring of votes has been open since %s left the game.",
                              name_of(court, *party));
    Message *objection = objection_to_crowning(court, treaty);

    if (!objection)
        objection = objection_to_arms(court, reader, reader);
    return objection ? objection
                     : objection_to_size(court, treaty, reader, LENIENCE * court->trait[PARTNER]);
}
