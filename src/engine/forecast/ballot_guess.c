/* Each race gives all its votes to one, so the last count can be taken apart again: the races are
 * packed into the totals that were received, the largest first. */
#include "ballot.h"

#include <stdlib.h>
#include <string.h>

/* Half of the last digit that a report prints, and a little. */
#define ROUNDING 0.006

enum { TRIES_MAX = 5000 };

typedef struct {
    int race;
    double votes;
} Voter;

typedef struct {
    const View *view;
    int barred; /* a race that the reader is taken not to have voted for, or NO_RACE */
    double slack;
    double room[RACES_MAX];  /* votes received that are not yet explained */
    Voter voters[RACES_MAX]; /* those who are not taken to vote for themselves at once */
    int count;
    int votes[RACES_MAX];
} Packing;

static int largest_first(const void *first, const void *second)
{
    const Voter *a = first, *b = second;

    return a->votes != b->votes ? compare_numbers(b->votes, a->votes) : a->race - b->race;
}

static void list_voters(Packing *packing)
{
    const View *view = packing->view;

    packing->count = 0;
    for (int race = 0; race < view->race_count; race++) {
        const Standing *standing = &view->races[race].standing;
        double own = population_votes(view->rules, round2(standing->population));

        packing->votes[race] = race;
        packing->room[race] = round2(standing->votes);
        if (fabs(packing->room[race] - own) <= packing->slack)
            packing->room[race] = 0;
        else if (own > 0)
            packing->voters[packing->count++] = (Voter){race, own};
    }
    qsort(packing->voters, packing->count, sizeof(Voter), largest_first);
}

/* A voter's `place`th choice. It goes round all the races, from the likeliest. */
static int choice_of(const Packing *packing, int voter, int place)
{
    const View *view = packing->view;
    int first = voter == view->reader ? view->own->whole->vote : voter;

    return (first + place) % view->race_count;
}

/* Gives a voter the next of its choices that has room for it. */
static gboolean seat(Packing *packing, const Voter *voter, int *tried)
{
    while (*tried < packing->view->race_count) {
        int choice = choice_of(packing, voter->race, (*tried)++);

        if (voter->race == packing->view->reader && choice == packing->barred)
            continue;
        if (packing->room[choice] > 0 && voter->votes <= packing->room[choice] + packing->slack) {
            packing->votes[voter->race] = choice;
            packing->room[choice] -= voter->votes;
            return TRUE;
        }
    }
    *tried = 0;
    return FALSE;
}

static gboolean pack(Packing *packing, int barred)
{
    int tried[RACES_MAX] = {0}, at = 0;

    packing->barred = barred;
    list_voters(packing);
    for (int tries = 0; at < packing->count && tries < TRIES_MAX; tries++) {
        if (seat(packing, &packing->voters[at], &tried[at])) {
            at++;
            continue;
        }
        if (at-- == 0)
            return FALSE;
        packing->room[packing->votes[packing->voters[at].race]] += packing->voters[at].votes;
    }
    return at == packing->count;
}

/* Orders change populations after a count, so an exact fit may not exist. With enough slack all
 * vote for themselves. */
void ballot_guess(const View *view, gboolean wary, int votes[RACES_MAX])
{
    Packing packing = {.view = view, .slack = ROUNDING};

    while (!(wary && pack(&packing, view->own->whole->vote)) && !pack(&packing, NO_RACE))
        packing.slack *= 2;
    memcpy(votes, packing.votes, sizeof packing.votes);
}
