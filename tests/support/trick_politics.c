/* Peace with all but its victims, and any treaty that serves the trick. */
#include "trick_steps.h"

/* It asks each race for something once in so many turns. Bots sign no peace without an end. */
enum { TURNS_BETWEEN_PROPOSALS = 4, TURNS_OF_PEACE = 15 };

static gboolean wants_peace(const Ploy *ploy, int race)
{
    return ploy->view->turn >= ploy->self->war_until[race];
}

static gboolean would_win(const Ploy *ploy, const int *parties, guint count)
{
    double votes = 0;

    FOR_EACH_OF (const int, party, parties, count)
        votes += population_votes(ploy->view->rules, ploy->view->races[*party].standing.population);
    return votes >= votes_to_win(ploy->view->rules, ploy->view->votes);
}

/* Its sight would show where its bombers are, but the bots' own planets show them that. */
static gboolean is_welcome(const Ploy *ploy, const Treaty *treaty)
{
    int self = ploy->view->reader, vote = treaty_vote_of(treaty, self);

    FOR_EACH_IN (const int, party, treaty->parties)
        if (!wants_peace(ploy, *party))
            return FALSE;
    if (ploy->self->trick->voting == JOINS_RINGS && treaty->terms.ring)
        return TRUE;
    return vote == NO_RACE || vote == self || ploy->self->trick->voting == SELLS_VOTE;
}

/* Peace first, and then a vote. */
static void propose(Ploy *ploy, int race)
{
    const View *view = ploy->view;
    gboolean peace = FALSE;

    FOR_EACH (const Treaty, treaty, ploy->race->treaties) {
        if (treaty_is_over(treaty) || !treaty_has_party(treaty, race))
            continue;
        if (treaty->state == TREATY_PROPOSED || treaty_vote_of(treaty, race) == view->reader)
            return;
        peace |=
            treaty->terms.peace &&
            (!treaty->terms.until || treaty->terms.until > view->turn + TURNS_BETWEEN_PROPOSALS);
    }
    Voting voting = ploy->self->trick->voting;
    gboolean ring = voting == SELLS_VOTE ||
                    (voting == JOINS_RINGS && would_win(ploy, (int[]){view->reader, race}, 2));

    if (peace && voting == JOINS_RINGS && !ring)
        return;
    g_autofree char *text =
        !peace ? g_strdup_printf("PEACE\nUNTIL %d", view->turn + TURNS_OF_PEACE)
               : g_strdup_printf("PEACE\nVOTE %s", ring ? "EACH OTHER" : view->own->name);
    g_autofree char *command =
        treaty_proposal_command((const char *const[]){view->races[race].name, NULL}, text);

    ploy_command(ploy, "%s", command);
}

void ploy_politics(Ploy *ploy)
{
    const View *view = ploy->view;
    gboolean signs = FALSE;

    FOR_EACH (const Treaty, treaty, ploy->race->treaties) {
        if (treaty->state == TREATY_PROPOSED && !treaty_signed_by(treaty, view->reader)) {
            signs |= is_welcome(ploy, treaty);
            ploy_command(ploy, "O TREATY %s %d", is_welcome(ploy, treaty) ? "SIGN" : "REFUSE",
                         treaty->number);
        }
    }
    for (int race = 0; race < view->race_count; race++) {
        gboolean peace = wants_peace(ploy, race);

        if (race == view->reader || view->races[race].dead)
            continue;
        if (peace != ploy->race->peace[race])
            ploy_command(ploy, "%c %s", peace ? 'A' : 'W', view->races[race].name);
        if (peace && (view->turn + race) % TURNS_BETWEEN_PROPOSALS == 0)
            propose(ploy, race);
    }
    if (ploy->self->trick->voting != JOINS_RINGS && (signs || ploy->race->vote != view->reader))
        ploy_command(ploy, "V %s", view->own->name);
}
