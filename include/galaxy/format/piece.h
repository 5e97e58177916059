/* A position as small binary pieces, so that a letter reads and writes only those that it needs.
 * The bytes are the same on every machine, and equal positions give equal bytes. */
#pragma once

#include "galaxy/engine/game.h"
#include "galaxy/format/piece_kind.h"

int piece_count(const Game *game, PieceKind kind);

GBytes *piece_encode(const Game *game, PieceKind kind, int number);

/* In the layout of an earlier version, without what was added since. */
GBytes *piece_encode_as(int version, const Game *game, PieceKind kind, int number);

/* Starts a game from its head. Each race's groups are NULL until their piece is decoded. */
Game *piece_decode_head(const char *name, Rules *rules, const char *seed, GBytes *bytes,
                        GError **error);

/* Any other piece. Damage is an EX_DATAERR error, after which the game is fit only to be freed. */
gboolean piece_decode(Game *game, PieceKind kind, int number, GBytes *bytes, GError **error);

/* Adds to a hash the race itself, but for its silence, and its own planets and groups. It needs no
 * other race's groups. */
void pieces_hash_holdings(const Game *game, int race, GChecksum *sum);
