#include "galaxy/service/correspondence.h"

#include "galaxy/base/text.h"
#include "galaxy/service/diplomacy.h"
#include "galaxy/service/treaties.h"
#include "keeping.h"

enum { PAGE_LETTERS = 20, PAGE_BYTES = 64 << 10 };

/* ---- Naming a conversation ---- */

/* No race may have any of these names. */
static const char *const channel_words[] = {
    [CHAT_PRIVATE] = "",
    [CHAT_WALL] = "@wall",
    [CHAT_HYPERCAST] = "@hypercast",
    [CHAT_CONFERENCE] = CONFERENCE_WORD,
    [CHAT_ANONYMOUS] = "UNKNOWN",
    [CHAT_GM] = "GM",
    [CHAT_ANNOUNCEMENT] = "@announcements",
    NULL,
};

char *topic_word(const Topic *topic)
{
    return g_strconcat(channel_words[topic->channel], topic->conference, topic->race,
                       *topic->game ? "@" : "", topic->game, NULL);
}

/* The record whose Name, at `offset`, is the typed one; failing that, in any letter case. */
static void *named(const GPtrArray *records, size_t offset, const char *typed)
{
    g_autofree char *word = g_strstrip(g_strdup(typed));
    void *found = NULL;
    Name name;

    if (!name_tidy(word, name))
        return NULL;
    FOR_EACH (char, record, records)
        if (found ? g_str_equal(record + offset, name)
                  : g_ascii_strcasecmp(record + offset, name) == 0)
            found = record;
    return found;
}

/* Who waits in a game that has not started is not public. */
static gboolean parse_race(Host *host, const Player *player, const char *word, Topic *topic,
                           GError **error)
{
    const char *sign = strchr(word, '@');
    g_autofree char *race = g_strndup(word, strcspn(word, "@"));
    g_autoptr(GPtrArray) games = sign ? store_games(host->store) : NULL;
    const HostedGame *hosted =
        sign ? named(games, offsetof(HostedGame, name), sign + 1) : player->hosted;
    g_autoptr(GPtrArray) seats =
        hosted && hosted->phase != GAME_OPEN ? store_seats(host->store, hosted) : NULL;
    const Seat *seat = named(seats, offsetof(Seat, name), race);

    if (!seat)
        return refuse(error, "no started game of that name has such a race");
    *topic = keeping_topic_with(player->seat, seat, hosted);
    return TRUE;
}

gboolean topic_parse(Host *host, const Player *player, const char *word, Topic *topic,
                     GError **error)
{
    g_autofree char *tidy = g_strstrip(g_strdup(word));

    *topic = (Topic){.channel = CHAT_CONFERENCE};
    if (g_str_has_prefix(tidy, CONFERENCE_WORD))
        return name_parse(g_strchug(tidy + strlen(CONFERENCE_WORD)), NAME_CONFERENCE,
                          topic->conference, error);
    int channel = text_keyword(tidy, channel_words);

    if (channel <= CHAT_PRIVATE || channel == CHAT_CONFERENCE)
        return parse_race(host, player, tidy, topic, error);
    topic->channel = channel;
    return TRUE;
}

/* ---- Reading ---- */

GPtrArray *correspondence_list(Host *host, const Player *player)
{
    return chats_conversations(host->store, player->seat);
}

GArray *correspondence_choices(Host *host, const Player *player)
{
    GArray *topics = g_array_new(FALSE, FALSE, sizeof(Topic));

    if (player->hosted->phase == GAME_OPEN)
        return topics;
    g_autoptr(GPtrArray) seats = store_seats(host->store, player->hosted);
    g_autoptr(GPtrArray) conferences = chats_conferences(host->store, player->seat);

    FOR_EACH (const Seat, seat, seats) {
        Topic topic = keeping_topic_with(player->seat, seat, player->hosted);

        if (!seat->dead && seat->id != player->seat->id)
            g_array_append_val(topics, topic);
    }
    FOR_EACH (const char, name, conferences) {
        Topic topic = {.channel = CHAT_CONFERENCE};

        name_copy(topic.conference, name);
        g_array_append_val(topics, topic);
    }
    return topics;
}

GPtrArray *correspondence_page(Host *host, const Player *player, const Topic *topic, int before,
                               gboolean *has_older)
{
    return chats_page(host->store, player->seat, topic, before, PAGE_LETTERS, PAGE_BYTES,
                      has_older);
}

void correspondence_mark_read(Host *host, const Player *player, const Topic *topic, int first,
                              int last)
{
    chats_mark_read(host->store, player->seat, topic, first, last);
}

static int by_newest(const void *a, const void *b)
{
    return (*(ChatCopy *const *)b)->number - (*(ChatCopy *const *)a)->number;
}

GPtrArray *correspondence_latest(Host *host, const Player *player)
{
    g_autoptr(GPtrArray) conversations = correspondence_list(host, player);
    GPtrArray *latest = NULL;
    gboolean has_older;

    FOR_EACH (const Conversation, conversation, conversations) {
        GPtrArray *page =
            correspondence_page(host, player, &conversation->topic, G_MAXINT, &has_older);

        if (latest)
            g_ptr_array_extend_and_steal(latest, page);
        else
            latest = page;
    }
    if (!latest)
        return g_ptr_array_new();
    g_ptr_array_sort(latest, by_newest);
    return latest;
}

void correspondence_mark_all_read(Host *host, const Player *player)
{
    g_autoptr(GPtrArray) conversations = correspondence_list(host, player);

    FOR_EACH (const Conversation, conversation, conversations)
        correspondence_mark_read(host, player, &conversation->topic, 1, G_MAXINT);
}

/* ---- Writing ---- */

static const char *game_of(const Player *player, const Topic *topic)
{
    return *topic->game ? topic->game : player->hosted->name;
}

gboolean correspondence_check_open(Host *host, const Player *player, const Topic *topic,
                                   GError **error)
{
    if (topic->channel == CHAT_GM)
        return TRUE;
    if (topic->channel == CHAT_ANONYMOUS)
        return refuse(error, "the authors gave no names, so these letters cannot be answered");
    if (topic->channel == CHAT_ANNOUNCEMENT)
        return refuse(error, "only the game master makes announcements");
    if (player->hosted->phase == GAME_OPEN)
        return refuse(error, "until the game starts, you can write only to the game master");
    if (player->seat->dead)
        return refuse(error, "your race has left the game, and can write only to the game master");
    if (player->seat->muted)
        return refuse(error, "you are muted, and can write only to the game master");
    g_autoptr(Seat) reader =
        topic->channel == CHAT_PRIVATE
            ? diplomacy_reader(host, game_of(player, topic), topic->race, error)
            : NULL;

    return reader || topic->channel != CHAT_PRIVATE;
}

static gboolean cast(Host *host, const Relay *relay, Writing writing, GError **error)
{
    Hypercast planets;

    return diplomacy_hypercast(host, relay, writing.from, writing.to, &planets, error);
}

gboolean correspondence_write(Host *host, Player *player, const Topic *topic, Writing writing,
                              GError **error)
{
    Relay relay = {.text = writing.text, .author = player};
    Name meant;

    if (!correspondence_check_open(host, player, topic, error))
        return FALSE;
    if (!writing.text[strspn(writing.text, " \t\n\v\f\r")])
        return refuse(error, "the letter has no text");
    if (!login_count_request(host, player, error))
        return FALSE;
    switch (topic->channel) {
    case CHAT_PRIVATE:
        return diplomacy_to_race(host, &relay, game_of(player, topic), topic->race, meant, error);
    case CHAT_WALL:
        return diplomacy_to_wall(host, &relay, error);
    case CHAT_HYPERCAST:
        return cast(host, &relay, writing, error);
    case CHAT_CONFERENCE:
        return diplomacy_to_conference(host, &relay, topic->conference, meant, error);
    default:
        return diplomacy_to_gm(host, &relay, error);
    }
}

int correspondence_propose(Host *host, Player *player, const char *const *races, const char *text,
                           GError **error)
{
    g_autoptr(Message) receipt = NULL;

    if (!login_count_request(host, player, error))
        return 0;
    return treaties_propose(host, player, races, text, &receipt, error);
}

gboolean correspondence_is_with_bot(Host *host, const Player *player, const Topic *topic)
{
    g_autoptr(Seat) seat = topic->channel == CHAT_PRIVATE && !*topic->game
                               ? store_seat_by_name(host->store, player->hosted, topic->race)
                               : NULL;

    return seat && seat_is_bot(seat) && !seat->dead;
}

int correspondence_count_unread(Host *host, const Player *player)
{
    return player->stand_in ? 0 : chats_count_unread(host->store, player->seat);
}
