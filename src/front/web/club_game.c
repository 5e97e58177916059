/* A game's page, until it has ended. */
#include "admission.h"
#include "club.h"
#include "galaxy/base/worded.h"
#include "galaxy/service/date.h"
#include "galaxy/service/games.h"
#include "galaxy/service/lookup.h"
#include "galaxy/service/turns.h"

HostedGame *club_find_game(Visit *visit, GError **error)
{
    HostedGame *hosted = lookup_game(visit->host, visit_part(visit, "game"), NULL);

    if (!hosted)
        reject(visit, 404, "not_found", error,
               "there is no game of that name; the front page lists them");
    return hosted;
}

const char *club_path(Visit *visit, const char *game, const char *rest)
{
    return visit_keep(visit, g_strconcat("/games/", game, rest, NULL));
}

static Message *seats_of(const Listing *game)
{
    int free = game->seats - game->races;

    if (game->started)
        return message_plural("%d race, in turn %d", "%d races, in turn %d", game->races,
                              game->races, game->turn);
    if (game->full)
        return message_of("Full, and waiting to start");
    if (!game->seats && !game->races)
        return message_of("All are free");
    if (!game->seats)
        return message_plural("%d race so far, and room for more",
                              "%d races so far, and room for more", game->races, game->races);
    return message_plural("%d free seat of %d", "%d free seats of %d", free, free, game->seats);
}

static const char *turns_of(Visit *visit, const Listing *game)
{
    if (g_str_equal(game->schedule, "none"))
        return worded(visit, "When the game master says so");
    g_autoptr(GString) spaced = g_string_new(game->schedule);

    g_string_replace(spaced, ",", ", ", 0);
    return visit_words(visit, message_worded(ENGLISH, spaced->str, date_schedule(game->schedule)));
}

void club_describe(Visit *visit, const Listing *game)
{
    g_autofree char *description = games_description(visit->host, game->name);

    if (description)
        markup_paragraph(visit, description);
    markup(visit, "<dl class=\"terms\">\n<dt>%s</dt><dd>%s</dd>\n",
           game->started ? worded(visit, MEANING("of a game", "Now"))
                         : worded(visit, MEANING("of a game", "Seats")),
           visit_words(visit, seats_of(game)));
    if (game->vacancies)
        markup(visit, "<dt>%s</dt><dd>%s</dd>\n", worded(visit, MEANING("of a game", "Vacant")),
               visit_words(visit, message_plural("%d race needs a player", "%d races need a player",
                                                 game->vacancies, game->vacancies)));
    markup(visit, "<dt>%s</dt><dd>%s</dd>\n<dt>%s</dt><dd><a href=\"%s\">%s</a></dd>\n</dl>\n",
           worded(visit, "Turns"), turns_of(visit, game), worded(visit, "Rules"),
           club_path(visit, game->name, "/rules"), game->ruleset);
}

static void show_ways(Visit *visit, const Listing *game)
{
    markup(visit, "<p class=\"actions\">\n");
    if (game->started) {
        markup_link(visit, visit_keep(visit, g_strconcat("/play/", game->name, NULL)),
                    worded(visit, "I play in this game"));
        markup_link(visit, "/times", worded(visit, "Read the news"));
    }
    if (game->started || game->full)
        markup_link(visit, club_path(visit, game->name, "/standby"),
                    game->vacancies ? worded(visit, "Take over a race")
                                    : worded(visit, "Stand by for a seat"));
    if (!game->started)
        markup_link(visit, club_path(visit, game->name, "/withdraw"),
                    worded(visit, "Take back my application"));
    markup(visit, "</p>\n");
}

gboolean club_show_game(Visit *visit, const HostedGame *hosted, const GError *refusal)
{
    g_auto(Listing) game = lobby_listing(visit->host, hosted);
    gboolean open = !game.started && !game.full;

    frame_begin(visit, game.name, NULL);
    markup_refusal(visit, refusal);
    club_describe(visit, &game);
    if (open)
        club_join_form(visit, hosted);
    else if (game.started)
        markup_paragraph(visit, visit_words(visit, turns_deadline(visit->host, hosted)));
    show_ways(visit, &game);
    return frame_end(visit);
}

gboolean club_game(Visit *visit, GError **error)
{
    g_autoptr(HostedGame) hosted = club_find_game(visit, error);

    if (!hosted)
        return FALSE;
    return hosted->phase == GAME_ENDED
               ? admission_charge(visit, error) && club_show_result(visit, hosted)
               : club_show_game(visit, hosted, NULL);
}
