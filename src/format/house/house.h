/* A house rule as bytes: one file in this folder, which defines NAME_format. */
#pragma once

#include "../fields/field.h"
#include "../toolkit/contents.h"
#include "galaxy/engine/house.h"
#include "galaxy/format/piece_kind.h"

/* The objects of a game file that may have a house rule's keys. */
typedef enum { IN_GAME, IN_RACE, IN_GROUP, FILE_PLACES } FilePlace;

/* Any member may be NULL. Each part follows the classic one, in the order of the house rules. */
typedef struct {
    const Section *sections;    /* ending with an empty one */
    const char *const *scripts; /* of the viewer */

    /* Adds lines to the letter around a living race's report. */
    void (*summary)(const View *view, Message *lines);

    /* Adds lines to the Broadcast Message, after the one that tells the reader of a gift. */
    void (*gift)(const View *view, const Gift *gift, Message *lines);

    /* Its part of each kind of stored piece. */
    void (*code[PIECE_KINDS])(Coder *coder, Game *game, int number);

    const char *const *file_keys[FILE_PLACES];
    void (*write)(const Game *game, json_t *top);
    void (*read)(const Reading *reading, const Node *top);
} HouseFormat;

/* NULL for CLASSIC. */
extern const HouseFormat *const house_formats[HOUSES];

#define FOR_EACH_HOUSE_FORMAT(house, rules, hook)                                                  \
    for (House house = CLASSIC + 1; house < HOUSES; house++)                                       \
        if ((rules)->has[house] && house_formats[house]->hook)

/* The lines of all the game's house rules, each with its line end. */
Message *house_summary(const View *view);
