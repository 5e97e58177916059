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

gboolean commitment_check(const Game *game, const char *rules, gboolean opening, GError **error)
{
    static const char *const faults[] = {[SEED] = "the seed is not the one",
                                         [RULES] = "the rules are not those",
                                         [OPENING] = "the opening position is not the one"};

    if (game->commitment->len != LINES)
        return fail(error, EX_DATAERR, "the commitment must have %d lines", LINES);
    for (Line line = SEED; line < (opening ? LINES : OPENING); line++) {
        g_autofree char *expected = line_of(line, game, rules);

        if (strcmp(game->commitment->pdata[line], expected) != 0)
            return fail(error, EX_DATAERR, "%s that the hash stands for", faults[line]);
    }
    return TRUE;
}
