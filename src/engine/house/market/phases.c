/* The market's three phases: business, the planets' own income, and delivery. */
#include "market.h"

Verdict session_refusal(const Session *session, int race, int planet)
{
    if (game_planet(session->game, planet)->owner != race)
        return VERDICT_PLANET_LOST;
    return session->blockaded[planet] ? VERDICT_BLOCKADED : VERDICT_DONE;
}

gboolean session_has(const Session *session, int planet, int good, double amount)
{
    double stock = game_planet(session->game, planet)->stock[good];

    return at_most(amount, stock) ||
           (session->game->revision >= REVISION_TELLING && at_most(amount, round2(stock)));
}

static void note(Account *account, MarketEntryKind kind, int partner, int ware, double amount)
{
    MarketEntry entry = {
        .kind = kind, .partner = partner, .ware = ware, .asked = amount, .done = amount};

    if (amount > 0)
        g_array_append_val(account->ledger, entry);
}

void account_charge(Account *account, const MarketRules *rules, int partner, double units)
{
    double fee = fmin(points_needed(rules, units), count_down(account->points));

    account->points = fmax(0, account->points - fee);
    note(account, ENTRY_FEE, partner, POINTS, fee);
}

/* The orders become the new ledger. */
static void open_ledger(Account *account, gboolean dead)
{
    GArray *orders = account->orders;

    account->orders = g_array_set_size(account->ledger, 0);
    account->ledger = g_array_set_size(orders, dead ? 0 : orders->len);
}

static void phase_market(Game *game)
{
    g_autofree gboolean *blockaded = g_new0(gboolean, game->planet_count + 1);
    Session session = {.game = game,
                       .rules = &game->rules->market,
                       .market = game_market(game),
                       .blockaded = blockaded};

    /* An enemy's armed ship in orbit always bombs, and that has just happened. */
    FOR_EACH_IN (const Bombing, bombing, game->bombings)
        blockaded[bombing->planet] = TRUE;
    for (int race = 0; race < game->race_count; race++)
        open_ledger(&session.market->accounts[race], game->races[race].dead);
    session.market->turnover = 0;

    session_deal(&session);
    for (int race = 0; race < game->race_count; race++)
        session_trade(&session, race);
    session_share_pool(&session);
    session_move_prices(&session);
}

static void phase_finance(Game *game)
{
    const MarketRules *rules = &game->rules->market;
    g_autofree double(*effort)[HOUSE_PRODUCTS] = g_malloc0_n(game->race_count, sizeof *effort);

    FOR_EACH_PLANET (Planet, planet, game)
        if (planet->product.kind == PRODUCT_HOUSE)
            effort[planet->owner][planet->product.index] += planet_production(game, planet);
    for (int race = 0; race < game->race_count; race++) {
        Account *account = &game_market(game)->accounts[race];
        double doubloons = effort[race][FINANCE] * rules->finance_yield;
        double points = effort[race][TRADE] / rules->point_cost;

        account->doubloons += doubloons;
        account->points += points;
        note(account, ENTRY_MADE, NO_RACE, DOUBLOONS, doubloons);
        note(account, ENTRY_MADE, NO_RACE, POINTS, points);
    }
}

/* Goods arrive after production, so that they serve from the next turn on. */
static void phase_delivery(Game *game)
{
    for (int race = 0; race < game->race_count; race++) {
        const GArray *ledger = game_market(game)->accounts[race].ledger;

        FOR_EACH_IN (const MarketEntry, entry, ledger)
            if ((entry->kind == ENTRY_BUY || entry->kind == ENTRY_GET) && entry->ware < GOODS)
                game_planet(game, entry->planet)->stock[entry->ware] += entry->done;
    }
}

const HousePhase market_phases[] = {
    {PHASE_BOMBING, {"market", phase_market, FALSE}},
    {PHASE_PRODUCTION, {"finance", phase_finance, FALSE}},
    {PHASE_ROUTE_UNLOADING, {"delivery", phase_delivery, FALSE}},
    {0},
};
