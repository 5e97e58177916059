/* Other races' trust, and their copies of treaties. */
#include "galaxy/engine/treaty.h"
#include "random_game.h"
#include "scramble.h"

/* Even its trust in the reader shows only when a turn is run. */
static void scramble_trust(Game *game, int index, Random *random)
{
    Race *race = &game->races[index];

    for (int other = 0; other < game->race_count; other++) {
        gboolean possible = other != index && !game->races[other].dead;

        race->trust[other] = possible && one_in(random, 2) ? TRUST_BY_HAND : NO_TRUST;
        race->informants[other] = possible && one_in(random, 2);
    }
}

/* Only the injured party's copy has a breach. */
static void scramble_breaches(const Game *game, int reader, Treaty *treaty, Random *random)
{
    TreatyEvent made_up = {.turn = game->turn,
                           .kind = one_in(random, 2) ? EVENT_FIRED : EVENT_BOMBED,
                           .race = reader,
                           .planet = 1 + random_int(random, game->planet_count)};

    for (guint i = treaty->history->len; i-- > 0;)
        if (g_array_index(treaty->history, TreatyEvent, i).kind >= EVENT_FIRED)
            g_array_remove_index(treaty->history, i);
    if (treaty->state == TREATY_IN_FORCE && one_in(random, 2))
        g_array_append_val(treaty->history, made_up);
}

/* It keeps its treaties with the reader, under other numbers; but may have forgotten ended ones. */
static void scramble_copies(Game *game, int index, int reader, Random *random)
{
    Race *race = &game->races[index];
    gboolean forgetful = one_in(random, 2);

    for (guint i = race->treaties->len; i-- > 0;) {
        const Treaty *treaty = race->treaties->pdata[i];

        if (!treaty_has_party(treaty, reader) || (forgetful && treaty_is_over(treaty)))
            g_ptr_array_remove_index(race->treaties, i);
    }
    race->last_treaty = random_int(random, 9);
    race->treaty_events = random_int(random, 99);
    FOR_EACH (Treaty, treaty, race->treaties) {
        treaty->number = race->last_treaty += 1 + random_int(random, 3);
        scramble_breaches(game, reader, treaty, random);
        FOR_EACH_IN (TreatyEvent, event, treaty->history)
            event->serial = race->treaty_events += 1 + random_int(random, 3);
    }
}

/* It has no terms, so that it changes no stance or vote. */
static void make_up_treaty(Game *game, int proposer, int partner, Random *random)
{
    g_autoptr(GArray) parties = g_array_new(FALSE, FALSE, sizeof(int));
    Race *signer = &game->races[partner];

    g_array_append_vals(parties, (int[]){proposer, partner}, 2);
    treaty_propose(game, parties, "A secret.", (TreatyTerms){.vote = NO_RACE});
    if (one_in(random, 2))
        treaty_act(game, partner, race_treaty(signer, signer->last_treaty), EVENT_SIGNED);
}

static gboolean is_other(const Game *game, int race, int reader)
{
    return race != reader && !game->races[race].dead;
}

void scramble_treaties(Game *game, int reader, Random *random)
{
    for (int race = 0; race < game->race_count; race++) {
        if (!is_other(game, race, reader))
            continue;
        scramble_trust(game, race, random);
        scramble_copies(game, race, reader, random);
    }
    for (int race = 0; race < game->race_count; race++) {
        int partner = random_int(random, game->race_count);

        if (partner != race && is_other(game, race, reader) && is_other(game, partner, reader))
            make_up_treaty(game, race, partner, random);
    }
}
