/* From a letter to the handler of its request. */
#include "exchange.h"

#include <string.h>

typedef struct {
    const char *word;
    const char *usage;
    guint fewest, most; /* words after the first */
    guint game;         /* which word names a game; 0 if none does */
    gboolean login;     /* the word after that is a password which must be right */
    void (*handle)(Exchange *exchange);
} RequestKind;

#define ANY G_MAXUINT

static const RequestKind kinds[] = {
    {"order", "GAME PASSWORD [turn N]", 2, 4, 1, TRUE, request_order},
    {"check", "GAME PASSWORD [turn N]", 2, 4, 1, TRUE, request_check},
    {"finish", "GAME PASSWORD [turn N]", 2, 4, 1, TRUE, request_finish},
    {"simulate", "GAME PASSWORD", 2, 2, 1, TRUE, request_simulate},
    {"mail", "GAME RACE [YOURGAME PASSWORD]", 2, 4, 1, FALSE, request_mail},
    {"wall", "GAME PASSWORD", 2, 2, 1, TRUE, request_wall},
    {"hypercast", "GAME PASSWORD FROM TO", 4, 4, 1, TRUE, request_hypercast},
    {"news", "CONFERENCE GAME PASSWORD", 3, 3, 2, TRUE, request_news},
    {"join", "GAME [TEAM TEAMPASSWORD]", 1, 3, 1, FALSE, request_join},
    {"confirm", "CODE", 1, 1, 0, FALSE, request_confirm},
    {"games", "", 0, ANY, 0, FALSE, request_games},
    {"help", "", 0, ANY, 0, FALSE, request_help},
    {"gm", "PASSWORD", 1, ANY, 0, FALSE, request_gm},
};

static const RequestKind *find_kind(const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (strcmp(kinds[i].word, word) == 0)
            return &kinds[i];
    return NULL;
}

static gboolean is_request(const char *word)
{
    return find_kind(word) != NULL;
}

static gboolean names_a_game(GStrv words, void *games)
{
    const RequestKind *kind = find_kind(words[0]);

    return kind && kind->game && kind->game < g_strv_length(words) &&
           g_hash_table_contains(games, words[kind->game]);
}

static Request *find_request(Host *host, const Letter *letter)
{
    g_autoptr(GPtrArray) games = store_games(host->store);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < games->len; i++)
        g_hash_table_add(names, ((HostedGame *)games->pdata[i])->name);
    return request_find(letter->texts, &(RequestGrammar){is_request, names_a_game, names});
}

void exchange_refuse_form(Exchange *exchange)
{
    const RequestKind *kind = find_kind(exchange->request->words[0]);

    exchange_refuse(exchange, "the first line must be \"#%s %s\", with nothing after it",
                    kind->word, kind->usage);
}

static void dispatch(Exchange *exchange)
{
    GStrv words = exchange->request->words;
    const RequestKind *kind = find_kind(words[0]);
    guint count = g_strv_length(words) - 1;

    if (kind->login && count > kind->game &&
        !exchange_login(exchange, words[kind->game], words[kind->game + 1]))
        exchange_refuse_login(exchange);
    else if (exchange->seat && !exchange_within_rate(exchange))
        return;
    else if (count < kind->fewest || count > kind->most)
        exchange_refuse_form(exchange);
    else
        kind->handle(exchange);
}

/* Why a letter gets no answer and has no effect, whatever it asks; or NULL. */
static const char *cause_to_drop(Host *host, const Letter *letter)
{
    if (letter->robot)
        return letter->robot;
    if (store_is_banned(host->store, letter->sender))
        return "the sender is banned";
    return store_add_letter(host->store, letter->fingerprint, host->now)
               ? NULL
               : "it has been handled before";
}

static void log_drop(Host *host, const Letter *letter, const char *cause)
{
    host_log(host, "dropped a letter from %s: %s", letter->sender ? letter->sender : "nobody",
             cause);
}

void exchange_letter(Host *host, const Letter *letter)
{
    const char *cause = cause_to_drop(host, letter);

    if (cause) {
        log_drop(host, letter, cause);
        if (letter->robot)
            host_bounce(host, letter);
        return;
    }
    g_autoptr(Request) request = letter->refusal ? NULL : find_request(host, letter);
    gboolean for_us = !host->config->require_subject || strcasestr(letter->subject, "GALAXY PLUS");
    Exchange exchange = {.host = host, .letter = letter, .request = request};

    if (!for_us && !request)
        log_drop(host, letter, "neither the subject nor a request");
    else if (!for_us)
        exchange_answer(&exchange, "wrong subject",
                        "Nothing was done: the subject of a letter must contain the words\n"
                        "GALAXY PLUS. Please send it again with them.\n");
    else if (letter->refusal)
        exchange_answer(&exchange, "letter refused", "Nothing was done.\n\nError: %s\n",
                        letter->refusal);
    else if (request)
        dispatch(&exchange);
    else
        answer_no_request(&exchange);
    g_clear_pointer(&exchange.hosted, hosted_game_free);
    g_clear_pointer(&exchange.seat, seat_free);
}
