/* Game files to start from, and small changes to them. In these, JSON is written with ' for ". */
#pragma once

#include "galaxy/format/gamefile.h"

/* A file with every key but "team", and one with only the keys that are required. */
extern const char sample_full[];
extern const char sample_least[];

/* The file's text after changes such as "races/0/dead=true; planets/1/owner=", where a path
 * without a value is removed. */
char *sample_text(const char *sample, const char *changes);

/* With the built-in rule sets, and "spare" as the spare seed. */
GameFile *sample_parse(const char *text, GError **error);

/* The changed file, which must import. */
GameFile *sample_file(const char *sample, const char *changes);

/* That the two games encode to the same pieces. */
void assert_same_pieces(const Game *one, const Game *other);

void assert_refusal(const GError *error, const char *words);
