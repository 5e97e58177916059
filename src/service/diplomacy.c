#include "galaxy/service/diplomacy.h"

#include "bot_answer.h"
#include "galaxy/base/address.h"
#include "galaxy/engine/sight.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/post.h"
#include "guards.h"
#include "keeping.h"
#include "relay_letter.h"
#include "relay_text.h"

/* ---- To one reader ---- */

/* Leaving out the password is no way round a ban from diplomacy. */
static gboolean is_muted(Host *host, const char *sender, gint64 game)
{
    g_autoptr(HostedGame) hosted = store_game(host->store, game);
    g_autoptr(GPtrArray) seats = hosted ? store_seats(host->store, hosted) : NULL;

    FOR_EACH (const Seat, seat, seats)
        if (seat->muted && address_equal(seat->address, sender))
            return TRUE;
    return FALSE;
}

/* Counts and logs it. A NULL reader is the game master. */
static gboolean admit_anonymous(Host *host, const Relay *relay, const Seat *reader, GError **error)
{
    int limit = host->config->limits.anonymous_letters;
    g_autofree char *what =
        g_strdup_printf("anonymous letter to %lld", reader ? (long long)reader->id : 0);

    if (relay->spam) {
        host_log(host, "an anonymous letter from %s is flagged as spam, and was not relayed",
                 relay->sender);
        return FALSE;
    }
    if (reader && is_muted(host, relay->sender, reader->game))
        return refuse(error, "you are muted, and can write only to the game master");
    if (!quota_take(host, what, limit, DAY))
        return fail_counted(error, EX_TEMPFAIL,
                            "that reader has had the %d anonymous letters that a day allows", limit,
                            limit);
    if (reader)
        host_log(host, "relayed an anonymous letter from %s to %s", relay->sender, reader->name);
    else
        host_log(host, "relayed an anonymous letter from %s to the game master", relay->sender);
    return TRUE;
}

Seat *diplomacy_reader(Host *host, const char *game, const char *race, GError **error)
{
    g_autoptr(HostedGame) hosted = store_find_game(host->store, game);
    g_autoptr(Seat) reader =
        hosted && hosted->phase != GAME_OPEN ? lookup_seat(host, hosted, race, NULL) : NULL;

    /* Neither word is repeated: in the wrong place, it may be a password. */
    if (!reader)
        return fail_null(
            error, EX_DATAERR,
            "no started game of that name has such a race; the first line is \"#mail GAME "
            "RACE YOURGAME PASSWORD\"");
    if (reader->dead)
        return fail_null(error, EX_DATAERR, "race %s has left the game", reader->name);
    return g_steal_pointer(&reader);
}

gboolean diplomacy_to_race(Host *host, const Relay *relay, const char *game, const char *race,
                           Name reader, GError **error)
{
    g_autoptr(Seat) seat = diplomacy_reader(host, game, race, error);
    g_autoptr(GString) text = seat && bot_answer_check(relay->author, seat, error)
                                  ? relay_text_for_races(host, relay, error)
                                  : NULL;

    if (!text || (!relay->author && !admit_anonymous(host, relay, seat, error)))
        return FALSE;
    name_copy(reader, seat->name);
    if (seat_is_bot(seat))
        return bot_answer(host, relay->author, seat, text->str, error);
    Chat chat = relay_chat_of(relay, relay->author ? CHAT_PRIVATE : CHAT_ANONYMOUS, text);

    relay_deliver(host, relay, &chat, seat);
    if (chat.author && chat.author->id != seat->id)
        keeping_add(host, &chat, chat.author, (Topic){.channel = CHAT_PRIVATE, .peer = seat->id});
    return TRUE;
}

gboolean diplomacy_to_gm(Host *host, const Relay *relay, GError **error)
{
    const Player *author = relay->author;
    g_autoptr(GString) text = relay_text_for_gm(host, relay, error);
    g_autofree char *name = relay_signature(author);

    if (!text || (!author && !admit_anonymous(host, relay, NULL, error)))
        return FALSE;
    Message *letter = message_of("To the game master: a letter from %s.\n\n%s\n", name, text->str);
    Chat chat = relay_chat_of(relay, CHAT_GM, text);

    if (author) {
        keeping_add(host, &chat, author->seat, keeping_topic_of(&chat));
        say_plain(letter, "\n-- \n%p",
                  message_of("To answer, use the command: tell %s %s TEXT\n", author->hosted->name,
                             author->seat->name));
    }
    post_send(host, (Post){.kind = POST_CHAT,
                           .to = host->config->gm_address,
                           .language = ENGLISH,
                           .subject = message_of("letter from %s", name),
                           .text = letter});
    return TRUE;
}

/* ---- To many ---- */

gboolean diplomacy_to_wall(Host *host, const Relay *relay, GError **error)
{
    int limit = host->config->limits.walls;
    g_autofree char *what = g_strdup_printf("wall of %lld", (long long)relay->author->seat->id);
    g_autoptr(GString) text = relay_text_for_races(host, relay, error);

    if (!text)
        return FALSE;
    if (!quota_take(host, what, limit, DAY))
        return fail_counted(error, EX_TEMPFAIL, "a race may write to the wall %d times a day",
                            limit, limit);
    g_autoptr(GPtrArray) seats = store_seats(host->store, relay->author->hosted);
    Chat chat = relay_chat_of(relay, CHAT_WALL, text);

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead)
            relay_deliver(host, relay, &chat, seat);
    return TRUE;
}

gboolean diplomacy_to_conference(Host *host, const Relay *relay, const char *typed, Name conference,
                                 GError **error)
{
    if (!name_parse(typed, NAME_CONFERENCE, conference, error)) {
        error_prefix(error, "the conference: ");
        return FALSE;
    }
    g_autoptr(GString) text = relay_text_for_races(host, relay, error);

    if (!text)
        return FALSE;
    g_autoptr(GPtrArray) seats = store_subscribers(host->store, conference);
    Chat chat = relay_chat_of(relay, CHAT_CONFERENCE, text);

    if (seats->len == 0)
        return refuse(error, "there is no conference %s; the command \"+ %s\" creates it",
                      conference, conference);
    chat.conference = conference;
    keeping_add(host, &chat, chat.author, keeping_topic_of(&chat));
    FOR_EACH (const Seat, seat, seats)
        if (seat->id != relay->author->seat->id)
            relay_deliver(host, relay, &chat, seat);
    return TRUE;
}

gboolean diplomacy_hypercast(Host *host, const Relay *relay, const char *from, const char *to,
                             Hypercast *planets, GError **error)
{
    const HostedGame *hosted = relay->author->hosted;
    int author = relay->author->seat->race;
    g_autoptr(GString) text = relay_text_for_races(host, relay, error);
    g_autoptr(Game) game = text ? store_load(host->store, hosted, hosted->position, AS_LEFT) : NULL;

    if (!game)
        return FALSE;
    *planets =
        (Hypercast){sight_find_planet(game, author, from), sight_find_planet(game, author, to)};
    if (!planets->from || game_planet(game, planets->from)->owner != author)
        return refuse(error, "FROM must be a planet of your own, by name or as #number");
    if (!planets->to)
        return refuse(error, "TO must be a planet in sight by name, or any from #1 to #%d",
                      game->planet_count);
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    Chat chat = relay_chat_of(relay, CHAT_HYPERCAST, text);

    chat.from = planets->from;
    chat.to = planets->to;
    keeping_add(host, &chat, chat.author, keeping_topic_of(&chat));
    for (int race = 0; race < (int)seats->len; race++)
        if (race != author && hypercast_reaches(game, race, planets->to))
            relay_deliver(host, relay, &chat, seats->pdata[race]);
    return TRUE;
}
