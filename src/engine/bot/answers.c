/* Open proposals: a bot takes its name off those that no longer serve it, and signs or refuses the
 * others. */
#include "galaxy/engine/deal.h"
#include "politics.h"

/* A reader gets the reasons for so many of its proposals, and a count of the rest. */
enum { ANSWERS_WORDED = 3 };

typedef struct {
    int worded, signed_too, refused_too;
} Tally;

static gboolean has_free_text(const Court *court, const Treaty *treaty)
{
    g_autofree char *terms = terms_text(court, &treaty->terms, "\n");
    g_auto(GStrv) read = g_strsplit(terms, "\n", -1), lines = g_strsplit(treaty->text, "\n", -1);
    guint count = 0;

    for (char **line = lines; *line; line++)
        count += *g_strstrip(*line) != '\0';
    return count > g_strv_length(read);
}

/* The most of a refused proposal that it would sign with the proposer alone; else NULL. */
static char *counter_terms(const Court *court, const Treaty *treaty)
{
    int proposer = treaty_proposer(treaty);
    const TreatyTerms *asked = &treaty->terms;
    /* Its reader has it in the next turn, and the answer comes in the one after. */
    int end = asked->until ? MAX(asked->until, court->view->turn + TURNS_TO_SIGN) : 0;
    int until = end, last = court->view->turn + longest_peace(court);

    if (longest_peace(court) && (!until || until > last))
        until = last;
    const TreatyTerms choices[] = {
        {TRUE, asked->sight, asked->vote, asked->ring, end},
        {TRUE, FALSE, asked->vote, asked->ring, end},
        {TRUE, asked->sight, NO_RACE, asked->vote != NO_RACE, end},
        {TRUE, asked->sight, NO_RACE, FALSE, until},
        {TRUE, FALSE, NO_RACE, FALSE, until},
        {TRUE, FALSE, court->self, FALSE, end},
    };
    g_autoptr(GArray) pair = g_array_new(FALSE, FALSE, sizeof(int));

    g_array_append_val(pair, proposer);
    g_array_append_val(pair, court->self);
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        gboolean tribute = i + 1 == G_N_ELEMENTS(choices);
        Treaty draft = {.parties = pair, .terms = choices[i]};
        g_autoptr(Message) objection = objection_to_treaty(court, &draft, proposer);

        if (!objection && (!tribute || proposer == court->quarry))
            return terms_text(court, &draft.terms, ", ");
    }
    return NULL;
}

static Message *refusal(const Court *court, const Treaty *treaty, const Message *objection)
{
    g_autofree char *asked = terms_text(court, &treaty->terms, ", ");
    g_autofree char *instead = counter_terms(court, treaty);
    Message *words =
        has_terms(treaty)
            ? message_of("I refuse your proposal (%s). %p", asked, message_copy(objection))
            : message_of("I refuse your proposal. %p", message_copy(objection));

    if (!instead)
        return words;
    return treaty->parties->len > 2
               ? message_of("%p With you alone, I would sign this today: %s.", words, instead)
               : message_of("%p I would sign this today: %s.", words, instead);
}

static Message *consent(const Court *court, const Treaty *treaty)
{
    g_autofree char *asked = terms_text(court, &treaty->terms, ", ");
    int left = treaty->terms.until ? treaty->terms.until - court->view->turn : 100;
    Message *words = message_of("I have signed your proposal (%s).", asked);

    if (has_free_text(court, treaty))
        words = message_of("%p Only those lines bind me: I cannot read the rest.", words);
    if (court->bot->rules->teams)
        return words;
    if (has_vote(&treaty->terms))
        return message_of("%p I shall be reading the count.", words);
    if (court->trait[LOYALTY] < left - 1)
        return message_of("%p I keep a treaty while it pays, but you will be warned before I "
                          "break it.",
                          words);
    if (turns_of_faith(court, treaty_proposer(treaty)) > 0)
        return message_of("%p You have kept your word so far, and so shall I.", words);
    return message_of("%p Keep your bombers from my planets, and we shall get along.", words);
}

static gboolean lacks_only(const Treaty *treaty, int race)
{
    FOR_EACH_IN (const int, party, treaty->parties)
        if (*party != race && !treaty_signed_by(treaty, *party))
            return FALSE;
    return TRUE;
}

static void sign(Court *court, const Treaty *treaty)
{
    gboolean last = lacks_only(treaty, court->self);

    bot_command(court->bot, "O TREATY SIGN %d", treaty->number);
    g_ptr_array_add(last ? court->binding : court->pending, (void *)treaty);
    if (last && has_vote(&treaty->terms))
        court->vote = treaty_vote_of(treaty, court->self);
}

static void answer(Court *court, const Treaty *treaty, Tally *tally)
{
    int proposer = treaty_proposer(treaty);
    g_autoptr(Message) objection = objection_to_treaty(court, treaty, proposer);

    if (objection)
        bot_command(court->bot, "O TREATY REFUSE %d", treaty->number);
    else
        sign(court, treaty);
    if (tally->worded++ < ANSWERS_WORDED)
        bot_tell(court->bot, proposer,
                 objection ? refusal(court, treaty, objection) : consent(court, treaty));
    else if (objection)
        tally->refused_too++;
    else
        tally->signed_too++;
}

static Message *second_thoughts(const Court *court, const Treaty *treaty, int reader)
{
    if (court->relations[reader].bombed && !is_team_mate(court, reader) &&
        !wants_truce(court, reader))
        return message_of("You have bombed me.");
    return objection_to_treaty(court, treaty, reader);
}

static void reconsider(Court *court, const Treaty *treaty)
{
    int reader = treaty_proposer(treaty) == court->self ? g_array_index(treaty->parties, int, 1)
                                                        : treaty_proposer(treaty);

    g_ptr_array_remove(court->pending, (void *)treaty);
    g_autoptr(Message) objection = second_thoughts(court, treaty, reader);

    if (!objection) {
        g_ptr_array_add(court->pending, (void *)treaty);
        return;
    }
    g_autofree char *terms = terms_text(court, &treaty->terms, ", ");

    bot_command(court->bot, "O TREATY REFUSE %d", treaty->number);
    bot_tell(court->bot, reader,
             message_of("I take my name off the open proposal (%s). %p", terms,
                        g_steal_pointer(&objection)));
    FOR_EACH_PARTNER (party, court, treaty)
        court->relations[*party].waiting |= may_be_signed_now(court, treaty);
}

/* Deals are answered where it trades. */
static gboolean is_open(const Treaty *treaty)
{
    return treaty->state == TREATY_PROPOSED && !treaty_is_deal(treaty);
}

void proposals_answer(Court *court)
{
    const GPtrArray *treaties = court->bot->race->treaties;
    g_autofree Tally *tallies = g_new0(Tally, court->view->race_count);

    FOR_EACH (const Treaty, treaty, treaties)
        if (g_ptr_array_find(court->pending, treaty, NULL))
            reconsider(court, treaty);
    FOR_EACH (const Treaty, treaty, treaties)
        if (is_open(treaty) && !treaty_signed_by(treaty, court->self))
            answer(court, treaty, &tallies[treaty_proposer(treaty)]);
    FOR_EACH_RIVAL (race, court)
        if (tallies[race].worded > ANSWERS_WORDED)
            bot_tell(court->bot, race,
                     message_of("Of your other proposals I have signed %d and refused %d. Send "
                                "fewer at a time, and you shall have my reasons.",
                                tallies[race].signed_too, tallies[race].refused_too));
}
