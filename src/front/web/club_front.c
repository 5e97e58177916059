/* The front page. */
#include "club.h"

typedef gboolean Wanted(const Listing *game);

static gboolean takes_races(const Listing *game)
{
    return !game->started && !game->full;
}

static gboolean has_vacancy(const Listing *game)
{
    return game->vacancies > 0;
}

static gboolean is_under_way(const Listing *game)
{
    return !takes_races(game) && !has_vacancy(game);
}

static void show_card(Visit *visit, const Listing *game)
{
    const char *page = club_path(visit, game->name, "");

    markup(visit, "<section class=\"card\">\n<h3><a href=\"%s\">%s</a></h3>\n", page, game->name);
    club_describe(visit, game);
    if (takes_races(game))
        markup_button(visit, page, worded(visit, "Join %s", game->name));
    else if (has_vacancy(game))
        markup_button(visit, club_path(visit, game->name, "/standby"),
                      worded(visit, "Take over a race"));
    markup(visit, "</section>\n");
}

/* The heading only if there are any, which it returns. */
static gboolean show_games(Visit *visit, const GArray *games, Wanted *wanted, const char *heading)
{
    gboolean any = FALSE;

    FOR_EACH_IN (const Listing, game, games) {
        if (!wanted(game))
            continue;
        if (!any)
            markup_heading(visit, heading);
        any = TRUE;
        show_card(visit, game);
    }
    return any;
}

static void show_welcome(Visit *visit)
{
    markup(visit, "<div class=\"hero\">\n<img src=\"/static/hero.svg\" alt=\"\" width=\"640\" "
                  "height=\"240\">\n");
    markup_paragraph(visit,
                     worded(visit, "Lead a race from its home world to the rule of a galaxy: "
                                   "design ships, settle planets, make allies and fight."));
    markup_paragraph(visit, worded(visit, "Your rivals are people, all move at once, and you give "
                                          "your orders whenever it suits you before each turn."));
    if (visit->site->config->web.practice_games > 0) {
        markup_form(visit, "/practice/new");
        markup_submit(visit, worded(visit, "Play a practice game"));
        markup(visit, "<small>%s</small>\n",
               worded(visit, "Start now, against the computer. You need no address."));
    }
    markup(visit, "</div>\n");
}

static void show_way(Visit *visit, const char *path, const char *title, const char *more)
{
    markup(visit, "<li><a href=\"%s\"><b>%s</b> <small>%s</small></a></li>\n", path, title, more);
}

static void show_ways(Visit *visit)
{
    markup_heading(visit, worded(visit, "Around the club"));
    markup(visit, "<ul class=\"ways\">\n");
    show_way(visit, "/manual", worded(visit, "The manual"),
             worded(visit, "Your first turn in ten minutes, and all the rules"));
    show_way(visit, "/times", worded(visit, "The Galaxy TIMES"),
             worded(visit, "News and standings from every game"));
    show_way(visit, "/fame", worded(visit, "Hall of fame"),
             worded(visit, "The ended games, and who won them"));
    show_way(visit, "/standby", worded(visit, "Stand by"),
             worded(visit, "Get the next race that loses its player"));
    markup(visit, "</ul>\n");
}

/* For the end of a request in a link, unless the server would answer in that language anyway. */
static const char *language_word(Visit *visit)
{
    const Language *language = visit_language(visit);

    return language == language_find(visit->site->config->language)
               ? ""
               : visit_keep(visit, g_strconcat("%20", language->code, NULL));
}

static void show_mail(Visit *visit)
{
    const char *address = visit->host->config->address;
    g_autofree char *escaped = g_uri_escape_string(address, "@", FALSE);

    markup_heading(visit, worded(visit, "Or play by mail"));
    markup_paragraph(visit,
                     worded(visit,
                            "Everything can be done by mail too. Write to %s with the subject "
                            "GALAXY PLUS and the one line #games, or #help for the manual.",
                            address));
    markup(visit,
           "<p class=\"actions\"><a href=\"mailto:%s?subject=GALAXY%%20PLUS&amp;body=%%23games%s\">"
           "%s</a></p>\n",
           escaped, language_word(visit), worded(visit, "Write that letter"));
}

gboolean club_front(Visit *visit, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GArray) games = lobby_games(visit->host);
    const char *open = worded(visit, "Open games");

    frame_begin(visit, visit->site->config->web.name, NULL);
    show_welcome(visit);
    if (!show_games(visit, games, takes_races, open)) {
        markup_heading(visit, open);
        markup_paragraph(visit,
                         worded(visit, "No game is open now. Ask %s when the next one will be.",
                                visit->host->config->gm_address));
    }
    show_games(visit, games, has_vacancy, worded(visit, "Seats to take over"));
    show_games(visit, games, is_under_way, worded(visit, "Under way"));
    show_ways(visit);
    show_mail(visit);
    return frame_end(visit);
}
