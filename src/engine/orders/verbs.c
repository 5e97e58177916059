/* A command is known by its first letter, so "Attack" makes peace and "Scrap" sends ships. This
 * tells a player who wrote such a word what it did, and which command was probably meant. */
#include "order.h"

#include <string.h>

typedef struct {
    char letter;
    const char *does;  /* goes on from "K, which" */
    const char *words; /* that people take for it, each between spaces */
} Verb;

static const Verb verbs[] = {
    {'A', SENTENCE("declares peace"), " ally alliance peace truce "},
    {'B', SENTENCE("breaks up a group or a fleet"), " break breakoff split detach disband "},
    {'C', SENTENCE("lists or discards stored orders"), " countermand "},
    {'D', SENTENCE("designs or deletes a ship type"), " design delete "},
    {'E', SENTENCE("sells goods"), " export "},
    {'F', SENTENCE("asks for a forecast"), " forecast "},
    {'G', SENTENCE("gives ships to another race"), " give gift donate transfer "},
    {'H', SENTENCE("defines or deletes a science"), " science "},
    {'I', SENTENCE("buys goods"), " import "},
    {'J', SENTENCE("merges groups or joins a fleet"), " join merge fleet unite "},
    {'K', SENTENCE("scraps ships"), " kill scrap dismantle destroy "},
    {'L', SENTENCE("loads cargo"), " load "},
    {'M', SENTENCE("moves the report's map"), " map "},
    {'N', SENTENCE("renames a planet"), " name rename "},
    {'O', SENTENCE("sets an option"), " option options "},
    {'P', SENTENCE("sets what a planet makes"), " produce production prod build make research "},
    {'Q', SENTENCE("leaves the game"), " quit resign "},
    {'R', SENTENCE("sets or cancels a route"), " route "},
    {'S', SENTENCE("sends ships to a planet"), " send move go fly launch recall scout explore "},
    {'T', SENTENCE("renames a ship type"), " type "},
    {'U', SENTENCE("unloads cargo"), " unload land drop colonize colonise settle "},
    {'V', SENTENCE("gives your votes to a race"), " vote "},
    {'W', SENTENCE("declares war"), " war attack fight bomb "},
    {'X', SENTENCE("upgrades ships"), " upgrade "},
    {0},
};

/* Words that stand for no command, each with where to turn. */
static const struct {
    const char *word, *advice;
} others[] = {
    {"turn", SENTENCE("a turn's number belongs at the end of the #order line")},
    {"end", SENTENCE("an order ends with #end")},
    {"finish", SENTENCE("to say that you are ready, write #finish")},
    {"help", SENTENCE("for the manual, send #help in a letter of its own")},
    {"check", SENTENCE("to try an order, write #check in place of #order")},
    {"list", SENTENCE("Z lists what you have, and C your stored orders")},
};

static const Verb *verb_of_letter(char letter)
{
    for (const Verb *verb = verbs; verb->letter; verb++)
        if (verb->letter == g_ascii_toupper(letter))
            return verb;
    return NULL;
}

static const Verb *verb_of_word(const char *word)
{
    g_autofree char *spaced = g_strdup_printf(" %s ", word);

    for (const Verb *verb = verbs; verb->letter; verb++)
        if (strcasestr(verb->words, spaced))
            return verb;
    return NULL;
}

Message *verb_does(char letter)
{
    return message_marked(verb_of_letter(letter)->does);
}

gboolean verb_means_its_letter(const char *word)
{
    const Verb *meant = verb_of_word(word);

    return meant && meant == verb_of_letter(*word);
}

static Message *advice_for(const char *word, const Verb *meant)
{
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (g_ascii_strcasecmp(word, others[i].word) == 0)
            return message_marked(others[i].advice);
    return meant ? message_of("it is %c that %p", meant->letter, message_marked(meant->does))
                 : NULL;
}

Message *verb_explain(const char *word)
{
    const Verb *read = g_ascii_isalpha(word[1]) ? verb_of_letter(*word) : NULL;
    const Verb *meant = read ? verb_of_word(word) : NULL;

    if (!read || meant == read)
        return NULL;

    Message *reading = message_of("\"%s\" was read as %c, which %p", word, read->letter,
                                  message_marked(read->does));
    Message *advice = advice_for(word, meant);

    return advice ? message_plain("%p (%p)", reading, advice) : reading;
}
