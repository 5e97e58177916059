/* What a treaty means for one party. No line begins with a command that answers it, since an echo
 * of the letter would run that. */
#include "galaxy/engine/deal.h"
#include "galaxy/format/treaty.h"

/* ---- Before it is in force ---- */

static Message *promise_of_vote(const Treaty *treaty, const char *const *names, int holder)
{
    int vote = treaty_vote_of(treaty, holder);

    if (vote == NO_RACE)
        return NULL;
    if (treaty->terms.ring)
        return message_of("* YOUR VOTE would go to %s, in a ring of all the parties. If the\n"
                          "  ring has enough votes, the game ends and they win together.\n",
                          names[vote]);
    if (vote == holder)
        return message_of("* Every party would vote for you, and so would you.\n");
    return message_of("* YOUR VOTE would go to %s, like every party's. With enough\n"
                      "  votes, that race can win the game without you.\n",
                      names[vote]);
}

/* NULL for any other treaty. */
static Message *tell_deal(const Treaty *treaty, const char *const *names, int holder)
{
    Barter barter;

    if (!treaty_deal(treaty, holder, &barter))
        return NULL;
    g_autofree char *wares = barter_text(&barter);

    if (treaty->state == TREATY_PROPOSED)
        return message_of("* You would have agreed to give %s.\n"
                          "  Each side must order that deal itself, in the turn after.\n",
                          wares);
    return message_of("* No goods have moved yet. Each side must order the deal after the\n"
                      "  report of turn %d; the treaty ends with the next. With one of your\n"
                      "  planets, your command is:  = %p PLANET %s\n",
                      deal_turn(treaty), treaty_others(treaty, names, holder), wares);
}

Message *treaty_promises(const Treaty *treaty, const char *const *names, int holder)
{
    const TreatyTerms *terms = &treaty->terms;
    Message *text = message_new();

    if (terms->peace)
        say(text, "* You and %p would be at peace, both ways.\n",
            treaty_others(treaty, names, holder));
    if (terms->sight)
        say(text,
            "* You and %p would show each other what your reports\n"
            "  show of planets and of the ships in orbit there.\n",
            treaty_others(treaty, names, holder));
    message_add(text, promise_of_vote(treaty, names, holder));
    message_add(text, tell_deal(treaty, names, holder));
    if (message_is_empty(text))
        say(text, "* It has no line PEACE, SIGHT or VOTE, so it would change no stance,\n"
                  "  sight or vote.\n");
    if (terms->until)
        say(text, "* It would end when turn %d has been run.\n", terms->until);
    else if (terms->peace || terms->sight)
        say(text, "* It has no line UNTIL, so it would last until it is broken.\n");
    return text;
}

static Message *tell_proposal(const Treaty *treaty, const char *const *names, int holder,
                              gboolean open)
{
    Message *text = message_of("It waits for %p to sign, and lapses when turn %d is run.\n"
                               "Once all have signed, at that very moment:\n%p",
                               treaty_unsigned(treaty, names), treaty_lapse_turn(treaty),
                               treaty_promises(treaty, names, holder));

    if (!open)
        return text;
    if (treaty_signed_by(treaty, holder))
        return say(text, "\nTo withdraw from it:  O TREATY REFUSE %d\n", treaty->number);
    return say(text, "\nTo sign it:    O TREATY SIGN %d\nTo refuse it:  O TREATY REFUSE %d\n",
               treaty->number, treaty->number);
}

/* ---- In force ---- */

static Message *tell_effects(const Treaty *treaty, const Race *race, const char *const *names,
                             int holder)
{
    const TreatyTerms *terms = &treaty->terms;
    int vote = treaty_vote_of(treaty, holder);
    Message *text = message_new();

    if (terms->peace)
        say(text, "* YOUR STANCE: the server has declared peace between you and %p.\n",
            treaty_others(treaty, names, holder));
    if (terms->sight)
        say(text,
            "* YOUR SIGHT: with each turn, you and %p now show each other\n"
            "  what your reports show of planets and of the ships in orbit there.\n",
            treaty_others(treaty, names, holder));
    if (vote == holder && race->vote == vote)
        say(text, "* YOUR VOTE is now for yourself, and every party's has gone to you.\n");
    else if (vote != NO_RACE && race->vote == vote)
        say(text, "* YOUR VOTE is now for %s. To take it back:  V %s\n", names[vote], race->name);
    message_add(text, tell_deal(treaty, names, holder));
    if (message_is_empty(text))
        say(text, "* It has changed no stance, sight or vote of yours.\n");
    if (terms->until)
        say(text, "* It ends when turn %d has been run.\n", terms->until);
    return text;
}

static Message *tell_ways_out(const Treaty *treaty)
{
    return message_of("\nTo end it:           O TREATY BREAK %d\n"
                      "To show it to all:   O TREATY PUBLISH %d\n",
                      treaty->number, treaty->number);
}

/* ---- Afterwards ---- */

static Message *tell_remains(const Treaty *treaty, const Race *race, const char *const *names,
                             int holder)
{
    Message *text = message_of("It is no longer in force.\n");

    FOR_EACH_IN (const int, party, treaty->parties) {
        const char *name = names[*party];

        if (*party == holder || treaty_last_event(treaty, EVENT_LEFT, *party))
            continue;
        if (treaty->terms.sight && race->trust[*party] == NO_TRUST)
            say(text, "* You no longer show %s what you see.\n", name);
        else if (treaty->terms.sight)
            say(text, "* You still show %s what you see. To end that:  O TRUSTOFF %s\n", name,
                name);
        if (treaty->terms.peace && race->peace[*party])
            say(text, "* You are still at peace with %s. To declare war:  W %s\n", name, name);
    }
    if (race->vote != holder && race->vote != NO_RACE &&
        race->vote == treaty_vote_of(treaty, holder))
        say(text, "* Your vote is still for %s. To take it back:  V %s\n", names[race->vote],
            race->name);
    return text;
}

/* ---- The whole paragraph ---- */

static gboolean is_news(const Treaty *treaty, TreatyEventKind kind, int since)
{
    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        if (event->kind == kind && event->serial > since)
            return TRUE;
    return FALSE;
}

static Message *tell_state(const Treaty *treaty, const Race *race, const char *const *names,
                           int holder, int since, gboolean open)
{
    if (treaty->state == TREATY_PROPOSED)
        return tell_proposal(treaty, names, holder, open);
    if (treaty->state == TREATY_BROKEN || treaty->state == TREATY_ENDED)
        return tell_remains(treaty, race, names, holder);
    if (treaty_is_over(treaty))
        return message_of("It never came into force, and has changed nothing.\n");
    if (is_news(treaty, EVENT_IN_FORCE, since))
        return message_of("All have signed, and it is in force.\n%p",
                          tell_effects(treaty, race, names, holder));
    return message_of("It is still in force, and your stance, sight and vote are as they were.\n%p",
                      open ? tell_ways_out(treaty) : NULL);
}

Message *treaty_news(const Treaty *treaty, const Race *race, const char *const *names, int holder,
                     int since, gboolean open)
{
    Message *text = message_of("Your treaty %d, with %p:\n", treaty->number,
                               treaty_others(treaty, names, holder));

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        if (event->serial > since)
            say_plain(text, "* %p\n", treaty_event_told(event, names, holder));
    return say(text, "\nIts text, in the words of %s:\n%p\n%p", names[treaty_proposer(treaty)],
               words_quoted(treaty->text), tell_state(treaty, race, names, holder, since, open));
}

/* Its first report under a treaty is that of the turn after the last signature. */
static void add_withheld_sight(const Treaty *treaty, const Race *race, const char *const *names,
                               int holder, int turn, Message *text)
{
    if (treaty->state != TREATY_IN_FORCE || !treaty->terms.sight)
        return;
    const TreatyEvent *start = treaty_last_event(treaty, EVENT_IN_FORCE, NO_RACE);

    FOR_EACH_IN (const int, party, treaty->parties)
        if (start && start->turn < turn && *party != holder && !race->informants[*party] &&
            !treaty_last_event(treaty, EVENT_LEFT, *party))
            say(text, "%s has not shown you what it sees, as treaty %d promises.\n", names[*party],
                treaty->number);
}

Message *treaties_waiting(const Race *race, const char *const *names, int holder, int turn)
{
    Message *text = message_new();

    FOR_EACH (const Treaty, treaty, race->treaties) {
        add_withheld_sight(treaty, race, names, holder, turn, text);
        if (treaty->state == TREATY_PROPOSED && !treaty_signed_by(treaty, holder))
            say(text, "Treaty %d, from %s, waits for your answer until turn %d is run.\n",
                treaty->number, names[treaty_proposer(treaty)], treaty_lapse_turn(treaty));
    }
    return message_is_empty(text) ? text : say(text, "The command Z T shows your treaties.\n");
}
