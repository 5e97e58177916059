/* The server as a witness: breaches, the sight that is shared, and treaties whose time is up. */
#include "galaxy/engine/deal.h"
#include "phases.h"

static gboolean may_note(const Game *game, const Treaty *treaty, TreatyEvent breach)
{
    const TreatyEvent *last = treaty_last_event(treaty, breach.kind, breach.race);
    int breaches = 0;

    FOR_EACH_IN (const TreatyEvent, event, treaty->history)
        breaches += event->kind >= EVENT_FIRED && event->race == breach.race;
    return breaches < BREACHES_KEPT && (!last || last->turn < game->turn);
}

static void note_breach(Game *game, int injured, TreatyEvent breach)
{
    FOR_EACH (Treaty, treaty, game->races[injured].treaties)
        if (treaty->state == TREATY_IN_FORCE && treaty_has_party(treaty, breach.race) &&
            may_note(game, treaty, breach))
            treaty_note(game, injured, treaty, breach);
}

/* A race at peace fires back too. So a shot shows its stance, which is secret, only to a target
 * that cannot have begun the fight: one that is at peace itself, or has no guns there. */
static void witness_battle(Game *game, const Battle *battle)
{
    const BattleGroup *groups = (const BattleGroup *)battle->groups->data;
    int races = game->race_count;
    g_autofree guint8 *armed = g_new0(guint8, races), *judged = g_malloc0_n(races, races);

    FOR_EACH_IN (const BattleGroup, group, battle->groups)
        armed[group->race] |= group->in_battle && group->type.guns > 0;
    FOR_EACH_IN (const Shot, shot, battle->shots) {
        int shooter = groups[shot->shooter].race, target = groups[shot->target].race;

        if (!judged[shooter * races + target] &&
            (game->races[target].peace[shooter] || !armed[target]))
            note_breach(
                game, target,
                (TreatyEvent){.kind = EVENT_FIRED, .race = shooter, .planet = battle->planet});
        judged[shooter * races + target] = TRUE;
    }
}

static void witness(Game *game)
{
    FOR_EACH_IN (const Battle, battle, game->battles)
        witness_battle(game, battle);
    FOR_EACH_IN (const Bombing, hit, game->bombings)
        note_breach(
            game, hit->owner,
            (TreatyEvent){.kind = EVENT_BOMBED, .race = hit->attacker, .planet = hit->planet});
}

static gboolean has_run_out(const Game *game, const Treaty *treaty)
{
    return treaty->terms.until ? game->turn >= treaty->terms.until
                               : game->turn > deal_turn(treaty) && treaty_is_deal(treaty);
}

static void end_if_due(Game *game, int holder, Treaty *treaty)
{
    if (treaty->state == TREATY_PROPOSED && game->turn >= treaty_lapse_turn(treaty))
        treaty_conclude(game, holder, treaty, (TreatyEvent){.kind = EVENT_LAPSED, .race = NO_RACE},
                        TREATY_LAPSED);
    if (treaty->state == TREATY_IN_FORCE && has_run_out(game, treaty))
        treaty_conclude(game, holder, treaty, (TreatyEvent){.kind = EVENT_EXPIRED, .race = NO_RACE},
                        TREATY_ENDED);
}

/* Those that were never in force are counted apart, with the deals, so that no flood of either can
 * wash a betrayal out. One with news in it stays. */
static void forget_old(const Game *game, GPtrArray *treaties)
{
    int kept[2] = {0};

    for (guint i = treaties->len; i-- > 0;) {
        const Treaty *treaty = treaties->pdata[i];

        if (treaty_is_over(treaty) &&
            ++kept[treaty->state >= TREATY_BROKEN && !treaty_is_deal(treaty)] >
                ENDED_TREATIES_KEPT &&
            g_array_index(treaty->history, TreatyEvent, treaty->history->len - 1).turn <
                game->turn - 1)
            g_ptr_array_remove_index(treaties, i);
    }
}

void treaties_close_turn(Game *game)
{
    guint treaties = 0;

    /* Before treaties end, so that the turn which UNTIL names is still shared. */
    for (int race = 0; race < game->race_count; race++) {
        for (int other = 0; other < game->race_count; other++)
            game->races[race].informants[other] = game->races[other].trust[race] != NO_TRUST;
        treaties += game->races[race].treaties->len;
    }
    if (treaties > 0)
        witness(game);
    for (int race = 0; race < game->race_count; race++)
        FOR_EACH (Treaty, treaty, game->races[race].treaties)
            end_if_due(game, race, treaty);
    FOR_EACH_RACE (Race, race, game)
        forget_old(game, race->treaties);
}
