#include "galaxy/service/viewing.h"

#include "galaxy/service/lookup.h"
#include "guards.h"
#include "plans.h"
#include "reported.h"

const Language *viewing_language(const Host *host, const Player *player)
{
    return host->asker && (player->stand_in || !player->seat->language)
               ? host->asker
               : post_language(host, player->seat);
}

void viewing_choose_language(Host *host, const Player *player, const Language *language)
{
    if (player->stand_in || player->seat->language == language)
        return;
    player->seat->language = language;
    store_save_seat(host->store, player->seat);
}

gboolean viewing_is_cut_off(const Host *host, const Player *player)
{
    return player->seat->dead && player->hosted->phase == GAME_RUNNING && !host->practice;
}

static gboolean is_dead_in(Host *host, const Player *player, const Position *position,
                           Moment moment)
{
    g_autoptr(Game) game = store_load(host->store, player->hosted, position->id, moment);

    return !game || game->races[player->seat->race].dead;
}

/* A race that is alive as a turn begins gets its report. */
int viewing_last_turn(Host *host, const Player *player)
{
    if (!viewing_is_cut_off(host, player))
        return player->hosted->turn;
    g_autoptr(GArray) positions = store_positions(host->store, player->hosted);
    const Position *all = (const Position *)positions->data;

    if (!positions->len || is_dead_in(host, player, all, AS_RUN))
        return NO_TURN;
    guint low = 0, high = positions->len - 1;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (is_dead_in(host, player, all + middle, AS_LEFT))
            high = middle;
        else
            low = middle + 1;
    }
    return all[low].turn;
}

static gboolean check_due(Host *host, const Player *player, int turn, GError **error)
{
    return !viewing_is_cut_off(host, player) ||
           (turn != NO_TURN && turn <= viewing_last_turn(host, player)) ||
           fail(error, EX_NOPERM,
                "race %s has left the game; until that ends, it has only the reports of its own "
                "turns",
                player->seat->name);
}

gboolean viewing_report(Host *host, const Player *player, const char *turn, const char *format,
                        ReportFile *file, GError **error)
{
    ReportQuery query = {player->seat->name, turn, format, viewing_language(host, player)};
    int number = NO_TURN;

    return lookup_number(turn, "turn", 0, player->hosted->turn, &number, error) &&
           check_due(host, player, number, error) &&
           review_report(host, player->hosted, query, file, error);
}

gboolean viewing_page(Host *host, const Player *player, int turn, Serving serving, GString *out,
                      GError **error)
{
    int race = player->seat->race;
    Position position;

    if (!check_phase(player->hosted, IF_STARTED, error) || !check_due(host, player, turn, error))
        return FALSE;
    g_autoptr(Snapshot) snapshot =
        reported_snapshot(host, player->hosted, (Reported){race, turn, TRUE}, &position, error);

    if (!snapshot)
        return FALSE;
    g_autoptr(GPtrArray) news = plans_past_news(host, player->hosted, position.id);

    report_served(snapshot_view(snapshot), position.time, serving, plans_news_in(news, race),
                  viewing_language(host, player), out);
    return TRUE;
}

gboolean viewing_has_turn(Host *host, const Player *player, int turn)
{
    Position position;

    return store_find_position(host->store, player->hosted, turn, &position);
}
