/* Now and then a bot offers a friend goods that it sees the friend lacks, or bids for those that it
 * sees lying idle there. At the fair price, each gains half of the market's spread. */
#include "trade.h"

enum { TURNS_BETWEEN_OFFERS = 5, TURNS_AFTER_A_NO = 15, TURNS_AFTER_SILENCE = 40 };

/* In doubloons. A smaller deal is not worth a letter. */
#define LEAST_WORTH 500
#define LARGEST_SALE 1200

typedef struct {
    int race, planet;
    Cargo good;
    Fit fit;
    double worth;
} Offer;

static gboolean is_friend(const Bot *bot, int race)
{
    gboolean friend = bot->rules->teams;

    FOR_EACH (const Treaty, treaty, bot->race->treaties) {
        if (!treaty_has_party(treaty, race))
            continue;
        int wait = treaty->state == TREATY_LAPSED    ? TURNS_AFTER_SILENCE
                   : treaty->state == TREATY_REFUSED ? TURNS_AFTER_A_NO
                                                     : 0;

        if (bot->view->turn - treaty_proposed_turn(treaty) < wait &&
            treaty_proposer(treaty) == bot->view->reader && treaty_is_deal(treaty))
            return FALSE;
        friend |= treaty->state == TREATY_IN_FORCE && treaty->terms.peace;
    }
    return friend;
}

/* Few races keep doubloons in hand. One that has not bought is offered nothing more. */
static gboolean may_buy(const Bot *bot, int race)
{
    Barter barter;

    FOR_EACH (const Treaty, treaty, bot->race->treaties)
        if (treaty_proposer(treaty) == bot->view->reader && treaty_has_party(treaty, race) &&
            !deal_turn(treaty) && treaty_deal(treaty, race, &barter) && barter.give[DOUBLOONS] > 0)
            return FALSE;
    return TRUE;
}

static void consider(const Trader *trader, Offer offer, const Barter *wish, Offer *best)
{
    double price = fair_price(trader->market, offer.good);

    offer.fit = barter_fit(trader, wish);
    offer.fit.barter = barter_priced(trader, offer.fit.barter);
    offer.worth = offer.fit.barter.give[DOUBLOONS] + offer.fit.barter.get[DOUBLOONS];
    if (offer.worth > best->worth && price == price_paid(trader, offer.good) &&
        price == price_asked(trader, offer.good))
        *best = offer;
}

/* It cannot see the friend's doubloons or points, so it sells little, and buys what one point
 * moves. */
static void consider_good(const Trader *trader, int race, Cargo good, Offer *best)
{
    Offer sale = {.race = race, .good = good}, purchase = sale;
    Barter sold = {0}, bought = {0};

    FOR_EACH (const SeenPlanet, planet, trader->bot->view->races[race].planets) {
        double lack = trade_shortage(trader->bot, planet, good, 0), idle = planet->stock[good] / 3;

        if (lack > sold.give[good]) {
            sold.give[good] = lack;
            sale.planet = planet->number;
        }
        if (idle > bought.get[good]) {
            bought.get[good] = idle;
            purchase.planet = planet->number;
        }
    }
    sold.give[good] = floor(fmin(sold.give[good], LARGEST_SALE / fair_price(trader->market, good)));
    bought.get[good] = floor(fmin(bought.get[good], trader->rules->point_units));
    if (may_buy(trader->bot, race))
        consider(trader, sale, &sold, best);
    consider(trader, purchase, &bought, best);
}

static void propose(Trader *trader, const Offer *offer)
{
    Bot *bot = trader->bot;
    Cargo good = offer->good;
    g_autofree char *wares = barter_text(&offer->fit.barter);
    g_autofree char *text = g_strconcat("DEAL ", wares, NULL);
    g_autofree char *command = treaty_proposal_command(
        (const char *const[]){bot->view->races[offer->race].name, NULL}, text);
    double price = fair_price(trader->market, good);
    Message *pitch =
        offer->fit.barter.give[good] > 0
            ? message_of("Your planet #%d could use %s. I offer it at %g a unit, where the market "
                         "asked %.2f.",
                         offer->planet, ware_names[good], price, trader->market->buy[good])
            : message_of("You have %s lying at #%d. I bid %g a unit, where the market paid %.2f.",
                         ware_names[good], offer->planet, price, trader->market->sell[good]);

    bot_command(bot, "%s", command);
    trader_commit(trader, &offer->fit);
    bot_tell(bot, offer->race,
             message_of("%p Sign my deal, and my next letter will have the line to order.", pitch));
}

void deals_offer(Trader *trader)
{
    const View *view = trader->bot->view;
    Offer best = {.race = NO_RACE, .worth = LEAST_WORTH};

    if ((view->turn + view->reader) % TURNS_BETWEEN_OFFERS != 0)
        return;
    for (int race = 0; race < view->race_count; race++) {
        g_autoptr(Message) objection = objection_to_dealing(trader, race);

        if (objection || !is_friend(trader->bot, race))
            continue;
        consider_good(trader, race, COL, &best);
        consider_good(trader, race, CAP, &best);
    }
    if (best.race != NO_RACE)
        propose(trader, &best);
}
