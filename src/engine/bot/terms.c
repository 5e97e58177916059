/* Whether a bot would put its name to a treaty. */
#include "politics.h"

/* It shares sight with no race that has fewer planets than this part of its own. */
#define LEAST_SIGHT 0.3

/* Below the limit, with room for its own proposals. */
enum { TREATIES_MAX = TREATIES_IN_FORCE_MAX - PROPOSALS_A_TURN };

/* Of those, so that one race cannot crowd the others out. */
enum { TREATIES_OF_A_PROPOSER = 6 };

/* A bot that would never break a peace signs one for at most so many times its TERM. */
#define TERMS_MAX 1.2

static gboolean lasts(const Court *court, const Treaty *old, const Treaty *treaty)
{
    int until = old->terms.until;

    return !until || until > court->view->turn + TURNS_TO_RENEW ||
           (treaty->terms.until && treaty->terms.until <= until);
}

/* The terms that treaties in force already give between the bot and a race. */
static TreatyTerms terms_held(const Court *court, const Treaty *treaty, int race)
{
    TreatyTerms held = {.vote = NO_RACE};

    FOR_EACH (const Treaty, old, court->binding) {
        if (!treaty_has_party(old, race) || !lasts(court, old, treaty))
            continue;
        held.peace |= old->terms.peace;
        held.sight |= old->terms.sight;
        held.ring |= old->terms.ring && old->parties->len == treaty->parties->len;
        if (old->terms.vote != NO_RACE)
            held.vote = old->terms.vote;
    }
    return held;
}

/* One of several parties always adds something: the peace among the others. */
static gboolean adds_nothing(const Court *court, const Treaty *treaty, int reader)
{
    const TreatyTerms *terms = &treaty->terms;
    TreatyTerms held = terms_held(court, treaty, reader);

    return treaty->parties->len == 2 && terms->peace <= held.peace && terms->sight <= held.sight &&
           terms->ring <= held.ring && (terms->vote == NO_RACE || terms->vote == held.vote);
}

static Message *objection_to_sight(const Court *court, int race)
{
    int trial = (int)court->trait[OPENNESS], faith = turns_of_faith(court, race);
    int own = court->view->own->standing.planets,
        theirs = court->view->races[race].standing.planets;

    if (faith < trial)
        return message_counted("I show what I see after %d turns under a treaty with you, and we "
                               "have had %d.",
                               trial, trial, faith);
    if (trial > 0 && theirs < LEAST_SIGHT * own)
        return message_of("You have too little to show me: your planets number %d, and mine %d.",
                          theirs, own);
    return NULL;
}

gboolean wants_truce(const Court *court, int race)
{
    return court->leader != NO_RACE && race != court->leader && !court->bot->peace[race] &&
           court->relations[race].clashed;
}

int longest_peace(const Court *court)
{
    double turns = TERMS_MAX * court->trait[TERM];

    return court->trait[LOYALTY] > turns && turns >= TURNS_TO_SIGN &&
                   court->trait[CAUTION] < EDGE_MAX && !court->bot->rules->teams
               ? (int)turns
               : 0;
}

static Message *objection_to_length(const Court *court, const TreatyTerms *terms)
{
    int most = longest_peace(court);

    if (!most || has_vote(terms) || (terms->until && terms->until <= court->view->turn + most))
        return NULL;
    return message_counted("I keep my word, and so I give it for no more than %d turns.", most,
                           most);
}

/* A race that offers its vote buys its way out of being the quarry. */
static Message *objection_to_party(const Court *court, const Treaty *treaty, int race)
{
    const Relation *relation = &court->relations[race];
    const TreatyTerms *terms = &treaty->terms;

    if (court->bot->rules->teams)
        return is_team_mate(court, race)
                   ? NULL
                   : message_of("Only one team can win, and you are not in mine.");
    Message *objection = objection_to_record(court, race);

    if (!objection && relation->in_doubt)
        objection =
            message_of("I have a quarrel with you over our last treaty, and that comes first.");
    if (!objection && !wants_truce(court, race))
        objection = objection_to_bombers(court, race);
    if (!objection && !terms->ring && terms->vote != court->self)
        objection = objection_to_aims(court, race);
    if (!objection && !terms->peace &&
        !(treaty_among(court->binding, race) && court->bot->peace[race]))
        objection = message_of("Without PEACE, the rest is worth nothing to me.");
    if (!objection && terms->sight)
        objection = objection_to_sight(court, race);
    return objection;
}

/* What it holds against a third party may come from their treaties, and so is not told. */
static Message *objection_to_company(const Court *court, const Treaty *treaty, int reader)
{
    FOR_EACH_PARTNER (party, court, treaty) {
        g_autoptr(Message) objection =
            *party == reader ? NULL : objection_to_party(court, treaty, *party);

        if (objection)
            return message_of("I will not sign that with %s, for a reason that lies between the "
                              "two of us.",
                              name_of(court, *party));
    }
    return NULL;
}

static int count_proposed_by(const GPtrArray *treaties, int race)
{
    int count = 0;

    FOR_EACH (const Treaty, treaty, treaties)
        count += treaty_proposer(treaty) == race;
    return count;
}

Message *objection_to_treaty(const Court *court, const Treaty *treaty, int reader)
{
    if (!has_terms(treaty))
        return message_of("I cannot read free text, only the lines PEACE, SIGHT, VOTE and UNTIL, "
                          "and it asks for none of the first three.");

    if (court->binding->len + court->pending->len >= TREATIES_MAX)
        return message_of("I have as many treaties as I care to keep.");
    if (treaty_proposer(treaty) == reader &&
        count_proposed_by(court->binding, reader) + count_proposed_by(court->pending, reader) >=
            TREATIES_OF_A_PROPOSER)
        return message_counted("I keep no more than %d treaties of your making at a time.",
                               TREATIES_OF_A_PROPOSER, TREATIES_OF_A_PROPOSER);
    Message *objection = objection_to_party(court, treaty, reader);

    if (!objection && adds_nothing(court, treaty, reader))
        objection = message_of("We have all of that already.");
    if (!objection)
        objection = objection_to_length(court, &treaty->terms);
    if (!objection && has_vote(&treaty->terms))
        objection = objection_to_vote(court, treaty, reader);
    return objection ? objection : objection_to_company(court, treaty, reader);
}

char *terms_text(const Court *court, const TreatyTerms *terms, const char *between)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    if (terms->peace)
        g_ptr_array_add(lines, g_strdup("PEACE"));
    if (terms->sight)
        g_ptr_array_add(lines, g_strdup("SIGHT"));
    if (has_vote(terms))
        g_ptr_array_add(
            lines,
            g_strconcat("VOTE ", terms->ring ? "EACH OTHER" : name_of(court, terms->vote), NULL));
    if (terms->until)
        g_ptr_array_add(lines, g_strdup_printf("UNTIL %d", terms->until));
    g_ptr_array_add(lines, NULL);
    return g_strjoinv(between, (GStrv)lines->pdata);
}
