/* #mail, #wall, #hypercast and #news. */
#include "galaxy/service/diplomacy.h"
#include "exchange.h"

static Relay relay_of(const Exchange *exchange)
{
    return (Relay){.text = exchange->request->with_quotes,
                   .author = exchange->player,
                   .sender = exchange->letter->sender,
                   .spam = exchange->letter->spam};
}

static void answer_sent(Exchange *exchange, Message *text)
{
    if (!exchange->player)
        say_plain(text, "\n%p\n",
                  message_of("It comes from UNKNOWN, because your game and password were missing "
                             "or wrong."));
    exchange_answer(exchange, message_of("letter sent"), text);
}

void request_mail(Exchange *exchange)
{
    Host *host = exchange->host;
    GStrv words = exchange->request->words;
    gboolean to_gm = g_ascii_strcasecmp(words[2], "GM") == 0;
    g_autoptr(GError) cause = NULL;
    Name reader;

    if (words[3] && words[4])
        exchange->player = login_race(host, words[3], words[4], exchange->letter->sender);
    if (exchange->player && !exchange_within_rate(exchange))
        return;
    Relay relay = relay_of(exchange);

    relay.passwords = (const char *const *)words + 3;
    if (to_gm && diplomacy_to_gm(host, &relay, &cause))
        answer_sent(exchange, message_of("Your letter has been sent to the game master.\n"));
    else if (!to_gm && diplomacy_to_race(host, &relay, words[1], words[2], reader, &cause))
        answer_sent(exchange, message_of("Your letter has been sent to %s.\n", reader));
    else
        exchange_fail(exchange, cause);
}

void request_wall(Exchange *exchange)
{
    Relay relay = relay_of(exchange);
    g_autoptr(GError) cause = NULL;

    if (diplomacy_to_wall(exchange->host, &relay, &cause))
        answer_sent(exchange, message_of("Your letter has been sent to every race of %s.\n",
                                         exchange->player->hosted->name));
    else
        exchange_fail(exchange, cause);
}

void request_hypercast(Exchange *exchange)
{
    GStrv words = exchange->request->words;
    Relay relay = relay_of(exchange);
    g_autoptr(GError) cause = NULL;
    Hypercast planets;

    if (diplomacy_hypercast(exchange->host, &relay, words[3], words[4], &planets, &cause))
        exchange_answer(exchange, message_of("hypercast sent"),
                        message_of("Your hypercast has gone from #%d to whoever is at #%d.\n",
                                   planets.from, planets.to));
    else
        exchange_fail(exchange, cause);
}

void request_news(Exchange *exchange)
{
    Relay relay = relay_of(exchange);
    g_autoptr(GError) cause = NULL;
    Name conference;

    if (diplomacy_to_conference(exchange->host, &relay, exchange->request->words[1], conference,
                                &cause))
        answer_sent(exchange,
                    message_of("Your letter has been sent to conference %s.\n", conference));
    else
        exchange_fail(exchange, cause);
}
