/* One race's copies of its treaties. */
#include "galaxy/engine/treaty.h"

#include <string.h>

const char *const treaty_state_names[] = {"proposed", "in_force", "refused", "withdrawn",
                                          "lapsed",   "broken",   "ended",   NULL};
const char *const treaty_event_names[] = {"proposed",  "signed", "in_force", "refused", "withdrawn",
                                          "lapsed",    "warned", "broken",   "expired", "left",
                                          "published", "fired",  "bombed",   NULL};

static void treaty_free(void *data)
{
    Treaty *treaty = data;

    g_array_unref(treaty->parties);
    g_array_unref(treaty->history);
    g_free(treaty->text);
    g_free(treaty);
}

GPtrArray *treaties_new(void)
{
    return g_ptr_array_new_with_free_func(treaty_free);
}

GPtrArray *treaties_copy(const GPtrArray *treaties)
{
    GPtrArray *copies = treaties_new();

    FOR_EACH (const Treaty, treaty, treaties) {
        Treaty *copy = g_memdup2(treaty, sizeof *treaty);

        copy->parties = g_array_copy(treaty->parties);
        copy->history = g_array_copy(treaty->history);
        copy->text = g_strdup(treaty->text);
        g_ptr_array_add(copies, copy);
    }
    return copies;
}

Treaty *treaties_add(GPtrArray *treaties)
{
    Treaty *treaty = g_new(Treaty, 1);

    *treaty = (Treaty){.parties = g_array_new(FALSE, TRUE, sizeof(int)),
                       .terms.vote = NO_RACE,
                       .history = g_array_new(FALSE, TRUE, sizeof(TreatyEvent))};
    g_ptr_array_add(treaties, treaty);
    return treaty;
}

Treaty *race_treaty(const Race *race, int number)
{
    FOR_EACH (Treaty, treaty, race->treaties)
        if (treaty->number == number)
            return treaty;
    return NULL;
}

int treaty_lapse_turn(const Treaty *treaty)
{
    int turn = treaty_proposed_turn(treaty) + TURNS_TO_SIGN;

    return treaty->terms.until ? MIN(turn, treaty->terms.until) : turn;
}

/* -1 for a race that is no party. */
static int place_of(const Treaty *treaty, int race)
{
    for (guint i = 0; i < treaty->parties->len; i++)
        if (g_array_index(treaty->parties, int, i) == race)
            return (int)i;
    return -1;
}

gboolean treaty_has_party(const Treaty *treaty, int race)
{
    return place_of(treaty, race) >= 0;
}

const TreatyEvent *treaty_last_event(const Treaty *treaty, TreatyEventKind kind, int race)
{
    const TreatyEvent *last = NULL;

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        if (event->kind == kind && event->race == race)
            last = event;
    return last;
}

gboolean treaty_signed_by(const Treaty *treaty, int race)
{
    return race == treaty_proposer(treaty) || treaty_last_event(treaty, EVENT_SIGNED, race);
}

const Treaty *race_promise_of_sight(const Race *race, int other)
{
    FOR_EACH (const Treaty, treaty, race->treaties)
        if (treaty->state == TREATY_IN_FORCE && treaty->terms.sight &&
            treaty_has_party(treaty, other))
            return treaty;
    return NULL;
}

gboolean treaty_says(const Treaty *treaty, const GArray *parties, const char *text)
{
    return treaty->parties->len == parties->len &&
           memcmp(treaty->parties->data, parties->data, parties->len * sizeof(int)) == 0 &&
           g_str_equal(treaty->text, text);
}

gboolean treaty_copies_agree(const Treaty *one, const Treaty *other)
{
    if (!other || one->state != other->state ||
        memcmp(&one->terms, &other->terms, sizeof one->terms) != 0)
        return FALSE;
    FOR_EACH_IN (const int, party, one->parties)
        if (treaty_signed_by(one, *party) != treaty_signed_by(other, *party))
            return FALSE;
    return TRUE;
}

int treaty_vote_of(const Treaty *treaty, int party)
{
    return treaty->terms.ring ? g_array_index(treaty->parties, int,
                                              (place_of(treaty, party) + 1) % treaty->parties->len)
                              : treaty->terms.vote;
}

Message *treaty_event_message(TreatyEventKind kind, const char *race, const char *holder,
                              int planet)
{
    switch (kind) {
    case EVENT_PROPOSED:
        return message_of("%s proposed it.", race);
    case EVENT_SIGNED:
        return message_of("%s signed it.", race);
    case EVENT_IN_FORCE:
        return message_of("It came into force.");
    case EVENT_REFUSED:
        return message_of("%s refused it.", race);
    case EVENT_WITHDRAWN:
        return message_of("%s withdrew it.", race);
    case EVENT_LAPSED:
        return message_of("It lapsed, since not all had signed.");
    case EVENT_WARNED:
        return message_of("%s warned that it may break it.", race);
    case EVENT_BROKEN:
        return message_of("%s broke it.", race);
    case EVENT_EXPIRED:
        return message_of("Its term ran out.");
    case EVENT_LEFT:
        return message_of("%s left the game.", race);
    case EVENT_PUBLISHED:
        return message_of("%s published it.", race);
    case EVENT_FIRED:
        return message_of("%s opened fire on %s at #%d.", race, holder, planet);
    default:
        return message_of("%s bombed %s at #%d.", race, holder, planet);
    }
}
