/* A quick estimate of a battle. A bot weighs hundreds in a turn, between fleets of any size, so it
 * follows the expected losses and throws no dice. */
#include "steps.h"

/* Beyond so many kinds of ships on a side, the most alike count as one. */
enum { KINDS = 8, STEPS = 60 };

/* In a step, no kind loses much more than this share of its ships. */
#define STEP_LOSS 0.35

/* A side with fewer ships than this is gone. */
#define LAST_SHIP 0.4

typedef struct {
    double ships, guns; /* guns: of one ship */
    double attack, defence;
} Kind;

typedef struct {
    Kind kinds[KINDS];
    int count;
    double hits[KINDS][KINDS]; /* a ship's kills in a round, if it aimed only at one enemy kind */
} Side;

static double gap(double one, double other)
{
    return one == other ? 0 : fabs(one - other) / (one + other);
}

static void add_kind(Side *side, Kind kind)
{
    Kind *like = NULL;
    double least = side->count < KINDS ? 0.2 : INFINITY;

    FOR_EACH_OF (Kind, other, side->kinds, side->count) {
        double apart = gap(kind.attack, other->attack) + gap(kind.defence, other->defence);

        if (apart < least) {
            like = other;
            least = apart;
        }
    }
    if (!like) {
        side->kinds[side->count++] = kind;
        return;
    }
    double ships = like->ships + kind.ships;
    double old_guns = like->ships * like->guns, guns = old_guns + kind.ships * kind.guns;

    if (guns > 0)
        like->attack = (like->attack * old_guns + kind.attack * (guns - old_guns)) / guns;
    like->defence = (like->defence * like->ships + kind.defence * kind.ships) / ships;
    like->guns = guns / ships;
    like->ships = ships;
}

static void muster(const Rules *rules, Side *side, const GArray *squads, double times)
{
    side->count = 0;
    FOR_EACH_IN (const Squad, squad, squads) {
        Group ship = squad_ship(squad);
        gboolean shielded = squad->type.part[SHIELDS] > 0;

        add_kind(side, (Kind){times * (double)squad->ships, squad->type.guns,
                              group_attack(rules, &squad->type, &ship),
                              shielded ? group_defence(rules, &squad->type, &ship) : 0});
    }
}

static void aim(const Rules *rules, Side *side, const Side *enemy)
{
    for (int i = 0; i < side->count; i++)
        for (int j = 0; j < enemy->count; j++)
            side->hits[i][j] = side->kinds[i].guns * chance_to_destroy(rules, side->kinds[i].attack,
                                                                       enemy->kinds[j].defence);
}

static double ships_of(const Side *side, gboolean armed)
{
    double ships = 0;

    FOR_EACH_OF (const Kind, kind, side->kinds, side->count)
        ships += !armed || kind->guns > 0 ? kind->ships : 0;
    return ships;
}

/* The share of each kind that the enemy destroys in a round. Returns the highest. */
static double find_losses(const Side *side, const Side *enemy, double *losses)
{
    double targets = fmax(1, ships_of(side, FALSE)), most = 0;

    for (int j = 0; j < side->count; j++) {
        losses[j] = 0;
        for (int i = 0; i < enemy->count; i++)
            losses[j] += enemy->kinds[i].ships * enemy->hits[i][j] / targets;
        if (side->kinds[j].ships > 0)
            most = fmax(most, losses[j]);
    }
    return most;
}

static void suffer(Side *side, const double *losses, double rounds)
{
    for (int j = 0; j < side->count; j++) {
        Kind *kind = &side->kinds[j];

        kind->ships *= 1 - losses[j] * rounds;
        if (kind->ships < LAST_SHIP / KINDS)
            kind->ships = 0;
    }
}

gboolean clash_is_won(Bot *bot, const GArray *ours, const GArray *theirs, double times)
{
    Side we, they;

    muster(bot->rules, &we, ours, 1);
    muster(bot->rules, &they, theirs, times);
    aim(bot->rules, &we, &they);
    aim(bot->rules, &they, &we);
    bot->effort += 10 * (ours->len + theirs->len) + 20 * we.count * they.count;

    double least = fmax(LAST_SHIP, ships_of(&we, TRUE) / 4);

    for (int step = 0; step < STEPS && ships_of(&we, TRUE) >= least; step++) {
        double our_losses[KINDS], their_losses[KINDS];
        double worst = find_losses(&we, &they, our_losses);

        if (worst == 0 || ships_of(&they, TRUE) < LAST_SHIP / 2)
            return TRUE;
        double rounds = STEP_LOSS / fmax(worst, find_losses(&they, &we, their_losses));

        suffer(&we, our_losses, rounds);
        suffer(&they, their_losses, rounds);
    }
    return FALSE;
}
