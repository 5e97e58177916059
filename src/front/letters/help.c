/* What anybody may ask: the list of games, and the manual. */
#include "exchange.h"
#include "galaxy/service/date.h"
#include "galaxy/service/games.h"
#include "galaxy/service/lobby.h"
#include "galaxy/service/own_seat.h"
#include "request_language.h"

/* A robot may keep this subject in its answer to us, so it is the same in every language. */
#define NO_REQUEST "no request found"

static Message *hint_for_reply(void)
{
    return message_of("In a reply or a forward, put your request at the very top. Whatever\n"
                      "stands below the old letter's heading, even a new order, was NOT run.\n\n");
}

void request_missing(Exchange *exchange)
{
    Host *host = exchange->host;
    const Letter *letter = exchange->letter;

    if (strstr(letter->subject, NO_REQUEST) || !screening_may_prompt(host, letter->sender)) {
        host_log(host, "dropped a letter from %s: again no request", letter->sender);
        return;
    }
    host_log(host, "found no request in a letter from %s", letter->sender);
    Message *look_alike = request_explain_letters(letter);

    if (look_alike) {
        exchange_answer(exchange, message_plain(NO_REQUEST),
                        nothing_done(message_plain("%p.", look_alike)));
        return;
    }
    g_autoptr(GPtrArray) moved = stop_find_seats(host, letter->sender);
    Message *others =
        language_offers(post_language_at(host, letter->sender, NULL), "#help ", g_ascii_strdown);
    exchange_answer(
        exchange, message_plain(NO_REQUEST),
        message_of("This is the Galaxy PLUS server. It found no request in your letter, and\n"
                   "did nothing. A request is a line of your own, not a quoted one, such as:\n\n"
                   "  to give commands:      #order GAME PASSWORD\n"
                   "  to see the games:      #games\n"
                   "  to join one:           #join GAME\n"
                   "  to get the manual:     #help\n"
                   "  in another language:   %p\n%p\n"
                   "%pTo reach a person, write to the game master, %s.\n",
                   others, moved->len ? message_of("  to end unwanted mail:  #stop\n") : NULL,
                   letter->reply ? hint_for_reply() : NULL, host->config->gm_address));
}

gboolean request_help(Exchange *exchange, G_GNUC_UNUSED GError **error)
{
    return exchange_answer(
        exchange, message_of("the players' manual"),
        manual_for(exchange->host, exchange->request->words[1], exchange->letter->sender,
                   post_language_at(exchange->host, exchange->letter->sender, NULL)));
}

static void describe_game(Host *host, const Listing *game, Message *text)
{
    if (game->started)
        say(text, "%s: running, turn %d\n", game->name, game->turn);
    else if (game->full)
        say(text, "%s: full, about to start\n", game->name);
    else
        say(text, "%s: open\n", game->name);
    message_add(text, games_blurb(host, game->name));
    say(text, "  Rules: %s\n  Turns: %p\n", game->ruleset, date_schedule(game->schedule));
    if (!game->started && game->seats)
        say(text, "  Races: %d of %d\n\n", game->races, game->seats);
    else
        say(text, "  Races: %d\n\n", game->races);
}

gboolean request_games(Exchange *exchange, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) games = lobby_games(exchange->host);
    Message *text = message_new();
    const Listing *open = NULL;
    gboolean running = FALSE;

    FOR_EACH_IN (const Listing, game, games) {
        describe_game(exchange->host, game, text);
        running |= game->started;
        if (!game->started && !game->full)
            open = game;
    }
    if (open)
        say(text,
            "To join an open game, send a letter of two lines: \"#join %s\" (or another\n"
            "game's name), and below it a name for your race.\n",
            open->name);
    else
        say(text, "No game is open now. Ask %s when the next one will be.\n",
            exchange->host->config->gm_address);
    if (running)
        say(text, "To wait for a seat that falls vacant in a running game, send #standby.\n");
    return exchange_answer(exchange, message_of("games"), text);
}
