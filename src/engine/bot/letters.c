/* A bot's one letter to each reader. */
#include "steps.h"

static void clear_letter(void *letter)
{
    message_free(((BotLetter *)letter)->text);
}

GArray *bot_letters_new(void)
{
    GArray *letters = g_array_new(FALSE, FALSE, sizeof(BotLetter));

    g_array_set_clear_func(letters, clear_letter);
    return letters;
}

void bot_tell(Bot *bot, int reader, Message *words)
{
    if (!bot->letters) {
        message_free(words);
        return;
    }
    FOR_EACH_IN (BotLetter, letter, bot->letters) {
        if (letter->reader == reader) {
            message_add(say_plain(letter->text, "\n\n"), words);
            return;
        }
    }
    BotLetter letter = {reader, message_add(message_new(), words)};

    g_array_append_val(bot->letters, letter);
}
