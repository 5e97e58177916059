#include "relay_letter.h"

#include "keeping.h"
#include "links.h"

Chat relay_chat_of(const Relay *relay, ChatChannel channel, const GString *text)
{
    return (Chat){.channel = channel,
                  .author = relay->author ? relay->author->seat : NULL,
                  .sender = relay->sender,
                  .text = text->str};
}

char *relay_signature(const Player *author)
{
    return author ? g_strdup_printf("%s (%s)", author->seat->name, author->hosted->name)
                  : g_strdup("UNKNOWN");
}

/* The subject, and the first line of the text. */
static Post heading(const Chat *chat, const char *reader, const char *author)
{
    int from = chat->from, to = chat->to;

    switch (chat->channel) {
    case CHAT_WALL:
        return (Post){.subject = message_of("letter to all races from %s", author),
                      .text = message_of("To %s: a letter to all races from %s.", reader, author)};
    case CHAT_HYPERCAST:
        return (Post){.subject = message_of("hypercast (#%d to #%d) from %s", from, to, author),
                      .text = message_of("To %s: a hypercast (#%d to #%d) from %s.", reader, from,
                                         to, author)};
    case CHAT_CONFERENCE:
        return (Post){.subject =
                          message_of("letter to conference %s from %s", chat->conference, author),
                      .text = message_of("To %s: a letter to conference %s from %s.", reader,
                                         chat->conference, author)};
    default:
        return (Post){.subject = message_of("letter from %s", author),
                      .text = message_of("To %s: a letter from %s.", reader, author)};
    }
}

/* The request is never at the start of a line, where an echo of our letter would run it. */
static Message *how_to_answer(Host *host, const Player *author, const Chat *chat, const char *game)
{
    if (!author)
        return message_of("The author gave no name, so this letter cannot be answered.\n");
    return message_of("To answer, write to %s with your own password in\n"
                      "this first line: %p %s PASSWORD\n",
                      host->config->address,
                      chat->channel == CHAT_CONFERENCE
                          ? message_plain("#news %s", chat->conference)
                          : message_plain("#mail %s %s", author->hosted->name, author->seat->name),
                      game);
}

void relay_deliver(Host *host, const Relay *relay, Chat *chat, const Seat *reader)
{
    g_autoptr(HostedGame) hosted = store_game(host->store, reader->game);
    g_autofree char *author = relay_signature(relay->author);

    if (!hosted)
        return;
    Post post = heading(chat, reader->name, author);
    Topic topic = chat->channel == CHAT_PRIVATE
                      ? keeping_topic_with(reader, chat->author, relay->author->hosted)
                      : keeping_topic_of(chat);

    say_plain(post.text, "\n\n%s\n\n-- \n%p%p", chat->text,
              how_to_answer(host, relay->author, chat, hosted->name),
              links_to_letters(host, hosted, &topic));
    keeping_add(host, chat, reader, topic);
    post.kind = POST_CHAT;
    post.seat = reader;
    post.hosted = hosted;
    post_send(host, post);
}
