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

static gboolean send_receipt(Exchange *exchange, Message *subject, Message *text)
{
    const Player *player = exchange->player;

    exchange_post(exchange, (Post){.kind = POST_CHAT,
                                   .seat = player->seat,
                                   .hosted = player->hosted,
                                   .subject = subject,
                                   .text = text,
                                   .blanked = player->password});
    return TRUE;
}

static gboolean answer_sent(Exchange *exchange, Message *text)
{
    if (exchange->player)
        return send_receipt(exchange, message_of("letter sent"), text);
    say_plain(text, "\n%p\n",
              message_of("It comes from UNKNOWN, because your game and password were missing "
                         "or wrong."));
    return exchange_answer(exchange, message_of("letter sent"), text);
}

gboolean request_mail(Exchange *exchange, GError **error)
{
    Host *host = exchange->host;
    GStrv words = exchange->request->words;
    Name reader;

    if (words[3] && words[4])
        exchange->player = login_race(host, words[3], words[4], exchange->letter->sender);
    if (exchange->player && !login_count_request(host, exchange->player, error))
        return FALSE;
    Relay relay = relay_of(exchange);

    relay.passwords = (const char *const *)words + 3;
    if (g_ascii_strcasecmp(words[2], "GM") == 0)
        return diplomacy_to_gm(host, &relay, error) &&
               answer_sent(exchange, message_of("Your letter has been sent to the game master.\n"));
    if (!diplomacy_to_race(host, &relay, words[1], words[2], reader, error))
        return FALSE;
    g_autoptr(Seat) seat = diplomacy_reader(host, words[1], reader, NULL);

    return !seat || seat_is_bot(seat) ||
           answer_sent(exchange, message_of("Your letter has been sent to %s.\n", reader));
}

gboolean request_wall(Exchange *exchange, GError **error)
{
    Relay relay = relay_of(exchange);

    return diplomacy_to_wall(exchange->host, &relay, error) &&
           answer_sent(exchange, message_of("Your letter has been sent to every race of %s.\n",
                                            exchange->player->hosted->name));
}

gboolean request_hypercast(Exchange *exchange, GError **error)
{
    GStrv words = exchange->request->words;
    Relay relay = relay_of(exchange);
    Hypercast planets;

    return diplomacy_hypercast(exchange->host, &relay, words[3], words[4], &planets, error) &&
           send_receipt(exchange, message_of("hypercast sent"),
                        message_of("Your hypercast has gone from #%d to whoever is at #%d.\n",
                                   planets.from, planets.to));
}

gboolean request_news(Exchange *exchange, GError **error)
{
    Relay relay = relay_of(exchange);
    Name conference;

    return diplomacy_to_conference(exchange->host, &relay, exchange->request->words[1], conference,
                                   error) &&
           answer_sent(exchange,
                       message_of("Your letter has been sent to conference %s.\n", conference));
}
