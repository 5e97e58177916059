/* What the histories of its treaties tell a bot of another race. */
#include "politics.h"

/* After any treaty has been broken, by whomever, it signs none with its parties for so long. */
enum { TURNS_TO_COOL = 8 };

const Treaty *treaty_among(const GPtrArray *treaties, int race)
{
    FOR_EACH (const Treaty, treaty, treaties)
        if (treaty_has_party(treaty, race))
            return treaty;
    return NULL;
}

int in_force_since(const Treaty *treaty)
{
    const TreatyEvent *event = treaty_last_event(treaty, EVENT_IN_FORCE, NO_RACE);

    return event ? event->turn : NEVER;
}

/* The event that ended it; NULL if it is still in force. */
static const TreatyEvent *ending_of(const Treaty *treaty)
{
    const TreatyEvent *last = NULL;

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        if (event->kind == EVENT_BROKEN || event->kind == EVENT_EXPIRED ||
            event->kind == EVENT_LEFT)
            last = event;
    return treaty_is_over(treaty) ? last : NULL;
}

static gboolean has_bound(const Treaty *treaty, int race)
{
    return has_terms(treaty) && treaty_has_party(treaty, race) && in_force_since(treaty) != NEVER;
}

int turns_of_faith(const Court *court, int race)
{
    int turns = 0, counted = 0;

    FOR_EACH (const Treaty, treaty, court->bot->race->treaties) {
        if (!has_bound(treaty, race))
            continue;
        const TreatyEvent *ending = ending_of(treaty);
        int end = ending ? ending->turn : court->view->turn;

        turns += MAX(0, end - MAX(counted, in_force_since(treaty)));
        counted = MAX(counted, end);
        if (treaty->state == TREATY_BROKEN && treaty->parties->len == 2)
            turns = 0;
    }
    return turns;
}

const TreatyEvent *last_breach(const Treaty *treaty, int race)
{
    const TreatyEvent *bombed = treaty_last_event(treaty, EVENT_BOMBED, race);
    const TreatyEvent *fired = treaty_last_event(treaty, EVENT_FIRED, race);

    return bombed && (!fired || fired->turn <= bombed->turn) ? bombed : fired;
}

Message *breach_message(const TreatyEvent *breach)
{
    return breach->kind == EVENT_BOMBED
               ? message_of("You bombed my planet #%d in turn %d, with our treaty in force.",
                            breach->planet, breach->turn)
               : message_of("You opened fire on me at #%d in turn %d, with our treaty in force.",
                            breach->planet, breach->turn);
}

/* A race that answers a warning or a breach with a break does nothing sudden. */
int sudden_break(const Treaty *treaty, int race)
{
    const TreatyEvent *broken = treaty_last_event(treaty, EVENT_BROKEN, race);

    if (!broken || treaty->parties->len > 2 || !has_terms(treaty))
        return NEVER;
    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        if (event->kind == EVENT_WARNED && event->turn < broken->turn &&
            event->turn >= broken->turn - TURNS_OF_A_WARNING)
            return NEVER;
    return broken->turn;
}

static gboolean is_within(const Court *court, int turn, double turns)
{
    return turn != NEVER && court->view->turn - turn < turns;
}

/* The bot itself breaks without a warning only when it has been wronged, which is how it remembers
 * the wrongs that no history shows: sight withheld, and a vote that did not come. */
static Message *betrayal_in(const Court *court, const Treaty *treaty, int race)
{
    const TreatyEvent *breach = last_breach(treaty, race);
    double grudge = court->trait[GRUDGE];
    int theirs = sudden_break(treaty, race), own = sudden_break(treaty, court->self);

    if (breach && is_within(court, breach->turn, grudge))
        return breach_message(breach);
    if (is_within(court, theirs, grudge))
        return message_of("You broke our treaty in turn %d, without a warning.", theirs);
    if (is_within(court, own, grudge))
        return message_of("Our treaty ended in bad faith in turn %d.", own);
    return NULL;
}

/* A view has what was published only until the next turn is run. */
static Message *published_betrayal(const Court *court, int race)
{
    FOR_EACH_IN (const Notice, notice, court->view->notices)
        if (notice->kind == NOTICE_TREATY_EVENT && notice->event >= EVENT_FIRED &&
            g_str_equal(notice->race, name_of(court, race)) &&
            is_within(court, notice->turn, court->trait[GRUDGE]))
            return message_of("%s has published that you attacked it in turn %d, under a treaty.",
                              notice->new_name, notice->turn);
    return NULL;
}

static Message *betrayal_by(const Court *court, int race)
{
    FOR_EACH (const Treaty, treaty, court->bot->race->treaties) {
        Message *betrayal = has_bound(treaty, race) ? betrayal_in(court, treaty, race) : NULL;

        if (betrayal)
            return betrayal;
    }
    return published_betrayal(court, race);
}

gboolean is_traitor(const Court *court, int race)
{
    g_autoptr(Message) betrayal = betrayal_by(court, race);

    return betrayal != NULL;
}

Message *objection_to_record(const Court *court, int race)
{
    Message *betrayal = betrayal_by(court, race);
    int wait = (int)fmin(TURNS_TO_COOL, court->trait[GRUDGE]);

    if (betrayal)
        return message_of("%p I have not forgotten.", betrayal);
    FOR_EACH (const Treaty, treaty, court->bot->race->treaties) {
        const TreatyEvent *ending = has_bound(treaty, race) ? ending_of(treaty) : NULL;

        if (ending && ending->kind == EVENT_BROKEN && is_within(court, ending->turn, wait) &&
            (treaty->parties->len == 2 || ending->race == race))
            return message_of("A treaty of ours was broken in turn %d, and I sign none with you "
                              "before turn %d.",
                              ending->turn, ending->turn + wait);
    }
    return NULL;
}
