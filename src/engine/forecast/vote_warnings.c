/* The warnings that the next count of the votes ends the game. */
#include "ballot.h"
#include "warnings.h"

enum { NAMES_MAX = 5, PROPOSALS_MAX = 30 };

static Message *other_winners(const View *view, const gboolean *winners)
{
    Message *names = message_new();
    int count = 0;

    for (int race = 0; race < view->race_count; race++)
        if (winners[race] && race != view->reader && ++count <= NAMES_MAX)
            say_plain(names, "%s", view->races[race].name);
    if (count > NAMES_MAX)
        say_counted(names, "%d more", count - NAMES_MAX, count - NAMES_MAX);
    return message_list(names, LIST_AND);
}

static Message *result_of(const View *view, const gboolean *winners, int count)
{
    if (!winners[view->reader])
        return message_counted("%p would win, and you would not.", count,
                               other_winners(view, winners));
    return count == 1 ? message_of("You would win alone.")
                      : message_of("You would win, with %p.", other_winners(view, winners));
}

/* Whether the game goes on if the reader keeps its votes. */
static gboolean can_prevent(const Warnings *warnings, Ballot ballot)
{
    gboolean winners[RACES_MAX];

    ballot.vote = warnings->now->reader;
    return ballot_winners(warnings->now, warnings->game, ballot, winners) == 0;
}

/* As the votes stand, or failing that with the ballot made wary. */
static int count_winners(const Warnings *warnings, Ballot *ballot, gboolean *winners)
{
    int count = ballot_winners(warnings->now, warnings->game, *ballot, winners);

    ballot->wary = count == 0;
    return count ? count : ballot_winners(warnings->now, warnings->game, *ballot, winners);
}

void warn_of_the_end(Warnings *warnings)
{
    const View *view = warnings->now;
    Ballot ballot = {.vote = warnings->race->vote};
    gboolean winners[RACES_MAX];
    int count = count_winners(warnings, &ballot, winners);

    if (count == 0)
        return;
    if (ballot.wary)
        warn_of(warnings, "The votes may end the game next turn.\n  %p",
                result_of(view, winners, count));
    else
        warn_of(warnings, "As the votes stand, they end the game next turn.\n  %p",
                result_of(view, winners, count));
    if (ballot.vote != view->reader && can_prevent(warnings, ballot))
        warn_of(warnings, "Your vote for %s decides that. V %s takes it back.",
                view->races[ballot.vote].name, view->own->name);
}

static void warn_of_proposal(Warnings *warnings, const Treaty *treaty)
{
    const View *view = warnings->now;
    int vote = treaty_vote_of(treaty, view->reader), number = treaty->number;
    gboolean has_signed = treaty_signed_by(treaty, view->reader), winners[RACES_MAX];
    int count = count_winners(warnings, &(Ballot){warnings->race->vote, FALSE, treaty}, winners);

    if (count && has_signed)
        warn_of(warnings,
                "Once the others sign treaty %d, its votes may end the game next turn.\n  %p",
                number, result_of(view, winners, count));
    else if (count)
        warn_of(warnings, "If you sign treaty %d, its votes may end the game next turn.\n  %p",
                number, result_of(view, winners, count));
    if (has_signed && vote != warnings->race->vote && vote != view->reader)
        warn_of(warnings,
                "Treaty %d gives your vote to %s the moment that the others sign.\n"
                "  Until then, O TREATY REFUSE %d ends it.",
                number, view->races[vote].name, number);
}

void warn_of_proposed_votes(Warnings *warnings)
{
    /* Each costs a count, and other races decide how many there are. So the reader's own go first.
     */
    for (int has_signed = TRUE, left = PROPOSALS_MAX; has_signed >= FALSE; has_signed--)
        FOR_EACH (const Treaty, treaty, warnings->race->treaties)
            if (treaty->state == TREATY_PROPOSED &&
                treaty_vote_of(treaty, warnings->now->reader) != NO_RACE &&
                treaty_signed_by(treaty, warnings->now->reader) == has_signed && left-- > 0)
                warn_of_proposal(warnings, treaty);
}
