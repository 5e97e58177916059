/* One request, and the response that is made for it. */
#pragma once

#include "galaxy/base/language.h"
#include "galaxy/service/access.h"
#include "throttle.h"

#include <jansson.h>

/* What all requests share. It may be used from any thread. */
typedef struct {
    const Config *config; /* as it was at the start */
    Throttle *throttle;
} Site;

typedef struct {
    guint status;             /* 0 stands for 200 */
    const char *type;         /* of the body; not freed */
    const Language *language; /* likewise */
    GString *body;
    GPtrArray *headers; /* names and values in turn */
    const char *code;   /* of a refusal: a word for programs; not freed */
} Response;

typedef struct {
    const Site *site;

    /* What came in. Every text is UTF-8 without a NUL. */
    const char *method, *path;
    const char *client; /* its address: for IPv6, its /64 */
    GHashTable *headers /* by names in lower case */, *query, *cookies;
    GString *body;
    const Language *asker; /* that the browser has chosen or prefers; or NULL */

    /* What the router has found. */
    GHashTable *parts; /* of the path, by the names that the route has in braces */
    GHashTable *form;  /* the fields of a posted form */
    Host *host;
    gint64 device;  /* the browser, if it has signed in; else 0 */
    Player *player; /* if the route is for a seat */
    char *base;     /* then, where its pages are: "/play/GAME" or "/practice" */
    char *tenure;   /* on a page of a real game's seat, its situation_tenure; else NULL */

    Response response;
    GPtrArray *kept; /* texts that are freed with the visit */
} Visit;

Visit *visit_new(const Site *site);
void visit_free(Visit *visit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visit, visit_free)

/* NULL if there is none. */
const char *visit_header(const Visit *visit, const char *name);
const char *visit_query(const Visit *visit, const char *name);
const char *visit_part(const Visit *visit, const char *name);

/* A form's field, with "\n" for line ends; empty if there is none. The second is without the blanks
 * round it that a phone's keyboard adds. */
const char *visit_field(const Visit *visit, const char *name);
const char *visit_word(Visit *visit, const char *name);

/* Takes a text over, and frees it with the visit. */
const char *visit_keep(Visit *visit, char *text);

/* Forgets `player` and what goes with it. */
void visit_forget_player(Visit *visit);

/* The reader's: see viewing_language. Without a seat it is the asker's, else the server's. */
const Language *visit_language(const Visit *visit);

/* Takes a message over, and gives it in the reader's language for as long as the visit lasts. */
const char *visit_words(Visit *visit, Message *message);
#define worded(visit, ...) visit_words(visit, message_of(__VA_ARGS__))

/* ---- Cookies. Each is Secure, HttpOnly and SameSite=Lax; with HTTPS its name gets a prefix that
 * keeps other hosts of the domain from setting it. ---- */

const char *visit_cookie(const Visit *visit, const char *name);

/* A NULL value deletes it. */
void respond_cookie(Visit *visit, const char *name, const char *value, int seconds);

/* ---- Responding. Nothing leaves before the transaction has been committed. ---- */

#define TYPE_HTML "text/html; charset=utf-8"
#define TYPE_TEXT "text/plain; charset=utf-8"
#define TYPE_JSON "application/json"

/* It replaces the default of that name: see response_add_defaults. */
void respond_header(Visit *visit, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Returns the emptied body. */
GString *respond_with(Visit *visit, const char *type);

/* The same for a page in one file, such as the viewer, which has a policy of its own. */
GString *respond_with_own_policy(Visit *visit);

/* The rest return TRUE, for a handler's last statement. This takes the value over. */
gboolean respond_json(Visit *visit, json_t *value);

/* Sends the browser on to a path of this site. */
gboolean respond_redirect(Visit *visit, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For `return reject(visit, 409, "late", error, "sentence", ...)`: a refusal with its own status.
 * That of any other error follows from its exit status. */
#define reject(visit, status, code, error, ...)                                                    \
    reject_with(visit, status, code, error, message_of(__VA_ARGS__))
gboolean reject_with(Visit *visit, guint status, const char *code, GError **error, Message *cause);

/* 503. It does not say what is wrong, which is for the game master. */
gboolean reject_for_now(Visit *visit, GError **error);

/* Forgets all that has been said. */
void response_reset(Response *response);

/* The value of a header that has been set, or NULL. */
const char *response_header(const Response *response, const char *name);

/* Adds the security policy and the like, and forbids caching, but for headers that are set. Only
 * what is the same in every language may allow caching. */
void response_add_defaults(Visit *visit);
