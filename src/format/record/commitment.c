#include "galaxy/format/commitment.h"

#include "galaxy/base/error.h"
#include "galaxy/format/released.h"

#include <string.h>

typedef enum { SALT, SEED, RULES, OPENING, LINES } Line;

/* Each is one word of ASCII, which no report, charset or client changes. */
static char *line_of(Line line, const Game *game, const char *rules)
{
    static const char *const labels[] = {[SEED] = "seed", [RULES] = "rules", [OPENING] = "opening"};
    g_autofree char *value = line == SEED ? g_uri_escape_string(game->seed, NULL, FALSE)
                             : line == RULES
                                 ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, rules, -1)
                                 : released_digest(game);

    return g_strconcat(labels[line], "=", value, NULL);
}

void commitment_make(Game *game, const char *rules, const char *salt)
{
    g_ptr_array_add(game->commitment, g_strconcat("salt=", salt, NULL));
    for (Line line = SEED; line < LINES; line++)
        g_ptr_array_add(game->commitment, line_of(line, game, rules));
}

static Message *fault_in(Line line)
{
    if (line == SEED)
        return message_of("the seed is not the one that the hash stands for");
    return line == RULES
               ? message_of("the rules are not those that the hash stands for")
               : message_of("the opening position is not the one that the hash stands for");
}

gboolean commitment_check(const Game *game, const char *rules, gboolean opening, GError **error)
{
    if (game->commitment->len != LINES)
        return refuse(error, "the commitment must have %d lines", LINES);
    for (Line line = SEED; line < (opening ? LINES : OPENING); line++) {
        g_autofree char *expected = line_of(line, game, rules);

        if (strcmp(game->commitment->pdata[line], expected) != 0)
            return fail_with(error, EX_DATAERR, fault_in(line));
    }
    return TRUE;
}
