/* The deals that a bot has signed. It sets their wares aside before anything else can take them,
 * and orders each in its turn. */
#include "trade.h"

/* It keeps a deal that prices have turned against, down to this return on what it gives. A worse
 * one was left by a player who had the seat. */
#define WORST_RETURN 0.5

void deal_set_aside(Bot *bot, Site *colony, const Barter *barter)
{
    /* The whole stock, since ships load all that they can hold. */
    for (int good = 0; good < GOODS; good++)
        if (barter->give[good] > 0)
            colony->own->stock[good] = 0;
    colony->pledged |= barter->give[COL] > 0;
    bot->doubloons_pledged += barter->give[DOUBLOONS];
    bot->points_pledged += points_needed(&bot->rules->market, goods_in(barter->give));
}

Message *deal_instructions(const Bot *bot, const Barter *barter)
{
    Barter theirs = barter_reversed(barter);
    g_autofree char *wares = barter_text(&theirs);
    double points = points_needed(&bot->rules->market, goods_in(theirs.give));
    Message *words = message_of(
        "Be at peace with me, and order this line before turn %d is run, with one of your planets "
        "for PLANET. I shall order my half for that turn, and for no other.\n\n    = %s PLANET %s",
        bot->view->turn + 2, bot->view->own->name, wares);

    return points == 0 ? words
                       : message_plural("%p\n\nThe goods must be there, and you need %.0f trade "
                                        "point to hand them over.",
                                        "%p\n\nThe goods must be there, and you need %.0f trade "
                                        "points to hand them over.",
                                        (gint64)points, words, points);
}

/* Of the planets that have the goods, the one with most use for what comes; or NULL. */
static Site *find_warehouse(const Bot *bot, const Barter *barter)
{
    Site *best = NULL;
    double most = -1;

    FOR_EACH (Site, colony, bot->colonies) {
        gboolean stocked = colony->foe_force == 0;
        double use = 0;

        for (int good = 0; good < GOODS; good++) {
            stocked &= at_most(barter->give[good], colony->own->stock[good]);
            use += fmin(fmax(0, colony_shortage(bot, colony, good)), barter->get[good]);
        }
        if (stocked && use > most) {
            best = colony;
            most = use;
        }
    }
    return best;
}

static Message *obstacle(const Bot *bot, int partner, const Barter *barter, const Site *warehouse)
{
    const Market *market = view_market(bot->view);
    const Account *account = &market->accounts[bot->view->reader];
    double points = points_needed(&bot->rules->market, goods_in(barter->give)), given = 0, got = 0;

    for (int ware = 0; ware < POINTS; ware++) {
        given += barter->give[ware] * fair_price(market, ware);
        got += barter->get[ware] * fair_price(market, ware);
    }
    if (!bot->peace[partner])
        return message_of("I am at war with you.");
    if (got < WORST_RETURN * given)
        return message_counted("At today's prices I would give %.0f doubloons' worth for %.0f.",
                               llrint(given), given, got);
    if (!warehouse || bot->points_pledged + points > count_down(account->points) ||
        !at_most(bot->doubloons_pledged + barter->give[DOUBLOONS], fmax(0, account->doubloons)))
        return message_of("I no longer have the means for it.");
    return NULL;
}

static void keep(Bot *bot, const Treaty *treaty, const Barter *barter)
{
    int partner = deal_partner(bot, treaty);
    gboolean in_force = treaty->state == TREATY_IN_FORCE;
    Site *warehouse = find_warehouse(bot, barter);
    Message *trouble = obstacle(bot, partner, barter, warehouse);
    Barter theirs = barter_reversed(barter);
    g_autofree char *own_side = barter_text(barter), *their_side = barter_text(&theirs);

    if (trouble) {
        bot_command(bot, "O TREATY %s %d", in_force ? "BREAK" : "REFUSE", treaty->number);
        bot_tell(bot, partner, message_of("Our deal (your %s) is off. %p", their_side, trouble));
        return;
    }
    deal_set_aside(bot, warehouse, barter);
    if (in_force && deal_turn(treaty) == bot->view->turn)
        bot_command(bot, "= %s #%d %s", bot->view->races[partner].name, warehouse->number,
                    own_side);
    else if (in_force)
        bot_tell(bot, partner, message_of("We have a deal. %p", deal_instructions(bot, barter)));
}

void step_keep_deals(Bot *bot)
{
    int self = bot->view->reader;
    Barter barter;

    if (!view_market(bot->view))
        return;
    FOR_EACH (const Treaty, treaty, bot->race->treaties)
        if (!treaty_is_over(treaty) && treaty_signed_by(treaty, self) &&
            treaty_deal(treaty, self, &barter))
            keep(bot, treaty, &barter);
}
