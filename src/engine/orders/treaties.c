/* O TREATY, but for a proposal. Every check reads the race's own copy alone. */
#include "treaties.h"
#include "galaxy/engine/deal.h"

typedef enum { SIGN, REFUSE, BREAK, PUBLISH, WARN, PROPOSE } Verb;

static const char *const verbs[] = {"SIGN", "REFUSE", "BREAK", "PUBLISH", "WARN", "PROPOSE", NULL};

gboolean check_unmuted(const Order *order, GError **error)
{
    const Seat *seat = order->context ? order->context->seat : NULL;

    return !seat || !seat->muted ||
           refuse(error, "you are muted, and can only sign, refuse or break a treaty");
}

gboolean check_room_for_treaty(const Order *order, GError **error)
{
    int in_force = 0;

    FOR_EACH (const Treaty, treaty, order->race->treaties)
        in_force += treaty->state == TREATY_IN_FORCE;
    return in_force < TREATIES_IN_FORCE_MAX ||
           refuse_limit(error, "a race may have %d treaties in force; break one first",
                        TREATIES_IN_FORCE_MAX);
}

static gboolean check_state_is(const Treaty *treaty, TreatyState state, GError **error)
{
    int number = treaty->number;

    if (treaty->state == state)
        return TRUE;
    switch (treaty->state) {
    case TREATY_PROPOSED:
        return refuse(error, "treaty %d is not in force yet; O TREATY REFUSE %d ends a proposal",
                      number, number);
    case TREATY_IN_FORCE:
        return refuse(error, "treaty %d is in force already; O TREATY BREAK %d would end it",
                      number, number);
    case TREATY_REFUSED:
        return refuse(error, "treaty %d has been refused", number);
    case TREATY_WITHDRAWN:
        return refuse(error, "treaty %d has been withdrawn", number);
    case TREATY_LAPSED:
        return refuse(error, "treaty %d has lapsed", number);
    case TREATY_BROKEN:
        return refuse(error, "treaty %d has been broken", number);
    default:
        return refuse(error, "treaty %d has ended", number);
    }
}

/* The other living parties; or only those of them that have yet to sign. */
static Message *partners(const Order *order, const Treaty *treaty, gboolean waited_for)
{
    g_autofree guint8 *flags = g_new0(guint8, order->game->race_count);

    FOR_EACH_IN (const int, party, treaty->parties)
        flags[*party] =
            !order->game->races[*party].dead && !(waited_for && treaty_signed_by(treaty, *party));
    return races_message(order, flags);
}

static void remark_on_deal(Order *order, const Treaty *treaty)
{
    Barter barter;

    if (!treaty_deal(treaty, order->self, &barter))
        return;
    g_autofree char *wares = barter_text(&barter);

    order_remark(
        order, "after the report of turn %d, both must order the deal: yours is \"= %s PLANET %s\"",
        deal_turn(treaty), order->game->races[treaty_proposer(treaty)].name, wares);
}

static void remark_on_terms(Order *order, const Treaty *treaty)
{
    int vote = treaty_vote_of(treaty, order->self);

    order_remark(order, "your treaty with %p is in force", partners(order, treaty, FALSE));
    remark_on_deal(order, treaty);
    if (treaty->terms.peace)
        order_remark(order, "all its signers are now at peace with each other");
    if (treaty->terms.sight)
        order_remark(order, "from the next turn they see the planets that the others see");
    if (vote == order->self)
        order_remark(order, "all its signers now vote for you");
    else if (vote != NO_RACE && !order->game->races[vote].dead)
        order_remark(order, "all your votes now go to %s; F warns if that would end the game",
                     order->game->races[vote].name);
}

static gboolean sign(Order *order, Treaty *treaty, GError **error)
{
    if (!check_state_is(treaty, TREATY_PROPOSED, error))
        return FALSE;
    if (treaty_signed_by(treaty, order->self))
        return refuse(error, "you have signed treaty %d already; it waits for %p", treaty->number,
                      partners(order, treaty, TRUE));
    if (!check_room_for_treaty(order, error))
        return FALSE;
    treaty_act(order->game, order->self, treaty, EVENT_SIGNED);
    if (treaty->state == TREATY_IN_FORCE)
        remark_on_terms(order, treaty);
    else
        order_remark(order, "you have signed; the treaty waits for %p",
                     partners(order, treaty, TRUE));
    return TRUE;
}

static gboolean turn_down(Order *order, Treaty *treaty, GError **error)
{
    gboolean own = treaty_proposer(treaty) == order->self;

    if (!check_state_is(treaty, TREATY_PROPOSED, error))
        return FALSE;
    treaty_act(order->game, order->self, treaty, own ? EVENT_WITHDRAWN : EVENT_REFUSED);
    if (own)
        order_remark(order, "you have withdrawn your proposal to %p",
                     partners(order, treaty, FALSE));
    else
        order_remark(order, "you have refused the proposal of %s",
                     order->game->races[treaty_proposer(treaty)].name);
    return TRUE;
}

static gboolean break_off(Order *order, Treaty *treaty, GError **error)
{
    if (!check_state_is(treaty, TREATY_IN_FORCE, error))
        return FALSE;
    treaty_act(order->game, order->self, treaty, EVENT_BROKEN);
    order_remark(order, "you have broken your treaty with %p", partners(order, treaty, FALSE));
    if (treaty->terms.sight)
        order_remark(order, "the sight that it gave has ended");
    FOR_EACH_IN (const int, party, treaty->parties)
        if (treaty->terms.sight && order->race->trust[*party])
            order_remark(order, "you still show %s what you see, until O TRUSTOFF",
                         order->game->races[*party].name);
    if (treaty->terms.peace || treaty_vote_of(treaty, order->self) != NO_RACE)
        order_remark(order, "your stances and your vote stay until you change them with W and V");
    return TRUE;
}

static gboolean was_in_this_turn(const Order *order, const TreatyEvent *event)
{
    return event && event->turn == order->game->turn;
}

static gboolean warn(Order *order, Treaty *treaty, GError **error)
{
    if (!check_unmuted(order, error) || !check_state_is(treaty, TREATY_IN_FORCE, error))
        return FALSE;
    if (was_in_this_turn(order, treaty_last_event(treaty, EVENT_WARNED, order->self)))
        return refuse(error, "you have given that warning in this turn already");
    treaty_act(order->game, order->self, treaty, EVENT_WARNED);
    order_remark(order, "you have warned %p that you may break the treaty",
                 partners(order, treaty, FALSE));
    return TRUE;
}

static gboolean check_publishable(const Order *order, const Treaty *treaty, GError **error)
{
    const TreatyEvent *last = treaty_last_event(treaty, EVENT_PUBLISHED, order->self);
    gboolean news = !last;
    int published = 0;

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        news |= last && event > last && event->kind != EVENT_PUBLISHED;
    if (!news)
        return refuse(error, "you have published treaty %d, and nothing has happened to it since",
                      treaty->number);
    FOR_EACH (const Treaty, other, order->race->treaties)
        FOR_EACH_IN (const TreatyEvent, event, other->history)
            published += event->kind == EVENT_PUBLISHED && event->race == order->self &&
                         was_in_this_turn(order, event);
    return published < PUBLICATIONS_A_TURN ||
           refuse_limit(error, "a race may publish %d treaties in a turn", PUBLICATIONS_A_TURN);
}

static gboolean publish(Order *order, Treaty *treaty, GError **error)
{
    if (!check_unmuted(order, error) || !check_publishable(order, treaty, error))
        return FALSE;
    treaty_announce(order->game, order->self, treaty);
    treaty_act(order->game, order->self, treaty, EVENT_PUBLISHED);
    order_remark(order, "every race will read its text and history in the next Broadcast Message");
    return TRUE;
}

static gboolean read_treaty(Order *order, const char *word, Treaty **treaty, GError **error)
{
    int number;

    if (!read_whole(order, word + (*word == '#'), &number, error))
        return FALSE;
    *treaty = race_treaty(order->race, number);
    return *treaty || refuse(error, "you have no treaty %d; Z T lists yours", number);
}

gboolean command_treaty(Order *order, char *const *word, GError **error)
{
    static gboolean (*const handlers[])(Order *, Treaty *, GError **) = {
        [SIGN] = sign,       [REFUSE] = turn_down, [BREAK] = break_off,
        [PUBLISH] = publish, [WARN] = warn,
    };
    int verb = SIGN;
    Treaty *treaty;

    if (word[2] && !read_keyword(word[2], verbs, -1, &verb, error))
        return FALSE;
    if (verb == PROPOSE)
        return treaty_command_propose(order, word, error);
    if (!word[2] || !word[3] || word[4])
        return refuse(error, "wrong number of words; write O TREATY "
                             "SIGN|REFUSE|BREAK|WARN|PUBLISH NUMBER");
    return read_treaty(order, word[3], &treaty, error) && handlers[verb](order, treaty, error);
}
