/* Warnings for games with a market. */
#include "galaxy/engine/market.h"
#include "warnings.h"

static const Account *account_of(const View *view)
{
    return view_market(view) ? &view_market(view)->accounts[view->reader] : NULL;
}

void warn_of_debt(Warnings *warnings)
{
    const Account *account = account_of(warnings->next);

    if (account && account->doubloons < 0)
        warn_of(warnings, "You will be %.2f doubloons in debt, and lose ships and production.",
                -account->doubloons);
}

static Message *cause_of(Verdict verdict)
{
    switch (verdict) {
    case VERDICT_NO_DOUBLOONS:
        return message_of("too few doubloons");
    case VERDICT_NO_POINTS:
        return message_of("too few trade points");
    case VERDICT_NO_GOODS:
        return message_of("too little in stock");
    case VERDICT_OVER_QUOTA:
        return message_of("your quota for the turn is used up");
    case VERDICT_AT_WAR:
        return message_of("you are at war");
    default:
        return message_of("the planet does no business");
    }
}

static void warn_of_deal(Warnings *warnings, const MarketEntry *entry)
{
    const char *partner = warnings->now->races[entry->partner].name;

    if (entry->verdict == VERDICT_NOT_AGREED)
        warn_of(warnings, "The deal with %s is left out: it needs their order too.", partner);
    else
        warn_of(warnings, "The deal with %s will fail: %p.", partner, cause_of(entry->verdict));
}

static void warn_of_bid(Warnings *warnings, const MarketEntry *entry)
{
    if (entry->verdict != VERDICT_DONE)
        warn_of(warnings, "Your bid is cut to %.0f: %p.", entry->done, cause_of(entry->verdict));
    if (entry->done > 0)
        warn_of(warnings, "Your share of the pool is reckoned as if nobody else traded or bid.");
}

static void warn_of_trade(Warnings *warnings, const MarketEntry *entry)
{
    PlanetLabel planet = planet_label(warnings->now, entry->planet);

    if (entry->kind == ENTRY_BUY)
        warn_of(warnings, "%s buys only %.2f %s: %p.", planet.text, entry->done,
                cargo_names[entry->ware], cause_of(entry->verdict));
    else
        warn_of(warnings, "%s sells only %.2f %s: %p.", planet.text, entry->done,
                cargo_names[entry->ware], cause_of(entry->verdict));
}

void warn_of_business(Warnings *warnings)
{
    const Account *account = account_of(warnings->next);
    gboolean told[RACES_MAX] = {FALSE};

    if (!account)
        return;
    FOR_EACH_IN (const MarketEntry, entry, account->ledger) {
        if (entry->kind == ENTRY_BID) {
            warn_of_bid(warnings, entry);
        } else if (entry_is_deal(entry) && !told[entry->partner]) {
            told[entry->partner] = TRUE;
            warn_of_deal(warnings, entry);
        } else if (entry_is_trade(entry) && entry->verdict != VERDICT_DONE) {
            warn_of_trade(warnings, entry);
        }
    }
}
