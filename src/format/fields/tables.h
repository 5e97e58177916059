/* The fields of the records that every game has. */
#pragma once

#include "field.h"

extern const Field tech_fields[]; /* of an array of levels, in the order of Tech */
extern const Field type_fields[], science_fields[], map_fields[], race_fields[], group_fields[];
extern const Field gift_fields[], treaty_fields[], treaty_terms_fields[], treaty_event_fields[];
extern const Field planet_fields[], battle_group_fields[], battle_fields[], bombing_fields[];

/* The keys of a race that belong to its seat, and not to the position. */
extern const Field seat_fields[];

/* How many values the index of a product can take. `owner` may be NULL. */
int product_choices(const Race *owner, ProductKind kind);

/* The coders of a Race's irregular fields. */
void code_plans(Coder *coder, const Game *game, void *record);
void code_trust(Coder *coder, const Game *game, void *record);
void code_informants(Coder *coder, const Game *game, void *race);
void code_treaties(Coder *coder, const Game *game, void *record);
