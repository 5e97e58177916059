#include "relay_text.h"

#include "galaxy/base/text.h"
#include "galaxy/service/stand_ins.h"
#include "guards.h"

static gboolean check_author(const Player *author, GError **error)
{
    const char *game = author->hosted->name;

    if (!check_phase(author->hosted, IF_STARTED, error))
        return FALSE;
    if (author->seat->dead)
        return refuse(error,
                      "your race has left the game, and can write only to the game master: "
                      "\"#mail %s GM ...\"",
                      game);
    if (author->seat->muted)
        return refuse(error,
                      "you are muted, and can write only to the game master: \"#mail %s GM ...\"",
                      game);
    return TRUE;
}

static void blank_secrets(Host *host, const Relay *relay, GString *text)
{
    const Player *author = relay->author;

    if (relay->sender)
        text_blank(text, relay->sender);
    if (author)
        text_blank(text, author->seat->address);
    if (author)
        player_blank(host, author, text);
    /* After a failed login, any word may be a real password in the wrong place. */
    for (const char *const *word = author ? NULL : relay->passwords; word && *word; word++)
        if (strlen(*word) >= PASSWORD_SHORTEST)
            text_blank(text, *word);
}

GString *relay_text_for_gm(Host *host, const Relay *relay, GError **error)
{
    int limit = host->config->limits.relayed_bytes;
    g_autofree char *trimmed = g_strchomp(g_strdup(relay->text + strspn(relay->text, "\n")));
    size_t length = strlen(trimmed);

    if (relay->author && !stand_in_check_owner(relay->author, error))
        return NULL;
    if (!length)
        return fail_null(error, EX_DATAERR, "there is no text below the first line");
    if (length > (size_t)limit) {
        error_take(error, EX_DATAERR,
                   message_counted("a relayed text may have %d bytes, and this one has %zu", limit,
                                   limit, length));
        return NULL;
    }
    GString *text = g_string_new(trimmed);

    blank_secrets(host, relay, text);
    return text;
}

GString *relay_text_for_races(Host *host, const Relay *relay, GError **error)
{
    return !relay->author || check_author(relay->author, error)
               ? relay_text_for_gm(host, relay, error)
               : NULL;
}
