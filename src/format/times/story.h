/* What is worth telling of a game: the facts, before any phrase is chosen for them. */
#pragma once

#include "words.h"

/* In the order of telling. Those up to LAST_CERTAIN are told whenever they are so. */
typedef enum {
    VICTORY,
    NO_WINNER,
    IDLE,
    LAUNCH,
    DEPARTURE,
    LEAD_TAKEN,
    LAST_CERTAIN = LEAD_TAKEN,
    LANDLESS,
    RETREAT,
    DECLINE,
    VOTES,
    BACKING,
    CLIMB,
    EXPANSION,
    LEAD_HELD,
    LEAD_SHARED,
    GROWTH,
    INDUSTRY,
    ARMS,
    RESEARCH,
    FRONTIER,
    SILENCE,
    TOPICS,
} Topic;

/* What decides which phrases are true of a story. The phrase table explains them. */
typedef enum { ONE, ALONE, CLOSE, WIDE, AGAIN, CONDITIONS } Condition;

/* Each ends with NULL. */
extern const char *const topic_names[];
extern const char *const condition_names[];

typedef struct {
    double news;              /* how much it is worth, about 1 for good news; 0 if it is not so */
    int race;                 /* whom it is about, or NO_RACE */
    double holds[CONDITIONS]; /* 1 or 0 */
    GHashTable *words;        /* the Message that stands for each {name} of its phrases */
} Story;

/* A Story for each topic. */
Story *stories_find(const Period *period);
void stories_free(Story *stories);

/* ---- For those who find them ---- */

/* Makes the story news about a race, which becomes its {race}, or about NO_RACE. */
void story_open(Story *story, const Bulletin *now, int race, double news);

/* Takes the message over. */
void story_set(Story *story, const char *name, Message *words);

void stories_of_game(const Period *period, Story *stories);
void stories_of_races(const Period *period, Story *stories);
