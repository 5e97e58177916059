/* The guard against running a request again because a reply quotes it. */
#include "exchange.h"
#include "galaxy/engine/orders.h"
#include "galaxy/service/repeats.h"
#include "looks.h"
#include "quotation.h"

#include <string.h>

/* ---- Whose request it is ---- */

typedef struct {
    gboolean known;
    Player *player;
    Doer doer;
} Asker;

static void asker_clear(Asker *asker)
{
    g_clear_pointer(&asker->player, player_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Asker, asker_clear)

static gboolean is_named(const Request *request, const char *word)
{
    return g_str_equal(request->words[0], word);
}

static Asker asker_of(const Exchange *exchange, const Request *request)
{
    Host *host = exchange->host;
    const char *sender = exchange->letter->sender;
    Player *player = requests_peek_player(host, request);

    if (player)
        return (Asker){TRUE, player, {.player = player}};
    if (is_named(request, "gm"))
        return (Asker){.known = config_is_gm_sender(host->config, sender) &&
                                login_is_gm_password(host, request->words + 1)};
    return (Asker){.known = is_named(request, "mail"), .doer.address = sender};
}

static gboolean have_one_login(const Request *one, const Request *other)
{
    GStrv login = requests_login_words(one), others = requests_login_words(other);

    if (login && others)
        return g_str_equal(login[0], others[0]) && g_str_equal(login[1], others[1]);
    return is_named(one, "gm") &&
           g_strv_equal((const char *const *)one->words, (const char *const *)other->words);
}

/* ---- What makes two requests the same ---- */

static const char *lines_of(const Request *request)
{
    return requests_hold_commands(request) ? request->body : request->with_quotes;
}

/* Without a race's login, the first line goes without its password. */
static char *text_of(const Request *request, const Asker *asker, gsize length)
{
    guint words = asker->player ? G_MAXUINT : is_named(request, "gm") ? 1 : 3;
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < words && request->words[i]; i++)
        g_string_append_printf(text, "%s ", request->words[i]);
    g_string_append_c(text, '\n');
    return g_string_free(g_string_append_len(text, lines_of(request), (gssize)length), FALSE);
}

/* The "- Ann" of a signature would leave a conference. */
static gboolean is_command(const char *text)
{
    const char *start = text + strspn(text, " ");

    if (*start == '\n' || *start == '-')
        return FALSE;
    g_autofree char *line = g_strchomp(g_strndup(start, strchrnul(start, '\n') - start));

    return order_is_plain_command(line);
}

/* Without an #end, the paragraphs below the last command are a signature that a copy may lack. */
static gsize length_without_signature(const Request *request)
{
    const char *top = lines_of(request), *end = top + strlen(top), *gap = end;

    if (request->closed || !requests_hold_commands(request))
        return end - top;
    for (const char *line = end; line > top && end - line < TYPED_BYTES_MAX;) {
        line = line_before(top, line);
        if (is_command(line))
            return gap - top;
        if (*line == '\n')
            gap = line;
    }
    return end - top;
}

/* A copy that has no #end runs on into whatever stands below it. */
static gboolean adds_nothing(const char *rest, const void *data)
{
    const Request *request = data;
    const char *next = rest + strspn(rest, " \n>");
    const char *line_end = memchr(rest, '\n', next - rest);

    if (!*next || g_ascii_strncasecmp(next, "#end", strlen("#end")) == 0)
        return TRUE;
    if (request->closed || !line_end)
        return FALSE;
    if (!requests_hold_commands(request))
        return line_end[1] == '\n';
    while (*next && !is_command(next))
        next = line_after(next);
    return !*next;
}

static Precedent precedent_of(const Request *request, const Asker *asker, const Memory *memory)
{
    if (!memory)
        return (Precedent){0};
    g_autofree char *text = text_of(request, asker, strlen(lines_of(request)));

    return repeats_find(memory, text, adds_nothing, request);
}

static gboolean are_alike(const Request *one, const Request *other)
{
    return g_strv_equal((const char *const *)one->words, (const char *const *)other->words) &&
           g_str_equal(lines_of(one), lines_of(other));
}

/* ---- Choosing ---- */

/* The request at the very top is a quotation too if the letter answers it, and goes on with one
 * that is not from the thread. */
static gboolean is_bottom_posted(const Exchange *exchange, const Asker *asker, const Memory *memory)
{
    const Request *first = exchange->candidates->pdata[0];
    Precedent precedent = precedent_of(first, asker, memory);

    if (!precedent.answered || precedent.followed)
        return FALSE;
    FOR_EACH (const Request, request, exchange->candidates)
        if (have_one_login(request, first) && !precedent_of(request, asker, memory).answered)
            return TRUE;
    return FALSE;
}

/* Below a quoted request, one is the author's new one only if it has never been seen, and cannot
 * have come with the quoted letter. */
void repeat_choose(Exchange *exchange)
{
    const Letter *letter = exchange->letter;
    Request *first = exchange->candidates->pdata[0], *chosen = NULL;
    g_auto(Asker) asker = letter->reply ? asker_of(exchange, first) : (Asker){0};
    g_autoptr(Memory) memory =
        asker.known ? repeats_recall(exchange->host, asker.doer, letter->answered) : NULL;
    gboolean may_be_quoted = FALSE, bottom_posted = is_bottom_posted(exchange, &asker, memory);

    FOR_EACH (Request, request, exchange->candidates) {
        Precedent precedent = precedent_of(request, &asker, memory);

        exchange->second |= request->second;
        if (chosen && are_alike(request, chosen))
            continue;
        if (precedent.current && (request->below_text || request != first || bottom_posted)) {
            exchange->quoted = TRUE;
            may_be_quoted |= precedent.followed;
        } else if (request == first || (!chosen && !precedent.known && !may_be_quoted &&
                                        have_one_login(request, first))) {
            chosen = request;
        } else {
            exchange->second = TRUE;
        }
    }
    exchange->request = chosen ? chosen : first;
    exchange->repeated = !chosen;
}

gboolean repeat_answer(Exchange *exchange)
{
    const char *word = exchange->request->words[0];

    host_log(exchange->host, "did not run a quoted #%s from %s again", word,
             exchange->letter->sender);
    if (!requests_identify(exchange))
        return FALSE;
    if (exchange->player)
        host_note(exchange->host, exchange->player->hosted, exchange->player->seat->race,
                  "#%s not run again: a reply quotes it", word);
    return exchange_answer(
        exchange, message_of("#%s not run again", word),
        message_of("Nothing was done. The #%s in your letter has come before, and now\n"
                   "stands below other text in a reply or a forward. So it was taken for\n"
                   "a quotation, and was NOT run again; nor was anything added below it.\n\n"
                   "To have it run once more, send it in a new letter, with its first\n"
                   "line at the very top.\n",
                   word));
}

/* ---- Remembering ---- */

static void describe_order(const Request *request, Done *done)
{
    GStrv rest = request->words + 3;
    int turn = rest[0] && rest[1] ? (int)g_ascii_strtoull(rest[1], NULL, 10) : done->turn;

    if (turn > done->turn)
        done->kind = DEED_STORED;
    else
        done->kind = is_named(request, "order") || order_count_commands(request->body) ? DEED_ORDER
                                                                                       : DEED_MARK;
    done->turn = turn;
}

/* As a copy in a reply would be read. */
static char *text_to_remember(const Exchange *exchange, const Asker *asker)
{
    Request copy = *exchange->request;

    copy.body = g_strdup(copy.body);
    copy.unread = NULL;
    if (requests_hold_commands(&copy) && copy.end - copy.start < TYPED_BYTES_MAX)
        quotation_trim(&copy, exchange->host->config->address);
    char *text = text_of(&copy, asker, length_without_signature(&copy));

    g_free(copy.body);
    g_free(copy.unread);
    return text;
}

gboolean repeat_run_and_remember(Exchange *exchange, RequestHandler *handle, GError **error)
{
    const Request *request = exchange->request;
    g_auto(Asker) asker = asker_of(exchange, request);
    Done done = {.turn = asker.player ? asker.player->hosted->turn : 0,
                 .followed = exchange->second,
                 .message_id = exchange->letter->message_id,
                 .mark = repeats_mark(exchange->host)};

    if (!handle(exchange, error))
        return FALSE;
    if (!asker.known)
        return TRUE;
    g_autofree char *text = text_to_remember(exchange, &asker);

    done.text = text;
    if (requests_hold_commands(request))
        describe_order(request, &done);
    else if (is_named(request, "treaty"))
        done.kind = DEED_ORDER;
    repeats_remember(exchange->host, asker.doer, done);
    return TRUE;
}
