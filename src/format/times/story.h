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
    Message *words;
    gint64 count; /* the number in them, or how many they name */
} Word;

typedef struct {
    double news;              /* how much it is worth, about 1 for good news; 0 if it is not so */
    int race;                 /* whom it is about, or NO_RACE */
    double holds[CONDITIONS]; /* 1 or 0 */
    GHashTable *words;        /* the Word that stands for each {name} of its phrases */
} Story;

/* A Story for each topic. */
Story *stories_find(const Period *period);
void stories_free(Story *stories);

/* Appends a phrase of the chronicle, with the story's words for its placeholders. */
void phrase_fill_in(const char *phrase, const Story *story, const Language *language, GString *out);

/* ---- For those who find them ---- */

/* Makes the story news about a race, which becomes its {race}, or about NO_RACE. */
void story_open(Story *story, const Bulletin *now, int race, double news);

/* These two take the message over. */
void story_set(Story *story, const char *name, Message *words);
void story_set_counted(Story *story, const char *name, gint64 count, Message *words);

void story_count(Story *story, const char *name, int count, Message *(*word)(int));
void story_figure(Story *story, const char *name, double value);

void stories_of_game(const Period *period, Story *stories);
void stories_of_races(const Period *period, Story *stories);
