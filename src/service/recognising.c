#include "galaxy/service/recognising.h"

enum { GUESSES = 16 };

typedef struct {
    Player *player;
    char tried[GUESSES][PASSWORD_LONGEST + 1];
    int count;
} Search;

static void guess(Player *player, const char *word)
{
    g_autofree char *hash = password_hash(player->hosted->salt, word);
    const char *own =
        player->stand_in ? player->stand_in->password_hash : player->seat->password_hash;

    if (!player->password && g_strcmp0(hash, own) == 0)
        player->password = g_strdup(word);
}

static void try_word(Search *search, const char *start, gsize length)
{
    Player *player = search->player;

    if (length < PASSWORD_SHORTEST || length > PASSWORD_LONGEST || search->count == GUESSES ||
        player->password)
        return;
    char *word = search->tried[search->count];

    g_strlcpy(word, start, length + 1);
    for (int i = 0; i < search->count; i++)
        if (g_str_equal(search->tried[i], word))
            return;
    search->count++;
    guess(player, word);
    /* A phone begins a line with a capital. */
    g_autofree char *small = g_strdup_printf("%c%s", g_ascii_tolower(*word), word + 1);

    guess(player, small);
}

static void try_line(Search *search, const char *line)
{
    const char *word = line;

    for (const char *at = line;; at++)
        if (!g_ascii_isalnum(*at)) {
            try_word(search, word, (gsize)(at - word));
            if (!*at)
                return;
            word = at + 1;
        }
}

/* A Q, a letter's first line, or a word that has been pasted by itself. */
static gboolean is_likely(const char *line)
{
    return g_ascii_toupper(*line) == 'Q' || (*line == '#' && g_ascii_isalpha(line[1])) ||
           !strchr(line, ' ');
}

void recognise_password(Player *player, const char *text)
{
    if (player->password)
        return;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    Search search = {.player = player};

    for (char **line = lines; *line; line++)
        if (is_likely(g_strstrip(*line)))
            try_line(&search, *line);
    for (char **line = lines; *line; line++)
        try_line(&search, *line);
}
