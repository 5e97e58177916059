/* A game's start. Its galaxy is made aside: see aside.h. */
#include "galaxy/service/turns.h"

#include "galaxy/engine/creation.h"
#include "galaxy/format/commitment.h"
#include "galaxy/service/duties.h"
#include "galaxy/service/post.h"
#include "guards.h"
#include "internal.h"
#include "outcome.h"
#include "secret.h"

#include <string.h>

static gboolean check_rivals(const HostedGame *hosted, GPtrArray *seats, GError **error)
{
    if (seats->len < 2)
        return refuse(error, "%s needs at least two races, and has %u", hosted->name, seats->len);
    const char *team = ((Seat *)seats->pdata[0])->team;

    FOR_EACH (const Seat, seat, seats)
        if (!*team || strcmp(seat->team, team) != 0)
            return TRUE;
    return refuse(error, "%s needs at least two teams", hosted->name);
}

static void turn_away_applicants(Host *host, const HostedGame *hosted)
{
    g_autoptr(GPtrArray) applications = store_applications(host->store, hosted);

    FOR_EACH (const Seat, application, applications) {
        post_tell(
            host, hosted, application, message_of("your application"),
            message_of(
                "The game has started without you. Send #games to see which others are open.\n"));
        store_delete_seat(host->store, application);
    }
}

static Game *create_galaxy(const HostedGame *hosted, Rules *rules, const GPtrArray *seats,
                           GError **error)
{
    g_autofree Founder *founders = g_new0(Founder, seats->len);
    g_autofree char *salt = secret_seed();

    for (guint race = 0; race < seats->len; race++) {
        name_copy(founders[race].name, ((Seat *)seats->pdata[race])->name);
        name_copy(founders[race].team, ((Seat *)seats->pdata[race])->team);
    }
    Game *game = galaxy_new(&(GalaxyPlan){.name = hosted->name,
                                          .seed = hosted->seed,
                                          .rules = rules,
                                          .size = hosted->size,
                                          .founders = founders,
                                          .races = (int)seats->len},
                            error);

    if (game)
        commitment_make(game, hosted->rules, salt);
    return game;
}

/* A galaxy, or why there is none. */
typedef struct {
    Game *game;
    GError *error;
} Creation;

static void creation_free(void *data)
{
    Creation *creation = data;

    g_clear_pointer(&creation->game, game_free);
    g_clear_error(&creation->error);
    g_free(creation);
}

/* Returns the Aside whose result is the Creation, or NULL if the store has failed. */
static Aside *prepare_galaxy(Host *host, const HostedGame *hosted, Rules *rules,
                             const GPtrArray *seats)
{
    g_autoptr(GString) version = g_string_new(hosted->rules);

    g_string_append_printf(version, "\n%s\n%a", hosted->seed, hosted->size);
    FOR_EACH (const Seat, seat, seats)
        g_string_append_printf(version, "\n%s %s", seat->name, seat->team);
    g_autoptr(Aside) aside = aside_find(host, hosted, "galaxy", version->str);

    if (aside->result)
        return g_steal_pointer(&aside);
    if (!aside_begin(aside))
        return NULL;
    Creation *creation = g_new0(Creation, 1);

    creation->game = create_galaxy(hosted, rules, seats, &creation->error);
    return aside_end(aside, creation, creation_free) ? g_steal_pointer(&aside) : NULL;
}

static void open_game(Host *host, HostedGame *hosted, const GPtrArray *seats, const Aside *galaxy)
{
    const Game *game = ((Creation *)galaxy->result)->game;

    for (guint race = 0; race < seats->len; race++) {
        ((Seat *)seats->pdata[race])->race = race;
        store_save_seat(host->store, seats->pdata[race]);
    }
    turn_away_applicants(host, hosted);
    deadline_set(host, hosted, MARGIN_OFF_SCHEDULE);
    g_autoptr(Aside) outcome = outcome_prepare(host, hosted, game, seats, NULL, galaxy->version);

    if (!outcome)
        return;
    outcome_keep(host, hosted, game, outcome);
    host_note(host, hosted, NO_RACE, "the game has started");
}

gboolean turns_start(Host *host, HostedGame *hosted, GError **error)
{
    if (!check_phase(hosted, IF_OPEN, error) || !duties_check_clock(host, error))
        return FALSE;
    g_autoptr(GPtrArray) seats = store_seats(host->store, hosted);
    g_autoptr(Rules) rules = store_rules(host->store, hosted);

    if (!rules)
        return refuse(error, "the rules of %s cannot be read", hosted->name);
    if (!check_rivals(hosted, seats, error))
        return FALSE;
    g_autoptr(Aside) galaxy = prepare_galaxy(host, hosted, rules, seats);
    const GError *failure = galaxy ? ((Creation *)galaxy->result)->error : NULL;

    if (failure)
        return fail_with(error, error_status(failure), error_cause(failure));
    if (galaxy)
        open_game(host, hosted, seats, galaxy);
    return TRUE;
}
