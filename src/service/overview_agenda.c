/* What a race has set for the turns to come: its standing and stored orders, and its options. */
#include "galaxy/engine/plan.h"
#include "galaxy/service/overview.h"
#include "galaxy/service/snapshot.h"
#include "guards.h"
#include "stand_in.h"

static Snapshot *load_if_playing(Host *host, const Player *player, GError **error)
{
    if (!check_phase(player->hosted, IF_RUNNING, error))
        return NULL;
    if (player->seat->dead)
        return fail_null(error, EX_DATAERR, "race %s has left the game", player->seat->name);
    return snapshot_load(host, player, error);
}

/* ---- What waits ---- */

static void waiting_clear(void *data)
{
    Waiting *waiting = data;

    g_free(waiting->commands);
    g_free(waiting->mark);
    g_free(waiting->cancellation);
}

static GArray *waitings_new(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Waiting));

    g_array_set_clear_func(list, waiting_clear);
    return list;
}

/* Takes the texts over. */
static void add_waiting(GArray *list, int turn, char *commands, char *cancellation)
{
    g_autofree char *content = g_strconcat(cancellation, commands, NULL);
    Waiting waiting = {.turn = turn,
                       .commands = commands,
                       .mark = g_compute_checksum_for_string(G_CHECKSUM_SHA256, content, -1),
                       .cancellation = cancellation};

    g_array_append_val(list, waiting);
}

static void add_plan(GArray *list, const Race *race, const Plan *plan)
{
    GString *commands = g_string_new(NULL), *cancellation = g_string_new(NULL);

    plan_append(race, plan, commands);
    plan_append_cancellation(plan, cancellation);
    add_waiting(list, 0, g_string_free(commands, FALSE), g_string_free(cancellation, FALSE));
}

/* The first C discards a turn's orders, and the second has new ones accepted. */
static void add_stored(GArray *list, Host *host, const Player *player)
{
    g_autoptr(GPtrArray) orders = store_orders_of(host->store, player->hosted, player->seat->race);
    g_autoptr(GString) commands = g_string_new(NULL);
    guint place = 0;

    FOR_EACH (const StoredOrder, order, orders) {
        const StoredOrder *next = ++place < orders->len ? orders->pdata[place] : NULL;

        if (order->turn <= player->hosted->turn)
            continue;
        g_autofree char *text = stand_in_screen(player->stand_in, order->stand_in, order->text);

        g_string_append(commands, text);
        if (next && next->turn == order->turn)
            continue;
        add_waiting(list, order->turn, g_strdup(commands->str),
                    g_strdup_printf("C %d\nC %d\n", order->turn, order->turn));
        g_string_truncate(commands, 0);
    }
}

Agenda *overview_agenda(Host *host, const Player *player, GError **error)
{
    g_autoptr(Snapshot) snapshot = load_if_playing(host, player, error);

    if (!snapshot)
        return NULL;
    const Race *race = snapshot_view(snapshot)->own->whole;
    Agenda agenda = {waitings_new(), waitings_new(), waitings_new(),
                     AWAY_TURNS_MAX - race->turns_away};

    FOR_EACH (const Plan, plan, race->plans)
        if (plan->kind != PLAN_AWAY)
            add_plan(agenda.standing, race, plan);
    add_stored(agenda.stored, host, player);
    FOR_EACH_IN (const int, turn, race->countermands)
        if (*turn > player->hosted->turn)
            add_waiting(agenda.closed, *turn, g_strdup(""), g_strdup_printf("C %d\n", *turn));
    return g_memdup2(&agenda, sizeof agenda);
}

void agenda_free(Agenda *agenda)
{
    g_array_unref(agenda->standing);
    g_array_unref(agenda->stored);
    g_array_unref(agenda->closed);
    g_free(agenda);
}

/* ---- Options ---- */

static const char *const no_yes[] = {"NO", "YES", NULL}, *const all_own[] = {"ALL", "OWN", NULL};

const OptionForm option_forms[OPTIONS] = {
    [OPTION_GIFTS] = {"GIFTS", no_yes},
    [OPTION_PACK] = {"PACK", packer_names},
    [OPTION_HTML] = {"HTML", no_yes},
    [OPTION_JSON] = {"JSON", no_yes},
    [OPTION_PROTOCOLS] = {"PROTOCOLS", all_own},
    [OPTION_MEMORY] = {"MEMORY", no_yes},
    [OPTION_CODE] = {"CODE", charset_names},
    [OPTION_WRAP] = {"WRAP", wrap_names},
    [OPTION_NEWS] = {"NEWS", no_yes},
};

gboolean overview_options(Host *host, const Player *player, const char *words[OPTIONS],
                          GError **error)
{
    g_autoptr(Snapshot) snapshot = load_if_playing(host, player, error);

    if (!snapshot)
        return FALSE;
    const Race *race = snapshot_view(snapshot)->own->whole;
    const Seat *seat = player->seat;
    const int places[OPTIONS] = {
        [OPTION_GIFTS] = !race->refuses_gifts,
        [OPTION_PACK] = seat->packing.packer,
        [OPTION_HTML] = seat->html,
        [OPTION_JSON] = seat->json,
        [OPTION_PROTOCOLS] = race->own_protocols,
        [OPTION_MEMORY] = race->shows_memory,
        [OPTION_CODE] = seat->packing.charset,
        [OPTION_WRAP] = seat->packing.wrap,
        [OPTION_NEWS] = seat->news,
    };

    for (int option = 0; option < OPTIONS; option++)
        words[option] = option_forms[option].words[places[option]];
    return TRUE;
}
