/* A bot signs a deal that is fair and of use to it, and tells why it refuses any other. */
#include "trade.h"

/* From the turn in which one deal with a race is ordered, to that in which it signs the next. */
enum { TURNS_BETWEEN_DEALS = 3 };

Message *objection_to_dealing(const Trader *trader, int race)
{
    const Bot *bot = trader->bot;

    if (trader->terms->lot == 0)
        return message_of("I do not trade.");
    if (!bot->peace[race])
        return message_of("I am at war with you, and a deal needs peace.");
    FOR_EACH (const Treaty, treaty, bot->race->treaties) {
        int turn = deal_turn(treaty);
        gboolean offered =
            treaty->state == TREATY_PROPOSED && treaty_proposer(treaty) == bot->view->reader;
        gboolean recent = turn && bot->view->turn < turn + TURNS_BETWEEN_DEALS;

        if (!(offered || recent) || !treaty_has_party(treaty, race) || !treaty_is_deal(treaty))
            continue;
        return offered ? message_of("Answer my own offer first.")
                       : message_of("We have just had one. Ask again after the report of turn %d.",
                                    turn + TURNS_BETWEEN_DEALS);
    }
    return NULL;
}

void trader_commit(Trader *trader, const Fit *fit)
{
    deal_set_aside(trader->bot, fit->colony, &fit->barter);
    fit->colony->colonists += fit->barter.get[COL];
    trader->purse -= fit->barter.give[DOUBLOONS];
    trader->room -=
        points_needed(trader->rules, goods_in(fit->barter.give)) * trader->rules->point_units;
}

static Message *lack_of_means(const Trader *trader, const Barter *asked, const Fit *fit)
{
    if (goods_in(asked->give) > trader->room)
        return message_of("My trade points would hand over only %.0f units.", trader->room);
    for (int good = 0; good < GOODS; good++)
        if (fit->barter.give[good] < asked->give[good])
            return message_of("I can spare only %.0f %s for one deal.", fit->barter.give[good],
                              ware_names[good]);
    if (fit->barter.give[DOUBLOONS] < asked->give[DOUBLOONS])
        return message_of("I cannot spare so many doubloons.");
    return NULL;
}

static Message *prices_of(const Trader *trader, const Barter *barter)
{
    Message *prices = message_new();

    for (int good = 0; good < GOODS; good++) {
        if (barter->get[good] > 0)
            say(prices, "I pay %g for a unit of %s", price_paid(trader, good), ware_names[good]);
        if (barter->give[good] > 0)
            say(prices, "I ask %g for a unit of %s", price_asked(trader, good), ware_names[good]);
    }
    return message_list(prices, LIST_AND);
}

/* Goods that it has no use for count for nothing. */
static Message *objection_to_barter(const Trader *trader, const Barter *asked, const Fit *fit)
{
    if (!fit->colony)
        return message_of("I have no planet that is safe for trade.");
    double loss = -barter_gain(trader, asked), lost = count_up(loss);
    Message *lack = lack_of_means(trader, asked, fit);

    if (lack || at_most(0, barter_gain(trader, &fit->barter)))
        return lack;
    if (!at_most(loss, 0))
        return goods_in(asked->give) + goods_in(asked->get) > 0
                   ? message_counted("I would lose %.0f doubloons by it: %p.", llrint(lost), lost,
                                     prices_of(trader, asked))
                   : message_counted("I would lose %.0f doubloons by it.", llrint(lost), lost);
    Cargo good = 0;

    while (fit->barter.get[good] == asked->get[good])
        good++;
    return fit->barter.get[good] > 0 ? message_of("I have a use for only %.0f %s in one deal.",
                                                  fit->barter.get[good], ware_names[good])
                                     : message_of("I have no use for %s.", ware_names[good]);
}

/* As the reader would propose it. */
static Message *with_counter_offer(const Trader *trader, const Fit *fit, Message *objection)
{
    Barter fair = barter_priced(trader, fit->barter), theirs = barter_reversed(&fair);
    g_autofree char *wares = barter_text(&theirs);

    if (goods_in(fair.give) + goods_in(fair.get) == 0)
        return objection;
    return message_of("%p At the prices of turn %d I would have signed this:\n\n    DEAL %s",
                      objection, trader->bot->view->turn, wares);
}

static gboolean answer(Trader *trader, const Treaty *treaty, const Barter *asked, gboolean dealt)
{
    Bot *bot = trader->bot;
    int race = treaty_proposer(treaty);
    Barter theirs = barter_reversed(asked);
    g_autofree char *wares = barter_text(&theirs);
    Fit fit = barter_fit(trader, asked);
    Message *objection =
        dealt ? message_of("One deal at a time is enough.") : objection_to_dealing(trader, race);

    if (!objection && (objection = objection_to_barter(trader, asked, &fit)))
        objection = with_counter_offer(trader, &fit, objection);
    bot_command(bot, "O TREATY %s %d", objection ? "REFUSE" : "SIGN", treaty->number);
    if (objection) {
        bot_tell(bot, race, message_of("I refuse your deal (%s). %p", wares, objection));
        return FALSE;
    }
    trader_commit(trader, &fit);
    bot_tell(bot, race, message_of("I have signed your deal. %p", deal_instructions(bot, asked)));
    return TRUE;
}

gboolean deals_answer(Trader *trader)
{
    const View *view = trader->bot->view;
    g_autofree gboolean *dealt = g_new0(gboolean, view->race_count);
    gboolean any = FALSE;
    Barter asked;

    FOR_EACH (const Treaty, treaty, trader->bot->race->treaties) {
        int race = treaty_proposer(treaty);

        if (treaty->state == TREATY_PROPOSED && race != view->reader &&
            treaty_deal(treaty, view->reader, &asked))
            any |= dealt[race] |= answer(trader, treaty, &asked, dealt[race]);
    }
    return any;
}
