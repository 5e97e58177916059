/* The treaties that a bot proposes. It would sign each of them if another race proposed it. */
#include "politics.h"

enum { OFFERS_A_TURN = 3 };

/* After an offer has come to nothing it waits so many turns, and twice as long each further time.
 */
enum { TURNS_AFTER_A_NO = 10, DOUBLINGS_MAX = 3 };

/* Each race has its own turns for writing to each other one, so that few offers reach a reader at
 * once, and two never cross. */
static gboolean is_its_turn(const Court *court, int race)
{
    int half = CLAMP(court->view->living_races / 3, 2, 8);

    return (court->view->turn + court->self + race + (court->self < race ? 0 : half)) %
               (2 * half) ==
           0;
}

static gboolean would_pester(const Court *court, const Treaty *draft, int race)
{
    int failures = 0, last = 0;

    FOR_EACH (const Treaty, treaty, court->bot->race->treaties) {
        if (!treaty_has_party(treaty, race) || !has_terms(treaty))
            continue;
        if (treaty->state == TREATY_PROPOSED)
            return TRUE;
        if (in_force_since(treaty) != NEVER) {
            failures = 0;
        } else if (treaty_proposer(treaty) == court->self &&
                   (treaty->state == TREATY_LAPSED || treaty->terms.ring == draft->terms.ring)) {
            failures++;
            last = treaty_proposed_turn(treaty);
        }
    }
    return failures > 0 && court->view->turn - last < TURNS_AFTER_A_NO
                                                          << MIN(failures - 1, DOUBLINGS_MAX);
}

static gboolean is_approachable(const Court *court, int race)
{
    return (court->bot->peace[race] && !court->relations[race].bombed) || wants_truce(court, race);
}

static Message *pitch(const Court *court, const Treaty *draft, int race)
{
    double people = 0;

    FOR_EACH_IN (const int, party, draft->parties)
        people += people_of(court, *party);
    if (draft->terms.ring)
        return message_of("Together we have %.0f%% of all people, and %.0f%% win. Let us vote for "
                          "each other and share the victory.",
                          percent_of_all(court, people), percent_of_all(court, court->needed));
    if (is_team_mate(court, race))
        return message_of("We are one team, so let us see with each other's eyes.");
    if (court->leader != NO_RACE)
        return message_of("%s is running away with the game. Let us keep our guns for it.",
                          name_of(court, court->leader));
    if (draft->terms.sight && turns_of_faith(court, race) == 0)
        return message_of("I offer peace, and that we show each other what we see.");
    if (draft->terms.sight && !court->bot->race->trust[race])
        return message_of("Our peace has held. Let us keep it, and show each other what we see.");
    if (turns_of_faith(court, race) > 0)
        return message_of("Our peace has served me well, and I would have more of it.");
    return message_of("I have better uses for my ships than a war with you, and offer peace.");
}

/* `third` may be NO_RACE. Returns whether it has proposed. */
static gboolean offer(Court *court, int race, int third, TreatyTerms terms)
{
    const int members[] = {court->self, third == NO_RACE ? race : MIN(race, third),
                           MAX(race, third)};
    g_autoptr(GArray) parties = g_array_new(FALSE, FALSE, sizeof(int));
    Treaty draft = {.parties = g_array_append_vals(parties, members, third == NO_RACE ? 2 : 3),
                    .terms = terms};

    FOR_EACH_PARTNER (party, court, &draft)
        if (!is_approachable(court, *party) || would_pester(court, &draft, *party))
            return FALSE;
    g_autoptr(Message) objection = objection_to_treaty(court, &draft, race);

    if (objection)
        return FALSE;
    const char *names[] = {name_of(court, race), third == NO_RACE ? NULL : name_of(court, third),
                           NULL};
    g_autofree char *text = terms_text(court, &terms, "\n");
    g_autofree char *command = treaty_proposal_command(names, text);

    bot_command(court->bot, "%s", command);
    FOR_EACH_PARTNER (party, court, &draft)
        bot_tell(court->bot, *party, pitch(court, &draft, *party));
    return TRUE;
}

/* The most populous rival but for one, which may be NO_RACE; or NO_RACE. */
static int largest_but(const Court *court, int but)
{
    int best = NO_RACE;

    FOR_EACH_RIVAL (race, court)
        if (race != but && (best == NO_RACE || people_of(court, race) > people_of(court, best)))
            best = race;
    return best;
}

static gboolean offer_alliance(Court *court, int race)
{
    const TreatyTerms ring = {.peace = TRUE, .vote = NO_RACE, .ring = TRUE};
    double pair = people_of(court, court->self) + people_of(court, race);

    double enough = court->trait[COURTSHIP] * court->needed;

    if (pair >= enough && offer(court, race, NO_RACE, ring))
        return TRUE;
    FOR_EACH_RIVAL (third, court)
        if (third != race && people_of(court, third) <= people_of(court, race) &&
            pair + people_of(court, third) >= enough && offer(court, race, third, ring))
            return TRUE;
    return FALSE;
}

/* A treaty that is far from its end is left as it is, unless it has none and lacks sight. */
static gboolean is_settled(const Court *court, int race)
{
    FOR_EACH (const Treaty, treaty, court->binding)
        if (treaty_has_party(treaty, race) &&
            treaty->terms.until > court->view->turn + TURNS_TO_RENEW)
            return TRUE;
    return FALSE;
}

/* Whether the last that it asked of a race was sight, in vain. */
static gboolean was_turned_down(const Court *court, int race)
{
    gboolean refused = FALSE;

    FOR_EACH (const Treaty, treaty, court->bot->race->treaties)
        if (treaty_proposer(treaty) == court->self && treaty_has_party(treaty, race))
            refused = treaty->terms.sight && treaty->state == TREATY_REFUSED;
    return refused;
}

/* With its neighbours, and with those that it may one day want for allies. */
static gboolean offer_peace(Court *court, int race)
{
    int first = largest_but(court, NO_RACE);
    TreatyTerms terms = {TRUE, TRUE, NO_RACE, FALSE, court->view->turn + (int)court->trait[TERM]};
    gboolean great = court->view->turn >= court->trait[ALLIANCE] &&
                     (race == first || race == largest_but(court, first));

    if (is_team_mate(court, race))
        terms.until = 0;
    else if (!is_neighbour(court, race) && !great)
        return FALSE;
    if (is_settled(court, race))
        return FALSE;
    if (!was_turned_down(court, race) && offer(court, race, NO_RACE, terms))
        return TRUE;
    terms.sight = FALSE;
    return offer(court, race, NO_RACE, terms);
}

void offers_make(Court *court)
{
    int offers = 0;

    if (court->trait[TERM] < TURNS_TO_SIGN || court->view->own->standing.planets == 0)
        return;
    FOR_EACH_RIVAL (race, court)
        if (!court->bot->rules->teams && is_its_turn(court, race) && offer_alliance(court, race))
            return;
    FOR_EACH_RIVAL (race, court)
        if (offers < OFFERS_A_TURN && is_its_turn(court, race))
            offers += offer_peace(court, race);
}
