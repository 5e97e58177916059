#pragma once

/* Stored numbers. Pieces are decoded in this order. */
typedef enum {
    PIECE_HEAD,    /* one: the turn, the sizes, teams, notices and other texts */
    PIECE_RACE,    /* one a race: all but its groups */
    PIECE_PLANETS, /* one for each run of planets */
    PIECE_GROUPS,  /* one a race */
    PIECE_EVENTS,  /* one: the last turn's battles and bombings */
    PIECE_KINDS,
} PieceKind;
