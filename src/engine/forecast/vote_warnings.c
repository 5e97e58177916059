/* The warning that the next count of the votes ends the game. */
#include "ballot.h"
#include "warnings.h"

enum { NAMES_MAX = 5 };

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

void warn_of_the_end(Warnings *warnings)
{
    const View *view = warnings->now;
    Ballot ballot = {warnings->race->vote, FALSE};
    gboolean winners[RACES_MAX];
    int count = ballot_winners(view, warnings->game, ballot, winners);

    if (count == 0) {
        ballot.wary = TRUE;
        count = ballot_winners(view, warnings->game, ballot, winners);
    }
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
