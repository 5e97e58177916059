/* A race's buying and selling, in the order given and at the published prices. */
#include "market.h"

static void cut_down(MarketEntry *entry, double most, Verdict cause)
{
    if (!at_most(entry->done, most))
        entry->verdict = cause;
    entry->done = fmin(entry->done, most);
}

static void settle(Session *session, Account *account, MarketEntry *entry, double room,
                   double quota)
{
    double *stock = &game_planet(session->game, entry->planet)->stock[entry->ware];
    double purse = fmax(0, account->doubloons);

    entry->done = entry->asked;
    cut_down(entry, quota, VERDICT_OVER_QUOTA);
    cut_down(entry, room, VERDICT_NO_POINTS);
    if (entry->kind == ENTRY_BUY) {
        double price = session->market->buy[entry->ware];

        cut_down(entry, purse / price, VERDICT_NO_DOUBLOONS);
        entry->doubloons = fmin(entry->done * price, purse);
        account->doubloons -= entry->doubloons;
    } else {
        cut_down(entry, *stock,
                 session_has(session, entry->planet, entry->ware, entry->done) ? entry->verdict
                                                                               : VERDICT_NO_GOODS);
        entry->doubloons = entry->done * session->market->sell[entry->ware];
        account->doubloons += entry->doubloons;
        *stock -= entry->done;
    }
    if (entry->asked == NUMBER_MAX && entry->done > 0)
        entry->verdict = VERDICT_DONE;
}

void session_trade(Session *session, int race)
{
    Market *market = session->market;
    Account *account = &market->accounts[race];
    double room = count_down(account->points) * session->rules->point_units, moved = 0;
    double bought[GOODS] = {0}, sold[GOODS] = {0};

    FOR_EACH_IN (MarketEntry, entry, account->ledger) {
        if (!entry_is_trade(entry))
            continue;
        entry->verdict = session_refusal(session, race, entry->planet);
        if (entry->verdict != VERDICT_DONE)
            continue;

        double *traded = &(entry->kind == ENTRY_BUY ? bought : sold)[entry->ware];

        settle(session, account, entry, fmax(0, room - moved),
               fmax(0, quota_of(session->rules, entry->ware) - *traded));
        moved += entry->done;
        *traded += entry->done;
    }
    account_charge(account, session->rules, NO_RACE, moved);
    for (int good = 0; good < GOODS; good++) {
        double net = bought[good] - sold[good];

        session->bought[good] += bought[good];
        session->sold[good] += sold[good];
        market->turnover += fabs(net) * (net > 0 ? market->buy : market->sell)[good];
    }
}
