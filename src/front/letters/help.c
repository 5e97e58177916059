/* What anybody may ask: the list of games, and the manual. */
#include "exchange.h"
#include "galaxy/base/address.h"
#include "galaxy/base/embedded.h"
#include "galaxy/service/deadline.h"
#include "galaxy/service/manual.h"

#include <string.h>

#define NO_REQUEST "no request found"

void answer_no_request(Exchange *exchange)
{
    Host *host = exchange->host;
    g_autofree char *sender = g_ascii_strdown(exchange->letter->sender, -1);
    g_autofree char *what = g_strconcat(NO_REQUEST " from ", sender, NULL);

    /* A robot may be too slow for the hourly limit, and may or may not keep our subject. */
    if (strstr(exchange->letter->subject, NO_REQUEST) ||
        !host_allows(host, what, host->config->limits.answers, DAY)) {
        host_log(host, "dropped a letter from %s: again no request", exchange->letter->sender);
        return;
    }
    exchange_answer(exchange, NO_REQUEST,
                    "This is the Galaxy PLUS server. It found no request in your letter, and\n"
                    "did nothing. A request is a line of your own, not a quoted one, such as:\n\n"
                    "  to give commands:      #order GAME PASSWORD\n"
                    "  to see the games:      #games\n"
                    "  to join one:           #join GAME\n"
                    "  to get the manual:     #help\n\n"
                    "To reach a person, write to the game master, %s.\n",
                    host->config->gm_address);
}

static gboolean sender_plays_in(const Exchange *exchange, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) seats = store_seats(exchange->host->store, hosted);

    for (guint i = 0; i < seats->len && hosted->phase != GAME_ENDED; i++) {
        const Seat *seat = seats->pdata[i];

        if (seat->address && address_equal(seat->address, exchange->letter->sender))
            return TRUE;
    }
    return FALSE;
}

void request_help(Exchange *exchange)
{
    g_autoptr(GString) manual = g_string_new(embedded_text("rules/manual.txt"));
    g_autoptr(GPtrArray) games = store_games(exchange->host->store);
    const char *word = exchange->request->words[1];
    gboolean named = FALSE;

    for (guint i = 0; i < games->len && word; i++)
        if (g_ascii_strcasecmp(word, ((HostedGame *)games->pdata[i])->name) == 0) {
            manual_add_game(exchange->host, games->pdata[i], manual);
            named = TRUE;
        }
    for (guint i = 0; i < games->len && !named; i++)
        if (sender_plays_in(exchange, games->pdata[i]))
            manual_add_game(exchange->host, games->pdata[i], manual);
    g_string_replace(manual, "{address}", exchange->host->config->address, 0);
    g_string_replace(manual, "{gm}", exchange->host->config->gm_address, 0);
    exchange_answer(exchange, "the players' manual", "%s", manual->str);
}

static void describe_game(Host *host, const HostedGame *hosted, GString *text)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    guint living = 0;

    for (guint i = 0; i < seats->len; i++)
        living += !((Seat *)seats->pdata[i])->dead;
    if (hosted->phase == GAME_RUNNING)
        g_string_append_printf(text, "%s: running, turn %d\n", hosted->name, hosted->turn);
    else
        g_string_append_printf(text, "%s: %s\n", hosted->name,
                               (int)living < hosted->seats ? "open" : "full, about to start");
    g_string_append_printf(text, "  Rules: %s\n  Turns: %s\n  Races: %u", hosted->ruleset,
                           hosted->schedule, living);
    if (hosted->phase == GAME_OPEN && hosted->seats < RACES_MAX)
        g_string_append_printf(text, " of %d", hosted->seats);
    g_string_append(text, "\n\n");
}

void request_games(Exchange *exchange)
{
    g_autoptr(GPtrArray) games = store_games(exchange->host->store);
    g_autoptr(GString) text = g_string_new(NULL);
    const HostedGame *open = NULL;

    for (guint i = 0; i < games->len; i++) {
        const HostedGame *hosted = games->pdata[i];

        if (hosted->phase != GAME_ENDED)
            describe_game(exchange->host, hosted, text);
        if (hosted->phase == GAME_OPEN)
            open = hosted;
    }
    if (open)
        g_string_append_printf(
            text,
            "To join an open game, send a letter of two lines: \"#join %s\" (or another\n"
            "game's name), and below it a name for your race.\n",
            open->name);
    else
        g_string_append_printf(text, "No game is open now. Ask %s when the next one will be.\n",
                               exchange->host->config->gm_address);
    exchange_answer(exchange, "games", "%s", text->str);
}
