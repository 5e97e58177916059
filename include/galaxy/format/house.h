/* A house rule as bytes. Any hook may be NULL. */
#pragma once

#include "galaxy/engine/house.h"
#include "galaxy/engine/view.h"

struct Coder;
struct Node;
struct Reading;
struct json_t;

/* The objects of a game file that may have a house rule's keys. */
typedef enum { IN_GAME, IN_RACE, IN_GROUP, FILE_PLACES } FilePlace;

typedef struct {
    /* Its part of a stored piece, which follows the classic part. `kind` is a PieceKind. */
    void (*code)(struct Coder *coder, Game *game, int kind, int number);

    /* Its part of a game file, once the classic part has been written or read. */
    const char *const *file_keys[FILE_PLACES];
    void (*write)(const Game *game, struct json_t *top);
    void (*read)(const struct Reading *reading, const struct Node *top);

    /* Lines for the letter around a race's report. */
    void (*summary)(const View *view, Message *lines);
    void (*summarise)(const View *view, GString *out); /* the same in English */
} HouseFormat;

/* The house rules' lines for the letter around a living race's report, each with its line end. */
Message *house_summary(const View *view);

/* NULL for CLASSIC. */
extern const HouseFormat *const house_formats[HOUSES];

#define FOR_EACH_HOUSE_FORMAT(house, rules, hook)                                                  \
    for (House house = CLASSIC + 1; house < HOUSES; house++)                                       \
        if ((rules)->has[house] && house_formats[house]->hook)
