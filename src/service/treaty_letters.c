#include "treaty_letters.h"

#include "bots.h"
#include "envelope.h"
#include "galaxy/format/treaty.h"
#include "galaxy/service/post.h"
#include "guards.h"
#include "keeping.h"
#include "links.h"

/* Of those that one race causes for one reader, in one turn and day, and that can wait. */
enum { LETTERS_MAX = 6 };

/* A letter to one reader, while it is put together. */
typedef struct {
    Host *host;
    const HostedGame *hosted;
    const Game *game;
    const Seat *reader;
    Message *text;
    gboolean of_treaties;
    gboolean urgent; /* a treaty has come into force, has ended or has been breached */
} Telling;

int *treaty_marks(const Game *game)
{
    int *marks = g_new(int, game->race_count);

    for (int race = 0; race < game->race_count; race++)
        marks[race] = game->races[race].treaty_events;
    return marks;
}

static gboolean is_urgent(const Treaty *treaty, TreatyEventKind kind)
{
    return kind == EVENT_IN_FORCE || kind == EVENT_BROKEN || kind == EVENT_EXPIRED ||
           kind == EVENT_FIRED || kind == EVENT_BOMBED ||
           (kind == EVENT_LEFT && treaty->state == TREATY_ENDED);
}

/* What the reader did itself, its protocol has told. */
static void add_treaties(Telling *telling, int since)
{
    int holder = telling->reader->race;
    const Race *race = &telling->game->races[holder];
    g_autofree const char **names = names_in_game(telling->game);

    FOR_EACH (const Treaty, treaty, race->treaties) {
        gboolean news = FALSE;

        FOR_EACH_IN (const TreatyEvent, event, treaty->history)
            if (event->serial > since && event->race != holder) {
                news = TRUE;
                telling->urgent |= is_urgent(treaty, event->kind);
            }
        if (news)
            say_plain(telling->text, "\n%p",
                      treaty_news(treaty, race, names, holder, since, !telling->game->ended));
        telling->of_treaties |= news;
    }
}

/* The request is never at the start of a line, where an echo of our letter would run it. */
static Message *how_to_answer(const Telling *telling)
{
    if (telling->game->ended || !telling->of_treaties)
        return NULL;
    return message_of("\nTo give a command, reply with this line at the very top, and your own\n"
                      "password in it:  #order %s PASSWORD\n"
                      "Below it goes the command alone. Z T lists your treaties. Their numbers\n"
                      "are your own; the other parties have others.\n",
                      telling->hosted->name);
}

/* The server's name in the first line marks all below it as a quotation in a reply. */
static Envelope compose(const Telling *telling, Message *subject)
{
    return post_compose(
        telling->host,
        (Post){.kind = telling->urgent ? POST_REPLY : POST_CHAT,
               .seat = telling->reader,
               .hosted = telling->hosted,
               .subject = subject,
               .text = message_of("To %s, from the Galaxy PLUS server. It is turn %d.\n%p%p%p",
                                  telling->reader->name, telling->game->turn,
                                  message_copy(telling->text), how_to_answer(telling),
                                  links_to_game(telling->host, telling->hosted))});
}

static gboolean reads_letters(const Game *game, const Seat *seat)
{
    return !seat_is_bot(seat) && !game->races[seat->race].dead;
}

/* ---- After an order ---- */

/* Whether the author may cause one more letter. The last one says that it is. */
static gboolean take_allowance(Telling *telling, int author)
{
    g_autofree char *what = g_strdup_printf("treaty letter of %d to %lld in turn %d", author,
                                            (long long)telling->reader->id, telling->game->turn);

    if (!quota_take(telling->host, what, LETTERS_MAX, DAY))
        return FALSE;
    if (!quota_has_room(telling->host, what, LETTERS_MAX, DAY))
        say(telling->text,
            "\nYou have had many letters about the treaties of %s. For the rest of\n"
            "this day or turn, you get one only if a treaty comes into force or ends.\n",
            telling->game->races[author].name);
    return TRUE;
}

static gboolean has_news(const Game *game, const int *marks)
{
    for (int race = 0; race < game->race_count; race++)
        if (game->races[race].treaty_events > marks[race])
            return TRUE;
    return FALSE;
}

GArray *treaty_letters_compose(Host *host, const HostedGame *hosted, const Game *game,
                               const int *marks, int author)
{
    g_autoptr(GPtrArray) seats = has_news(game, marks) ? store_seats(host->store, hosted) : NULL;
    GArray *letters = g_array_new(FALSE, FALSE, sizeof(Envelope));

    g_array_set_clear_func(letters, (GDestroyNotify)envelope_clear);
    FOR_EACH (const Seat, seat, seats) {
        g_autoptr(Message) text = message_new();
        Telling telling = {
            .host = host, .hosted = hosted, .game = game, .reader = seat, .text = text};

        if (seat->race == author || !reads_letters(game, seat))
            continue;
        add_treaties(&telling, marks[seat->race]);
        if (!telling.of_treaties ||
            (author != NO_RACE && !telling.urgent && !take_allowance(&telling, author)))
            continue;
        Envelope letter =
            compose(&telling, author == NO_RACE
                                  ? message_of("treaty news")
                                  : message_of("treaty news from %s", game->races[author].name));

        g_array_append_val(letters, letter);
    }
    return letters;
}

void treaty_letters_queue(Host *host, GArray *letters)
{
    FOR_EACH_IN (const Envelope, letter, letters)
        post_queue(host, envelope_copy(letter), 0);
    g_array_unref(letters);
}

void treaty_letters_of_change(Host *host, const HostedGame *hosted, const Game *game,
                              const int *marks, int author)
{
    treaty_letters_queue(host, treaty_letters_compose(host, hosted, game, marks, author));
}

/* ---- After a turn ---- */

static void add_bot_words(Telling *telling, const Seat *bot, const Message *words)
{
    g_autofree char *text =
        g_strchomp(message_text(words, post_language(telling->host, telling->reader)));
    Chat chat = {.channel = CHAT_PRIVATE, .author = bot, .text = text};

    keeping_add(telling->host, &chat, telling->reader,
                keeping_topic_with(telling->reader, bot, telling->hosted));
    say(telling->text, "\nA letter from %s, which the computer plays:\n%p", bot->name,
        words_quoted(text));
}

void treaty_letters_of_turn(Host *host, const HostedGame *hosted, const Game *game,
                            const int *marks, const GArray *words)
{
    g_autoptr(GPtrArray) seats =
        words->len || has_news(game, marks) ? store_seats(host->store, hosted) : NULL;

    FOR_EACH (const Seat, seat, seats) {
        g_autoptr(Message) text = message_new();
        Telling telling = {
            .host = host, .hosted = hosted, .game = game, .reader = seat, .text = text};

        if (!reads_letters(game, seat))
            continue;
        FOR_EACH_IN (const BotWords, said, words)
            if (said->reader == seat->race)
                add_bot_words(&telling, seats->pdata[said->author], said->text);
        add_treaties(&telling, marks[seat->race]);
        if (!message_is_empty(text))
            post_queue(host, compose(&telling, message_of("diplomacy in turn %d", game->turn)), 0);
    }
}
