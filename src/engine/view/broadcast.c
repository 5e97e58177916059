/* The lines of a reader's Broadcast Message. */
#include "survey.h"

static void end_line(GPtrArray *lines, GString *line)
{
    if (*g_strstrip(line->str))
        g_ptr_array_add(lines, g_strdup(line->str));
    g_string_truncate(line, 0);
}

/* A blank line would end the section, and a tab could begin a title. */
static void add_texts(GPtrArray *lines, const GPtrArray *texts)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (guint i = 0; i < texts->len; i++) {
        g_autofree char *text = g_utf8_make_valid(texts->pdata[i], -1);

        for (const char *at = text; *at; at = g_utf8_next_char(at)) {
            gunichar c = g_utf8_get_char(at);

            if (c == '\n' || c == '\r')
                end_line(lines, line);
            else
                g_string_append_unichar(line,
                                        g_unichar_isspace(c) || g_unichar_iscntrl(c) ? ' ' : c);
        }
        end_line(lines, line);
    }
}

static void add_silence_warnings(View *view, const Game *game)
{
    const Rules *rules = game->rules;

    for (int i = 0; i < game->race_count; i++) {
        const Race *race = &game->races[i];
        int threshold = view->races[i].whole ? MIN(rules->silence_warning, rules->silence_public)
                                             : rules->silence_public;

        if (race->dead || race->silence < threshold)
            continue;
        view->races[i].silence = race->silence;
        g_ptr_array_add(view->broadcast,
                        g_strdup_printf("Warning: %s has been silent for %d turn%s, and will be "
                                        "removed in turn %d unless it sends an order.",
                                        race->name, race->silence, race->silence == 1 ? "" : "s",
                                        game->turn + MAX(1, rules->silence_limit - race->silence)));
    }
}

static void add_cut_protocols(View *view)
{
    for (guint i = 0; i < view->battles->len; i++) {
        const SeenBattle *battle = &g_array_index(view->battles, SeenBattle, i);

        if (battle->cut)
            g_ptr_array_add(view->broadcast,
                            g_strdup_printf("The protocol of the battle at (#%d) %s stops after %u "
                                            "lines. The battle was fought to its end.",
                                            battle->planet, battle->planet_name,
                                            battle->shots->len));
    }
}

static void add_ending(View *view)
{
    g_autoptr(GString) names = g_string_new(NULL);
    int winners = 0;

    for (int i = 0; i < view->race_count; i++)
        if (view->races[i].winner)
            g_string_append_printf(names, "%s%s", winners++ ? ", " : "", view->races[i].name);
    g_ptr_array_add(view->broadcast,
                    winners ? g_strdup_printf("The game is over. The winner%s %s.",
                                              winners == 1 ? " is" : "s are", names->str)
                            : g_strdup("The game is over, with no winner."));
}

static void add_commitment(View *view, const Game *game)
{
    GPtrArray *lines = view->broadcast;

    if (game->commitment->len == 0 || (game->turn > 0 && !game->ended))
        return;
    if (game->ended) {
        g_ptr_array_add(lines, g_strdup("Fair play: this is what the hash of turn 0 stood for."));
        add_texts(lines, game->commitment);
        g_ptr_array_add(lines, g_strdup("Ask the game master for the game's record, to replay it. "
                                        "The hash was:"));
    } else {
        g_ptr_array_add(lines, g_strdup("Fair play: keep this hash of the game's seed, rules and "
                                        "opening position."));
        g_ptr_array_add(lines, g_strdup("The last report will reveal what was hashed."));
    }
    g_ptr_array_add(lines, game_commitment_hash(game));
}

void view_add_broadcast(View *view, const Game *game)
{
    view->broadcast = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < game->notices->len + game->announcements->len; i++) {
        g_autoptr(Message) message = notice_message(
            i < game->notices->len ? notice_at(game->notices, i)
                                   : notice_at(game->announcements, i - game->notices->len));

        g_ptr_array_add(texts, message_text(message, ENGLISH));
    }
    add_texts(view->broadcast, texts);
    view->notice_lines = view->broadcast->len;
    if (!game->ended)
        add_silence_warnings(view, game);
    add_cut_protocols(view);
    if (game->ended)
        add_ending(view);
    add_commitment(view, game);
}
