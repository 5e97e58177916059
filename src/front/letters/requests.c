/* From a letter to the handler of its request. */
#include "exchange.h"
#include "galaxy/service/delivery.h"
#include "galaxy/service/joining.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/screening.h"

typedef struct {
    const char *word;
    const char *usage;
    guint fewest, most; /* words after the first */
    guint game;         /* which word names a game; 0 if none does */
    gboolean login;     /* the word after that is a password which must be right */
    RequestHandler *handle;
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
    g_autoptr(GPtrArray) games = lookup_games(host);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < games->len; i++)
        g_hash_table_add(names, ((HostedGame *)games->pdata[i])->name);
    return request_find(letter->texts, &(RequestGrammar){is_request, names_a_game, names});
}

void exchange_refuse_form(Exchange *exchange)
{
    const RequestKind *kind = find_kind(exchange->request->words[0]);

    exchange_refuse(exchange, message_of("the first line must be \"#%s %s\", with nothing after it",
                                         kind->word, kind->usage));
}

gboolean exchange_within_rate(Exchange *exchange)
{
    g_autoptr(GError) cause = NULL;

    if (player_count_request(exchange->host, exchange->player, &cause))
        return TRUE;
    exchange_fail(exchange, cause);
    return FALSE;
}

/* A failure has one answer, which does not tell what was wrong. */
static gboolean log_in(Exchange *exchange, const char *game, const char *password)
{
    exchange->player = login_race(exchange->host, game, password, exchange->letter->sender);
    if (exchange->player)
        return exchange_within_rate(exchange);
    exchange_answer(
        exchange, message_of("login failed"),
        message_of("Nothing was done: the game's name or the password is wrong.\n\n"
                   "Capital and small letters differ in both. Give the password alone,\n"
                   "without your race's name. If you have lost it, write to %s.\n",
                   exchange->host->config->gm_address));
    return FALSE;
}

static void dispatch(Exchange *exchange)
{
    GStrv words = exchange->request->words;
    const RequestKind *kind = find_kind(words[0]);
    guint count = g_strv_length(words) - 1;

    if (kind->login && count > kind->game &&
        !log_in(exchange, words[kind->game], words[kind->game + 1]))
        return;
    if (count < kind->fewest || count > kind->most)
        exchange_refuse_form(exchange);
    else
        kind->handle(exchange);
}

/* Why a letter gets no answer and has no effect, whatever it asks; or NULL. */
static const char *cause_to_drop(Host *host, const Letter *letter)
{
    if (letter->robot)
        return letter->robot;
    if (screening_is_banned(host, letter->sender))
        return "the sender is banned";
    return screening_is_new(host, letter->fingerprint) ? NULL : "it has been handled before";
}

static void log_drop(Host *host, const Letter *letter, const char *cause)
{
    host_log(host, "dropped a letter from %s: %s", letter->sender ? letter->sender : "nobody",
             cause);
}

static void answer(Host *host, const Letter *letter, const char *team_hash)
{
    g_autoptr(Request) request = letter->unreadable ? NULL : find_request(host, letter);
    gboolean for_us = !host->config->require_subject || strcasestr(letter->subject, "GALAXY PLUS");
    Exchange exchange = {
        .host = host, .letter = letter, .team_hash = team_hash, .request = request};

    if (!for_us && !request)
        log_drop(host, letter, "neither the subject nor a request");
    else if (!for_us)
        exchange_answer(&exchange, message_of("wrong subject"),
                        message_of("Nothing was done: the subject of a letter must contain the "
                                   "words\nGALAXY PLUS. Please send it again with them.\n"));
    else if (letter->unreadable)
        exchange_answer(&exchange, message_of("letter refused"),
                        nothing_done(message_copy(letter->unreadable)));
    else if (request)
        dispatch(&exchange);
    else
        request_missing(&exchange);
    g_clear_pointer(&exchange.player, player_free);
}

/* NULL unless the letter asks to join a team. */
static char *hash_team_password(Host *host, const Letter *letter)
{
    g_auto(GStrv) words =
        letter->robot || letter->unreadable
            ? NULL
            : request_find_words(letter->texts, &(RequestGrammar){.is_request = is_request});

    return words && g_str_equal(words[0], "join") && g_strv_length(words) == 4
               ? joining_hash_team_password(host, words[1], words[3])
               : NULL;
}

gboolean exchange_letter(Host *host, const Letter *letter, GError **error)
{
    g_autofree char *team_hash = hash_team_password(host, letter);

    host_begin(host, WRITING);
    const char *cause = cause_to_drop(host, letter);

    if (cause)
        log_drop(host, letter, cause);
    else
        answer(host, letter, team_hash);
    if (letter->robot)
        delivery_bounced(host, letter->quoted_ids, letter->bounce_cause);
    return host_commit(host, error);
}
