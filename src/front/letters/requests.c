/* The requests that a letter may hold, and their handlers. */
#include "candidates.h"
#include "club.h"
#include "exchange.h"
#include "galaxy/service/lookup.h"
#include "quotation.h"

enum {
    LOGIN = 1,       /* the word after the game is a password which must be right */
    APPLICATION = 2, /* its answers are of the sort ANSWER_APPLICATION */
    ANY_SUBJECT = 4, /* it is for people who have never heard of the game */
    COMMANDS = 8,    /* its lines are commands, and not free text */
    ACTS = 16,       /* it has an effect with no code to confirm it, so a quotation must not run */
    LANGUAGE = 32,   /* its first line may end in a language */
};

typedef struct {
    const char *word;
    const char *usage;
    guint fewest, most; /* words after the first */
    guint game;         /* which word names a game; 0 if none does */
    guint flags;
    RequestHandler *handle;
} RequestKind;

#define ANY G_MAXUINT

static const RequestKind kinds[] = {
    {"order", "GAME PASSWORD [turn N]", 2, 4, 1, LOGIN | COMMANDS | ACTS, request_order},
    {"check", "GAME PASSWORD [turn N]", 2, 4, 1, LOGIN | COMMANDS, request_check},
    {"finish", "GAME PASSWORD [turn N]", 2, 4, 1, LOGIN | COMMANDS | ACTS, request_finish},
    {"unfinish", "GAME PASSWORD [turn N]", 2, 4, 1, LOGIN | COMMANDS | ACTS, request_unfinish},
    {"simulate", "GAME PASSWORD", 2, 2, 1, LOGIN | COMMANDS, request_simulate},
    {"report", "GAME PASSWORD turn N", 4, 4, 1, LOGIN, request_report},
    {"mail", "GAME RACE [YOURGAME PASSWORD]", 2, 4, 1, ACTS, request_mail},
    {"wall", "GAME PASSWORD", 2, 2, 1, LOGIN | ACTS, request_wall},
    {"hypercast", "GAME PASSWORD FROM TO", 4, 4, 1, LOGIN | ACTS, request_hypercast},
    {"news", "CONFERENCE GAME PASSWORD", 3, 3, 2, LOGIN | ACTS, request_news},
    {"treaty", "GAME PASSWORD RACE...", 3, ANY, 1, LOGIN | ACTS, request_treaty},
    {"join", "GAME [TEAM TEAMPASSWORD]", 1, 3, 1, APPLICATION | LANGUAGE, request_join},
    {"standby", "[GAME]", 0, 1, 1, APPLICATION | LANGUAGE, request_standby},
    {"withdraw", "[GAME]", 0, 1, 1, APPLICATION, request_withdraw},
    {"reset", "GAME", 1, 1, 1, 0, request_reset},
    {"stop", "[CODE]", 0, ANY, 0, ANY_SUBJECT, request_stop},
    {"confirm", "CODE", 1, 1, 0, 0, request_confirm},
    {"games", "", 0, ANY, 0, LANGUAGE, request_games},
    {"help", "", 0, ANY, 0, LANGUAGE, request_help},
    {"gm", "PASSWORD", 1, ANY, 0, ACTS, request_gm},
};

static const RequestKind *find_kind(const char *word)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (strcmp(kinds[i].word, word) == 0)
            return &kinds[i];
    return NULL;
}

gboolean requests_know(const char *word)
{
    return find_kind(word) != NULL;
}

static gboolean names_a_game(GStrv words, void *games)
{
    const RequestKind *kind = find_kind(words[0]);

    return kind && kind->game && kind->game < g_strv_length(words) &&
           g_hash_table_contains(games, words[kind->game]);
}

static GPtrArray *candidates_in(Host *host, const Letter *letter)
{
    g_autoptr(GPtrArray) games = lookup_games(host);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

    FOR_EACH (HostedGame, hosted, games)
        g_hash_table_add(names, hosted->name);
    GPtrArray *candidates =
        candidates_of(letter, &(RequestGrammar){requests_know, names_a_game, names});

    FOR_EACH (Request, request, candidates)
        if (letter->reply && requests_hold_commands(request))
            quotation_trim(request, host->config->address);
    return candidates;
}

gboolean requests_any(Host *host, const Letter *letter)
{
    g_autoptr(GPtrArray) candidates = candidates_in(host, letter);

    return candidates->len > 0;
}

static Player *player_of_first(Host *host, const GPtrArray *candidates)
{
    return candidates->len ? requests_peek_player(host, candidates->pdata[0]) : NULL;
}

/* A game's name and a password are ASCII, and so can be read before the charset is known. */
void requests_read(Exchange *exchange)
{
    Host *host = exchange->host;
    const Letter *letter = exchange->letter;

    exchange->candidates = candidates_in(host, letter);
    g_autoptr(Player) player =
        letter->unlabelled ? player_of_first(host, exchange->candidates) : NULL;

    if (!player || player->seat->packing.charset == CHARSET_UTF8)
        return;
    g_autoptr(Letter) recoded = letter_parse_again(
        letter, player->seat->packing.charset, host->config->address, &host->config->limits.letter);
    g_autoptr(GPtrArray) candidates = candidates_in(host, recoded);
    g_autoptr(Player) again = player_of_first(host, candidates);

    /* A stray no-break space in the first line is none in that charset. */
    if (!recoded->unreadable && (!again || again->seat->id != player->seat->id))
        return;
    /* It is the same letter, however its bytes are read. */
    g_free(recoded->fingerprint);
    recoded->fingerprint = g_strdup(letter->fingerprint);
    g_ptr_array_unref(exchange->candidates);
    exchange->candidates = g_steal_pointer(&candidates);
    exchange->letter = exchange->recoded = g_steal_pointer(&recoded);
}

gboolean requests_may_name_language(const Request *request)
{
    return (find_kind(request->words[0])->flags & LANGUAGE) != 0;
}

const char *requests_game_word(const Request *request)
{
    const RequestKind *kind = find_kind(request->words[0]);
    guint game = kind->handle == request_help ? 1 : kind->game;

    return game && game < g_strv_length(request->words) ? request->words[game] : NULL;
}

gboolean refuse_form(const Exchange *exchange, GError **error)
{
    const RequestKind *kind = find_kind(exchange->request->words[0]);

    return refuse(error, "the first line must be \"#%s %s\", with nothing after it", kind->word,
                  kind->usage);
}

gboolean requests_take_any_subject(const Request *request)
{
    return (find_kind(request->words[0])->flags & ANY_SUBJECT) != 0;
}

gboolean requests_hold_commands(const Request *request)
{
    return (find_kind(request->words[0])->flags & COMMANDS) != 0;
}

GStrv requests_login_words(const Request *request)
{
    GStrv words = request->words;
    const RequestKind *kind = find_kind(words[0]);
    guint game = kind->handle == request_mail ? 3 : kind->flags & LOGIN ? kind->game : 0;

    return game && game + 1 < g_strv_length(words) ? words + game : NULL;
}

Player *requests_peek_player(Host *host, const Request *request)
{
    GStrv login = requests_login_words(request);

    return login ? login_peek(host, login[0], login[1]) : NULL;
}

gboolean requests_identify(Exchange *exchange)
{
    Host *host = exchange->host;
    const char *sender = exchange->letter->sender;
    GStrv words = exchange->request->words, login = requests_login_words(exchange->request);
    g_autoptr(GError) too_many = NULL;

    exchange->proven = find_kind(words[0])->handle == request_gm &&
                       config_is_gm_sender(host->config, sender) &&
                       login_is_gm_password(host, words + 1);
    if (login)
        exchange->player = login_race(host, login[0], login[1], sender);
    return !exchange->player || login_count_request(host, exchange->player, &too_many) || too_many;
}

/* A failure has one answer, which does not tell what was wrong. */
static gboolean answer_failed_login(Exchange *exchange)
{
    return exchange_answer(
        exchange, message_of("login failed"),
        message_of("Nothing was done: the game's name or the password is wrong.\n\n"
                   "Capital and small letters differ in both. Give the password alone,\n"
                   "without your race's name. If you have lost it, send \"#reset GAME\"\n"
                   "from the address that gets your reports, or write to\n%s.\n",
                   exchange->host->config->gm_address));
}

gboolean requests_dispatch(Exchange *exchange, GError **error)
{
    Host *host = exchange->host;
    GStrv words = exchange->request->words;
    const RequestKind *kind = find_kind(words[0]);
    GStrv login = kind->flags & LOGIN ? requests_login_words(exchange->request) : NULL;
    guint count = g_strv_length(words) - 1;

    if (exchange->repeated)
        return repeat_answer(exchange);
    if (kind->flags & APPLICATION)
        exchange->sort = ANSWER_APPLICATION;
    if (login) {
        exchange->player = login_race(host, login[0], login[1], exchange->letter->sender);
        if (!exchange->player)
            return answer_failed_login(exchange);
        if (!login_count_request(host, exchange->player, error))
            return FALSE;
    }
    if (count < kind->fewest || count > kind->most)
        return refuse_form(exchange, error);
    return kind->flags & ACTS ? repeat_run_and_remember(exchange, kind->handle, error)
                              : kind->handle(exchange, error);
}
