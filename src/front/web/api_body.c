#include "api_body.h"

#include "galaxy/base/text.h"
#include "galaxy/engine/orders.h"
#include "galaxy/mail/letter.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/recognising.h"

enum { HEADING_BYTES = 200 };

typedef struct {
    Visit *visit;
    const char *request;
    int turn;
    GPtrArray *games; /* once they are needed */
} Reading;

/* The words of a line such as "#Order: demo secret turn 3."; or NULL for a command or a comment. */
static GStrv words_of_heading(const char *line)
{
    if (*line != '#' || !g_ascii_isalpha(line[1]))
        return NULL;
    g_autofree char *bare = g_strndup(line + 1, MIN(strcspn(line + 1, "\n"), HEADING_BYTES));

    return text_words(g_strdelimit(bare, "\".,:;!?", ' '), NULL);
}

static gboolean is_game(Reading *reading, const char *word)
{
    if (!reading->games)
        reading->games = lookup_games(reading->visit->host);
    FOR_EACH (const HostedGame, hosted, reading->games)
        if (g_ascii_strcasecmp(word, hosted->name) == 0)
            return TRUE;
    return FALSE;
}

/* As within a letter, a game's name tells a request from a comment that starts with its word. */
static gboolean is_request(Reading *reading, GStrv words)
{
    static const char *const requests[] = {
        "order", "check", "finish",  "unfinish", "simulate", "mail",   "wall",   "hypercast",
        "news",  "join",  "standby", "withdraw", "reset",    "report", "treaty", NULL};
    guint game = g_ascii_strcasecmp(words[0], "news") == 0 ? 2 : 1;

    return text_keyword(words[0], requests) >= 0 && game < g_strv_length(words) &&
           is_game(reading, words[game]);
}

static gboolean asks_the_same(const Reading *reading, const char *word)
{
    static const char *const orders[] = {"order", "finish", "unfinish", NULL};

    if (g_ascii_strcasecmp(word, reading->request) == 0)
        return TRUE;
    if (g_str_equal(reading->request, "check"))
        return text_keyword(word, orders) >= 0;
    return g_ascii_strcasecmp(word, "order") == 0 && text_keyword(reading->request, orders) >= 0;
}

/* No refusal quotes the line, which has a password. */
static gboolean check_heading(const Reading *reading, GStrv words, GError **error)
{
    const char *game = reading->visit->player->hosted->name;
    guint64 turn;

    if (!asks_the_same(reading, words[0]))
        return refuse(error,
                      "the text has a letter's first line that asks for something other "
                      "than #%s; give only the commands",
                      reading->request);
    if (g_ascii_strcasecmp(words[1], game) != 0)
        return refuse(error, "the text is a letter for another game than %s", game);
    for (char **word = words + 2; *word && word[1]; word++)
        if (g_ascii_strcasecmp(*word, "turn") == 0 &&
            (!g_ascii_string_to_unsigned(word[1], 10, 0, G_MAXINT, &turn, NULL) ||
             (int)turn != reading->turn))
            return refuse(error, "the text is a letter for another turn than %d", reading->turn);
    return TRUE;
}

static gboolean holds_commands(const char *start, const char *end)
{
    g_autofree char *text = g_strndup(start, (gsize)(end - start));

    return order_count_commands(text) > 0;
}

static char *line_after(char *line)
{
    char *end = strchrnul(line, '\n');

    return *end ? end + 1 : end;
}

/* Without a letter's first line, only a bare #end does, so that "#end of the war" is a comment. */
static gboolean is_end(const char *line, GStrv words, gboolean headed)
{
    if (words)
        return g_ascii_strcasecmp(words[0], "end") == 0 && (headed || !words[1]);
    return headed && g_str_has_prefix(line, LETTER_BREAK "\n");
}

/* Sets `end` to the line that ends the commands, if there is one. */
static gboolean read_lines(Reading *reading, char *text, char **end, GError **error)
{
    gboolean headed = FALSE;

    for (char *line = text; *line; line = line_after(line)) {
        g_auto(GStrv) words = words_of_heading(line + strspn(line, " "));

        if (!*end && is_end(line, words, headed))
            *end = line;
        if (!words || !is_request(reading, words))
            continue;
        if (!check_heading(reading, words, error))
            return FALSE;
        if (headed || *end || holds_commands(text, line))
            return refuse(error, "the text has a letter's first line below other lines; give only "
                                 "the commands, or one letter from its first line on");
        headed = TRUE;
    }
    return TRUE;
}

gboolean api_body_read(Visit *visit, const char *request, int turn, Commands *commands,
                       GError **error)
{
    char *text = plain_characters(visit->body->str), *end = NULL;
    Reading reading = {visit, request, turn, NULL};
    gboolean sound = read_lines(&reading, text, &end, error);

    g_clear_pointer(&reading.games, g_ptr_array_unref);
    recognise_password(visit->player, text);
    *commands = (Commands){visit_keep(visit, text), end ? order_count_commands(end) : 0};
    if (end)
        *end = '\0';
    return sound;
}
