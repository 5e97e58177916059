/* What is done to a treaty, in every party's copy, and what follows from it. */
#include "galaxy/engine/treaty.h"

void treaty_note(Game *game, int holder, Treaty *treaty, TreatyEvent event)
{
    event.serial = ++game->races[holder].treaty_events;
    event.turn = game->turn;
    g_array_append_val(treaty->history, event);
}

static gboolean are_alike(const Treaty *one, const Treaty *other)
{
    return treaty_proposed_turn(one) == treaty_proposed_turn(other) &&
           treaty_says(one, other->parties, other->text);
}

/* Copies share no number, which would tell one race how many treaties another has. A text may be
 * proposed again in its turn once it is over, so alike ones are counted from the latest. */
Treaty *treaty_copy_of(const Game *game, int holder, const Treaty *treaty, int party)
{
    const GPtrArray *theirs = game->races[party].treaties;
    int later = 0;

    FOR_EACH (const Treaty, own, game->races[holder].treaties)
        later += own->number > treaty->number && are_alike(own, treaty);
    for (guint i = theirs->len; i-- > 0;)
        if (are_alike(theirs->pdata[i], treaty) && later-- == 0)
            return theirs->pdata[i];
    return NULL;
}

Treaty *treaty_propose(Game *game, const GArray *parties, const char *text, TreatyTerms terms)
{
    int proposer = g_array_index(parties, int, 0);

    FOR_EACH_IN (const int, party, parties) {
        Race *race = &game->races[*party];
        Treaty *copy = treaties_add(race->treaties);

        copy->number = ++race->last_treaty;
        g_array_append_vals(copy->parties, parties->data, parties->len);
        copy->text = g_strdup(text);
        copy->terms = terms;
        treaty_note(game, *party, copy, (TreatyEvent){.kind = EVENT_PROPOSED, .race = proposer});
    }
    return race_treaty(&game->races[proposer], game->races[proposer].last_treaty);
}

static void give_terms(Game *game, int holder, const Treaty *treaty)
{
    Race *race = &game->races[holder];
    int vote = treaty_vote_of(treaty, holder);

    FOR_EACH_IN (const int, party, treaty->parties) {
        if (*party == holder)
            continue;
        if (treaty->terms.peace)
            race->peace[*party] = TRUE;
        if (treaty->terms.sight && race->trust[*party] == NO_TRUST)
            race->trust[*party] = TRUST_BY_TREATY;
    }
    if (vote != NO_RACE && !game->races[vote].dead)
        race->vote = vote;
}

static void take_sight_back(Race *race, const Treaty *treaty)
{
    FOR_EACH_IN (const int, party, treaty->parties)
        if (race->trust[*party] == TRUST_BY_TREATY && !race_promise_of_sight(race, *party))
            race->trust[*party] = NO_TRUST;
}

void treaty_conclude(Game *game, int holder, Treaty *treaty, TreatyEvent event, TreatyState state)
{
    TreatyState before = treaty->state;

    FOR_EACH_IN (const int, party, treaty->parties) {
        Treaty *copy = treaty_copy_of(game, holder, treaty, *party);

        if (!copy)
            continue;
        treaty_note(game, *party, copy, event);
        if (state != before)
            copy->state = state;
        if (before == TREATY_PROPOSED && state == TREATY_IN_FORCE)
            give_terms(game, *party, copy);
        if (before == TREATY_IN_FORCE && state != TREATY_IN_FORCE)
            take_sight_back(&game->races[*party], copy);
    }
}

static gboolean all_have_signed(const Treaty *treaty)
{
    FOR_EACH_IN (const int, party, treaty->parties)
        if (!treaty_signed_by(treaty, *party))
            return FALSE;
    return TRUE;
}

static TreatyState state_after(const Treaty *treaty, TreatyEventKind deed)
{
    switch (deed) {
    case EVENT_REFUSED:
        return TREATY_REFUSED;
    case EVENT_WITHDRAWN:
        return TREATY_WITHDRAWN;
    case EVENT_BROKEN:
        return TREATY_BROKEN;
    default:
        return treaty->state;
    }
}

void treaty_act(Game *game, int holder, Treaty *treaty, TreatyEventKind deed)
{
    treaty_conclude(game, holder, treaty, (TreatyEvent){.kind = deed, .race = holder},
                    state_after(treaty, deed));
    if (deed == EVENT_SIGNED && all_have_signed(treaty))
        treaty_conclude(game, holder, treaty,
                        (TreatyEvent){.kind = EVENT_IN_FORCE, .race = NO_RACE}, TREATY_IN_FORCE);
}

static TreatyState state_without_the_dead(const Game *game, const Treaty *treaty)
{
    int living = 0;

    FOR_EACH_IN (const int, party, treaty->parties)
        living += !game->races[*party].dead;
    if (treaty->state == TREATY_PROPOSED)
        return TREATY_LAPSED;
    return living >= 2 ? TREATY_IN_FORCE : TREATY_ENDED;
}

void treaties_lose_race(Game *game, int race)
{
    Race *removed = &game->races[race];

    FOR_EACH (Treaty, treaty, removed->treaties)
        if (!treaty_is_over(treaty))
            treaty_conclude(game, race, treaty, (TreatyEvent){.kind = EVENT_LEFT, .race = race},
                            state_without_the_dead(game, treaty));
    g_ptr_array_set_size(removed->treaties, 0);
    for (int other = 0; other < game->race_count; other++)
        removed->trust[other] = game->races[other].trust[race] = NO_TRUST;
}
