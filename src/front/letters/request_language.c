#include "request_language.h"

#include "exchange.h"
#include "galaxy/base/latin.h"
#include "galaxy/service/lookup.h"
#include "looks.h"

enum { LOOK_ALIKE_LINES = 30 };

static HostedGame *game_in_any_case(Host *host, const char *name)
{
    g_autoptr(GPtrArray) games = name ? lookup_games(host) : NULL;

    for (guint i = 0; games && i < games->len; i++)
        if (g_ascii_strcasecmp(((HostedGame *)games->pdata[i])->name, name) == 0)
            return g_ptr_array_steal_index(games, i);
    return NULL;
}

/* The first word is a game if one has that name, and a team's password may be anything. */
static void take_language_word(Host *host, Request *request)
{
    GStrv words = request->words;
    guint last = g_strv_length(words) - 1;
    g_autoptr(HostedGame) namesake = last == 1 ? game_in_any_case(host, words[1]) : NULL;

    if (!last || namesake || (g_str_equal(words[0], "join") && last % 2))
        return;
    request->language = language_read(words[last], NULL);
    if (request->language)
        g_clear_pointer(&words[last], g_free);
}

void request_take_language(Host *host, Request *request)
{
    if (requests_may_name_language(request) && !request->language)
        take_language_word(host, request);
    g_autoptr(HostedGame) hosted = game_in_any_case(host, requests_game_word(request));

    host->asker = request->language;
    host->asked_game = hosted ? hosted->language : NULL;
}

static Message *explain_letters(const char *word)
{
    g_autoptr(GError) cause = NULL;
    const char *name = g_utf8_next_char(word);
    g_autofree char *twin = latin_twin(name), *meant = g_ascii_strdown(twin ? twin : name, -1);

    if (requests_know(meant) && latin_check_numero(word, &cause) && *word == '#')
        latin_check_twin(name, (const char *const[]){meant, NULL}, &cause);
    return cause ? error_cause(cause) : NULL;
}

Message *request_explain_letters(const Letter *letter)
{
    const char *line = letter->texts->len ? letter->texts->pdata[0] : "";
    Message *cause = NULL;

    for (int i = 0; i < LOOK_ALIKE_LINES && *line && !cause; i++, line = line_after(line)) {
        const char *start = line + strspn(line, " ");
        g_autofree char *word = g_utf8_make_valid(start, (gssize)strcspn(start, " \n"));

        cause = *word ? explain_letters(word) : NULL;
    }
    return cause;
}
