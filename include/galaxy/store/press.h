/* What the store keeps for the Galaxy TIMES. Failures stick, as in store.h. */
#pragma once

#include "galaxy/store/store.h"

typedef struct {
    int number; /* 0 before the first */
    gint64 time;
    char *phrases; /* the names of those that its chronicles used, a line each */
} Issue;

/* The caller frees the phrases. */
Issue press_last_issue(Store *store);

/* Notes an issue as sent, and keeps its English text: the articles are used up, and every started
 * game is covered as it stands. */
void press_add_issue(Store *store, const Issue *issue, const char *text);
void press_add_translation(Store *store, int number, const Language *language, const char *text);

/* The Issues whose text is kept, the latest first and without phrases; and that text, or NULL. It
 * is English if the issue has no edition in the language. */
GArray *press_kept_issues(Store *store);
char *press_text(Store *store, int number, const Language *language);

/* The texts that wait for the next issue, oldest first. */
GPtrArray *press_articles(Store *store);
void press_add_article(Store *store, gint64 time, const char *text);

/* Takes out the one at this place among them, from 1; FALSE if there is none. */
gboolean press_withdraw_article(Store *store, int place);

/* Where the last issue left a game. */
typedef struct {
    gint64 position; /* the latest that it could tell of and that is not undone; 0 for none */
    gboolean undone; /* a turn that it told of has been rolled back */
    gboolean ended;  /* it told of the end that still stands */
} Coverage;

Coverage press_coverage(Store *store, const HostedGame *hosted);

/* The token by which an address ends the newspaper. `spare` becomes that if it has none yet. */
char *press_token(Store *store, const char *address, const char *spare);

/* The address that has this token, or NULL. */
char *press_reader(Store *store, const char *token);

/* Turns the newspaper off in all seats of an address; FALSE if none took it. */
gboolean press_drop_reader(Store *store, const char *address);
