/* The Galaxy TIMES, made from what is common knowledge. Each printer appends whole lines. */
#pragma once

#include "galaxy/engine/bulletin.h"

/* ---- An issue ---- */

/* A game, as far as the newspaper knows it. */
typedef struct {
    Name name, ruleset;
    Message *schedule;

    int joined, seats; /* while it is open */
    char *description; /* likewise; or NULL */

    Bulletin *then, *now; /* once it has started: as in a Period; `then` only for a chronicle */
    gboolean first;       /* likewise */
    gboolean undone;      /* a turn that the last issue told of has been rolled back */
    GArray *published;    /* Notice: of the treaties published between those; or NULL */
    Message *deadline;    /* NULL unless it is running */
} GameNews;

/* What an issue has to tell. */
typedef struct {
    int number;
    gint64 time;
    char *address;       /* the server's */
    char *last_phrases;  /* of the last Edition */
    GPtrArray *articles; /* char *: the game master's */
    GArray *open;        /* GameNews: those with a free seat */
    GArray *played;      /* GameNews: those that get a chronicle */
    GArray *ended;       /* GameNews: the hall of fame, latest first */
} News;

/* An issue in one language. */
typedef struct {
    GString *text;
    Message *cover; /* its headlines, for the letter around a packed copy */
    char *phrases;  /* those that its chronicles used, which are the same in every language */
} Edition;

Edition *times_print(const News *news, const Language *language);
void edition_free(Edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edition, edition_free)

/* ---- Its columns ---- */

/* What one issue has to tell of one game. */
typedef struct {
    const Bulletin *then; /* where the last issue left it, or its first position */
    const Bulletin *now;
    gboolean first; /* no issue has told of it yet */
} Period;

/* Tells chronicles, by the switches of rules/times/chronicle.ini and in the words of the language's
 * own copy. */
typedef struct Chronicler Chronicler;

/* For one issue. It avoids `last_phrases`: what chronicler_phrases gave for the issue before. */
Chronicler *chronicler_new(int issue, const char *last_phrases, const Language *language);
void chronicler_free(Chronicler *chronicler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chronicler, chronicler_free)

/* Prints a headline and a paragraph, and returns the headline; NULL if there is nothing to tell.
 * Its chance comes from the game's name and the issue's number, never from the seed. */
char *chronicler_tell(Chronicler *chronicler, const Period *period, GString *out);

/* The phrases used so far, a line each: "GAME TOPIC PHRASE". */
const char *chronicler_phrases(const Chronicler *chronicler);

/* The teams, and the leading races by population, with how they have moved. */
void times_standings(const Period *period, const Language *language, GString *out);

/* A story for each treaty in such Notices, or NULL. Returns how many there are. */
int times_treaties(const GArray *published, const Language *language, GString *out);

/* ---- Its style ---- */

enum { PAGE_WIDTH = 72 };

/* Takes the message over, folds each of its lines to the page, and ends with an empty line. */
void times_paragraph(Message *text, const Language *language, GString *out);

/* "three" or "1,200". */
Message *words_number(int count);

/* The same with what is counted: words_count(3, "%p race", "%p races"). */
#define words_count(count, one, many) message_plural(one, many, count, words_number(count))

/* "Alpha", "Alpha and Beta" or "team Red (Alpha and Beta)"; NULL if nobody has won. */
Message *words_winners(const Bulletin *bulletin);
