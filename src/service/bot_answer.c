#include "bot_answer.h"

#include "guards.h"
#include "keeping.h"
#include "links.h"
#include "roster.h"

gboolean bot_answer_check(const Player *author, const Seat *bot, GError **error)
{
    return (author && author->hosted->id == bot->game && author->hosted->phase == GAME_RUNNING) ||
           roster_check_reads_mail(bot, error);
}

/* The request is never at the start of a line, where an echo of our letter would run it. */
static Message *how_to_talk(const HostedGame *hosted, const Seat *bot)
{
    return message_of("The computer plays %s. It reads no letters, but it answers every\n"
                      "treaty by the next turn. It goes by the terms alone, such as PEACE,\n"
                      "SIGHT, VOTE EACH OTHER and UNTIL 30. To propose one, put those that\n"
                      "you want below this first line: #treaty %s PASSWORD %s",
                      bot->name, hosted->name, bot->name);
}

gboolean bot_answer(Host *host, const Player *author, const Seat *bot, const char *text,
                    GError **error)
{
    const Seat *seat = author->seat;
    g_autofree char *what =
        g_strdup_printf("answer of %lld to %lld", (long long)bot->id, (long long)seat->id);

    if (!quota_take(host, what, 1, DAY))
        return refuse(error,
                      "the computer plays race %s, and reads no letters; propose a treaty to it",
                      bot->name);
    g_autoptr(Message) how = how_to_talk(author->hosted, bot);
    g_autofree char *words = message_text(how, post_language(host, seat));
    Topic topic = keeping_topic_with(seat, bot, author->hosted);

    keeping_add(host, &(Chat){.channel = CHAT_PRIVATE, .author = seat, .text = text}, seat, topic);
    keeping_add(host, &(Chat){.channel = CHAT_PRIVATE, .author = bot, .text = words}, seat, topic);
    post_send(host, (Post){.kind = POST_CHAT,
                           .seat = seat,
                           .hosted = author->hosted,
                           .subject = message_of("letter from %s", bot->name),
                           .text = message_plain("%s\n%p", words,
                                                 links_to_letters(host, author->hosted, &topic))});
    return TRUE;
}
