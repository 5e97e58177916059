/* One letter and the answers to it, inside its transaction. */
#pragma once

#include "galaxy/service/host.h"
#include "request.h"

typedef struct {
    Host *host;
    const Letter *letter;
    const Request *request; /* NULL if the letter holds none */
    HostedGame *hosted;     /* these three are set by a login */
    Seat *seat;
    const char *password;
} Exchange;

/* Does all that a letter asks. */
void exchange_letter(Host *host, const Letter *letter);

/* A failure is counted, but not answered. */
gboolean exchange_login(Exchange *exchange, const char *game, const char *password);

/* Counts a letter of the race that has logged in, or refuses it as one too many. */
gboolean exchange_within_rate(Exchange *exchange);

/* Counts and logs a wrong password, and alerts the game master if there are many. */
void exchange_count_failure(Exchange *exchange);

/* The one answer to a failed login, which does not tell what was wrong. */
void exchange_refuse_login(Exchange *exchange);

/* Whether an address that has not logged in may get another letter. If so, it is counted. */
gboolean exchange_may_write(Exchange *exchange, const char *address);

/* A paragraph on a second request in the letter, or NULL if there was none. */
const char *exchange_remark(const Exchange *exchange);

/* Sends a reply in the letter's thread, with that paragraph added. */
void exchange_send(Exchange *exchange, Draft draft, Secrecy secrecy);

/* Replies to the race's registered address; without a login, to the sender if it may be written to.
 */
void exchange_answer(Exchange *exchange, const char *subject, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The same, saying that nothing was done and why. A race's refusals are journalled. */
void exchange_refuse(Exchange *exchange, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Refuses the request because its first line lacks the form that it should have. */
void exchange_refuse_form(Exchange *exchange);

/* Mails a code for what waits, with `text` to say what that is. `kind` names the handler that
 * #confirm then calls with it. */
typedef enum { CONFIRM_JOIN = 'J', CONFIRM_COMMANDS = 'G' } ConfirmKind;
void exchange_send_code(Exchange *exchange, const char *to, const char *text, ConfirmKind kind,
                        const char *waiting);

void confirm_join(Exchange *exchange, const char *waiting);
void confirm_commands(Exchange *exchange, const char *waiting);

/* The handlers of the requests. The table in requests.c has checked the number of words, and has
 * logged in where the request needs that. */
void request_order(Exchange *exchange);
void request_check(Exchange *exchange);
void request_finish(Exchange *exchange);
void request_simulate(Exchange *exchange);
void request_mail(Exchange *exchange);
void request_wall(Exchange *exchange);
void request_hypercast(Exchange *exchange);
void request_news(Exchange *exchange);
void request_join(Exchange *exchange);
void request_confirm(Exchange *exchange);
void request_games(Exchange *exchange);
void request_help(Exchange *exchange);
void request_gm(Exchange *exchange);

/* The answer to a letter without a request. */
void answer_no_request(Exchange *exchange);
