/* A seat's letters to and from races, as conversations. They are kept only where there is a web
 * front, and show no more than the mail did. */
#pragma once

#include "galaxy/service/access.h"
#include "galaxy/store/chats.h"

#define CONFERENCE_WORD "@news."

/* A conversation in one word that is fit for a link: RACE, RACE@GAME, GM, UNKNOWN, @wall,
 * @hypercast, @announcements or @news.CONFERENCE. */
char *topic_word(const Topic *topic);

/* From such a word, as it was typed. */
gboolean topic_parse(Host *host, const Player *player, const char *word, Topic *topic,
                     GError **error);

/* The Conversations that it has, the latest first. */
GPtrArray *correspondence_list(Host *host, const Player *player);

/* Topics that it can write to without typing a name: its game's other races, and its conferences.
 */
GArray *correspondence_choices(Host *host, const Player *player);

/* A page of ChatCopies with numbers below `before`, newest first. */
GPtrArray *correspondence_page(Host *host, const Player *player, const Topic *topic, int before,
                               gboolean *has_older);

void correspondence_mark_read(Host *host, const Player *player, const Topic *topic, int first,
                              int last);

/* Refuses if no letter at all could go there now. */
gboolean correspondence_check_open(Host *host, const Player *player, const Topic *topic,
                                   GError **error);

typedef struct {
    const char *text;
    const char *from, *to; /* the planets of a hypercast, as they were typed */
} Writing;

/* As the letter of its channel would. It counts as one of the race's letters. The Player gets
 * its password if the text shows it, so that this is blanked. */
gboolean correspondence_write(Host *host, Player *player, const Topic *topic, Writing writing,
                              GError **error);

/* Proposes a treaty as `#treaty` would, under the same conditions, and returns its number. */
int correspondence_propose(Host *host, Player *player, const char *const *races, const char *text,
                           GError **error);

/* Whether the computer plays the race at the other end, which then reads only treaties. */
gboolean correspondence_is_with_bot(Host *host, const Player *player, const Topic *topic);

/* The latest ChatCopies of all its conversations, newest first. */
GPtrArray *correspondence_latest(Host *host, const Player *player);

void correspondence_mark_all_read(Host *host, const Player *player);

int correspondence_count_unread(Host *host, const Player *player);
