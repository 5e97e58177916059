/* Letters from race to race. Each is composed afresh, and shows no address or password. */
#include "exchange.h"
#include "galaxy/base/address.h"
#include "galaxy/base/text.h"
#include "galaxy/engine/view.h"
#include "galaxy/service/bots.h"

#include <string.h>

typedef struct {
    Exchange *exchange;
    GString *text;
    char *author; /* "Alpha (demo)" or "UNKNOWN" */
} Relay;

static void relay_clear(Relay *relay)
{
    if (relay->text)
        g_string_free(relay->text, TRUE);
    g_free(relay->author);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Relay, relay_clear)

static gboolean check_author(const Exchange *exchange, GError **error)
{
    if (exchange->hosted->phase == GAME_OPEN)
        return fail(error, EX_DATAERR, "%s has not started", exchange->hosted->name);
    if (exchange->seat->muted || exchange->seat->dead)
        return fail(error, EX_DATAERR,
                    "%s, and can write only to the game master: \"#mail %s GM ...\"",
                    exchange->seat->dead ? "your race has left the game" : "you are muted",
                    exchange->hosted->name);
    return TRUE;
}

static gboolean check_text(const Exchange *exchange, const char *text, GError **error)
{
    int limit = exchange->host->config->limits.relayed_bytes;

    if (!*text)
        return fail(error, EX_DATAERR, "there is no text below the first line");
    if (strlen(text) > (size_t)limit)
        return fail(error, EX_DATAERR, "a relayed text may have %d bytes, and this one has %zu",
                    limit, strlen(text));
    return TRUE;
}

/* Takes the text from the letter, or refuses the request. */
static gboolean relay_start(Relay *relay, Exchange *exchange, gboolean to_game_master)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = g_strchomp(g_strdup(exchange->request->with_quotes));
    const char *start = text + strspn(text, "\n");
    const Seat *seat = exchange->seat;

    if ((seat && !to_game_master && !check_author(exchange, &cause)) ||
        !check_text(exchange, start, &cause)) {
        exchange_refuse(exchange, "%s", cause->message);
        return FALSE;
    }
    relay->exchange = exchange;
    relay->text = g_string_new(start);
    relay->author =
        seat ? g_strdup_printf("%s (%s)", seat->name, exchange->hosted->name) : g_strdup("UNKNOWN");
    text_blank(relay->text, exchange->letter->sender);
    if (seat) {
        text_blank(relay->text, seat->address);
        text_blank(relay->text, exchange->password);
    }
    return TRUE;
}

/* `kind` says what the reader is reading, and `answer` how a reply to it starts, if it can have
 * one. That line is never at the start of one of ours, where an echo would make a request of it. */
static void relay_to(const Relay *relay, const Seat *reader, const char *kind, const char *answer)
{
    Host *host = relay->exchange->host;
    g_autoptr(HostedGame) hosted = store_game(host->store, reader->game);

    if (!hosted)
        return;
    g_autofree char *subject = g_strdup_printf("%s from %s", kind, relay->author);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "To %s: a %s.\n\n%s\n\n-- \n", reader->name, subject, relay->text->str);
    if (answer)
        g_string_append_printf(
            text,
            "To answer, write to %s with your own password in\nthis first line: %s %s PASSWORD\n",
            host->config->address, answer, hosted->name);
    else
        g_string_append(text, "The author gave no name, so this letter cannot be answered.\n");
    host_tell(host, hosted, reader, subject, text->str);
}

/* How a private answer to the author starts; NULL for an unknown one. */
static char *private_answer(const Exchange *exchange)
{
    return exchange->seat
               ? g_strdup_printf("#mail %s %s", exchange->hosted->name, exchange->seat->name)
               : NULL;
}

static Seat *find_reader(Host *host, const char *game, const char *race, GError **error)
{
    g_autoptr(HostedGame) hosted = store_find_game(host->store, game);
    Name name;
    g_autoptr(Seat) reader = hosted && hosted->phase != GAME_OPEN && name_tidy(race, name)
                                 ? store_seat_by_name(host->store, hosted, name)
                                 : NULL;

    /* Neither word is repeated: in the wrong place, it may be a password. */
    if (!reader)
        error_set(error, EX_DATAERR,
                  "no started game of that name has such a race; the first line is \"#mail GAME "
                  "RACE YOURGAME PASSWORD\"");
    else if (reader->dead)
        error_set(error, EX_DATAERR, "race %s has left the game", reader->name);
    else if (bots_check_reads_mail(reader, error))
        return g_steal_pointer(&reader);
    return NULL;
}

/* Leaving out the password is no way round a ban from diplomacy. */
static gboolean sender_is_muted(const Exchange *exchange, const Seat *reader)
{
    g_autoptr(HostedGame) hosted = store_game(exchange->host->store, reader->game);
    g_autoptr(GPtrArray) seats = hosted ? store_seats(exchange->host->store, hosted) : NULL;

    for (guint i = 0; seats && i < seats->len; i++) {
        const Seat *seat = seats->pdata[i];

        if (seat->muted && seat->address && address_equal(seat->address, exchange->letter->sender))
            return TRUE;
    }
    return FALSE;
}

static gboolean allows_anonymous(Exchange *exchange, const Seat *reader)
{
    int limit = exchange->host->config->limits.anonymous_letters;
    g_autofree char *what =
        g_strdup_printf("anonymous letter to %" G_GINT64_FORMAT, reader ? reader->id : 0);

    if (exchange->letter->spam)
        host_log(exchange->host,
                 "an anonymous letter from %s is flagged as spam, and was not relayed",
                 exchange->letter->sender);
    else if (reader && sender_is_muted(exchange, reader))
        exchange_refuse(exchange, "you are muted, and can write only to the game master");
    else if (host_allows(exchange->host, what, limit, DAY))
        return TRUE;
    else
        exchange_refuse(exchange, "that reader has had the %d anonymous letters that a day allows",
                        limit);
    return FALSE;
}

static void relay_to_game_master(const Relay *relay)
{
    const Exchange *exchange = relay->exchange;
    g_autofree char *subject = g_strdup_printf("letter from %s", relay->author);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "To the game master: a %s.\n\n%s\n", subject, relay->text->str);
    if (exchange->seat)
        g_string_append_printf(text, "\n-- \nTo answer, use the command: tell %s %s TEXT\n",
                               exchange->hosted->name, exchange->seat->name);
    host_tell_gm(exchange->host, subject, text->str);
}

void request_mail(Exchange *exchange)
{
    GStrv words = exchange->request->words;
    gboolean to_game_master = g_ascii_strcasecmp(words[2], "GM") == 0;
    g_autoptr(GError) cause = NULL;
    g_auto(Relay) relay = {0};

    if (words[3] && words[4] && exchange_login(exchange, words[3], words[4]) &&
        !exchange_within_rate(exchange))
        return;
    g_autoptr(Seat) reader =
        to_game_master ? NULL : find_reader(exchange->host, words[1], words[2], &cause);

    if (cause)
        exchange_refuse(exchange, "%s", cause->message);
    if (cause || !relay_start(&relay, exchange, to_game_master) ||
        (!exchange->seat && !allows_anonymous(exchange, reader)))
        return;
    /* After a failed login, either word may be a real password in the wrong place. */
    for (char **word = words + 3; *word && !exchange->seat; word++)
        if (strlen(*word) >= PASSWORD_SHORTEST)
            text_blank(relay.text, *word);
    if (!exchange->seat)
        host_log(exchange->host, "relayed an anonymous letter from %s to %s",
                 exchange->letter->sender, reader ? reader->name : "the game master");
    g_autofree char *answer = private_answer(exchange);

    if (reader)
        relay_to(&relay, reader, "letter", answer);
    else
        relay_to_game_master(&relay);
    exchange_answer(
        exchange, "letter sent", "Your letter has been sent to %s.\n%s",
        reader ? reader->name : "the game master",
        exchange->seat
            ? ""
            : "\nIt comes from UNKNOWN, because your game and password were missing or wrong.\n");
}

void request_wall(Exchange *exchange)
{
    int limit = exchange->host->config->limits.walls;
    g_autofree char *what = g_strdup_printf("wall of %" G_GINT64_FORMAT, exchange->seat->id);
    g_auto(Relay) relay = {0};

    if (!relay_start(&relay, exchange, FALSE))
        return;
    if (!host_allows(exchange->host, what, limit, DAY)) {
        exchange_refuse(exchange, "a race may write to the wall %d times a day", limit);
        return;
    }
    g_autoptr(GPtrArray) seats = store_seats(exchange->host->store, exchange->hosted);
    g_autofree char *answer = private_answer(exchange);

    for (guint i = 0; i < seats->len; i++)
        if (!((Seat *)seats->pdata[i])->dead)
            relay_to(&relay, seats->pdata[i], "letter to all races", answer);
    exchange_answer(exchange, "letter sent", "Your letter has been sent to every race of %s.\n",
                    exchange->hosted->name);
}

/* A planet as commands name it: #number, the name of one in sight, or a bare number. */
static int find_planet(const Game *game, int race, const char *word)
{
    Name name;
    guint64 number;

    if (word[0] != '#' && name_tidy(word, name))
        for (int planet = 1; planet <= game->planet_count; planet++)
            if (strcmp(game_planet(game, planet)->name, name) == 0 &&
                sight_of_planet(game, race, planet))
                return planet;
    return g_ascii_string_to_unsigned(word + (word[0] == '#'), 10, 1, game->planet_count, &number,
                                      NULL)
               ? (int)number
               : NO_PLANET;
}

static gboolean is_present(const Game *game, int index, int planet)
{
    const Race *race = &game->races[index];

    for (guint i = 0; i < race->groups->len; i++)
        if (race_group(race, i)->planet == planet && group_watches(race_group(race, i)))
            return TRUE;
    return game_planet(game, planet)->owner == index;
}

void request_hypercast(Exchange *exchange)
{
    Store *store = exchange->host->store;
    g_auto(Relay) relay = {0};
    g_autoptr(Game) game =
        relay_start(&relay, exchange, FALSE)
            ? store_load(store, exchange->hosted, exchange->hosted->position, AS_LEFT)
            : NULL;

    if (!game)
        return;
    int author = exchange->seat->race;
    int from = find_planet(game, author, exchange->request->words[3]);
    int to = find_planet(game, author, exchange->request->words[4]);

    if (!from || game_planet(game, from)->owner != author) {
        exchange_refuse(exchange, "FROM must be a planet of your own, by name or as #number");
        return;
    }
    if (!to) {
        exchange_refuse(exchange, "TO must be a planet in sight by name, or any from #1 to #%d",
                        game->planet_count);
        return;
    }
    g_autoptr(GPtrArray) seats = store_seats(store, exchange->hosted);
    g_autofree char *kind = g_strdup_printf("hypercast (#%d to #%d)", from, to);
    g_autofree char *answer = private_answer(exchange);

    for (guint race = 0; race < seats->len; race++)
        if ((int)race != author && is_present(game, race, to))
            relay_to(&relay, seats->pdata[race], kind, answer);
    exchange_answer(exchange, "hypercast sent",
                    "Your hypercast has gone from #%d to whoever is at #%d.\n", from, to);
}

void request_news(Exchange *exchange)
{
    g_autoptr(GError) cause = NULL;
    g_auto(Relay) relay = {0};
    Name conference;

    if (!name_parse(exchange->request->words[1], NAME_CONFERENCE, conference, &cause))
        exchange_refuse(exchange, "the conference: %s", cause->message);
    if (cause || !relay_start(&relay, exchange, FALSE))
        return;
    g_autoptr(GPtrArray) seats = store_subscribers(exchange->host->store, conference);
    g_autofree char *kind = g_strdup_printf("letter to conference %s", conference);
    g_autofree char *answer = g_strdup_printf("#news %s", conference);

    if (seats->len == 0) {
        exchange_refuse(exchange, "there is no conference %s; the command \"+ %s\" creates it",
                        conference, conference);
        return;
    }
    for (guint i = 0; i < seats->len; i++)
        if (((Seat *)seats->pdata[i])->id != exchange->seat->id)
            relay_to(&relay, seats->pdata[i], kind, answer);
    exchange_answer(exchange, "letter sent", "Your letter has been sent to conference %s.\n",
                    conference);
}
