/* What the next issue of the Galaxy TIMES has to tell. */
#include "newspaper_news.h"

#include "galaxy/service/date.h"
#include "galaxy/service/turns.h"
#include "galaxy/store/description.h"
#include "galaxy/store/press.h"

enum { FAME_MAX = 20 };

static void clear_game(void *data)
{
    GameNews *game = data;

    message_free(game->schedule);
    g_free(game->description);
    g_clear_pointer(&game->then, bulletin_free);
    g_clear_pointer(&game->now, bulletin_free);
    g_clear_pointer(&game->published, g_array_unref);
    message_free(game->deadline);
}

static GArray *games_new(void)
{
    GArray *games = g_array_new(FALSE, FALSE, sizeof(GameNews));

    g_array_set_clear_func(games, clear_game);
    return games;
}

static void add_game(GArray *games, const HostedGame *hosted, GameNews game)
{
    name_copy(game.name, hosted->name);
    name_copy(game.ruleset, hosted->ruleset);
    game.schedule = date_schedule(hosted->schedule);
    g_array_append_val(games, game);
}

static void add_open(Host *host, const HostedGame *hosted, News *news)
{
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);

    if ((int)seats->len < hosted->seats)
        add_game(news->open, hosted,
                 (GameNews){.joined = (int)seats->len,
                            .seats = hosted->seats,
                            .description = store_description(host->store, hosted->name)});
}

/* Orders given since the turn was run are not yet common knowledge; but an ended game's last
 * reports showed it as it was left. */
static Bulletin *load_bulletin(Host *host, const HostedGame *hosted, gint64 position, Moment moment)
{
    g_autoptr(Game) game = store_load(host->store, hosted, position, moment);

    return game ? bulletin_new(game) : NULL;
}

static gint64 first_position(Host *host, const HostedGame *hosted)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);

    return positions->len ? g_array_index(positions, Position, 0).id : hosted->position;
}

static void add_treaties(GArray *published, const GArray *notices)
{
    FOR_EACH_IN (const Notice, notice, notices)
        if (notice->kind >= NOTICE_TREATY && notice->kind <= NOTICE_TREATY_EVENT) {
            Notice *copy = notices_add(published, notice->kind);

            *copy = *notice;
            copy->text = g_strdup(notice->text);
        }
}

/* From the Broadcast Messages of the turns after the one that the last issue covered. */
static GArray *published_since(Host *host, const HostedGame *hosted, gint64 covered)
{
    g_autoptr(GArray) positions = store_positions(host->store, hosted);
    GArray *published = notices_new();

    FOR_EACH_IN (const Position, position, positions) {
        HostedGame then = *hosted;
        gboolean last = hosted->phase == GAME_ENDED && position->id == hosted->position;

        then.position = position->id;
        g_autoptr(Game) game =
            position->id > covered || last ? store_load_core(host->store, &then) : NULL;

        if (game && position->id > covered)
            add_treaties(published, game->notices);
        if (game && last)
            add_treaties(published, game->announcements);
    }
    return published;
}

static void add_played(Host *host, const HostedGame *hosted, News *news)
{
    Coverage covered = press_coverage(host->store, hosted);

    if (covered.ended)
        return;
    g_autoptr(Bulletin) then = load_bulletin(
        host, hosted, covered.position ? covered.position : first_position(host, hosted), AS_RUN);
    g_autoptr(Bulletin) now = load_bulletin(host, hosted, hosted->position,
                                            hosted->phase == GAME_ENDED ? AS_LEFT : AS_RUN);

    if (!then || !now)
        return;
    add_game(news->played, hosted,
             (GameNews){.then = g_steal_pointer(&then),
                        .now = g_steal_pointer(&now),
                        .first = !covered.position,
                        .undone = covered.undone,
                        .published = published_since(host, hosted, covered.position),
                        .deadline =
                            hosted->phase == GAME_RUNNING ? turns_deadline(host, hosted) : NULL});
}

static int latest_first(const void *a, const void *b)
{
    gint64 left = (*(HostedGame *const *)a)->position, right = (*(HostedGame *const *)b)->position;

    return (left < right) - (left > right);
}

News *news_gather(Host *host)
{
    Issue last = press_last_issue(host->store);
    g_autoptr(GPtrArray) games = store_games(host->store);
    News *news = g_new(News, 1);

    *news = (News){.number = last.number + 1,
                   .time = host->now,
                   .address = g_strdup(host->config->address),
                   .last_phrases = last.phrases,
                   .articles = press_articles(host->store),
                   .open = games_new(),
                   .played = games_new(),
                   .ended = games_new()};
    FOR_EACH (const HostedGame, hosted, games)
        if (hosted->phase == GAME_OPEN)
            add_open(host, hosted, news);
        else
            add_played(host, hosted, news);
    g_ptr_array_sort(games, latest_first);
    FOR_EACH (const HostedGame, hosted, games) {
        Bulletin *bulletin = hosted->phase == GAME_ENDED && news->ended->len < FAME_MAX
                                 ? load_bulletin(host, hosted, hosted->position, AS_LEFT)
                                 : NULL;

        if (bulletin)
            add_game(news->ended, hosted, (GameNews){.now = bulletin});
    }
    return news;
}

void news_free(News *news)
{
    g_free(news->address);
    g_free(news->last_phrases);
    g_ptr_array_unref(news->articles);
    g_array_unref(news->open);
    g_array_unref(news->played);
    g_array_unref(news->ended);
    g_free(news);
}
