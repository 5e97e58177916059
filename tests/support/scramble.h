/* Changes all that one race cannot see. It follows the rules' words and shares no code with the
 * view, so that each checks the other. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/engine/random.h"

/* What an order may rightly bring into a race's sight, and the scrambler must then leave alone. */
typedef enum {
    SPARE_NOTHING = 0,
    SPARE_TAKEN_NAMES =
        1 << 0,              /* planet names that its N may meet, and type names that its G may */
    SPARE_RECALLS = 1 << 1,  /* planets at which it has launched groups, which it can recall */
    SPARE_COLONIES = 1 << 2, /* what the radar would show from planets that it can colonise */
    SPARE_TREATIES = 1 << 3, /* the sight of team mates whose offer of peace it can sign */
    SPARE_ALL = SPARE_TAKEN_NAMES | SPARE_RECALLS | SPARE_COLONIES | SPARE_TREATIES,

    /* What its informants see of planets and orbits, which only taking a turn in may reveal. */
    SPARE_INFORMANTS = 1 << 4,
} Spared;

/* A sound game that looks the same to `reader`. `order` is what it is about to send. */
Game *scrambled(const Game *game, int reader, Spared spared, const char *order, Random *random);

/* The part of that which concerns trust and treaties. */
void scramble_treaties(Game *game, int reader, Random *random);

/* The part of that which concerns house rules. `seen` tells for each planet's number whether the
 * reader has it in sight. */
void scramble_house_rules(Game *game, int reader, const gboolean *seen, Random *random);
