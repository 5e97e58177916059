/* Messages that are in words already: what is stored before its reader's language is known. */
#pragma once

#include "galaxy/base/message.h"

/* These words for a reader of `language`, and `otherwise` for any other. */
Message *message_worded(const Language *language, const char *words, Message *otherwise);

/* One text with the message's words in every language. It starts with the English. */
char *worded_in_all(const Message *message);

/* Such a text's words in one language; failing that, in English. Any other text is English. */
char *worded_in(const char *all, const Language *language);
