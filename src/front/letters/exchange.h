/* One letter and the answers to it, inside its transaction. */
#pragma once

#include "galaxy/mail/letter.h"
#include "galaxy/service/confirming.h"
#include "galaxy/service/post.h"
#include "request.h"

typedef struct {
    Host *host;
    const Letter *letter;
    Letter *recoded;          /* `letter`, if it has been read again in its seat's charset */
    GPtrArray *candidates;    /* the Requests that it may mean; NULL until it is read */
    Request *request;         /* the one that it does mean; NULL if it holds none */
    gboolean repeated;        /* that one is a quotation of one that has run */
    gboolean quoted;          /* it holds such a quotation */
    gboolean second;          /* it holds some other request, which is left alone */
    Player *player;           /* once it has logged in */
    gboolean proven;          /* it has given a right code, or the game master's password */
    AnswerSort sort;          /* of the answers to its sender */
    gboolean screened;        /* exchange_may_write was asked, so its answers are a stranger's */
    gboolean needs_team_hash; /* a #join has stopped for want of it */
    char *team_hash;
} Exchange;

/* ---- Answering. Each takes its Messages over. ---- */

Thread exchange_thread(const Exchange *exchange);

/* Paragraphs on what was left alone in the letter, or NULL if nothing was. */
Message *exchange_remark(const Exchange *exchange);

/* Sends a reply in the letter's thread, with that paragraph added. */
void exchange_post(Exchange *exchange, Post post);

/* Whether an address that has not logged in may get another letter. If so, it is counted, and
 * what is then posted without a seat may be deferred. */
gboolean exchange_may_write(Exchange *exchange, const char *address);

/* Replies to the race's own address, or to its stand-in; without a login, to the sender if it may
 * be written to. Returns TRUE, for a handler's last statement. */
gboolean exchange_answer(Exchange *exchange, Message *subject, Message *text);

/* Answers that nothing was done, and why. It is logged, and a race's is journalled with its cause.
 */
void exchange_refuse(Exchange *exchange, const GError *error);

/* Sends a reply that tells a code. */
void exchange_post_code(Exchange *exchange, Post post, const char *code);

/* Mails a code, below a text that says what waits for it. */
void exchange_send_code(Exchange *exchange, const char *to, Message *text, const char *code);

/* ---- Reading ---- */

/* Does all that a letter asks, in a transaction of its own. */
gboolean exchange_letter(Host *host, const Letter *letter, GError **error);

gboolean requests_any(Host *host, const Letter *letter);

/* Sets `candidates`, and reads unlabelled text in the charset of the seat that they name. */
void requests_read(Exchange *exchange);

/* Whether a word, in lower case and without its #, is a request's. */
gboolean requests_know(const char *word);

gboolean requests_may_name_language(const Request *request);

/* The word that stands for a game, or NULL. */
const char *requests_game_word(const Request *request);

/* The game's name with the password after it, where the request has both; else NULL. */
GStrv requests_login_words(const Request *request);

/* Whom those would log in; or NULL, which is not counted as a failure. */
Player *requests_peek_player(Host *host, const Request *request);

/* Whether the request's lines are commands, and not free text. */
gboolean requests_hold_commands(const Request *request);

/* Whether the request counts under any subject. */
gboolean requests_take_any_subject(const Request *request);

/* For a request that will not run: tries its password, if it has one, so that the refusal reaches
 * the right person. FALSE if there is to be no answer. */
gboolean requests_identify(Exchange *exchange);

/* Logs in where the request needs that, and calls its handler. */
gboolean requests_dispatch(Exchange *exchange, GError **error);

/* Refuses the request because its first line lacks the form that it should have. */
gboolean refuse_form(const Exchange *exchange, GError **error);

/* requests.c has checked the number of words, and has logged in where that is needed. A handler
 * refuses as a service does, and requests.c answers that. */
typedef gboolean RequestHandler(Exchange *exchange, GError **error);

RequestHandler request_order, request_check, request_finish, request_unfinish, request_simulate,
    request_report;
RequestHandler request_mail, request_wall, request_hypercast, request_news, request_treaty;
RequestHandler request_join, request_confirm, request_reset, request_stop, request_gm;
RequestHandler request_games, request_help;

/* ---- Quoted requests ---- */

/* Sets `request` to one of the candidates, which are not empty, and the three flags after it. */
void repeat_choose(Exchange *exchange);

/* Tells that a `repeated` request was not run. FALSE if there is to be no answer. */
gboolean repeat_answer(Exchange *exchange);

/* Calls the handler, and remembers the request unless that refuses it. */
gboolean repeat_run_and_remember(Exchange *exchange, RequestHandler *handle, GError **error);

void request_missing(Exchange *exchange);

/* With what waited for the code of a #confirm. */
gboolean confirm_join(Exchange *exchange, const char *waiting, GError **error);
void confirm_commands(Exchange *exchange, const char *waiting);
