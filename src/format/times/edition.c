/* The pages of an issue, from the masthead down. */
#include "words.h"

#include <string.h>

#define TITLE "T H E   G A L A X Y   T I M E S"

/* An edition that is being set. */
typedef struct {
    const Language *language;
    GString *text;
    Message *cover;
} Pages;

static void rule(const Pages *pages, char mark)
{
    g_autofree char *line = g_strnfill(PAGE_WIDTH, mark);

    g_string_append_printf(pages->text, "%s\n", line);
}

/* These two take the message over. */
static void heading(const Pages *pages, Message *title)
{
    g_autoptr(Message) line = message_plain("\n%p\n", title);

    message_append(line, pages->language, pages->text);
    rule(pages, '-');
    g_string_append_c(pages->text, '\n');
}

static void paragraph(const Pages *pages, Message *text)
{
    times_paragraph(text, pages->language, pages->text);
}

static void print_masthead(const Pages *pages, const News *news)
{
    g_autoptr(Message) issue = message_of("Issue %d", news->number);
    g_autofree char *number = message_text(issue, pages->language);
    g_autoptr(Message) day = words_date(news->time);
    g_autofree char *date = message_text(day, pages->language);
    int gap = PAGE_WIDTH - (int)(g_utf8_strlen(number, -1) + g_utf8_strlen(date, -1));

    rule(pages, '=');
    g_string_append_printf(pages->text, "%*s\n%s%*s%s\n", (PAGE_WIDTH + (int)strlen(TITLE)) / 2,
                           TITLE, number, MAX(gap, 1), "", date);
    rule(pages, '=');
    g_string_append_c(pages->text, '\n');
    say(pages->cover, "Issue %d of the Galaxy TIMES is attached.\n\n", news->number);
}

static void print_articles(const Pages *pages, const GPtrArray *articles)
{
    if (articles->len == 0)
        return;
    heading(pages, message_of("FROM THE GAME MASTER"));
    say(pages->cover, "- News from the game master\n");
    for (guint i = 0; i < articles->len; i++)
        paragraph(pages, message_plain("%s%s", i ? "* * *\n\n" : "", (char *)articles->pdata[i]));
}

static Message *terms_of(const GameNews *game)
{
    return message_of("Rules: %s. Turns: %p.", game->ruleset, message_copy(game->schedule));
}

static Message *seats_of(const GameNews *game)
{
    if (game->seats >= RACES_MAX)
        return game->joined ? message_of("%s has %p so far.", game->name, words_races(game->joined))
                            : message_of("%s has no races so far.", game->name);
    Message *free = words_count(game->seats - game->joined, "%p seat", "%p seats");

    return game->joined ? message_of("%s has %p so far, and %p free.", game->name,
                                     words_races(game->joined), free)
                        : message_of("%s has no races so far, and %p free.", game->name, free);
}

static void print_open_games(const Pages *pages, const News *news)
{
    const GameNews *game = NULL;

    if (news->open->len == 0)
        return;
    heading(pages, message_of("OPEN FOR JOINING"));
    for (guint i = 0; i < news->open->len; i++) {
        game = &g_array_index(news->open, GameNews, i);
        paragraph(pages, message_plain("%p\n%p", seats_of(game), terms_of(game)));
        if (game->description)
            paragraph(pages, message_plain("%s", game->description));
        say(pages->cover, "- %s is open for joining\n", game->name);
    }
    paragraph(pages, message_of("To join, write to %s with the subject GALAXY PLUS and two lines: "
                                "\"#join %s\", and a name for your race.",
                                news->address, game->name));
}

static void print_game(const Pages *pages, const GameNews *game, Chronicler *chronicler)
{
    Period period = {game->then, game->now, game->first};
    int then = game->then->turn, now = game->now->turn;

    heading(pages, now > then + 1
                       ? message_of("%s, turns %d to %d", game->name, then + 1, now)
                       : message_of(MEANING("a game's page", "%s, turn %d"), game->name, now));
    if (game->undone)
        paragraph(pages, message_of("The game master has rolled this game back. What we printed "
                                    "of the turns after turn %d is void.",
                                    then));
    g_autofree char *headline = chronicler_tell(chronicler, &period, pages->text);

    if (headline)
        say_plain(pages->cover, "- %s: %s\n", game->name, headline);
    int treaties = times_treaties(game->published, pages->language, pages->text);

    if (treaties)
        say_plural(pages->cover, "- %s: %d treaty is made public\n",
                   "- %s: %d treaties are made public\n", treaties, game->name, treaties);
    if (now > 0)
        times_standings(&period, pages->language, pages->text);
    if (game->deadline)
        paragraph(pages, message_plain("%p\n%p", terms_of(game), message_copy(game->deadline)));
}

static Message *result_of(const GameNews *game)
{
    Message *winners = words_winners(game->now), *races = words_races(game->now->race_count);

    if (!winners)
        return message_of("%s: ended with no winner in turn %d (%p, %s rules).", game->name,
                          game->now->turn, races, game->ruleset);
    return message_of("%s: won by %p in turn %d (%p, %s rules).", game->name, winners,
                      game->now->turn, races, game->ruleset);
}

Edition *times_print(const News *news, const Language *language)
{
    const Pages pages = {language, g_string_new(NULL), message_new()};
    g_autoptr(Chronicler) chronicler = chronicler_new(news->number, news->last_phrases, language);
    Edition *edition = g_new(Edition, 1);

    print_masthead(&pages, news);
    print_articles(&pages, news->articles);
    print_open_games(&pages, news);
    FOR_EACH_IN (const GameNews, game, news->played)
        print_game(&pages, game, chronicler);
    if (news->ended->len > 0)
        heading(&pages, message_of("HALL OF FAME"));
    FOR_EACH_IN (const GameNews, game, news->ended)
        paragraph(&pages, result_of(game));
    g_string_append(pages.text, "-- \n");
    paragraph(&pages,
              message_of("To stop the TIMES, give the command O NEWS NO in each of your games."));
    *edition = (Edition){pages.text, pages.cover, g_strdup(chronicler_phrases(chronicler))};
    return edition;
}

void edition_free(Edition *edition)
{
    g_string_free(edition->text, TRUE);
    message_free(edition->cover);
    g_free(edition->phrases);
    g_free(edition);
}
