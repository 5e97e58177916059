#include "keeping.h"

#include "links.h"

enum { BYTES_A_SEAT = 4 << 20 };

Topic keeping_topic_with(const Seat *seat, const Seat *other, const HostedGame *others)
{
    Topic topic = {.channel = CHAT_PRIVATE, .peer = other->id};

    name_copy(topic.race, other->name);
    if (other->game != seat->game)
        name_copy(topic.game, others->name);
    return topic;
}

Topic keeping_topic_of(const Chat *chat)
{
    Topic topic = {.channel = chat->channel};

    if (chat->conference)
        name_copy(topic.conference, chat->conference);
    return topic;
}

void keeping_add(Host *host, Chat *chat, const Seat *seat, Topic topic)
{
    if ((!host->config->web.url && !host->practice) || seat_is_bot(seat))
        return;
    chats_add_copy(host->store, chat, host->now, seat, &topic);
    chats_trim(host->store, seat, BYTES_A_SEAT);
}

Message *keeping_told(Host *host, const HostedGame *hosted, const Seat *seat, const char *text)
{
    Chat chat = {.channel = CHAT_GM, .text = text};
    Topic topic = keeping_topic_of(&chat);

    keeping_add(host, &chat, seat, topic);
    return links_to_letters(host, hosted, &topic);
}

Message *keeping_announced(Host *host, const HostedGame *hosted, const char *text)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    Chat chat = {.channel = CHAT_ANNOUNCEMENT, .text = text};
    Topic topic = keeping_topic_of(&chat);

    FOR_EACH (const Seat, seat, seats)
        if (!seat->dead)
            keeping_add(host, &chat, seat, topic);
    return links_to_letters(host, hosted, &topic);
}
