/* The sealed bids for a share of the turn's turnover. */
#include "market.h"

/* A race's bid, cut down to the points that it has to spare and paid for; or NULL. */
static MarketEntry *take_bid(Account *account)
{
    FOR_EACH_IN (MarketEntry, bid, account->ledger) {
        if (bid->kind != ENTRY_BID)
            continue;
        bid->done = fmin(bid->asked, count_down(account->points));
        if (bid->done < (bid->asked == NUMBER_MAX ? 1 : bid->asked))
            bid->verdict = VERDICT_NO_POINTS;
        account->points = fmax(0, account->points - bid->done);
        return bid->done > 0 ? bid : NULL;
    }
    return NULL;
}

static double whole_doubloons(double amount)
{
    return count_down(amount + 0.5);
}

void session_share_pool(Session *session)
{
    g_autofree MarketEntry **bids = g_new0(MarketEntry *, session->game->race_count);
    double pool = session->market->turnover * session->rules->pool_share, points = 0, highest = 0;
    int leaders = 0;

    for (int race = 0; race < session->game->race_count; race++) {
        const MarketEntry *bid = bids[race] = take_bid(&session->market->accounts[race]);

        if (!bid)
            continue;
        points += bid->done;
        leaders = bid->done > highest ? 1 : leaders + (bid->done == highest);
        highest = fmax(highest, bid->done);
    }
    for (int race = 0; race < session->game->race_count; race++) {
        MarketEntry *bid = bids[race];

        if (!bid)
            continue;
        bid->doubloons = bid->done * whole_doubloons(pool / points);
        if (bid->done == highest)
            bid->doubloons += whole_doubloons(pool * session->rules->pool_bonus / leaders);
        session->market->accounts[race].doubloons += bid->doubloons;
    }
}
