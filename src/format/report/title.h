/* A title in the reader's language, over what no client parses: a forecast's text, or odds. */
#pragma once

#include "galaxy/base/message.h"

static inline Message *free_title(Message *words)
{
    return message_plain("\t\t%p\n\n", words);
}
